#pragma once

#include <array>
#include <cstdint>

// Tells a mistake from a trade. A ranking cannot, as it puts any two turns in order.

namespace sortie {

/// How a board stands once a turn has ended. Each is counted so that more is better.
struct TurnMeasures {
    enum class Outcome : std::uint8_t { lost, drawn, ongoing, won };

    Outcome outcome = Outcome::ongoing;
    std::array<int, 2> vital{};  ///< What nothing gives back: cargo HP and squad pieces.
    std::array<int, 6> minor{};

    friend bool operator==(const TurnMeasures&, const TurnMeasures&) = default;
};

enum class Judgement : std::uint8_t {
    sound,
    trade,    ///< Each turn is better in something.
    mistake,  ///< The other saves something vital or the battle, or is better and worse in nothing.
};

/// What `other` shows `played` to be. Improving `other` never takes a mistake back.
Judgement judge_turn(const TurnMeasures& played, const TurnMeasures& other);

}  // namespace sortie
