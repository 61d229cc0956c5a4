#include "base/translation.hpp"
#include "engine/language.hpp"
#include "run/format/summaries.hpp"
#include "run/rules/wares.hpp"
#include "run/view/cards.hpp"
#include "run/view/run_screen.hpp"
#include "run/view/screens.hpp"
#include "ui/tween.hpp"
#include "view/battle/hud.hpp"
#include "view/menus/dialog.hpp"

namespace sortie::run {
namespace {

using namespace ui;

class ShopScreen final : public RunScreen {
public:
    ShopScreen(Host& host, Run& run) : RunScreen(host, run), wares_(journey().stock) {
        if (is_salvage() && !wares_.empty()) chosen_ = wares_.front();
    }

    void handle(const Input& input) override {
        if (!is(input, Command::back) || !chosen_ || is_salvage()) return RunScreen::handle(input);
        put_back();
        host().play(Sound::back);
    }

private:
    /// A place on a member's card where the chosen ware can go.
    struct Mount {
        Rect area;
        Buy buy;
    };

    bool is_salvage() const { return journey().stage == Stage::salvage; }
    bool is_in_stock(WareId ware) const {
        return std::count(journey().stock.begin(), journey().stock.end(), ware) > 0;
    }

    /// Once a ware is chosen, a compact page has it alone, so that the squad is near.
    bool is_shown(WareId ware) const { return !is_compact() || !chosen_ || chosen_ == ware; }
    /// Lays the wares out as far as `until`, whose place it returns.
    Rect take_wares(Flow& flow, std::optional<WareId> until = {}) const {
        const float width = flow.rest().width - 32;
        flow.take(intro().text, type::body);
        for (const WareId ware : wares_) {
            if (!is_shown(ware)) continue;
            const Rect area =
                flow.take(106 + rough_height(ware_text(world(), ware), type::body, width) +
                          rough_height(ware_aside(world(), ware), type::caption, width));
            if (ware == until) return area;
        }
        return {};
    }
    /// Sideways, a chosen ware stays in view while the squad scrolls past it.
    Rect stock_start() const {
        Rect start = layout().main();
        if (!chosen_ || frame().is_upright()) return start;
        Flow flow(start);
        take_wares(flow);
        const float spare = frame().view().bottom() - 4 - flow.rest().y;
        start.y += std::clamp(spare, 0.0F, frame().scroll);
        return start;
    }
    Rect area_of(WareId ware) const {
        if (is_compact()) {
            Flow flow(stock_start());
            return take_wares(flow, ware);
        }
        const auto place = std::find(wares_.begin(), wares_.end(), ware) - wares_.begin();
        return layout().ware(static_cast<std::size_t>(place), wares_.size());
    }
    Rect squad_start() const override {
        Flow flow(layout().main());
        take_wares(flow);
        return layout().side(flow.rest().y);
    }
    Rect wide_card(std::size_t index, std::size_t count) const override {
        return layout().garage(index, count);
    }
    bool has_foot() const override { return true; }

    /// Without their places, which depend on what is said about them.
    std::vector<Buy> fittings() const {
        std::vector<Buy> all;
        if (!chosen_) return all;
        for (const Action& action : legal_actions(world(), journey())) {
            const auto* buy = std::get_if<Buy>(&action);
            if (buy != nullptr && buy->ware == chosen_ && buy->member) all.push_back(*buy);
        }
        return all;
    }

    std::vector<Mount> mounts() const {
        if (!chosen_) return {};
        const WareId ware = *chosen_;
        std::vector<Mount> all;
        const std::vector<Rect> cards = member_cards();
        for (const Buy& buy : fittings()) {
            const std::size_t member = buy.member.value_or(0);
            const Rect card = cards[member];
            const auto& abilities = journey().members[member].abilities;
            const auto replaced = buy.dropped ? buy.dropped : world()[ware].upgrades;
            const auto slot = static_cast<std::size_t>(
                std::find(abilities.begin(), abilities.end(), replaced) - abilities.begin());
            all.push_back({world()[ware].ability ? slot_area(card, slot, slots()) : card, buy});
        }
        return all;
    }

