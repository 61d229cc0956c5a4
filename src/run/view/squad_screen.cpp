#include "base/translation.hpp"
#include "engine/language.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "run/format/opening.hpp"
#include "run/view/cards.hpp"
#include "run/view/records.hpp"
#include "run/view/run_screen.hpp"
#include "run/view/screens.hpp"
#include "view/battle/hud.hpp"
#include "view/landscape.hpp"
#include "view/menus/pager.hpp"
#include "view/menus/screens.hpp"

namespace sortie::run {
namespace {

using namespace ui;

/// A row of squads or difficulties, of which one is chosen.
struct OptionRow {
    static constexpr std::size_t on_a_page = 7;

    OptionRow(std::size_t options, std::size_t first_choice)
        : count(options), chosen(first_choice), pager(options, on_a_page, first_choice) {}

    /// The place after the last option is for the button that turns the page.
    Rect area(const Rect& row, std::size_t place) const {
        return Frame::column(row, place, pager.has_pages() ? on_a_page + 1 : count, 10);
    }

    std::size_t count;
    std::size_t chosen;
    Pager pager;
};

class SquadScreen final : public RunMenu {
public:
    SquadScreen(Host& host, std::shared_ptr<const World> shared, std::uint64_t seed)
        : RunMenu(host, std::move(shared)),
          squads_(world().campaign.squads.size(), 0),
          difficulties_(world().campaign.difficulties.size(),
                        find_difficulty(world(), {})->index()),
          seed_(seed),
          preview_(preview()) {}

    void handle(const Input& input) override {
        if (const auto* typed = std::get_if<Typed>(&input)) return seed_.type(typed->key);
        MenuScreen::handle(input);
    }

    Reopening reopening() const override {
        return [&app = host(), seed = seed_.seed().value_or(0)] {
            const auto fresh = world_of(app.packs().front());
            fresh ? app.choose_squad(fresh, seed) : app.open_title();
        };
    }

private:
    SquadId squad() const { return SquadId(squads_.chosen); }
    DifficultyId difficulty() const { return DifficultyId(difficulties_.chosen); }
    Journey preview() const { return set_out(world(), squad(), difficulty(), 0); }
    bool is_open(const Option& option) const { return !is_locked(host(), world(), option.unlock); }

    /// Its description, after how to unlock it if it is locked.
    std::string about(const Option& option) const {
        if (!option.unlock || is_open(option)) return translated(option.description);
        const Achievement& key = world()[*option.unlock];
        return passage_text(
                   {tr("Locked until you earn {achievement}.", {{"achievement", key.title()}}),
                    translated(key.description)}) +
               "\n" + translated(option.description);
    }

    Rect card_area(std::size_t index) const {
        const Rect roster = layout().roster();
        return Frame::column(
            {roster.x + 12, roster.y + 112, roster.width - 24, roster.height - 124}, index,
            preview_.members.size());
    }
    static std::size_t slots_of(const Member& member) {
        return std::max<std::size_t>(member.abilities.size(), 1);
    }

    std::optional<Tip> pointed_tip() const override {
        for (std::size_t i = 0; i < preview_.members.size(); ++i) {
            const Member& member = preview_.members[i];
            if (auto tip = tip_on(card_area(i), member, slots_of(member))) return tip;
        }
        return std::nullopt;
    }

    template <class T>
    void add_options(std::vector<Control>& all, const Rect& area, OptionRow& row,
                     const std::vector<T>& options) {
        for (std::size_t i = 0; i < row.pager.shown(); ++i) {
            const std::size_t index = row.pager.first() + i;
            all.push_back(hotspot(options[index].title(), row.area(area, i), [this, &row, index] {
                row.chosen = index;
                preview_ = preview();
            }));
        }
        if (row.pager.has_pages())
            all.push_back(button({row.area(area, OptionRow::on_a_page), tr("More"), "right"},
                                 [&row] { row.pager.turn(1); }));
    }

