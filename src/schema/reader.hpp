#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "schema/decimal.hpp"
#include "schema/node.hpp"

namespace sortie {

/// The number that a node holds, in quotes or not.
std::optional<Decimal> number_in(const Node& node);

/// Turns nodes into values and collects every fault on the way. It remembers which nodes were at
/// fault, so that a later test can leave them out and one mistake is reported once.
class Reader {
public:
    /// `unreadable` is the text of files that did not parse, where missing ids may be defined.
    explicit Reader(std::string_view unreadable = {});

    /// Always false, so that a failing read can return it.
    bool fault(const Place& place, std::string message);
    /// Reports that `key` must be `expected`, and is not.
    bool mismatch(const Node& node, std::string_view key, std::string_view expected);
    bool unknown_id(const Node& node, std::string_view what,
                    std::span<const std::string_view> known);
    bool defined_twice(const Place& place, std::string_view what, std::string_view id,
                       const Place& first);

    void mark_unsound(const Node& node) { unsound_.insert(&node); }
    /// The table's value for `key`, if it has one that was read without a fault.
    const Node* sound(const Node& table, std::string_view key) const;
    /// Whether the table has a value for `key` that could not be read.
    bool is_unsound(const Node& table, std::string_view key) const;

    /// The same for a definition that other tables refer to, such as a unit.
    void mark_flawed(std::string_view what, const std::string& id) { flawed_.emplace(what, id); }
    bool is_flawed(std::string_view what, const std::string& id) const {
        return flawed_.contains({what, id});
    }

    std::optional<int> whole(const Node& node, std::string_view key, int least, int most);
    std::optional<std::uint64_t> seed(const Node& node, std::string_view key);
    /// The index of the node's text among `words`.
    std::optional<std::size_t> choice(const Node& node, std::string_view key,
                                      std::span<const std::string_view> words);
    /// Whether `id` has the form of one.
    bool check_id(const Place& place, std::string_view id);
    /// Reports each key of the table that is not `known`, or that it has twice.
    void check_keys(const Node& table, std::span<const std::string_view> known);

    /// True once so many faults are listed that reading on would help nobody.
    bool is_swamped() const;
    const Faults& faults() const { return faults_; }

private:
    Faults faults_;
    std::set<const Node*> unsound_;
    std::set<std::pair<std::string_view, std::string>> flawed_;
    std::set<std::string> maybe_defined_;  ///< The words after a dot in unreadable files, folded.
};

}  // namespace sortie
