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
    const auto tip = pointed_tip();
    const bool is_same = tip && tip_ && tip->demo == tip_->demo && tip->text == tip_->text;
    hover_seconds_ = is_same ? hover_seconds_ + seconds : 0;
    tip_ = tip;
    if (tip && !is_same)
        demo_.show(tip->demo ? ability_demos_of(world().content, tip->demo->first,
                                                grid::Side::squad, {tip->demo->second})
                             : std::vector<AbilityDemo<grid::Rules>>());
    if (hover_seconds_ >= tip_delay) demo_.advance(seconds);
}

void RunMenu::draw_focus(Canvas& canvas) const {
    MenuScreen::draw_focus(canvas);
    if (!tip_ || hover_seconds_ < tip_delay) return;
    const float width = grown(tip_->demo || count_characters(tip_->text) < 60 ? 232 : 320);
    const float head = tip_->demo ? 178 : 36;
    const float text_height = height_of(canvas, tip_->text, type::caption, width - 24, 28);
    const Rect& beside = tip_->beside;
    const bool goes_right = beside.right() + width + 20 < frame().size.x;
    const Rect box = Rect{goes_right ? beside.right() + 8 : beside.x - width - 8, beside.y, width,
                          head + 12 + text_height}
                         .kept_in(Rect{0, 0, frame().size.x, frame().size.y}.inset(10));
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

Rect RunScreen::relic_area(std::size_t index) const {
    const Rect row = layout().relics(journey().is_trading() ? 300 : 0);
    const float pitch =
        std::min(row.height + 4, row.width / static_cast<float>(journey().relics.size()));
    return {row.x + pitch * static_cast<float>(index), row.y, std::min(pitch, row.height),
            row.height};
}

std::vector<MenuScreen::Control> RunScreen::frame_controls() const {
    std::vector<Control> all{button(
        {frame().corner(), tr("Menu"), "menu"}, [this] { pause(); }, Command::menu)};
    for (std::size_t i = 0; i < journey().relics.size(); ++i)
        all.push_back(hotspot(world().title_of(journey().relics[i]), relic_area(i), {}));
    return all;
}

std::optional<RunMenu::Tip> RunScreen::pointed_tip() const {
    for (std::size_t i = 0; i < journey().relics.size(); ++i) {
        const WareId relic = journey().relics[i];
        if (relic_area(i).contains(pointer()))
            return Tip{relic_area(i).moved({0, 38}), world().title_of(relic),
                       ware_text(world(), relic)};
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

void RunScreen::draw_frame(Canvas& canvas) const {
    draw_backdrop(canvas, layout().size, landscape_named(region().art), clock());
    draw_top_bar(canvas, layout().size,
                 {region().title(),
                  tr("Region {number} of {total}. {team}, {difficulty}, seed {seed}.",
                     {{"number", journey().region + 1},
                      {"total", journey().maps.size()},
                      {"team", world()[journey().squad].title()},
                      {"difficulty", world()[journey().difficulty].title()},
                      {"seed", journey().seed}}),
                  ""});
    const auto cargo = static_cast<float>(journey().cargo.size());
    const float end = frame().corner().x - 12 - 80 * cargo;
    Vec2 at{layout().size.x / 2 - 60, 28};
    for (std::size_t i = 0; i <= journey().resources.size(); ++i) {
        const ResourceId id(i);
        const Resource& resource = world()[id];
        if (i > 0 && (world().is_money(id) || resource.name.empty() || at.x + 60 > end)) continue;
        const Colour colour = i == 0 ? palette::amber : palette::cream;
        const std::string_view usual = i == 0 ? "scrap" : "star";
        icon(canvas, resource.art.empty() ? usual : resource.art, at, 24, colour);
        at.x += 20 + label(canvas, std::to_string(amount_of(world(), journey(), id)),
                           at + Vec2{20, 0}, {type::heading, colour});
        at.x += 40 + label(canvas, resource_title(resource), at + Vec2{6, 2},
                           {type::caption, palette::muted, Align::left, 150});
    }
    at.x += 10;
    for (std::size_t i = 0; i < journey().cargo.size(); ++i) {
        const UnitId unit = world().terms().cargo[i];
        const int hp = journey().cargo[i];
        const int most = fitted_unit(world(), journey(), unit, Bearer::cargo).hp;
        canvas.image(art_of(world().content, unit, grid::Side::neutral), Rect::around(at, 46, 46),
                     {hp > 0 ? palette::white : palette::rule});
        at.x = hp_bar(canvas, {hp, most, 0, palette::amber}, at + Vec2{20, 2}, 0, 34).right() + 26;
    }
}

void RunScreen::draw_relics(Canvas& canvas) const {
    for (std::size_t i = 0; i < journey().relics.size(); ++i)
        draw_emblem(canvas, relic_area(i).centre(), 16, world(), journey().relics[i]);
}

}  // namespace sortie::run
