#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/columns.hpp"
#include "base/id.hpp"
#include "base/keyword.hpp"
#include "sortie/parts/result.hpp"

// Reading the single words that actions and check steps are made of.

namespace sortie {

using Words = std::span<const std::string_view>;

/// The text is not an action at all.
Error bad_action(std::string message);
/// The action has too few or too many words for its `form`.
Error wrong_form(Words words, std::string_view form);
Error empty_action(const std::vector<std::string>& commands);
Error unknown_action(std::string_view word, Words verbs);
/// The problem with a word, and then what `spelling_hint` says, in the player's language.
std::string with_choices(const std::string& problem, std::string_view word, Words choices);
/// Likewise for `number_hint`.
std::string with_number_hint(const std::string& problem, std::string_view word);

/// Each row is what to type, in a column of this width, and what that does.
std::string help_table(std::size_t width, const std::vector<Row>& rows);

/// Without the straight quotes that a word may be in.
std::vector<std::string_view> action_words(std::string_view text);

/// The index of `word` among `ids`, or an `unknown-id` error.
Result<std::size_t> find_id(std::string_view what, Words ids, std::string_view word);

template <class T>
Result<std::size_t> find_by_id(std::string_view what, const std::vector<T>& things,
                               std::string_view word) {
    std::vector<std::string_view> ids;
    ids.reserve(things.size());
    for (const T& thing : things) ids.push_back(thing.id);
    return find_id(what, ids, word);
}

/// Finds any piece of the battle, even one that is gone or yet to arrive.
template <class Scenario>
Result<PieceId> find_piece(const Scenario& scenario, std::string_view word) {
    std::vector<std::string_view> ids;
    ids.reserve(scenario.piece_count());
    for (std::size_t i = 0; i < scenario.piece_count(); ++i)
        ids.push_back(scenario.placement(PieceId(i)).id);
    const auto index = find_id("piece", ids, word);
    if (index) return PieceId(*index);
    if (const auto summoned = scenario.find_summoned(word)) return *summoned;
    return index.error();
}

/// Finds any ability. It tries the unit's own first, so that a step costs no more in a large pack.
template <class Content>
Result<std::size_t> find_ability(const Content& content, UnitId user, std::string_view word) {
    if (user.index() < content.units.size()) {
        for (const auto id : content.units[user.index()].abilities) {
            const bool is_defined = id.index() < content.abilities.size();
            if (is_defined && same_word(content.abilities[id.index()].id, word)) return id.index();
        }
    }
    return find_by_id("ability", content.abilities, word);
}

template <class Enum>
Result<Enum> read_keyword(std::string_view what, std::string_view word) {
    if (const auto value = find_keyword<Enum>(word)) return *value;
    return bad_action(in_quotes(word) + " is not " + std::string(what) +
                      spelling_hint(word, keywords<Enum>));
}

Result<int> read_whole(std::string_view word);

}  // namespace sortie
