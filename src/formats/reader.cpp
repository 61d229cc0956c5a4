#include "formats/reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"

namespace sortie::formats {
namespace {

constexpr std::size_t max_faults = 500;
constexpr std::size_t max_id_length = 128;

}  // namespace

std::optional<Decimal> number_in(const Node& node) {
    const bool has_digits = node.type == Node::Type::number || node.type == Node::Type::text;
    return has_digits ? Decimal::parse(node.text) : std::nullopt;
}

Reader::Reader(std::string_view unreadable) : unreadable_(folded(unreadable)) {}

bool Reader::is_swamped() const { return faults_.size() > max_faults; }

bool Reader::fault(const Place& place, std::string message) {
    if (faults_.size() == max_faults) {
        message = fmt::format("stopped after {} faults; mend those to see the rest", max_faults);
    }
    if (!is_swamped()) faults_.push_back({place, std::move(message)});
    return false;
}

bool Reader::mismatch(const Node& node, std::string_view key, std::string_view expected) {
    return fault(node.place,
                 fmt::format("{} must be {}, not {}", in_quotes(key), expected, node.describe()));
}

bool Reader::unknown_id(const Node& node, std::string_view what,
                        std::span<const std::string_view> known) {
    if (is_swamped()) return false;
    const bool may_be_defined =
        !unreadable_.empty() && unreadable_.find("." + folded(node.text)) != std::string::npos;
    if (may_be_defined) return false;
    return fault(node.place, fmt::format("unknown {} {}{}", what, in_quotes(node.text),
                                         spelling_hint(node.text, known)));
}

bool Reader::defined_twice(const Place& place, std::string_view what, std::string_view id,
                           const Place& first) {
    return fault(place, fmt::format("{} {} is defined twice; the first is at {}", what,
                                    in_quotes(id), first.text()));
}

const Node* Reader::sound(const Node& table, std::string_view key) const {
    const Node* node = table.find(key);
    return unsound_.contains(node) ? nullptr : node;
}

bool Reader::is_unsound(const Node& table, std::string_view key) const {
    return unsound_.contains(table.find(key));
}

std::optional<int> Reader::whole(const Node& node, std::string_view key, int least, int most) {
    const auto number = number_in(node);
    if (number && number->is_whole() && number->whole() >= least && number->whole() <= most) {
        return number->whole();
    }
    mismatch(node, key, fmt::format("a whole number from {} to {}", least, most));
    return std::nullopt;
}

std::optional<std::uint64_t> Reader::seed(const Node& node, std::string_view key) {
    const auto number = number_in(node);
    const auto value = number ? number->natural() : std::nullopt;
    if (!value) mismatch(node, key, fmt::format("a whole number from 0 to {}", UINT64_MAX));
    return value;
}

std::optional<std::size_t> Reader::choice(const Node& node, std::string_view key,
                                          std::span<const std::string_view> words) {
    const bool is_text = node.type == Node::Type::text;
    for (std::size_t i = 0; is_text && i < words.size(); ++i) {
        if (same_word(node.text, words[i])) return i;
    }
    fault(node.place, fmt::format("{} cannot be {}{}", in_quotes(key),
                                  is_text ? in_quotes(node.text) : node.describe(),
                                  spelling_hint(is_text ? node.text : "", words)));
    return std::nullopt;
}

bool Reader::check_id(const Place& place, std::string_view id) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
    const std::string word = folded(id);
    if (word.empty() || word.find_first_not_of(allowed) != std::string::npos) {
        return fault(place,
                     in_quotes(id) + " is not an id: use letters from a to z, digits, '-' and '_'");
    }
    return word.size() <= max_id_length ||
           fault(place, fmt::format("the id {} is longer than {} characters", in_quotes(id),
                                    max_id_length));
}

void Reader::check_keys(const Node& table, std::span<const std::string_view> known) {
    for (const Node& value : table.children) {
        if (is_swamped()) return;
        const auto is_this_key = [&](std::string_view key) { return same_word(key, value.key); };
        if (std::none_of(known.begin(), known.end(), is_this_key)) {
            fault(value.key_place,
                  "unknown key " + in_quotes(value.key) + spelling_hint(value.key, known));
        } else if (const Node* first = table.find(value.key); first != &value) {
            defined_twice(value.key_place, "the key", value.key, first->key_place);
        }
    }
}

}  // namespace sortie::formats
