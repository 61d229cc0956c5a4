#include "base/translation.hpp"
#include "engine/language.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "run/format/opening.hpp"
#include "run/view/cards.hpp"
#include "run/view/records.hpp"
#include "run/view/run_screen.hpp"
#include "run/view/screens.hpp"
#include "view/battle/hud.hpp"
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
    std::size_t places() const { return pager.has_pages() ? on_a_page + 1 : count; }
    std::vector<Rect> across(const Rect& row) const {
        std::vector<Rect> all;
        all.reserve(places());
        for (std::size_t i = 0; i < places(); ++i)
            all.push_back(Frame::column(row, i, places(), 10));
        return all;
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

    struct Layout {
        std::vector<Rect> squads;
        Rect roster;
        Rect about_squad;  ///< Under its name.
        std::vector<Rect> relics;
        std::vector<Rect> cards;
        std::vector<Rect> difficulties;
        Rect about_difficulty;
        Rect seed;
        Rect new_seed;
        Rect about_seed;
        Rect records;
        Rect go_on;
    };
    Layout places() const { return is_compact() ? compact_layout() : wide_layout(); }
    std::size_t relics_shown() const {
        return std::min<std::size_t>(world()[squad()].relics.size(), 2);
    }

    Layout wide_layout() const {
        Layout all;
        all.squads = squads_.across(frame().in_frame({12, 92, 1256, 112}));
        all.roster = frame().in_frame({12, 214, 1256, 292});
        all.about_squad = frame().in_frame({30, 258, relics_shown() == 0 ? 1220.0F : 598.0F, 64});
        for (std::size_t i = 0; i < relics_shown(); ++i)
            all.relics.push_back(
                Frame::column(frame().in_frame({640, 228, 610, 92}), i, relics_shown()));
        for (std::size_t i = 0; i < preview_.members.size(); ++i)
            all.cards.push_back(
                Frame::column(frame().in_frame({24, 326, 1232, 168}), i, preview_.members.size()));
        all.difficulties = difficulties_.across(frame().in_frame({12, 544, 1256, 46}));
        all.about_difficulty = frame().in_frame({16, 598, 1248, 52});
        all.seed = frame().in_frame({76, 657, 290, 48});
        all.new_seed = frame().in_frame({378, 657, 150, 48});
        all.go_on = frame().go_on();
        all.records = {all.go_on.x - 172, all.go_on.y, 160, 48};
        all.about_seed = {all.new_seed.right() + 16, all.seed.y,
                          all.records.x - all.new_seed.right() - 24, 48};
        return all;
    }

    /// All that is to be chosen comes before the members' cards, which are long.
    Layout compact_layout() const {
        Layout all;
        Flow flow = below_intro(goal());
        flow.take(caption_height - Flow::gap);
        all.squads = flow.take(squads_.places(), 148, 104);
        Flow inside({flow.rest().x + 14, flow.rest().y + 44, flow.rest().width - 28, 0});
        all.about_squad = inside.take(about(world()[squad()]), prose());
        for (std::size_t i = 0; i < relics_shown(); ++i) {
            const std::string text = ware_text(world(), world()[squad()].relics[i]);
            all.relics.push_back(inside.take(
                std::max(60.0F, 28 + rough_height(text, type::body, inside.rest().width - 68))));
        }
        all.roster = flow.take(inside.rest().y + 4 - flow.rest().y);
        flow.take(caption_height - Flow::gap);
        all.difficulties = flow.take(difficulties_.places(), 148, 46);
        all.about_difficulty = flow.take(about(world()[difficulty()]), prose());
        const Rect line = flow.take(48);
        all.seed = {line.x + 76, line.y, line.width - 132, 48};
        all.new_seed = {line.right() - 48, line.y, 48, 48};
        all.about_seed = flow.take(seed_advice(), type::body);
        std::size_t slots = 1;
        for (const Member& member : preview_.members) slots = std::max(slots, slots_of(member));
        all.cards = RunLayout::take_members(flow, preview_.members.size(), slots);
        all.records = Frame::column(frame().foot(), 0, 2, 8);
        all.go_on = Frame::column(frame().foot(), 1, 2, 8);
        return all;
    }
    bool has_foot() const override { return true; }
    float page_bottom() const override { return places().cards.back().bottom(); }
    Font prose() const { return is_compact() ? type::body : type::lead; }

    static std::string seed_advice() { return tr("Enter a seed to play that run again."); }
    std::string goal() const {
        return own_line("run_goal",
                        world().has_cargo()
                            ? tr("Get the cargo across. Damage carries over, and defeat is final.")
                            : tr("Fight your way through, and grow stronger as you go."));
    }

    static std::size_t slots_of(const Member& member) {
        return std::max<std::size_t>(member.abilities.size(), 1);
    }

    std::optional<Tip> pointed_tip() const override {
        const Layout at = places();
        for (std::size_t i = 0; i < preview_.members.size(); ++i) {
            const Member& member = preview_.members[i];
            if (auto tip = tip_on(at.cards[i], member, slots_of(member))) return tip;
        }
        return std::nullopt;
    }

    template <class T>
    void add_options(std::vector<Control>& all, const std::vector<Rect>& areas, OptionRow& row,
                     const std::vector<T>& options) {
        for (std::size_t i = 0; i < row.pager.shown(); ++i) {
            const std::size_t index = row.pager.first() + i;
            all.push_back(hotspot(options[index].title(), areas[i], [this, &row, index] {
                row.chosen = index;
                preview_ = preview();
            }));
        }
        if (row.pager.has_pages())
            all.push_back(
                button({areas.back(), tr("More"), "right"}, [&row] { row.pager.turn(1); }));
    }

    std::vector<Control> controls() override {
        const Layout at = places();
        const auto seed = seed_.seed();
        const auto start = [this, seed] {
            host().start_run(
                new_run(host(), shared_world(), squad(), difficulty(), seed.value_or(0)));
        };
        const bool is_unlocked = is_open(world()[squad()]) && is_open(world()[difficulty()]);
        std::vector<Control> all{
            // TRANSLATORS: The button that starts a run.
            pinned(button({at.go_on, tr("Set out"), "end-turn", {}, seed && is_unlocked, true},
                          start, Command::end_turn)),
            back_button([this] { host().open_title(); }),
            hotspot(tr("Seed"), at.seed, [this] { host().push(keypad_screen(host(), seed_)); }),
            button({at.new_seed, tr("New seed"), "dice"},
                   [this] { seed_ = SeedEntry(fresh_seed()); }),
            pinned(button({at.records, tr("Records"), "trophy"},
                          [this] { host().push(records_screen(host(), shared_world())); }))};
        all.front().objection = is_unlocked ? tr("a run needs a seed") : tr("that is still locked");
        const std::size_t first_squad = all.size();
        add_options(all, at.squads, squads_, world().campaign.squads);
        all[first_squad].takes_focus = true;
        add_options(all, at.difficulties, difficulties_, world().campaign.difficulties);
        for (std::size_t i = 0; i < preview_.members.size(); ++i)
            add_card(all, at.cards[i], preview_.members[i], slots_of(preview_.members[i]));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_page(canvas, {world().title(), goal(), tr("A new run")});
        draw_intro(canvas, goal());
        const Layout at = places();
        draw_caption(canvas, at.squads[0].moved({0, -caption_height}), tr("SQUAD"));
        for (std::size_t i = 0; i < squads_.pager.shown(); ++i) draw_squad(canvas, i, at.squads[i]);
        draw_roster(canvas, at);
        draw_caption(canvas, at.difficulties[0].moved({0, -caption_height}), tr("DIFFICULTY"));
        for (std::size_t i = 0; i < difficulties_.pager.shown(); ++i) {
            const std::size_t index = difficulties_.pager.first() + i;
            draw_option(canvas, at.difficulties[i], world()[DifficultyId(index)],
                        index == difficulties_.chosen);
        }
        paragraph(canvas, about(world()[difficulty()]), at.about_difficulty,
                  {prose(), is_open(world()[difficulty()]) ? palette::cream : palette::warning});
        label(canvas, tr("Seed"), at.seed.at(-10, at.seed.height / 2),
              {type::strong, palette::cream, Align::right, 64});
        draw_seed_box(canvas, at.seed, seed_, clock());
        middle_paragraph(canvas, seed_advice(), at.about_seed, {type::body, palette::muted});
    }

    void draw_option(Canvas& canvas, const Rect& area, const Option& option, bool is_chosen) const {
        panel(canvas, area, border(area, is_chosen));
        const Colour usual = is_open(option) ? palette::cream : palette::muted;
        middle_paragraph(canvas, option.title(), {area.x + 14, area.y + 4, area.width - 46, 38},
                         {type::strong, is_chosen ? palette::amber : usual});
        if (is_chosen || !is_open(option))
            icon(canvas, is_open(option) ? "check" : "lock", area.at(area.width - 20, 23), 18,
                 is_chosen ? palette::amber : usual);
    }

    void draw_squad(Canvas& canvas, std::size_t place, const Rect& area) const {
        const std::size_t index = squads_.pager.first() + place;
        const Squad& each = world()[SquadId(index)];
        draw_option(canvas, area, each, index == squads_.chosen);
        const float side = is_compact() ? 60 : 78;
        const auto count = static_cast<float>(each.units.size());
        const float pitch = std::min(76.0F, (area.width - 30) / count);
        for (std::size_t i = 0; i < each.units.size(); ++i) {
            const Vec2 at =
                area.at(area.width / 2 + pitch * (static_cast<float>(i) - (count - 1) / 2),
                        area.height - 40 + (is_compact() ? 6.0F : 0.0F));
            canvas.image(art_of(world().content, each.units[i], grid::Side::squad),
                         Rect::around(at, side, side),
                         {is_open(each) ? palette::white : palette::rule});
        }
    }

    void draw_roster(Canvas& canvas, const Layout& at) const {
        const Squad& chosen = world()[squad()];
        panel(canvas, at.roster);
        label(canvas, chosen.title(), at.about_squad.at(0, -18),
              {type::heading, palette::amber, Align::left, at.about_squad.width});
        paragraph(canvas, about(chosen), at.about_squad,
                  {prose(), is_open(chosen) ? palette::cream : palette::warning});
        for (std::size_t i = 0; i < at.relics.size(); ++i) {
            const WareId relic = chosen.relics[i];
            const Rect& row = at.relics[i];
            draw_emblem(canvas, row.at(28, 32), 26, world(), relic);
            label(canvas, world().title_of(relic), row.at(68, 12),
                  {type::strong, palette::ice, Align::left, row.width - 68});
            paragraph(canvas, ware_text(world(), relic),
                      {row.x + 68, row.y + 28, row.width - 68, row.height - 28},
                      {type::body, palette::cream});
        }
        for (std::size_t i = 0; i < preview_.members.size(); ++i)
            draw_member(canvas, at.cards[i], world(), preview_, preview_.members[i],
                        slots_of(preview_.members[i]));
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
