#pragma once

#include <fmt/format.h>

#include "engine/script.hpp"

namespace sortie {

/// One thing that a check can `expect`.
template <class R>
struct Probe {
    using Scenario = typename R::Scenario;

    std::string_view usage;  ///< `ID hp N`, or `turn N` for one without a subject.
    /// The index of what the first word names. Null if it is about the whole battle.
    Result<std::size_t> (*subject)(const Scenario& scenario, std::string_view word);
    /// The value that a step gives, spelt as `actual` spells it.
    Result<std::string> (*expected)(const Scenario& scenario, Words words);
    std::string (*actual)(const Scenario& scenario, const typename R::State& state,
                          std::size_t subject);
};

inline constexpr auto one_number = [](const auto& /*scenario*/, Words words) {
    return normalise_numbers(words);
};

template <class Enum>
Result<std::string> one_keyword(std::string_view what, Words words) {
    if (words.size() != 1) return bad_action(fmt::format("expected {}, in one word", what));
    const auto value = read_keyword<Enum>(what, words[0]);
    if (!value) return value.error();
    return std::string(keyword(*value));
}

template <class R>
concept HasPieces = requires(const typename R::Scenario& scenario) {
    scenario.piece_count();
};

/// A probe of one piece. `Describe` is a lambda that takes the piece, or the scenario and the
/// piece.
template <HasPieces R, class Describe>
Probe<R> piece_probe(std::string_view usage, decltype(Probe<R>::expected) expected,
                     Describe /*describe*/) {
    static_assert(std::is_empty_v<Describe>);
    return {usage,
            [](const typename R::Scenario& scenario, std::string_view word) -> Result<std::size_t> {
                const auto id = find_piece(scenario, word);
                if (!id) return id.error();
                return id->index();
            },
            expected,
            [](const typename R::Scenario& scenario, const typename R::State& state,
               std::size_t subject) -> std::string {
                const auto* piece = state.find(PieceId(subject));
                if (piece == nullptr) return "gone";
                if constexpr (std::is_invocable_v<Describe, decltype(scenario), decltype(*piece)>) {
                    return Describe()(scenario, *piece);
                } else {
                    return fmt::format("{}", Describe()(*piece));
                }
            }};
}

/// Those of any ruleset with pieces, then the ruleset's own `probes`, and then those of any battle.
template <class R>
const std::vector<Probe<R>>& all_probes() {
    using Scenario = typename R::Scenario;
    using State = typename R::State;
    static const auto all = [] {
        std::vector<Probe<R>> list;
        if constexpr (HasPieces<R>) {
            list = {
                piece_probe<R>(
                    "ID at PLACE",
                    [](const Scenario& scenario, Words words) {
                        return normalise_place(scenario, words);
                    },
                    [](const auto& piece) { return place_text(piece.at); }),
                piece_probe<R>("ID hp N", one_number, [](const auto& piece) { return piece.hp; }),
                piece_probe<R>(
                    "ID gone",
                    [](const Scenario&, Words words) -> Result<std::string> {
                        if (words.empty()) return std::string("gone");
                        return bad_action("expected nothing after 'gone'");
                    },
                    [](const auto& piece) {
                        return fmt::format("at {} with {} HP", place_text(piece.at), piece.hp);
                    })};
        }
        for (const Probe<R>& own : probes(R{})) list.push_back(own);
        list.push_back(
            {"turn N", nullptr, one_number, [](const Scenario&, const State& state, std::size_t) {
                 return std::to_string(state.turn);
             }});
        list.push_back({"outcome WORD", nullptr,
                        [](const Scenario&, Words words) {
                            return one_keyword<typename R::Outcome>("an outcome", words);
                        },
                        [](const Scenario&, const State& state, std::size_t) {
                            return std::string(keyword(state.outcome));
                        }});
        return list;
    }();
    return all;
}

/// The scenario must outlive it.
template <class R>
ScriptGrammar script_grammar(const typename R::Scenario& scenario) {
    const auto& codes = keywords<typename R::Refusal>;
    ScriptGrammar grammar{R::name,
                          {codes.begin(), codes.end()},
                          [&scenario](std::string_view text) -> std::optional<Error> {
                              const auto action = parse_action(scenario, typename R::State{}, text);
                              // A place too far out to hold is well formed, and is refused when the
                              // step runs.
                              if (action || find_keyword<typename R::Refusal>(action.error().code))
                                  return std::nullopt;
                              return action.error();
                          }};
    for (const Probe<R>& probe : all_probes<R>()) {
        grammar.expectations.push_back(
            {probe.usage, {}, [&](Words words) { return probe.expected(scenario, words); }});
        if (probe.subject != nullptr)
            grammar.expectations.back().subject = [&](std::string_view word) {
                return probe.subject(scenario, word);
            };
    }
    return grammar;
}

}  // namespace sortie