    /// The button for a relic that is for no one member.
    bool can_take() const { return chosen_ && allows(Buy{*chosen_}); }
    Rect foot_half(std::size_t index) const { return Frame::column(frame().foot(), index, 2, 8); }
    Rect take_area() const {
        return is_compact() ? foot_half(1) : Rect::around(layout().shop_hint().centre(), 420, 48);
    }
    Rect leave_area() const {
        if (!is_compact()) return layout().go_on();
        if (!chosen_) return foot_half(1);
        return can_take() ? foot_half(0) : frame().foot();
    }

    void put_back() {
        const auto ware = std::exchange(chosen_, std::nullopt);
        scroll_to(stock_scroll_);
        if (ware && !is_compact()) focus_on(area_of(*ware));
    }

    void choose(WareId ware) {
        const bool is_new = !std::exchange(chosen_, ware);
        if (is_new) {
            stock_scroll_ = frame().scroll;
            scroll_to(0);
        }
        const std::vector<Mount> all = mounts();
        if (all.empty() && !allows(Buy{ware})) return host().play(Sound::refuse);
        if (!is_compact() || all.empty()) {
            focus_on(all.empty() ? take_area() : all.front().area);
        } else if (is_new) {
            scroll_to(all.front().area.bottom() + 16 - frame().view().bottom());
        }
        host().ignore_double_press();
    }

    /// Salvage has been won or paid for already, and is not the player's until it is fitted.
    void leave() {
        const auto go = [this] { take(Leave{}); };
        if (!is_salvage() || (mounts().empty() && !can_take())) return go();
        const std::string warning = passage_text(
            {tr("{name} is not yours yet, and cannot be got back.",
                {{"name", world().title_of(wares_.front())}}),
             can_take()             ? ""
             : frame().is_upright() ? tr("To keep it, choose a lit place below.")
                                    : tr("To keep it, choose a lit place on the right.")});
        host().push(
            question(host(), tr("Leave it behind?"), warning, {tr("Throw it away"), "bin", go}));
    }

    void buy(const Buy& purchase) {
        put_back();
        host().play(Sound::purchase);
        take(purchase);
    }

    Control repair_button() {
        const bool is_for_cargo = journey().cargo_hp() < full_cargo_hp(world(), journey()) ||
                                  (world().has_cargo() && missing_hp(world(), journey()) == 0);
        const Argument price{"price", money_text(world(), repair_price(world(), journey()))};
        const std::string text = is_for_cargo ? tr("Mend 1 cargo HP: {price}", {price})
                                              : tr("Heal 1 HP: {price}", {price});
        Control control = button(
            {is_compact() ? foot_half(0) : layout().repair(), text, "repair", {}, allows(Repair{})},
            [this] {
                host().play(Sound::repair);
                take(Repair{});
            });
        control.objection = is_for_cargo ? tr("the cargo is unhurt") : tr("nobody is hurt");
        if (check(world(), journey(), Repair{}) == Refusal::no_scrap)
            control.objection = tr("you have too little {resource} for that",
                                   {{"resource", resource_title(world()[ResourceId()])}});
        return control;
    }

    std::vector<Control> foot_buttons() {
        std::vector<Control> all;
        const auto go = [this] { leave(); };
        if (is_salvage()) {
            // It has no shortcut, which a key pressed twice could take by mistake.
            all.push_back(
                button({leave_area(), tr("Leave it"), "end-turn", {}, allows(Leave{})}, go));
            all.back().objection = tr("this one cannot be left");
        } else if (is_compact() && chosen_) {
            all.push_back(button({leave_area(), tr("Back"), "undo"}, [this] { put_back(); }));
        } else {
            all.push_back(
                button({leave_area(),
                        own_line("leave_shop", world().has_cargo() ? tr("Drive on") : tr("Go on")),
                        "end-turn",
                        {},
                        true,
                        true},
                       go, Command::end_turn));
            all.push_back(repair_button());
        }
        return all;
    }

