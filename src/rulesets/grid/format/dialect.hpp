#pragma once

#include "mechanics/format/mechanic_schema.hpp"
#include "rulesets/grid/rules/content.hpp"

namespace sortie::grid {

constexpr std::size_t max_pattern_cells = 64;

/// What a tile's `art` may name. A test holds this to `assets/art`.
inline constexpr auto built_in_tiles =
    keyword_list("conveyor-east", "conveyor-north", "conveyor-south", "conveyor-west", "cover",
                 "cracks", "ice", "mine", "mud", "plate", "portal", "rubble", "spikes", "spring");

/// The grid's part of the rule language, as `mechanics/format/mechanic_schema.hpp` takes it.
struct Dialect {
    using Content = grid::Content;
    using Effect = grid::Effect;

    static const Vocabulary& vocabulary();
    static PackNames names(const Node& pack);
    static PackNames names(const Content& content, const std::vector<Counter>& own = {});

    static Codec<std::vector<Effect>> effects(const PackNames& names);
    static void test_pairing(const Trigger& trigger, const Effect& effect, const Context& context,
                             const Node& node, Reader& reader);
};

Codec<Offset> offset();
Codec<std::vector<TileKind>> tile_catalogue(const PackNames& names);

}  // namespace sortie::grid
