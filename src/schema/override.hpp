#pragma once

#include <optional>
#include <string>

#include "schema/node.hpp"

namespace sortie {

/// One value to use in place of what a pack says.
struct Override {
    /// Keys joined by dots. In a list, a key is an item's `id`, or its position from 1.
    std::string path;
    std::string value;  ///< As TOML writes it, though a word needs no quotes.

    std::string text() const { return path + "=" + value; }
};

/// The child that one key of an override's path means.
std::optional<std::size_t> index_named(const Node& parent, std::string_view name);
Node override_value(const std::string& text);

/// Puts the value into a pack's top-level table, or says why the path leads nowhere. Whether the
/// last key and the value are valid is for the pack's reader to say.
std::optional<std::string> apply_override(Node& root, const Override& change);

}  // namespace sortie
