#pragma once

#include "formats/pack.hpp"

// The searches behind `find_warnings`. Each takes a sound pack and the table that it was read from.

namespace sortie::lab {

using GridPack = formats::PackOf<grid::Rules>;
using GridlessPack = formats::PackOf<gridless::Rules>;

/// Units, abilities and brains that no battle can hold.
void warn_of_unused(const GridPack& pack, const formats::Node& root, formats::Faults& warnings);
void warn_of_unused(const GridlessPack& pack, const formats::Node& root, formats::Faults& warnings);

/// Enemies that can never attack, and cargo that is out of reach.
void warn_of_encounters(const GridPack& pack, const formats::Node& root, formats::Faults& warnings);
void warn_of_encounters(const GridlessPack& pack, const formats::Node& root,
                        formats::Faults& warnings);

/// Where one item of a list or catalogue is written. A sound pack has them in written order.
inline const formats::Node& written_item(const formats::Node& table, std::string_view key,
                                         std::size_t index) {
    const formats::Node* items = table.find(key);
    return items != nullptr && index < items->children.size() ? items->children[index] : table;
}

}  // namespace sortie::lab
