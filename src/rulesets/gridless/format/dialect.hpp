#pragma once

#include "mechanics/format/mechanic_schema.hpp"
#include "rulesets/gridless/rules/content.hpp"

namespace sortie::gridless {

/// An arena's part of the rule language, as `mechanics/format/mechanic_schema.hpp` takes it.
struct Dialect {
    using Content = gridless::Content;
    using Effect = gridless::Effect;

    static const Vocabulary& vocabulary();
    static PackNames names(const Node& pack);
    static PackNames names(const Content& content, const std::vector<Counter>& own = {});

    static Codec<std::vector<Effect>> effects(const PackNames& names);
    static void test_pairing(const Trigger& trigger, const Effect& effect, const Context& context,
                             const Node& node, Reader& reader);
};

Codec<std::vector<TileKind>> tile_catalogue(const PackNames& names);

}  // namespace sortie::gridless
