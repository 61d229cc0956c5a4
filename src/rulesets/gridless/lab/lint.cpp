#include "rulesets/gridless/lab/lint.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "lab/lint.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "rulesets/gridless/ruleset.hpp"

namespace sortie::lab {
namespace {

bool has_weapon(const gridless::Content& content, const gridless::Unit& unit) {
    const bool reaches = unit.range > 0 || content.range_between == gridless::Measure::edges;
    return (unit.damage > 0 && reaches) ||
           std::any_of(unit.abilities.begin(), unit.abilities.end(), [&](auto id) {
               const gridless::Impact& impact = content.abilities[id.index()].impact;
               return impact.damage > 0 || impact.push > 0;
           });
}

/// Empty if it may attack, or is not meant to.
std::string why_never_attacks(const gridless::Content& content, const gridless::Setup& setup,
                              const gridless::Placement& piece) {
    const gridless::Unit& unit = content.units[piece.unit.index()];
    const bool is_meant_to =
        piece.side == gridless::Side::red && piece.brain != gridless::Brain::idle && !unit.explode;
    if (!is_meant_to) return "";
    const bool is_guard = piece.brain == gridless::Brain::guard;
    if (is_guard && unit.damage == 0 && !unit.abilities.empty()) {
        return fmt::format("a guard uses no abilities, and the unit {} has no damage",
                           in_quotes(unit.id));
    }
    if (!has_weapon(content, unit)) {
        return fmt::format("the unit {} has no {}, and no ability with damage or a push",
                           in_quotes(unit.id), unit.damage > 0 ? "range" : "damage");
    }
    if (unit.ap == 0 && setup.pool.red == 0)
        return fmt::format("the unit {} has no AP", in_quotes(unit.id));
    const auto holds_it = [&](const gridless::Objective& objective) {
        return contains(objective.area(), piece.at);
    };
    const bool is_stranded =
        is_guard && unit.move == 0 && !setup.objectives.empty() &&
        std::none_of(setup.objectives.begin(), setup.objectives.end(), holds_it);
    return is_stranded ? "a guard fires only from an objective, and it cannot move to one" : "";
}

void warn_of_unused(const gridless::ArenaPack& pack, const Node& root, Faults& warnings) {
    const gridless::Content& content = pack.content;
    Marks units(content.units.size());
    Marks brains(content.brains.size());
    for_each_setup(pack, [&](const gridless::Setup& setup) {
        for (const gridless::Placement& piece : setup.pieces) {
            units[piece.unit.index()] = true;
            if (piece.tuning) brains[piece.tuning->index()] = true;
        }
    });
    warn_of_unmarked(content.units, units, root, "units", "unit", "no battle has it", warnings);
    warn_of_unmarked(content.abilities, abilities_of_units(content), root, "abilities", "ability",
                     "no unit has it", warnings);
    warn_of_unmarked(content.brains, brains, root, "brains", "brain", "no piece has it", warnings);
}

void warn_of_encounters(const gridless::ArenaPack& pack, const Node& root, Faults& warnings) {
    for (std::size_t i = 0; i < pack.encounters.size(); ++i) {
        const gridless::Setup& setup = pack.encounters[i];
        for (std::size_t piece = 0; piece < setup.pieces.size(); ++piece) {
            const std::string cause = why_never_attacks(pack.content, setup, setup.pieces[piece]);
            if (cause.empty()) continue;
            warnings.push_back(
                {written_item(written_item(root, "encounters", i), "pieces", piece).place,
                 fmt::format("the enemy {} can never attack: {}", in_quotes(setup.pieces[piece].id),
                             cause)});
        }
    }
}

}  // namespace

void lint_gridless(const Pack& pack, const Node& root, Faults& warnings) {
    warn_of_unused(*pack.as<gridless::ArenaPack>(), root, warnings);
    warn_of_encounters(*pack.as<gridless::ArenaPack>(), root, warnings);
    warn_of_art(pack, root, gridless::built_in_pictures, "landscapes", warnings);
}

}  // namespace sortie::lab
