#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/words.hpp"
#include "schema/reader.hpp"

namespace sortie {

constexpr std::size_t max_script_steps = 200'000;

/// One line of a check.
struct ScriptStep {
    enum class Verb : std::uint8_t { act, reply, undo, restart, expect };

    std::string text;  ///< As written.
    Place place;
    Verb verb = Verb::act;
    /// For `act` and `reply`. It stays text until it runs, as a move rounds toward where the mover
    /// then stands.
    std::string action;
    /// The code that the action or undo must be refused with; empty if it must succeed.
    std::string refusal;

    std::size_t probe = 0;    ///< For `expect`: its index among the ruleset's probes.
    std::size_t subject = 0;  ///< The index of the piece, objective or cell.
    std::string expected;     ///< Spelt as the engine spells it, so it can be compared as text.
};

/// What a check may say of one scenario.
struct ScriptGrammar {
    /// A `Probe`, for that scenario.
    struct Expectation {
        std::string_view usage;
        std::function<Result<std::size_t>(std::string_view)> subject;
        std::function<Result<std::string>(Words)> value;
    };

    std::string_view ruleset;
    std::vector<std::string_view> refusal_codes;
    /// What is wrong with the form of an action, or with its ids.
    std::function<std::optional<Error>(std::string_view)> fault_in;
    std::vector<Expectation> expectations = {};
};

/// Reads a check's `steps`, and reports each one that is malformed or names an unknown id.
std::vector<ScriptStep> read_script(const ScriptGrammar& grammar, const Node& steps,
                                    Reader& reader);

/// `count` whole numbers, spelt as the engine spells them.
Result<std::string> normalise_numbers(Words words, std::size_t count = 1);

}  // namespace sortie
