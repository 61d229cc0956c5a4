#include <fmt/core.h>

#include "core/text.hpp"
#include "lab/lint/lint.hpp"

namespace sortie::lab {
namespace {

using formats::Faults;
using formats::Node;

/// For each thing of a catalogue, whether it is used.
using Marks = std::vector<bool>;

template <class Thing>
void warn_of_unmarked(const std::vector<Thing>& things, const Marks& marks, const Node& root,
                      std::string_view catalogue, std::string_view what, std::string_view cause,
                      Faults& warnings) {
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (marks[i]) continue;
        warnings.push_back(
            {written_item(root, catalogue, i).key_place,
             fmt::format("the {} {} is never used: {}", what, in_quotes(things[i].id), cause)});
    }
}

template <class R, class Visitor>
void for_each_setup(const formats::PackOf<R>& pack, Visitor visit) {
    for (const auto& encounter : pack.encounters) visit(encounter);
    for (const auto& lesson : pack.lessons) visit(lesson);
    for (const auto& check : pack.checks) visit(check.setup);
}

/// An unused unit's abilities count, so that one slip gives one warning.
template <class Content>
Marks abilities_of_units(const Content& content) {
    Marks marks(content.abilities.size());
    for (const auto& unit : content.units) {
        for (const auto ability : unit.abilities) marks[ability.index()] = true;
    }
    return marks;
}

Marks fielded_units(const GridPack& pack) {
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

}  // namespace

void warn_of_unused(const GridPack& pack, const Node& root, Faults& warnings) {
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

void warn_of_unused(const GridlessPack& pack, const Node& root, Faults& warnings) {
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

}  // namespace sortie::lab
