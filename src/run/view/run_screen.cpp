#include "run/view/run_screen.hpp"

#include "base/translation.hpp"
#include "rulesets/grid/view/ability_demos.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "run/format/link.hpp"
#include "run/format/summaries.hpp"
#include "run/view/cards.hpp"
#include "run/view/screens.hpp"
#include "view/battle/hud.hpp"
#include "view/landscape.hpp"
#include "view/menus/dialog.hpp"

namespace sortie::run {

using namespace ui;

namespace {

/// News may be a choice's result and then a line for its roll's, and each has its own translation.
std::string translated_news(const std::string& news, const std::vector<Choice>& choices) {
    for (const Choice& choice : choices) {
        if (choice.odds.empty() || !news.starts_with(choice.result + "\n")) continue;
        const std::string rolled = news.substr(choice.result.size() + 1);
        return translated(choice.result) + "\n" + translated(rolled);
    }
    return translated(news);
}

}  // namespace

RunMenu::Tip RunMenu::tip_for(const Rect& beside, UnitId unit, AbilityId ability) const {
    return {beside, "", ability_text(world(), ability), std::pair(unit, ability)};
}

std::optional<RunMenu::Tip> RunMenu::tip_on(const Rect& card, const Member& member,
                                            std::size_t slots) const {
    for (std::size_t slot = 0; slot < member.abilities.size(); ++slot) {
        if (slot_area(card, slot, slots).contains(pointer()))
            return tip_for(card, member.unit, member.abilities[slot]);
    }
    if (!portrait_area(card).contains(pointer())) return std::nullopt;
    return Tip{card, world()[member.unit].title(), member_text(world(), member)};
}

void RunMenu::add_card(std::vector<Control>& all, const Rect& card, const Member& member,
                       std::size_t slots) const {
    all.push_back(hotspot(world()[member.unit].title(), portrait_area(card), {}));
    for (std::size_t slot = 0; slot < member.abilities.size(); ++slot)
        all.push_back(
            hotspot(world()[member.abilities[slot]].title(), slot_area(card, slot, slots), {}));
}

void RunMenu::advance(float seconds) {
    MenuScreen::advance(seconds);
    const bool is_on_page = !is_compact() || frame().view().contains(pointer());
    const auto tip = is_on_page ? pointed_tip() : std::nullopt;
    const bool is_same = tip && tip_ && tip->demo == tip_->demo && tip->text == tip_->text;
    hover_seconds_ = is_same ? hover_seconds_ + seconds : 0;
    tip_ = tip;
    if (tip && !is_same)
        demo_.show(tip->demo ? ability_demos_of(world().content, tip->demo->first,
                                                grid::Side::squad, {tip->demo->second})
                             : std::vector<AbilityDemo<grid::Rules>>());
    if (hover_seconds_ >= tip_delay) demo_.advance(seconds);
}

/// A tap on a tip puts it away, and does not press what it covers.
void RunMenu::tap(Vec2 at) {
    const bool is_on_tip =
        is_compact() && tip_ && shown_tip_.contains(at) && !tip_->beside.contains(at);
    is_on_tip ? handle(platform::PointerMoved{platform::nowhere}) : MenuScreen::tap(at);
}

Rect RunMenu::tip_box(const Tip& tip, Vec2 size) const {
    const Rect& beside = tip.beside;
    const Rect window = Rect{0, 0, frame().size.x, frame().size.y}.inset(10);
    const bool goes_right = beside.right() + size.x + 10 < window.right();
    if (!is_compact() || goes_right || beside.x > size.x + 10)
        return Rect{goes_right ? beside.right() + 8 : beside.x - size.x - 8, beside.y, size.x,
                    size.y}
            .kept_in(window);
    const bool goes_under = beside.centre().y < window.centre().y;
    return Rect{beside.centre().x - size.x / 2,
                goes_under ? beside.bottom() + 6 : beside.y - size.y - 6, size.x, size.y}
        .kept_in(window);
}

void RunMenu::draw_focus(Canvas& canvas) const {
    MenuScreen::draw_focus(canvas);
    shown_tip_ = {};
    if (!tip_ || hover_seconds_ < tip_delay) return;
    const float width = std::min(
        frame().size.x - 20, grown(tip_->demo || count_characters(tip_->text) < 60 ? 232 : 320));
    const float head = tip_->demo ? 178 : 36;
    const float text_height = std::min(height_of(canvas, tip_->text, type::caption, width - 24, 28),
                                       frame().size.y - 32 - head);
    const Rect box = tip_box(*tip_, {width, head + 12 + text_height});
    shown_tip_ = box;
    canvas.mark(platform::Mark::Kind::layer);
    panel(canvas, box, palette::cream.faded(0.7F));
    if (tip_->demo) {
        demo_.draw(canvas, {box.x, box.y, width, 176}, clock());
    } else {
        label(canvas, tip_->title, box.at(12, 20),
              {type::strong, palette::amber, Align::left, width - 24});
    }
    paragraph(canvas, tip_->text, {box.x + 12, box.y + head, width - 24, text_height},
              {type::caption, palette::cream});
}

std::optional<audio::Theme> RunScreen::theme() const { return landscape_named(region().art).theme; }

Reopening RunScreen::reopening() const { return run_stays(host()); }

void RunScreen::pause() const {
    host().push(pause_menu(host(), [this] {
        Pause content{tr("The run is saved after every action."), {title_button(host())}};
        if (is_compact()) content.note = whereabouts() + "\n" + content.note;
        if (host().browser() != nullptr)
            content.more.push_back(
                share_button(host(), link_text(RunSeed{journey().seed}), world().written_title()));
        return content;
    }));
}

void RunScreen::handle(const Input& input) {
    if (is(input, Command::back) && host().controls().is_held(Command::back)) return pause();
    MenuScreen::handle(input);
}

std::vector<Rect> RunScreen::member_cards() const {
    const std::size_t count = journey().members.size();
    if (is_compact()) {
        Rect start = squad_start();
        if (!journey().relics.empty())
            start.y = relic_area(journey().relics.size() - 1).bottom() + 4;
        Flow flow(start);
        return RunLayout::take_members(flow, count, slots());
    }
    std::vector<Rect> all;
    all.reserve(count);
    for (std::size_t i = 0; i < count; ++i) all.push_back(wide_card(i, count));
    return all;
}

void RunScreen::add_members(std::vector<Control>& all) const {
    const std::vector<Rect> cards = member_cards();
    for (std::size_t i = 0; i < cards.size(); ++i)
        add_card(all, cards[i], journey().members[i], slots());
}

std::optional<RunMenu::Tip> RunScreen::member_tip() const {
    const std::vector<Rect> cards = member_cards();
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (auto tip = tip_on(cards[i], journey().members[i], slots())) return tip;
    }
    return RunScreen::pointed_tip();
}

