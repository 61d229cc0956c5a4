#include "base/translation.hpp"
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
        return {{tr("Puzzles"), "puzzle", [&host] { host.show(puzzles_screen(host)); }}};
    }

    OwnScenery scenery_of(const Pack& pack) const override {
        const GridPack& own = *pack.as<GridPack>();
        const run::Campaign& campaign = own.campaign;
        OwnScenery scenery;
        const auto add = [&](Side side, UnitId unit) {
            std::string& art = side == Side::squad ? scenery.friend_art : scenery.foe_art;
            // A pack that has faults may name a unit that it lacks.
            if (art.empty() && side != Side::neutral && unit.index() < own.content.units.size())
                art = own.content.units[unit.index()].art;
        };
        for (const run::Squad& squad : campaign.squads) {
            for (const UnitId unit : squad.units) add(Side::squad, unit);
        }
        for (const run::Region& region : campaign.regions) {
            for (const UnitId unit : region.enemies) add(Side::enemy, unit);
        }
        for (const Setup& encounter : own.encounters) {
            for (const Placement& piece : encounter.pieces) add(piece.side, piece.unit);
        }
        if (!own.encounters.empty()) scenery.landscape = own.encounters.front().art;
        if (!campaign.regions.empty()) scenery.landscape = campaign.regions.front().art;
        if (const std::size_t money = campaign.terms.money.index();
            money > 0 && money <= campaign.resources.size())
            scenery.money_art = campaign.resources[money - 1].art;
        return scenery;
    }
};

const GridView registered_view;

}  // namespace

}  // namespace sortie::grid
