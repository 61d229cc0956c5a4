#include "rulesets/grid/view/board_painter.hpp"
#include "rulesets/grid/view/screens.hpp"
#include "view/battle/lessons.hpp"
#include "view/ruleset_view.hpp"

namespace sortie::grid {
namespace {

class GridView final : public RulesetView {
public:
    GridView() : RulesetView(Rules::name) {}

    void show(Host& host, const AnyBattle& battle) const override {
        host.show(battle_screen(host, grid_session(host, *battle.as<Rules>())));
    }
    std::unique_ptr<Screen> lesson_screen(Host& host, const Pack& pack,
                                          std::size_t index) const override {
        return battle_screen(host, std::make_unique<LessonBattle<Rules>>(host, pack, index));
    }
    void draw_miniature(ui::Canvas& canvas, const AnyBattle& battle, const ui::Rect& area,
                        float clock) const override {
        grid::draw_miniature(canvas, battle.as<Rules>()->scenario(), battle.as<Rules>()->state(),
                             area, clock);
    }

    std::vector<DialogButton> modes(Host& host, const Pack& pack) const override {
        if (!start_puzzle_search(pack, {})) return {};
        return {{"Puzzles", "puzzle", [&host] { host.show(puzzles_screen(host)); }}};
    }

    std::string first_landscape(const Pack& pack) const override {
        const GridPack& own = *pack.as<GridPack>();
        if (!own.campaign.regions.empty()) return own.campaign.regions.front().art;
        return own.encounters.empty() ? "" : own.encounters.front().art;
    }
    std::vector<std::string> names_in(const Pack& pack) const override {
        std::vector<std::string> all = piece_names_in(*pack.as<GridPack>());
        for (const run::Ware& ware : pack.as<GridPack>()->campaign.wares)
            all.push_back(ware.title());
        return all;
    }
};

const GridView registered_view;

}  // namespace

}  // namespace sortie::grid