void RunScreen::draw_members(Canvas& canvas) const {
    const std::vector<Rect> cards = member_cards();
    for (std::size_t i = 0; i < cards.size(); ++i)
        draw_member(canvas, cards[i], world(), journey(), journey().members[i], slots());
}

Rect RunScreen::relic_area(std::size_t index) const {
    if (is_compact()) {
        const Rect start = squad_start();
        const auto columns = static_cast<std::size_t>(start.width / touch_size);
        const std::size_t line = index / columns;
        return {start.x + touch_size * static_cast<float>(index % columns),
                start.y + touch_size * static_cast<float>(line), touch_size, touch_size};
    }
    const Rect row = layout().relics(journey().is_trading() ? 300 : 0);
    const float pitch =
        std::min(row.height + 4, row.width / static_cast<float>(journey().relics.size()));
    return {row.x + pitch * static_cast<float>(index), row.y, std::min(pitch, row.height),
            row.height};
}

std::vector<MenuScreen::Control> RunScreen::frame_controls() const {
    std::vector<Control> all{pinned(button(
        {frame().corner(), tr("Menu"), "menu"}, [this] { pause(); }, Command::menu))};
    for (std::size_t i = 0; i < journey().relics.size(); ++i)
        all.push_back(hotspot(world().title_of(journey().relics[i]), relic_area(i), {}));
    return all;
}

std::optional<RunMenu::Tip> RunScreen::pointed_tip() const {
    for (std::size_t i = 0; i < journey().relics.size(); ++i) {
        const WareId relic = journey().relics[i];
        if (relic_area(i).contains(pointer()))
            return Tip{relic_area(i).moved({0, is_compact() ? 0.0F : 38.0F}),
                       world().title_of(relic), ware_text(world(), relic)};
    }
    return std::nullopt;
}