    std::vector<Control> controls() override {
        std::vector<Control> all = frame_controls();
        for (Control& control : foot_buttons()) all.push_back(pinned(std::move(control)));
        for (std::size_t i = 0; i < wares_.size(); ++i) {
            if (!is_shown(wares_[i])) continue;
            Control& control = all.emplace_back(hotspot(
                world().title_of(wares_[i]), area_of(wares_[i]), [this, i] { choose(wares_[i]); },
                i));
            control.button.enabled = is_in_stock(wares_[i]);
            control.objection = tr("that is sold");
            control.takes_focus = i == 0 && !can_take();
        }
        if (const auto relic = chosen_; relic && can_take()) {
            const int price = price_of(world(), journey(), *relic);
            const std::string text =
                is_salvage() ? tr("Take it")
                             : tr("Buy it for {price}", {{"price", money_text(world(), price)}});
            all.push_back(pinned(button({take_area(), text, "prize", {}, true, true},
                                        [this, relic] { buy(Buy{*relic}); })));
        }
        for (const Mount& mount : mounts()) {
            all.push_back(
                hotspot("Fit it", mount.area, [this, purchase = mount.buy] { buy(purchase); }));
            all.back().takes_two_taps = static_cast<bool>(mount.buy.dropped);
        }
        if (!chosen_) add_members(all);
        return all;
    }

    std::optional<Tip> pointed_tip() const override {
        const auto& members = journey().members;
        for (const WareId ware : wares_) {
            const auto& ability = world()[ware].ability;
            const bool is_in_the_way = chosen_ && !is_salvage() && !is_compact();
            if (!ability || is_in_the_way || !is_in_stock(ware) ||
                !area_of(ware).contains(pointer()))
                continue;
            const auto user = std::find_if(members.begin(), members.end(), [&](const Member& each) {
                return std::count(each.abilities.begin(), each.abilities.end(),
                                  world()[ware].upgrades) > 0;
            });
            return tip_for(area_of(ware), (user != members.end() ? *user : members.front()).unit,
                           *ability);
        }
        // The line that warns of it may have been scrolled away.
        if (const auto mount = pointed_swap(); mount && is_compact())
            return Tip{mount->area, world().title_of(mount->buy.ware), swap_warning(mount->buy)};
        return chosen_ ? RunScreen::pointed_tip() : member_tip();
    }

    std::string subtitle() const {
        if (!allows(Leave{})) return tr("It is yours, like it or not.");
        return is_salvage() ? tr("It is yours, if you have a use for it.")
                            : tr("What you do not spend, you keep.");
    }
    /// All that a compact page says above its wares.
    Hint intro() const {
        const Hint advice = can_take() ? Hint{} : hint();
        return {passage_text({chosen_ && !is_salvage() ? "" : subtitle(), advice.text}),
                advice.colour};
    }

    void draw_words(Canvas& canvas, const std::string& title) const {
        if (is_compact()) {
            const Hint words = intro();
            return middle_paragraph(canvas, words.text,
                                    Flow(stock_start()).take(words.text, type::body),
                                    {type::body, words.colour});
        }
        const Vec2 corner = layout().in_frame({}).at(16, 88);
        label(canvas, title, corner, {type::heading, palette::amber, Align::left, 296});
        label(canvas, subtitle(), corner + Vec2{0, 25}, {type::body, palette::muted});
        if (can_take()) return;
        const auto mount = pointed_swap();
        const Hint advice = mount ? Hint{swap_warning(mount->buy), palette::warning} : hint();
        middle_paragraph(canvas, advice.text, layout().shop_hint(),
                         {type::body, advice.colour, Align::centre});
    }

    void draw_content(Canvas& canvas) const override {
        // TRANSLATORS: Headings. Salvage is a ware that is found.
        const std::string title = is_salvage() ? tr("Salvage") : tr("Trading post");
        draw_frame(canvas, title);
        draw_relics(canvas);
        draw_words(canvas, title);
        for (const WareId ware : wares_) {
            if (is_shown(ware)) draw_ware(canvas, ware, area_of(ware));
        }
        draw_members(canvas);
        for (const Mount& mount : mounts()) {
            const Colour colour = mount.buy.dropped ? palette::warning : palette::amber;
            const Path outline = platform::rounded(mount.area, 5);
            const float resting = 0.04F + 0.08F * pulse(clock(), 1.2F);
            fill(canvas, outline, colour.faded(mount.area.contains(pointer()) ? 0.25F : resting));
            stroke_closed(canvas, outline, 2, colour);
        }
    }

