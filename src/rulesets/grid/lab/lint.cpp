#include "rulesets/grid/lab/lint.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "lab/rule_lint.hpp"
#include "rulesets/grid/format/schema.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/ruleset.hpp"

namespace sortie::lab {
namespace {

using namespace grid;

/// Whether it may matter far from where it is aimed, or be meant for an ally.
bool has_any_reach(const Ability& ability) {
    using enum Verb;
    return std::any_of(ability.effects.begin(), ability.effects.end(), [](const auto& effect) {
        const auto is_its = [&](Verb verb) { return effect.verb == verb; };
        constexpr std::array far_reaching{repair, shield, dash, leap, summon, swap};
        return effect.area == Area::pattern || effect.area == Area::line ||
               std::any_of(far_reaching.begin(), far_reaching.end(), is_its);
    });
}

bool spreads(const Ability& ability) {
    return std::any_of(ability.effects.begin(), ability.effects.end(), [](const auto& effect) {
        return effect.area != Area::target || effect.way == PushKind::outward ||
               effect.way == PushKind::inward;
    });
}

/// Whether it does no damage and nothing else, so that no enemy finds it worth announcing.
bool is_harmless(const Ability& ability) {
    const auto does_nothing = [](const Effect& effect) {
        return (effect.verb == Verb::hit && effect.amount.fixed == 0) ||
               (effect.verb == Verb::push && effect.way == PushKind::none);
    };
    return !ability.webs &&
           std::all_of(ability.effects.begin(), ability.effects.end(), does_nothing);
}

/// Who can get at whom on a grid. Pieces and crags can be cleared away, so only rock and chasms
/// count as in the way. What a push could bring about is left out.
class GridReach {
public:
    /// The scenario must outlive this.
    explicit GridReach(const Scenario& scenario)
        : scenario_(scenario), board_(scenario.setup.board) {
        ground_.board = board_;
        board_.rock -= board_.fragile;
    }

    /// Where the piece could come to stand.
    CellSet stands(const Placement& piece) const {
        const Unit& unit = scenario_.unit(piece.unit);
        CellSet cells = unit.cargo ? drive(piece) : CellSet(piece.at);
        if (piece.side == Side::squad) cells |= scenario_.setup.deploy;
        if (unit.move == 0 || piece.side == Side::neutral) return cells;
        const CellSet open = unit.flying ? board_.cells() : footing(unit);
        for (CellSet before; before != cells;) {
            before = cells;
            cells |= cells.with_neighbours() & open;
        }
        return cells - board_.rock;
    }

    /// The cells that cargo passes through on its own.
    CellSet drive(const Placement& cargo) const {
        const Setup& setup = scenario_.setup;
        const CellSet open = footing(scenario_.unit(cargo.unit));
        CellSet cells(cargo.at);
        Cell at = cargo.at;
        for (int turn = 0; setup.mission == Mission::escort && turn < setup.turns; ++turn) {
            if (setup.zone.contains(at) || !open.contains(step(at, setup.heading))) break;
            at = step(at, setup.heading);
            cells.insert(at);
        }
        return cells;
    }

    /// The cells that a written piece's attacks could touch.
    CellSet threatens(PieceId id) const {
        const Placement& placed = scenario_.placement(id);
        Piece piece = new_piece(scenario_, id, placed.side, placed.at);
        CellSet cells;
        stands(placed).for_each([&](Cell from) {
            piece.at = from;
            if (cells == board_.cells() || hindrance(scenario_, ground_, piece)) return;
            for_each_aim(scenario_, board_, piece, from, [&](const Ability& ability, Intent aim) {
                if (!is_harmless(ability)) cells |= touched(ability, from, aim);
            });
        });
        return cells;
    }

private:
    CellSet footing(const Unit& unit) const {
        return board_.cells() - (unit.flying ? board_.rock : board_.rock | board_.chasm);
    }

    CellSet touched(const Ability& ability, Cell from, Intent aim) const {
        if (has_any_reach(ability)) return board_.cells();
        const Cell last = target_cell(ability, board_, {}, {from}, aim);
        CellSet cells(last);
        if (ability.kind == AimKind::projectile || ability.kind == AimKind::beam) {
            for (int distance = 1; distance < steps_between(from, last); ++distance)
                cells.insert(step(from, aim.dir, distance));
        }
        return spreads(ability) ? cells.with_neighbours() & board_.cells() : cells;
    }

    const Scenario& scenario_;
    Board board_;
    State ground_;  ///< With no piece.
};

class EncounterReview {
public:
    EncounterReview(const Scenario& scenario, const Node& written, Faults& warnings)
        : scenario_(scenario), reach_(scenario), written_(written), warnings_(warnings) {}

