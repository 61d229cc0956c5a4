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
        focus_on(area_of(*chosen_));
        chosen_.reset();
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
    Rect area_of(WareId ware) const {
        const auto place = std::find(wares_.begin(), wares_.end(), ware) - wares_.begin();
        return layout().ware(static_cast<std::size_t>(place), wares_.size());
    }

    std::vector<Mount> mounts() const {
        if (!chosen_) return {};
        const WareId ware = *chosen_;
        std::vector<Mount> all;
        for (const Action& action : legal_actions(world(), journey())) {
            const auto* buy = std::get_if<Buy>(&action);
            if (buy == nullptr || buy->ware != ware || !buy->member) continue;
            const Rect card = layout().garage(*buy->member, journey().members.size());
            const auto& abilities = journey().members[*buy->member].abilities;
            const auto replaced = buy->dropped ? buy->dropped : world()[ware].upgrades;
            const auto slot = static_cast<std::size_t>(
                std::find(abilities.begin(), abilities.end(), replaced) - abilities.begin());
            all.push_back({world()[ware].ability ? slot_area(card, slot, slots()) : card, *buy});
        }
        return all;
    }

    /// The button for a relic that is for no one member.
    bool can_take() const { return chosen_ && allows(Buy{*chosen_}); }
    Rect take_area() const { return Rect::around(layout().shop_hint().centre(), 420, 48); }

    void choose(WareId ware) {
        chosen_ = ware;
        const std::vector<Mount> all = mounts();
        if (all.empty() && !allows(Buy{ware})) return host().play(Sound::refuse);
        focus_on(all.empty() ? take_area() : all.front().area);
        host().ignore_double_press();
    }

    /// Salvage has been won or paid for already, and is not the player's until it is fitted.
    void leave() {
        const auto go = [this] { take(Leave{}); };
        if (!is_salvage() || (mounts().empty() && !can_take())) return go();
        const std::string warning =
            passage_text({tr("{name} is not yours yet, and cannot be got back.",
                             {{"name", world().title_of(wares_.front())}}),
                          can_take() ? "" : tr("To keep it, choose a lit place on the right.")});
        host().push(
            question(host(), tr("Leave it behind?"), warning, {tr("Throw it away"), "bin", go}));
    }

    void buy(const Buy& purchase) {
        focus_on(area_of(purchase.ware));
        chosen_.reset();
        host().play(Sound::purchase);
        take(purchase);
    }

    Control repair_button() {
        const bool is_for_cargo = journey().cargo_hp() < full_cargo_hp(world(), journey()) ||
                                  (world().has_cargo() && missing_hp(world(), journey()) == 0);
        const Argument price{"price", money_text(world(), repair_price(world(), journey()))};
        const std::string text = is_for_cargo ? tr("Mend 1 cargo HP: {price}", {price})
                                              : tr("Heal 1 HP: {price}", {price});
        Control control = button({layout().repair(), text, "repair", {}, allows(Repair{})}, [this] {
            host().play(Sound::repair);
            take(Repair{});
        });
        control.objection = is_for_cargo ? tr("the cargo is unhurt") : tr("nobody is hurt");
        if (check(world(), journey(), Repair{}) == Refusal::no_scrap)
            control.objection = tr("you have too little {resource} for that",
                                   {{"resource", resource_title(world()[ResourceId()])}});
        return control;
    }

    std::vector<Control> controls() override {
        std::vector<Control> all = frame_controls();
        const auto go = [this] { leave(); };
        if (is_salvage()) {
            // It has no shortcut, which a key pressed twice could take by mistake.
            all.push_back(
                button({layout().go_on(), tr("Leave it"), "end-turn", {}, allows(Leave{})}, go));
            all.back().objection = tr("this one cannot be left");
        } else {
            all.push_back(
                button({layout().go_on(),
                        own_line("leave_shop", world().has_cargo() ? tr("Drive on") : tr("Go on")),
                        "end-turn",
                        {},
                        true,
                        true},
                       go, Command::end_turn));
            all.push_back(repair_button());
        }
        for (std::size_t i = 0; i < wares_.size(); ++i) {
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
            all.push_back(button({take_area(), text, "prize", {}, true, true},
                                 [this, relic] { buy(Buy{*relic}); }));
        }
        for (const Mount& mount : mounts()) {
            all.push_back(
                hotspot("Fit it", mount.area, [this, purchase = mount.buy] { buy(purchase); }));
            all.back().takes_two_taps = static_cast<bool>(mount.buy.dropped);
        }
        const auto& members = journey().members;
        for (std::size_t i = 0; !chosen_ && i < members.size(); ++i)
            add_card(all, layout().garage(i, members.size()), members[i], slots());
        return all;
    }

    std::optional<Tip> pointed_tip() const override {
        const auto& members = journey().members;
        for (const WareId ware : wares_) {
            const auto& ability = world()[ware].ability;
            const bool is_in_the_way = chosen_ && !is_salvage();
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
        for (std::size_t i = 0; !chosen_ && i < members.size(); ++i) {
            if (auto tip = tip_on(layout().garage(i, members.size()), members[i], slots()))
                return tip;
        }
        return RunScreen::pointed_tip();
    }

    void draw_content(Canvas& canvas) const override {
        draw_frame(canvas);
        draw_relics(canvas);
        const Vec2 corner = layout().in_frame({}).at(16, 88);
        // TRANSLATORS: Headings. Salvage is a ware that is found.
        label(canvas, is_salvage() ? tr("Salvage") : tr("Trading post"), corner,
              {type::heading, palette::amber, Align::left, 296});
        label(canvas,
              !allows(Leave{}) ? tr("It is yours, like it or not.")
              : is_salvage()   ? tr("It is yours, if you have a use for it.")
                               : tr("What you do not spend, you keep."),
              corner + Vec2{0, 25}, {type::body, palette::muted});
        for (std::size_t i = 0; i < wares_.size(); ++i)
            draw_ware(canvas, wares_[i], layout().ware(i, wares_.size()));
        const auto& members = journey().members;
        for (std::size_t i = 0; i < members.size(); ++i)
            draw_member(canvas, layout().garage(i, members.size()), world(), journey(), members[i],
                        slots());
        for (const Mount& mount : mounts()) {
            const Colour colour = mount.buy.dropped ? palette::warning : palette::amber;
            const Path outline = platform::rounded(mount.area, 5);
            const float resting = 0.04F + 0.08F * pulse(clock(), 1.2F);
            fill(canvas, outline, colour.faded(mount.area.contains(pointer()) ? 0.25F : resting));
            stroke_closed(canvas, outline, 2, colour);
        }
        if (can_take()) return;
        const Hint advice = hint();
        label(canvas, advice.text, layout().shop_hint().centre(),
              {type::body, advice.colour, Align::centre, layout().shop_hint().width});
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
        const std::vector<Mount> all = mounts();
        if (all.empty()) return {tr("Nobody in the squad has a use for it."), palette::warning};
        for (const Mount& mount : all) {
            if (mount.area.contains(pointer()) && mount.buy.dropped)
                // TRANSLATORS: {confirm} is "Click", "Tap" or "Press Enter".
                return {tr("{confirm} to throw away {old} and take {name}.",
                           {{"confirm", host().prompts().confirm()},
                            {"old", world()[*mount.buy.dropped].title()},
                            name}),
                        palette::warning};
        }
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
};

}  // namespace

std::unique_ptr<Screen> shop_screen(Host& host, Run& run) {
    return std::make_unique<ShopScreen>(host, run);
}

}  // namespace sortie::run
