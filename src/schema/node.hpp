#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "schema/fault.hpp"
#include "sortie/parts/result.hpp"

namespace sortie {

/// Input that nests deeper is refused before anything recurses into it.
constexpr int max_nesting = 32;

/// A value read from TOML or JSON, in written order and with its place.
struct Node {
    enum class Type : std::uint8_t { null, boolean, number, text, date, list, table };

    Type type = Type::null;
    /// A text's characters, a number's digits as they were written, or `true` or `false`.
    std::string text;
    /// A list's items, or a table's values.
    std::vector<Node> children;
    Place place;

    std::string key;  ///< Set on a table's values.
    Place key_place;

    /// For a multi-line text: the source line that its first line is on. Otherwise 0.
    int first_text_line = 0;

    static Node of_text(std::string text) { return of(Type::text, std::move(text)); }
    static Node of(Type type, std::string text = {}) {
        Node node;
        node.type = type;
        node.text = std::move(text);
        return node;
    }

    /// The first value of a table whose key matches in any letter case, or null.
    const Node* find(std::string_view wanted) const;

    /// The text of that value. Empty if there is none.
    std::string_view text_at(std::string_view wanted) const;

    /// The value in words, for a message: `a list`, `the text 'far'`, `2.5`.
    std::string describe() const;

    /// Where `part` of one `line` of this text stands in the source, as exactly as that is known.
    Place place_of(int line_index, std::string_view line, std::string_view part) const;
};

Result<Node, Fault> parse_toml(std::string_view source, const std::string& file);

/// On failure, a sentence that says what is wrong and where.
Result<Node, std::string> parse_json(std::string_view source);

/// JSON on its way out, with keys in the order they were added. On its way in, JSON is a `Node`.
using Json = nlohmann::ordered_json;

/// Plain ASCII, whatever bytes its strings hold; on one line unless there is an `indent`.
/// Fractions are written to the millionth, which is exact for lengths in metres.
std::string json_text(const Json& json, int indent = -1);

}  // namespace sortie