void RunScreen::take(const Action& action) {
    const Journey before = journey();
    const auto event = open_event(world(), before);
    const auto* choose = std::get_if<Choose>(&action);
    const bool is_gamble =
        event && allows(action) && !choices_of(world(), before)[choose->index].odds.empty();
    if (run_.act(action)) return;
    host().keep_run();
    if (before.stage != Stage::shop || journey().stage != Stage::shop) host().show_run();
    const std::string changed = changes(world(), before, journey());
    if (event && (is_gamble || !journey().news.empty())) {
        std::string text = translated_news(journey().news, choices_of(world(), before));
        if (!changed.empty()) text += (text.empty() ? "" : "\n\n") + as_sentence(changed);
        if (text.empty() && journey().stage == Stage::map) text = tr("Nothing comes of it.");
        if (text.empty()) return;
        host().push(dialog(host(), {world()[*event].title(), text, "speech", palette::friendly},
                           {{tr("Go on"), "end-turn", [] {}, Command::end_turn}}));
    } else if (!changed.empty() && !before.is_trading() && choose == nullptr) {
        host().notify(changed);
    }
}

std::string RunScreen::whereabouts() const {
    return tr("Region {number} of {total}. {team}, {difficulty}, seed {seed}.",
              {{"number", journey().region + 1},
               {"total", journey().maps.size()},
               {"team", world()[journey().squad].title()},
               {"difficulty", world()[journey().difficulty].title()},
               {"seed", journey().seed}});
}

void RunScreen::draw_frame(Canvas& canvas, const std::string& title) const {
    draw_backdrop(canvas, layout().size, landscape_named(region().art), clock());
    draw_top_bar(canvas, layout().size,
                 is_compact() ? Heading{"", "", title.empty() ? region().title() : title}
                              : Heading{region().title(), whereabouts(), ""});
    draw_holdings(canvas);
    begin_page(canvas);
}

/// A compact bar has them small, under its title, and names them only if there is room.
void RunScreen::draw_holdings(Canvas& canvas) const {
    const float scale = is_compact() ? 0.65F : 1;
    const float cargo_pitch = is_compact() ? 62 : 80;
    const float end =
        frame().corner().x - 12 - cargo_pitch * static_cast<float>(journey().cargo.size());
    Vec2 at = is_compact() ? Vec2{20, 38} : Vec2{layout().size.x / 2 - 60, 28};
    std::vector<ResourceId> shown{ResourceId()};
    for (std::size_t i = 1; i <= journey().resources.size(); ++i) {
        const ResourceId id(i);
        if (!world().is_money(id) && !world()[id].name.empty()) shown.push_back(id);
    }
    const bool has_names = !is_compact() || 100 * static_cast<float>(shown.size()) < end;
    for (const ResourceId id : shown) {
        const Resource& resource = world()[id];
        const bool is_money = id == shown.front();
        if (!is_money && at.x + 60 * scale > end) continue;
        const Colour colour = is_money ? palette::amber : palette::cream;
        const std::string_view usual = is_money ? "scrap" : "star";
        icon(canvas, resource.art.empty() ? usual : resource.art, at, 24 * scale, colour);
        at.x += 20 * scale + label(canvas, std::to_string(amount_of(world(), journey(), id)),
                                   at + Vec2{20 * scale, 0},
                                   {is_compact() ? type::strong : type::heading, colour});
        at.x += (is_compact() ? 22.0F : 40.0F) +
                label(canvas, has_names ? resource_title(resource) : "", at + Vec2{6, 2} * scale,
                      {type::caption, palette::muted, Align::left, 150});
    }
    draw_cargo(canvas, at + Vec2{10 * scale, 0}, scale);
}

void RunScreen::draw_cargo(Canvas& canvas, Vec2 at, float scale) const {
    for (std::size_t i = 0; i < journey().cargo.size(); ++i) {
        const UnitId unit = world().terms().cargo[i];
        const int hp = journey().cargo[i];
        const int most = fitted_unit(world(), journey(), unit, Bearer::cargo).hp;
        canvas.image(art_of(world().content, unit, grid::Side::neutral),
                     Rect::around(at, 46 * scale, 46 * scale),
                     {hp > 0 ? palette::white : palette::rule});
        at.x =
            hp_bar(canvas, {hp, most, 0, palette::amber}, at + Vec2{20, 2} * scale, 0, 34).right() +
            26 * scale;
    }
}

void RunScreen::draw_relics(Canvas& canvas) const {
    for (std::size_t i = 0; i < journey().relics.size(); ++i)
        draw_emblem(canvas, relic_area(i).centre(), 16, world(), journey().relics[i]);
}

}  // namespace sortie::run
