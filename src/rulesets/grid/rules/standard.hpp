#pragma once

#include "mechanics/rulebook.hpp"

/// The traits, statuses and tiles that every grid pack starts with. `standard.toml` has their rules
/// in this order, and a pack may replace any of them.
namespace sortie::grid::standard {

inline constexpr auto traits = keyword_list("armour", "explode", "ward");
constexpr TraitId armour(0);
constexpr TraitId explode(1);
constexpr TraitId ward(2);

inline constexpr auto statuses = keyword_list("fire", "shield", "frozen", "webbed");
constexpr StatusId fire(0);
constexpr StatusId shield(1);
constexpr StatusId frozen(2);
constexpr StatusId webbed(3);  ///< Its stacks are the number of the attack that spun it.

/// A board keeps these as terrain, or over it, and never as a cell's own tile.
inline constexpr auto tiles = keyword_list("smoke", "fire", "water", "forest", "crag");
constexpr TileId smoke{1};
constexpr TileId flames{2};
constexpr TileId water{3};
constexpr TileId forest{4};
constexpr TileId crag{5};

/// Whether it has one of those ids, whoever wrote its rules.
constexpr bool names(RuleSource source) {
    if (source.kind == RuleSource::Kind::trait) return source.index < traits.size();
    if (source.kind == RuleSource::Kind::status) return source.index < statuses.size();
    return source.kind == RuleSource::Kind::tile && source.index <= tiles.size();
}

}  // namespace sortie::grid::standard
