#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "schema/edit/key_path.hpp"
#include "schema/edit/spans.hpp"

// Where things are written in a file. toml++ tells where a value starts, but nothing of commas,
// comments, or the second time that a key is mentioned.

namespace sortie::edit {

/// A `key = value`, an item in brackets, or a `[header]` with the keys under it.
struct Entry {
    enum class Shape : std::uint8_t { scalar, list, inline_table, section };

    Shape shape = Shape::section;
    KeyPath path;
    std::vector<Span> keys;  ///< One for each key of the path. Empty unless this entry writes it.
    Span span;               ///< From key to value, or just the header.
    Span value;
    std::size_t gap_begin = 0;  ///< Where the blanks and comments before it begin.
    std::optional<std::size_t> comma;
    std::vector<Entry> children;
};

/// The sections in written order. The first has no header, and holds the keys at the top.
using Layout = std::vector<Entry>;

/// The text must be TOML. Any other text gives a layout that means nothing.
Layout scan_layout(std::string_view text);

struct Mention {
    const Entry* entry = nullptr;
    const Entry* parent = nullptr;  ///< Null for a section.

    bool is_in_brackets() const {
        return parent != nullptr && parent->shape != Entry::Shape::section;
    }
    std::size_t index() const { return static_cast<std::size_t>(entry - parent->children.data()); }
};

/// The outermost entries that are at or under a path, in written order. The path is spelt as in
/// the file, except that its first key is in any case, as the reader joins such tables.
std::vector<Mention> find_mentions(const Layout& layout, const KeyPath& path);

/// Null for a table that only dotted keys or deeper headers imply, and for a `[[list]]`.
const Entry* find_entry(const Layout& layout, const KeyPath& path);

/// Just past its comma, or else its value.
std::size_t entry_end(const Entry& entry);

bool has_own_lines(std::string_view text, const Entry& entry);

/// The lines of an entry that has its own, with the comment lines directly above. A section's
/// take in those directly below too, unless they are directly above the next.
Span commented_lines(std::string_view text, const Entry& entry);

}  // namespace sortie::edit
