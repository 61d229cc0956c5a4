#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "base/keyword.hpp"

namespace sortie {

enum class Goal : std::uint8_t {
    best,
    lossless,  ///< Any plan that loses no cargo HP and no squad piece.
};
constexpr auto keywords_of(Goal) { return keyword_list("best", "lossless"); }

enum class Answer : std::uint8_t { unknown, yes, no };
constexpr auto keywords_of(Answer) { return keyword_list("unknown", "yes", "no"); }

/// Ample for three units: docs/performance.md has what they need.
constexpr std::uint64_t default_node_budget = 20'000'000;
constexpr std::uint64_t max_node_budget = 500'000'000;

struct Query {
    Goal goal = Goal::best;
    /// A node is one trial of the rules. A budget is never a time, so that results repeat.
    std::uint64_t node_budget = default_node_budget;
    std::uint64_t tie_seed = 0;  ///< Chooses among plans that are equally good and equally short.
    unsigned threads = 1;        ///< The result is the same with any number.
    const std::atomic<bool>* stop = nullptr;  ///< Once that is set, it gives the best so far.

    bool is_stopped() const { return stop != nullptr && *stop; }
};

template <class Action>
struct Solution {
    std::vector<Action> plan;           ///< The best found, without the final `end`.
    bool proven = false;                ///< No plan is better, and no equal one is shorter.
    Answer lossless = Answer::unknown;  ///< Whether a lossless plan exists.
    std::uint64_t nodes = 0;
    bool forgoes_lossless = false;  ///< Some plan is lossless, but this better one is not.
};

/// What a turn is played for.
enum class Horizon : bool { battle, run };

}  // namespace sortie
