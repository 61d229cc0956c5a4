#pragma once

#include <optional>
#include <string>

#include "schema/node.hpp"

// New text, in the manner of the shipped packs.

namespace sortie::edit {

/// How much deeper than its list an item on a line of its own is indented.
constexpr std::string_view item_indent = "  ";

/// Inline, for a line that has this `indent`.
std::string value_text(const Node& value, const std::string& indent);

struct SectionStyle {
    std::string header_indent;
    std::string key_indent;
};

/// `header`, which has its brackets, and then a line for each key.
std::string section_text(const std::string& header, const Node& table, const SectionStyle& style);

/// A section for a top-level table's plain keys, and one for each table in it.
std::string catalogue_text(const std::string& written_key, const Node& table,
                           const SectionStyle& style);

/// A whole pack. Empty tables at its top are left out.
std::string document_text(const Node& root);

}  // namespace sortie::edit
