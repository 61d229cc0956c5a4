#include "schema/checksum.hpp"

#include "schema/decimal.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie {
namespace {

constexpr std::string_view checksum_key = "checksum";

/// A table's entries are summed, so their order, which JSON tools feel free to change, is ignored.
std::uint64_t digest(const Node& node, const Node* left_out = nullptr,
                     std::span<const std::uint64_t> log = {}) {
    Hasher hasher;
    hasher.text("key", node.key);
    // JSON tools also respell numbers, and a save holds none that is finer than a millionth.
    const auto number = node.type == Node::Type::number ? Decimal::parse(node.text) : std::nullopt;
    hasher.text(node.type == Node::Type::text ? "text" : "value",
                number ? millionths_text(number->millionths_nearest()) : node.text);
    std::uint64_t entries = node.type == Node::Type::table ? 1 : 0;
    if (node.type == Node::Type::list) hasher.number("list", 1);
    if (node.type == Node::Type::list && node.key == "log") {
        for (const std::uint64_t item : log) hasher.number("item", static_cast<std::int64_t>(item));
    }
    for (const Node& child : node.children) {
        if (node.type == Node::Type::list) {
            hasher.number("item", static_cast<std::int64_t>(digest(child)));
        } else if (&child != left_out) {
            entries += digest(child, nullptr, log);
        }
    }
    hasher.number("table", static_cast<std::int64_t>(entries));
    return hasher.digest();
}

}  // namespace

std::optional<std::string> add_checksum(Json& object, std::span<const std::uint64_t> log) {
    Json& checksum = object[std::string(checksum_key)] = "";
    const auto read_back = parse_json(json_text(object));
    if (!read_back) return read_back.error();
    checksum = hash_text(digest(*read_back, read_back->find(checksum_key), log));
    return std::nullopt;
}

std::uint64_t checksum_of(const Json& item) { return digest(*parse_json(json_text(item))); }

bool has_valid_checksum(const Node& object) {
    const Node* checksum = object.find(checksum_key);
    return checksum != nullptr && checksum->key == checksum_key &&
           checksum->text == hash_text(digest(object, checksum));
}

}  // namespace sortie