    std::vector<Control> controls() override {
        const auto seed = seed_.seed();
        const auto start = [this, seed] {
            host().start_run(
                new_run(host(), shared_world(), squad(), difficulty(), seed.value_or(0)));
        };
        const bool is_unlocked = is_open(world()[squad()]) && is_open(world()[difficulty()]);
        std::vector<Control> all{
            // TRANSLATORS: The button that starts a run.
            button({layout().go_on(), tr("Set out"), "end-turn", {}, seed && is_unlocked, true},
                   start, Command::end_turn),
            back_button([this] { host().open_title(); }),
            hotspot(tr("Seed"), layout().seed(),
                    [this] { host().push(keypad_screen(host(), seed_)); }),
            button({layout().new_seed(), tr("New seed"), "dice"},
                   [this] { seed_ = SeedEntry(fresh_seed()); }),
            button({layout().records(), tr("Records"), "trophy"},
                   [this] { host().push(records_screen(host(), shared_world())); })};
        all.front().objection = is_unlocked ? tr("a run needs a seed") : tr("that is still locked");
        const std::size_t first_squad = all.size();
        add_options(all, layout().squads(), squads_, world().campaign.squads);
        all[first_squad].takes_focus = true;
        add_options(all, layout().difficulties(), difficulties_, world().campaign.difficulties);
        for (std::size_t i = 0; i < preview_.members.size(); ++i)
            add_card(all, card_area(i), preview_.members[i], slots_of(preview_.members[i]));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, layout().size, palette::haze, clock());
        const std::string goal = own_line(
            "run_goal", world().has_cargo()
                            ? tr("Get the cargo across. Damage carries over, and defeat is final.")
                            : tr("Fight your way through, and grow stronger as you go."));
        draw_top_bar(canvas, layout().size, {world().title(), goal, tr("A new run")});
        draw_caption(canvas, layout().squads().moved({0, -caption_height}), tr("SQUAD"));
        for (std::size_t i = 0; i < squads_.pager.shown(); ++i) draw_squad(canvas, i);
        draw_roster(canvas);
        const Rect row = layout().difficulties();
        draw_caption(canvas, row.moved({0, -caption_height}), tr("DIFFICULTY"));
        for (std::size_t i = 0; i < difficulties_.pager.shown(); ++i) {
            const std::size_t index = difficulties_.pager.first() + i;
            draw_option(canvas, difficulties_.area(row, i), world()[DifficultyId(index)],
                        index == difficulties_.chosen);
        }
        paragraph(canvas, about(world()[difficulty()]),
                  {row.x + 4, row.bottom() + 8, row.width - 8, 52},
                  {type::lead, is_open(world()[difficulty()]) ? palette::cream : palette::warning});
        draw_seed(canvas);
    }

    void draw_option(Canvas& canvas, const Rect& area, const Option& option, bool is_chosen) const {
        panel(canvas, area, border(area, is_chosen));
        const Colour usual = is_open(option) ? palette::cream : palette::muted;
        label(canvas, option.title(), area.at(14, 23),
              {type::strong, is_chosen ? palette::amber : usual, Align::left, area.width - 46});
        if (is_chosen || !is_open(option))
            icon(canvas, is_open(option) ? "check" : "lock", area.at(area.width - 20, 23), 18,
                 is_chosen ? palette::amber : usual);
    }

    void draw_squad(Canvas& canvas, std::size_t place) const {
        const std::size_t index = squads_.pager.first() + place;
        const Squad& each = world()[SquadId(index)];
        const Rect area = squads_.area(layout().squads(), place);
        draw_option(canvas, area, each, index == squads_.chosen);
        const auto count = static_cast<float>(each.units.size());
        const float pitch = std::min(76.0F, (area.width - 30) / count);
        for (std::size_t i = 0; i < each.units.size(); ++i) {
            const Vec2 at =
                area.at(area.width / 2 + pitch * (static_cast<float>(i) - (count - 1) / 2), 72);
            canvas.image(art_of(world().content, each.units[i], grid::Side::squad),
                         Rect::around(at, 78, 78),
                         {is_open(each) ? palette::white : palette::rule});
        }
    }

    void draw_roster(Canvas& canvas) const {
        const Squad& chosen = world()[squad()];
        const Rect area = layout().roster();
        panel(canvas, area);
        Rect text{area.x + 18, area.y + 44, area.width - 36, 64};
        if (!chosen.relics.empty()) text.width = area.width / 2 - 30;
        label(canvas, chosen.title(), area.at(18, 26),
              {type::heading, palette::amber, Align::left, text.width});
        paragraph(canvas, about(chosen), text,
                  {type::lead, is_open(chosen) ? palette::cream : palette::warning});
        const std::size_t shown = std::min<std::size_t>(chosen.relics.size(), 2);
        for (std::size_t i = 0; i < shown; ++i) {
            const WareId relic = chosen.relics[i];
            const Rect row =
                Frame::column({area.centre().x, area.y + 14, area.width / 2 - 18, 92}, i, shown);
            draw_emblem(canvas, row.at(28, 32), 26, world(), relic);
            label(canvas, world().title_of(relic), row.at(68, 12),
                  {type::strong, palette::ice, Align::left, row.width - 68});
            paragraph(canvas, ware_text(world(), relic),
                      {row.x + 68, row.y + 28, row.width - 68, 64}, {type::body, palette::cream});
        }
        for (std::size_t i = 0; i < preview_.members.size(); ++i)
            draw_member(canvas, card_area(i), world(), preview_, preview_.members[i],
                        slots_of(preview_.members[i]));
    }

    void draw_seed(Canvas& canvas) const {
        const Rect box = layout().seed();
        label(canvas, tr("Seed"), box.at(-14, box.height / 2),
              {type::strong, palette::cream, Align::right});
        draw_seed_box(canvas, box, seed_, clock());
        const Vec2 hint = layout().new_seed().at(166, box.height / 2);
        label(canvas, tr("Enter a seed to play that run again."), hint,
              {type::body, palette::muted, Align::left, layout().records().x - hint.x - 8});
    }

    OptionRow squads_;
    OptionRow difficulties_;
    SeedEntry seed_;
    Journey preview_;  ///< Of the chosen squad, as it would set out.
};

}  // namespace

std::unique_ptr<Screen> squad_screen(Host& host, std::shared_ptr<const World> world,
                                     std::uint64_t seed) {
    return std::make_unique<SquadScreen>(host, std::move(world), seed);
}

}  // namespace sortie::run
