#pragma once

#include <cstdint>

#include "engine/judgement.hpp"
#include "rulesets/grid/ai/ending_cache.hpp"
#include "rulesets/grid/ai/options.hpp"

namespace sortie::grid {

/// What the board is worth to the squad once the turn is played out. Unlike a `PlanScore`, it
/// trades one good for another, and counts what tells only in later turns.
std::int64_t worth_of_ended(const Scenario& scenario, const State& state);

/// The same, for comparing boards from different turns. A win then counts for little more than the
/// board without its enemies, as a win one turn later is as good.
std::int64_t lasting_worth(const Scenario& scenario, const State& state);

/// Those of a `PlanScore`, and one for what a pack's own rules will make of the board later.
TurnMeasures measures_of_ended(const Scenario& scenario, const State& state);

/// How far the squad is from where it is needed, so that an idle piece closes in.
class Distances {
public:
    /// It leaves one piece out, which `penalty_with` then puts back anywhere.
    Distances(const Scenario& scenario, const State& state, MaybePiece left_out = {});

    std::int64_t penalty() const;
    std::int64_t penalty_with(Cell cell) const;

private:
    struct Sum {
        std::int64_t total = 0;
        int to_zone = 2 * max_board_side;
    };
    Sum plus(Sum sum, Cell cell) const;
    std::int64_t penalty_of(Sum sum) const;

    const Setup* setup_;
    FixedVector<Cell, max_pieces> enemies_;
    FixedVector<Cell, max_pieces> targets_;
    Sum sum_;
};

/// Finds that worth after each of one state's options. Those that do the same from different cells
/// share one ending, unless it looks at those cells.
class OptionJudge {
public:
    /// The scenario must outlive it.
    explicit OptionJudge(const Scenario& scenario) : scenario_(scenario), ending_(scenario) {}

    /// Returns the worth of doing nothing. The state must stay as it is while it is judged.
    std::int64_t begin(const State& state);
    std::int64_t worth_of(const Option& option);

private:
    /// How the turn ended after an option whose piece it did not look at.
    struct Result {
        CellSet looked_at;
        std::int64_t worth = 0;  ///< But for the distances.
        Distances distances;
    };

    /// An option that came to a result without the rules looking at its piece at all.
    struct KnownOption {
        CellSet looked_at;
        std::size_t result = 0;
    };

    std::optional<std::size_t> result_for(std::uint64_t key, Cell cell) const;
    std::int64_t worth_at(std::size_t result, Cell cell) const;
    void begin_actor(const Piece& actor);
    std::uint64_t key_of_change(Piece actor, const Footprint& footprint) const;

    const Scenario& scenario_;
    const State* state_ = nullptr;
    EndingCache ending_;
    State trial_;
    CellSet threatened_;            ///< What the ending looks at if nobody acts.
    const Piece* actor_ = nullptr;  ///< Whose options the results are of.
    Body recorded_;                 ///< Where it stood in the recorded ending.
    bool is_moved_ = false;
    // Each list of numbers is quick to search, and says what the list after it is of.
    std::vector<std::uint64_t> keys_;
    std::vector<Result> results_;
    std::vector<std::uint32_t> likenesses_;
    std::vector<KnownOption> known_options_;
};

}  // namespace sortie::grid