    /// The place under the pointer, if fitting the ware there would throw an ability away.
    std::optional<Mount> pointed_swap() const {
        for (const Mount& mount : mounts()) {
            if (mount.area.contains(pointer()) && mount.buy.dropped) return mount;
        }
        return std::nullopt;
    }
    std::string swap_warning(const Buy& buy) const {
        // TRANSLATORS: {confirm} is "Click", "Tap" or "Press Enter".
        return tr("{confirm} to throw away {old} and take {name}.",
                  {{"confirm", host().prompts().confirm()},
                   {"old", world()[buy.dropped.value_or(AbilityId())].title()},
                   {"name", world().title_of(buy.ware)}});
    }

    Hint hint() const {
        if (!chosen_) return {tr("Choose a ware, and then where it is to go.")};
        const int price = price_of(world(), journey(), *chosen_);
        const Argument name{"name", world().title_of(*chosen_)};
        const Argument cost{"price", money_text(world(), price)};
        if (price > journey().scrap)
            return {tr("{name} costs {price}, and you have {amount}.",
                       {name, cost, {"amount", journey().scrap}}),
                    palette::warning};
        if (fittings().empty())
            return {tr("Nobody in the squad has a use for it."), palette::warning};
        if (frame().is_upright())
            return {price > 0
                        ? tr("Choose a lit place below to take {name} for {price}.", {name, cost})
                        : tr("Choose a lit place below to take {name}.", {name})};
        return {price > 0 ? tr("Choose a lit place on the right to take {name} for {price}.",
                               {name, cost})
                          : tr("Choose a lit place on the right to take {name}.", {name})};
    }

    static std::string sort_of(const Ware& ware) {
        if (ware.is_relic())
            return ware.needs_member() ? tr("Relic, for one to bear") : tr("Relic");
        if (ware.ability)
            return ware.upgrades ? tr_in("kind of ware", "Upgrade") : tr("New ability");
        // TRANSLATORS: Kinds of ware. A fitting is a part that improves one of the squad.
        return ware.kind == WareKind::perk ? tr("Perk") : tr("Fitting");
    }

    void draw_ware(Canvas& canvas, WareId id, const Rect& area) const {
        const Ware& ware = world()[id];
        panel(canvas, area, border(area, chosen_ == id, is_in_stock(id)));
        if (!is_in_stock(id)) {
            label(canvas, tr("Sold"), area.centre(), {type::heading, palette::rule, Align::centre});
            return;
        }
        const int price = price_of(world(), journey(), id);
        const bool is_dear = price > journey().scrap;
        const Colour colour = colour_of(ware);
        const Vec2 badge = area.at(46, 48);
        soft_fill(canvas, platform::circle(badge, 20), 22, colour.faded(is_dear ? 0.08F : 0.25F));
        draw_emblem(canvas, badge, 30, world(), id, is_dear ? 0.4F : 1);
        label(canvas, world().title_of(id), area.at(88, 22),
              {type::strong, palette::cream, Align::left, area.width - 98});
        label(canvas, sort_of(ware), area.at(88, 43), {type::caption, colour});
        if (is_compact() && chosen_ && ware.ability)  // A tap on it plays its demo.
            ui::draw(canvas, Chip{"", palette::cream, "play"}, area.at(area.width - 26, 70));

        Rect text{area.x + 16, area.y + 90, area.width - 32, area.height - 96};
        const std::string effect = ware_text(world(), id);
        const std::string aside = ware_aside(world(), id);
        const float kept_back = height_of(canvas, aside, {type::caption.least}, text.width) + 6;
        const float used = 6 + paragraph(canvas, effect,
                                         {text.x, text.y, text.width,
                                          std::max(text.height - kept_back, text.height / 2)},
                                         {type::body, palette::cream});
        text = {text.x, text.y + used, text.width, text.height - used};
        paragraph(canvas, aside, text, {type::caption, palette::muted});
        const std::string cost = price == 0 ? tr_in("price", "Free") : money_text(world(), price);
        const Chip tag{cost, is_dear ? palette::warning : palette::amber, "scrap"};
        ui::draw(canvas, tag, area.at(87 + chip_area(canvas, tag, {}).width / 2, 70));
    }

    std::vector<WareId> wares_;  ///< As it was on arrival, so that a sale moves no card.
    std::optional<WareId> chosen_;
    float stock_scroll_ = 0;  ///< Where a compact page was when that was chosen.
};

}  // namespace

std::unique_ptr<Screen> shop_screen(Host& host, Run& run) {
    return std::make_unique<ShopScreen>(host, run);
}

}  // namespace sortie::run
