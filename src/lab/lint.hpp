#pragma once

#include <fmt/format.h>

#include "engine/pack.hpp"

// What the rulesets' warnings share. Each takes a sound pack and the table that it was read from.

namespace sortie::lab {

/// Where one item of a list or catalogue is written. A sound pack has them in written order.
inline const Node& written_item(const Node& table, std::string_view key, std::size_t index) {
    const Node* items = table.find(key);
    return items != nullptr && index < items->children.size() ? items->children[index] : table;
}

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
void for_each_setup(const PackOf<R>& pack, Visitor visit) {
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

/// Art that is legal, but will not look as its author meant. `pictures` are the built-in ones for
/// units, and `unused_key` is a top-level key that these rules draw nothing with.
void warn_of_art(const Pack& pack, const Node& root, std::span<const std::string_view> pictures,
                 std::string_view unused_key, Faults& warnings);

}  // namespace sortie::lab
