#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rulesets/grid/ai/solver.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::grid {

enum class Grade : std::uint8_t { easy, medium, hard };
constexpr auto keywords_of(Grade) { return keyword_list("easy", "medium", "hard"); }

/// The units that a puzzle is drawn from. There must be a squad, an enemy and cargo.
struct PuzzleUnits {
    std::vector<std::vector<UnitId>> squads;
    std::vector<UnitId> enemies;
    std::vector<UnitId> cargo;
    std::vector<UnitId> props;
    std::vector<std::string> landscapes;
};

/// How many random plans a board is graded by.
constexpr int sampled_plans = 2'000;
/// `greedy` must miss the solution with each tie seed below this.
constexpr int greedy_tries = 16;

/// A battle of one turn, with its intents written down.
struct Puzzle {
    Scenario scenario;
    Grade grade = Grade::medium;
    std::vector<Action> solution;  ///< Lossless, and without the final `end`.
    int lossless_samples = 0;      ///< Of `sampled_plans`.
};

/// Draws boards until one has a lossless plan that `greedy` misses and few random plans reach.
class PuzzleFinder {
public:
    static constexpr int most_boards = 20'000;

    PuzzleFinder(const Content& content, PuzzleUnits units, Grade grade, std::uint64_t seed);
    PuzzleFinder(const PuzzleFinder&) = delete;
    PuzzleFinder& operator=(const PuzzleFinder&) = delete;

    /// Does at most a few milliseconds' work. The result depends on the arguments above alone.
    void step();
    bool is_finished() const { return stage_ == Stage::found || stage_ == Stage::given_up; }
    /// Null until it is found, and if none of `most_boards` would do.
    const Puzzle* puzzle() const { return stage_ == Stage::found ? &puzzle_ : nullptr; }

private:
    enum class Stage : std::uint8_t { drawing, trying_greedy, proving, sampling, found, given_up };

    Stage draw();
    Stage try_greedy();
    Stage prove();
    Stage sample();
    bool is_solved_by(const std::vector<Action>& plan) const;
    void trim_solution();

    PuzzleUnits units_;
    std::uint64_t seed_;
    Puzzle puzzle_;
    State start_;
    std::unique_ptr<GridSolver> solver_;
    Random random_{0};
    Stage stage_ = Stage::drawing;
    int boards_ = 0;
    int tries_ = 0;  ///< In this stage.
};

}  // namespace sortie::grid
