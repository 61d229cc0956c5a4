#include "run/format/opening.hpp"
#include "run/view/cards.hpp"
#include "run/view/run_screen.hpp"
#include "run/view/screens.hpp"
#include "view/battle/hud.hpp"
#include "view/landscape.hpp"
#include "view/menus/screens.hpp"
#include "view/vocabulary.hpp"

namespace sortie::run {
namespace {

using namespace ui;

class SquadScreen final : public RunMenu {
public:
    SquadScreen(Host& host, std::shared_ptr<const World> shared, std::uint64_t seed)
        : RunMenu(host, std::move(shared)),
          difficulty_(*find_difficulty(world(), {})),
          seed_(seed) {}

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
    const Campaign& campaign() const { return world().campaign; }
    Rect squad_area(std::size_t squad) const {
        return layout().squad(squad, campaign().squads.size());
    }
    Rect card_area(std::size_t squad, std::size_t vehicle) const {
        const Rect area = squad_area(squad);
        return Frame::row({area.x + 10, area.y + 98, area.width - 20, area.height - 108}, vehicle,
                          campaign().squads[squad].units.size(), 4);
    }

    std::optional<Tip> pointed_tip() const override {
        for (std::size_t i = 0; i < campaign().squads.size(); ++i) {
            const std::vector<UnitId>& units = campaign().squads[i].units;
            for (std::size_t j = 0; j < units.size(); ++j) {
                const auto& abilities = world()[units[j]].abilities;
                if (card_area(i, j).contains(pointer()) && !abilities.empty())
                    return Tip{card_area(i, j), units[j], abilities.front()};
            }
        }
        return std::nullopt;
    }

    void add_squad(std::vector<Control>& all, std::size_t index) {
        const Squad& squad = campaign().squads[index];
        const auto choose = [this, index] { squad_ = SquadId(index); };
        Rect heading = squad_area(index);
        heading.height = 94;
        all.push_back(hotspot(squad.title(), heading, choose));
        all.back().takes_focus = index == 0;
        for (std::size_t i = 0; i < squad.units.size(); ++i)
            all.push_back(hotspot(world()[squad.units[i]].title(), card_area(index, i), choose));
    }

    std::vector<Control> controls() override {
        const auto seed = seed_.seed();
        const auto start = [this, seed] {
            host().start_run(
                {shared_world(), set_out(world(), squad_, difficulty_, seed.value_or(0))});
        };
        std::vector<Control> all{
            button({layout().go_on(), "Set out", "end-turn", {}, seed.has_value(), true}, start,
                   Command::end_turn),
            back_button([this] { host().open_title(); }),
            hotspot("Seed", layout().seed(), [this] { host().push(keypad_screen(host(), seed_)); }),
            button({layout().new_seed(), "New seed", "dice"},
                   [this] { seed_ = SeedEntry(fresh_seed()); })};
        all.front().objection = "a run needs a seed";
        for (std::size_t i = 0; i < campaign().squads.size(); ++i) add_squad(all, i);
        for (std::size_t i = 0; i < campaign().difficulties.size(); ++i)
            all.push_back(hotspot(campaign().difficulties[i].title(),
                                  layout().difficulty(i, campaign().difficulties.size()),
                                  [this, i] { difficulty_ = DifficultyId(i); }));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, layout().size, palette::haze, clock());
        draw_top_bar(canvas, layout().size,
                     {world().title(),
                      own_words("Get the cargo across. Damage carries over, and defeat is final."),
                      "A new run"});
        draw_caption(canvas, layout().squad(0, 1).moved({0, -caption_height}), own_words("SQUAD"));
        for (std::size_t i = 0; i < campaign().squads.size(); ++i) draw_squad(canvas, i);
        draw_caption(canvas, layout().difficulty(0, 1).moved({0, -caption_height}), "DIFFICULTY");
        for (std::size_t i = 0; i < campaign().difficulties.size(); ++i)
            draw_option(canvas, layout().difficulty(i, campaign().difficulties.size()),
                        campaign().difficulties[i], difficulty_.index() == i);
        draw_seed(canvas);
    }

    void draw_option(Canvas& canvas, const Rect& area, const Labelled& option,
                     bool is_chosen) const {
        panel(canvas, area, border(area, is_chosen));
        label(canvas, option.title(), area.at(16, 26),
              {type::heading, is_chosen ? palette::amber : palette::cream, Align::left,
               area.width - 64});
        if (is_chosen) icon(canvas, "check", area.at(area.width - 26, 26), 22, palette::amber);
        paragraph(canvas, option.description, {area.x + 16, area.y + 44, area.width - 32, 50},
                  {type::body, palette::muted});
    }

    void draw_squad(Canvas& canvas, std::size_t index) const {
        const Squad& squad = campaign().squads[index];
        draw_option(canvas, squad_area(index), squad, squad_.index() == index);
        for (std::size_t i = 0; i < squad.units.size(); ++i) {
            const auto& abilities = world()[squad.units[i]].abilities;
            draw_vehicle(canvas, card_area(index, i), world(), {squad.units[i], abilities, {}},
                         std::max<std::size_t>(abilities.size(), 1), palette::rule.faded(0.4F));
        }
    }

    void draw_seed(Canvas& canvas) const {
        const Rect box = layout().seed();
        label(canvas, "Seed", box.at(-14, box.height / 2),
              {type::strong, palette::cream, Align::right});
        draw_seed_box(canvas, box, seed_, clock());
        label(canvas, "Enter a seed to play that run again.",
              layout().new_seed().at(166, box.height / 2), {type::body, palette::muted});
    }

    SquadId squad_;
    DifficultyId difficulty_;
    SeedEntry seed_;
};

}  // namespace

std::unique_ptr<Screen> squad_screen(Host& host, std::shared_ptr<const World> world,
                                     std::uint64_t seed) {
    return std::make_unique<SquadScreen>(host, std::move(world), seed);
}

}  // namespace sortie::run