    void run() {
        for (const Placement& piece : scenario_.setup.pieces) {
            if (piece.side == Side::squad || piece.keep || scenario_.unit(piece.unit).cargo)
                prey_ |= reach_.stands(piece);
        }
        for (std::size_t i = 0; i < scenario_.piece_count(); ++i) {
            if (scenario_.placement(PieceId(i)).side == Side::enemy) review_enemy(PieceId(i));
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
        const Setup& setup = scenario_.setup;
        return enemy.target || scenario_.unit(enemy.unit).explode > 0 ||
               std::any_of(setup.pieces.begin(), setup.pieces.end(), is_warded) ||
               std::any_of(setup.reinforcements.begin(), setup.reinforcements.end(), is_warded);
    }

    void review_enemy(PieceId id) {
        const Placement& enemy = scenario_.placement(id);
        const CellSet threat = reach_.threatens(id);
        threatened_ |= threat;
        if (!(threat & prey_).empty() || has_other_part(enemy)) return;
        const Unit& unit = scenario_.unit(enemy.unit);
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
        const Setup& setup = scenario_.setup;
        const Placement& cargo = scenario_.placement(id);
        CellSet at_risk = threatened_;
        for (const Hazard& hazard : setup.hazards) at_risk |= hazard.cells;
        const bool is_escorted = setup.mission == Mission::escort;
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

    const Scenario& scenario_;
    GridReach reach_;
    const Node& written_;
    Faults& warnings_;
    CellSet prey_;
    CellSet threatened_;
};

void mark_brought_in(const Effect& effect, Marks& marks) {
    if (effect.verb == Verb::summon || effect.verb == Verb::become)
        marks[effect.unit.index()] = true;
}

Marks fielded_units(const GridPack& pack) {
    Marks marks(pack.content.units.size());
    const auto mark_all = [&](const std::vector<UnitId>& units) {
        for (const UnitId unit : units) marks[unit.index()] = true;
    };
    const auto mark_placed = [&](const Setup& setup) {
        for (const Placement& piece : setup.pieces) marks[piece.unit.index()] = true;
        for (const Placement& piece : setup.reinforcements) marks[piece.unit.index()] = true;
        for (const Trigger& trigger : setup.triggers) {
            for (const Effect& effect : trigger.effects) mark_brought_in(effect, marks);
        }
    };
    for_each_setup(pack, mark_placed);
    for (const run::Layout& layout : pack.campaign.layouts) mark_placed(layout);
    for (const run::Squad& squad : pack.campaign.squads) mark_all(squad.units);
    for (const run::Region& region : pack.campaign.regions) {
        mark_all(region.enemies);
        mark_all(region.elites);
    }
    mark_all(pack.campaign.terms.cargo);
    for (const run::RunEffect* effect : pack.campaign.effects()) {
        if (effect->verb == run::RunVerb::recruit) marks[effect->unit.index()] = true;
    }
    return marks;
}

/// Those that another unit or an ability names, which could not be deleted alone.
void mark_named_units(const Content& content, Marks& marks) {
    for (const Unit& unit : content.units) {
        if (unit.ward) marks[unit.ward->index()] = true;
    }
    for_each_effect(content, [&](const Effect& effect) { mark_brought_in(effect, marks); });
}

void warn_of_unused(const GridPack& pack, const Node& root, Faults& warnings) {
    Marks units = fielded_units(pack);
    mark_named_units(pack.content, units);
    warn_of_unmarked(pack.content.units, units, root, "units", "unit",
                     "no battle or run has it, and nothing summons it", warnings);

    Marks abilities = abilities_of_units(pack.content);
    std::vector<RuleSource> given;
    for (const run::Ware& ware : pack.campaign.wares) {
        given.insert(given.end(), ware.traits.begin(), ware.traits.end());
        if (ware.ability) abilities[ware.ability->index()] = true;
    }
    warn_of_unmarked(pack.content.abilities, abilities, root, "abilities", "ability",
                     "no unit has it, and no shop sells it", warnings);

    std::vector<const Setup*> setups;
    for_each_setup(pack, [&](const Setup& setup) { setups.push_back(&setup); });
    for (const run::Layout& layout : pack.campaign.layouts) setups.push_back(&layout);
    warn_of_unused_rules<Scenario>(pack.content, setups, root, warnings, given);
}

}  // namespace

void lint_grid(const Pack& pack, const Node& root, Faults& warnings) {
    const GridPack& own = *pack.as<GridPack>();
    warn_of_unused(own, root, warnings);
    Scenario scenario{own.content, {}};
    for (std::size_t i = 0; i < own.encounters.size(); ++i) {
        scenario.setup = own.encounters[i];
        prepare(scenario);
        // Who can reach whom is not known here once a pack's own rules take part.
        if (scenario.has_mechanics()) continue;
        EncounterReview(scenario, written_item(root, "encounters", i), warnings).run();
    }
    warn_of_art(pack, root, built_in_pictures, "floor", warnings);
}

}  // namespace sortie::lab
