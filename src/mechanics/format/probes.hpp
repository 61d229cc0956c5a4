#pragma once

#include "engine/probes.hpp"
#include "mechanics/piece_counts.hpp"

// What a check can expect of a pack's own mechanics, under any ruleset.

namespace sortie {

/// The index of the word among some ids.
inline Result<std::size_t> find_word(std::string_view what,
                                     const std::vector<std::string_view>& ids,
                                     std::string_view word) {
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (same_word(ids[i], word)) return i;
    }
    return bad_action(
        fmt::format("{} is not {}{}", in_quotes(word), what, spelling_hint(folded(word), ids)));
}

template <class... Lists>
std::vector<std::string_view> ids_of(const Lists&... lists) {
    std::vector<std::string_view> ids;
    const auto add = [&](const Labelled& thing) { ids.emplace_back(thing.id); };
    (std::for_each(lists.begin(), lists.end(), add), ...);
    return ids;
}

/// `none`, or the piece's statuses. With `stacks`, it is the pack's own, each with its stacks.
template <class Content, class Piece>
std::string statuses_text(const Content& content, const Piece& piece, bool with_stacks = false) {
    std::string text;
    content.for_each_status_of(piece, [&](StatusId /*id*/, const auto& status, int stacks) {
        if (with_stacks && status.is_standard) return;
        text += (text.empty() ? "" : " ") + status.id;
        if (with_stacks) text += fmt::format(" {}", stacks);
    });
    return text.empty() ? "none" : text;
}

/// Such a text in any order, spelt as `statuses_text` spells it.
template <class Content>
Result<std::string> normalise_statuses(const Content& content, Words words, bool with_stacks) {
    if (words.size() == 1 && same_word(words[0], "none")) return std::string("none");
    if (words.empty() || (with_stacks && words.size() % 2 != 0))
        return bad_action(with_stacks ? "expected statuses, each with its stacks, or none"
                                      : "expected statuses, or none");
    struct {
        StatusCounts counts;
    } piece;
    for (std::size_t i = 0; i < words.size(); i += with_stacks ? 2 : 1) {
        const auto index = find_word("a status", ids_of(content.statuses), words[i]);
        if (!index) return index.error();
        const auto& status = content.statuses[*index];
        if (with_stacks && status.is_standard)
            return bad_action(in_quotes(words[i]) + " has no stacks: expect it under 'statuses'");
        const auto stacks = with_stacks ? read_whole(words[i + 1]) : 1;
        if (!stacks) return stacks.error();
        if (*stacks < 0 || *stacks > status.most)
            return bad_action(
                fmt::format("{} has from 0 to {} stacks", in_quotes(words[i]), status.most));
        set_stacks(content, piece, StatusId(*index), *stacks);
    }
    return statuses_text(content, piece, with_stacks);
}

template <class R>
std::vector<Probe<R>> mechanic_probes() {
    using Scenario = typename R::Scenario;
    return {piece_probe<R>(
                "ID statuses WORDS",
                [](const Scenario& scenario, Words words) {
                    return normalise_statuses(scenario.content, words, false);
                },
                [](const Scenario& scenario, const auto& piece) {
                    return statuses_text(scenario.content, piece);
                }),
            piece_probe<R>(
                "ID stacks WORDS",
                [](const Scenario& scenario, Words words) {
                    return normalise_statuses(scenario.content, words, true);
                },
                [](const Scenario& scenario, const auto& piece) {
                    return statuses_text(scenario.content, piece, true);
                }),
            piece_probe<R>(
                "ID unit WORD",
                [](const Scenario& scenario, Words words) -> Result<std::string> {
                    if (words.size() != 1) return bad_action("expected a unit, in one word");
                    const auto index =
                        find_word("a unit", ids_of(scenario.content.units), words[0]);
                    if (!index) return index.error();
                    return scenario.content.units[*index].id;
                },
                [](const Scenario& scenario, const auto& piece) {
                    return scenario.unit(piece.unit).id;
                }),
            {"COUNTER count N",
             [](const Scenario& scenario, std::string_view word) {
                 return find_word("a counter",
                                  ids_of(scenario.content.counters, scenario.setup.counters), word);
             },
             one_number,
             [](const Scenario&, const typename R::State& state, std::size_t counter) {
                 return std::to_string(state.counters[counter]);
             }}};
}

/// The `expect` steps for a piece's statuses, if it has or had any.
template <class Scenario, class Piece>
std::string status_expectations(const Scenario& scenario, const Piece& piece) {
    const std::string name = scenario.name_of(piece.id);
    const bool had_statuses =
        !scenario.is_summoned(piece.id) && !scenario.placement(piece.id).statuses.empty();
    const std::string stacks = statuses_text(scenario.content, piece, true);
    std::string text;
    if (had_statuses || !piece.counts.empty())
        text = fmt::format("expect {} statuses {}\n", name, statuses_text(scenario.content, piece));
    return stacks == "none" ? text : text + fmt::format("expect {} stacks {}\n", name, stacks);
}

/// The same for the counters that have changed.
template <class Scenario, class State>
std::string counter_expectations(const Scenario& scenario, const State& state) {
    std::string text;
    for (std::size_t i = 0; i < scenario.counter_count(); ++i) {
        const Counter& counter = scenario.counter(CounterId(i));
        if (state.counters[i] != counter.start)
            text += fmt::format("expect {} count {}\n", counter.id, state.counters[i]);
    }
    return text;
}

}  // namespace sortie
