#include "schema/reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace sortie {
namespace {

constexpr std::size_t max_faults = 500;
constexpr std::size_t max_id_length = 128;
/// How many ids may be searched for the nearest spellings of all of a pack's faults.
constexpr std::size_t max_ids_searched = 500'000;

/// `[1,5, 2]` is three numbers to TOML, and may have been two to its writer.
std::string comma_hint(const std::vector<Node>& items) {
    for (std::size_t i = 1; i < items.size() && items.size() > 2; ++i) {
        const Node& left = items[i - 1];
        const Node& right = items[i];
        const bool are_joined =
            left.place.line == right.place.line &&
            left.place.column + static_cast<int>(left.text.size()) + 1 == right.place.column;
        if (are_joined && left.type == Node::Type::number && right.type == left.type) {
            return fmt::format("; if {},{} is one number, write a decimal point, not a comma",
                               left.describe(), right.describe());
        }
    }
    return "";
}

std::string mismatch_hint(const Node& node) {
    constexpr std::size_t two_numbers = 4;
    if (node.type == Node::Type::text) return number_hint(node.text);
    const bool may_be_point = node.type == Node::Type::list && node.children.size() <= two_numbers;
    return may_be_point ? comma_hint(node.children) : "";
}

}  // namespace

std::optional<Decimal> number_in(const Node& node) {
    const bool has_digits = node.type == Node::Type::number || node.type == Node::Type::text;
    return has_digits ? Decimal::parse(node.text) : std::nullopt;
}

Reader::Reader(std::string_view unreadable) {
    for (std::size_t dot = unreadable.find('.'); dot != std::string_view::npos;
         dot = unreadable.find('.', dot + 1)) {
        std::string_view rest = unreadable.substr(dot + 1);
        if (rest.starts_with('"') || rest.starts_with('\'')) rest.remove_prefix(1);
        maybe_defined_.insert(folded(leading_word(rest)));
    }
    maybe_defined_.erase("");
}

bool Reader::is_swamped() const { return faults_.size() > max_faults; }

bool Reader::fault(const Place& place, std::string message) {
    if (faults_.size() == max_faults) {
        message = fmt::format("stopped after {} faults; mend those to see the rest", max_faults);
    }
    if (!is_swamped()) faults_.push_back({place, std::move(message)});
    return false;
}

bool Reader::mismatch(const Node& node, std::string_view key, std::string_view expected) {
    if (is_swamped()) return false;
    return fault(node.place, fmt::format("{} must be {}, not {}{}", in_quotes(key), expected,
                                         node.describe(), mismatch_hint(node)));
}

bool Reader::unknown_id(const Node& node, std::string_view what,
                        std::span<const std::string_view> known) {
    if (is_swamped() || maybe_defined_.contains(folded(node.text))) return false;
    if (faults_.size() * known.size() > max_ids_searched) known = {};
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
    if (is_swamped()) return std::nullopt;
    fault(node.place, fmt::format("{} cannot be {}{}", in_quotes(key),
                                  is_text ? in_quotes(node.text) : node.describe(),
                                  spelling_hint(is_text ? node.text : "", words)));
    return std::nullopt;
}

bool Reader::check_id(const Place& place, std::string_view id) {
    const std::string word = folded(id);
    if (word.empty() || leading_word(word) != word) {
        return fault(place, in_quotes(id) + " is not an id: " +
                                (has_curly_quote(id) ? "leave out the curly quotes"
                                                     : "use letters, digits, '-' and '_'"));
    }
    return count_characters(word) <= max_id_length ||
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

}  // namespace sortie
