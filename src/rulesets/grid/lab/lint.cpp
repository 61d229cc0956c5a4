#include "rulesets/grid/lab/lint.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "lab/lint.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/schema.hpp"
#include "rulesets/grid/lab/reach.hpp"
#include "rulesets/grid/ruleset.hpp"

namespace sortie::lab {
namespace {

using grid::CellSet;
using grid::Placement;

class EncounterReview {
public:
    EncounterReview(const grid::Scenario& scenario, const Node& written, Faults& warnings)
        : scenario_(scenario), reach_(scenario), written_(written), warnings_(warnings) {}

    void run() {
        for (const Placement& piece : scenario_.setup.pieces) {
            if (piece.side == grid::Side::squad || piece.keep || scenario_.unit(piece.unit).cargo)
                prey_ |= reach_.stands(piece);
        }
        for (std::size_t i = 0; i < scenario_.piece_count(); ++i) {
            if (scenario_.placement(PieceId(i)).side == grid::Side::enemy) review_enemy(PieceId(i));
        }
        for (std::size_t i = 0; i < scenario_.setup.pieces.size(); ++i) {
            if (scenario_.unit(scenario_.unit_of(PieceId(i))).cargo) review_cargo(PieceId(i));
        }
    }

private:
    /// A target, a bomb or the source of a ward need not attack to have a part in the battle.
    bool has_other_part(const Placement& enemy) const {
        const auto is_warded = [&](const Placement& other) {
            return scenario_.unit(other.unit).ward == enemy.unit;
        };
        const grid::Setup& setup = scenario_.setup;
        return enemy.target || scenario_.unit(enemy.unit).explode > 0 ||
               std::any_of(setup.pieces.begin(), setup.pieces.end(), is_warded) ||
               std::any_of(setup.reinforcements.begin(), setup.reinforcements.end(), is_warded);
    }

    void review_enemy(PieceId id) {
        const Placement& enemy = scenario_.placement(id);
        const CellSet threat = reach_.threatens(id);
        threatened_ |= threat;
        if (!(threat & prey_).empty() || has_other_part(enemy)) return;
        const grid::Unit& unit = scenario_.unit(enemy.unit);
        const bool is_armed =
            std::any_of(unit.abilities.begin(), unit.abilities.end(),
                        [&](auto ability) { return !is_harmless(scenario_.ability(ability)); });
        const std::string cause =
            is_armed ? "from nowhere that it can get to does it reach the squad or the cargo"
                     : fmt::format("the unit {} has no ability{}", in_quotes(unit.id),
                                   unit.abilities.empty() ? "" : " with damage or a push");
        warn(id, fmt::format("the enemy {} can never attack: {}", in_quotes(enemy.id), cause));
    }

    void review_cargo(PieceId id) {
        const grid::Setup& setup = scenario_.setup;
        const Placement& cargo = scenario_.placement(id);
        CellSet at_risk = threatened_;
        for (const grid::Hazard& hazard : setup.hazards) at_risk |= hazard.cells;
        const bool is_escorted = setup.mission == grid::Mission::escort;
        if (is_escorted && (reach_.drive(cargo) & setup.zone).empty()) {
            warn(id, fmt::format("the cargo {} cannot reach the zone by driving {} for {} turn{}",
                                 in_quotes(cargo.id), keyword(setup.heading), setup.turns,
                                 setup.turns == 1 ? "" : "s"));
        } else if (!is_escorted && (reach_.stands(cargo) & at_risk).empty()) {
            warn(id, fmt::format("no enemy can reach the cargo {} on {}, so it is never at risk",
                                 in_quotes(cargo.id), place_text(cargo.at)));
        }
    }

    void warn(PieceId id, std::string message) {
        const Node& piece =
            id.index() < scenario_.setup.pieces.size()
                ? written_item(written_, "pieces", id.index())
                : written_item(written_, "reinforcements", scenario_.reinforcement_index(id));
        warnings_.push_back({piece.place, std::move(message)});
    }

    const grid::Scenario& scenario_;
    GridReach reach_;
    const Node& written_;
    Faults& warnings_;
    CellSet prey_;
    CellSet threatened_;
};

Marks fielded_units(const grid::GridPack& pack) {
    Marks marks(pack.content.units.size());
    const auto mark_all = [&](const std::vector<UnitId>& units) {
        for (const UnitId unit : units) marks[unit.index()] = true;
    };
    const auto mark_placed = [&](const grid::Setup& setup) {
        for (const grid::Placement& piece : setup.pieces) marks[piece.unit.index()] = true;
        for (const grid::Placement& piece : setup.reinforcements) marks[piece.unit.index()] = true;
    };
    for_each_setup(pack, mark_placed);
    for (const run::Layout& layout : pack.campaign.layouts) mark_placed(layout);
    for (const run::Squad& squad : pack.campaign.squads) mark_all(squad.units);
    for (const run::Region& region : pack.campaign.regions) {
        mark_all(region.enemies);
        mark_all(region.elites);
    }
    mark_all(pack.campaign.terms.cargo);
    return marks;
}

/// Those that another unit or an ability names, which could not be deleted alone.
void mark_named_units(const grid::Content& content, Marks& marks) {
    for (const grid::Unit& unit : content.units) {
        if (unit.ward) marks[unit.ward->index()] = true;
    }
    for (const grid::Ability& ability : content.abilities) {
        for (const grid::Effect& effect : ability.effects) {
            if (effect.verb == grid::Verb::summon) marks[effect.unit.index()] = true;
        }
    }
}

void warn_of_unused(const grid::GridPack& pack, const Node& root, Faults& warnings) {
    Marks units = fielded_units(pack);
    mark_named_units(pack.content, units);
    warn_of_unmarked(pack.content.units, units, root, "units", "unit",
                     "no battle or run has it, and nothing summons it", warnings);

    Marks abilities = abilities_of_units(pack.content);
    for (const run::Ware& ware : pack.campaign.wares) {
        if (ware.ability) abilities[ware.ability->index()] = true;
    }
    warn_of_unmarked(pack.content.abilities, abilities, root, "abilities", "ability",
                     "no unit has it, and no shop sells it", warnings);
}

void warn_of_encounters(const grid::GridPack& pack, const Node& root, Faults& warnings) {
    grid::Scenario scenario{pack.content, {}};
    for (std::size_t i = 0; i < pack.encounters.size(); ++i) {
        scenario.setup = pack.encounters[i];
        EncounterReview(scenario, written_item(root, "encounters", i), warnings).run();
    }
}

}  // namespace

void lint_grid(const Pack& pack, const Node& root, Faults& warnings) {
    warn_of_unused(*pack.as<grid::GridPack>(), root, warnings);
    warn_of_encounters(*pack.as<grid::GridPack>(), root, warnings);
    warn_of_art(pack, root, grid::built_in_pictures, "floor", warnings);
}

}  // namespace sortie::lab
