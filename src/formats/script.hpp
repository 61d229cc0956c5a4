#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/reader.hpp"
#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::formats {

constexpr std::size_t max_script_steps = 200'000;

/// What an `expect` step looks at.
enum class Probe : std::uint8_t {
    at,
    hp,
    ap,
    gone,
    status,
    score,
    turn,
    outcome,
    statuses,
    tile,
    order
};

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

    Probe probe = Probe::turn;
    std::size_t subject = 0;  ///< The index of the piece, objective or cell.
    std::string expected;     ///< Spelt as the engine spells it, so it can be compared as text.
};

/// Reads a check's `steps`, and reports each one that is malformed or names an unknown id.
template <class R>
std::vector<ScriptStep> read_script(const typename R::Scenario& scenario, const Node& steps,
                                    Reader& reader);

}  // namespace sortie::formats
