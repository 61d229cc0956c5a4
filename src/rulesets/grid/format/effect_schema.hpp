#pragma once

#include "rulesets/grid/format/pack_names.hpp"

namespace sortie::grid {

constexpr std::size_t max_pattern_cells = 64;

Codec<Offset> offset();
Codec<std::vector<Effect>> effect_list(const PackNames& names);

/// Which of an expression's own words mean something where it stands.
struct Context {
    std::string_view place;  ///< For a message: `a trait's modifier`.
    bool self = false;
    bool other = false;
    bool it = false;
    bool stacks = false;
    bool amount = false;
    bool dealt = false;
    bool empty = false;
};

/// Reports a word of the table's expression `key` that can never mean anything there.
void test_words(const Expression& expression, const Context& context, const Node& table,
                std::string_view key, Reader& reader);
/// The same for each effect in the table's list `effects`.
void test_effect_words(const std::vector<Effect>& effects, const Context& context,
                       const Node& table, Reader& reader);

}  // namespace sortie::grid
