#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/grid/appraisal.hpp"
#include "sortie/parts/opponent.hpp"

namespace sortie::ai {

/// How the enemies are to go about one try at a plan.
struct Attempt {
    std::uint64_t number = 0;  ///< Another number breaks the same ties another way.
    std::array<Restraint, grid::max_pieces> restraints{};  ///< By place in the list of pieces.
};

struct EnemyPlan {
    struct Threat {
        std::size_t place = 0;  ///< Of the enemy, in the list of pieces.
        AttackTally attack;     ///< As the board stood when it was announced.
    };

    std::vector<grid::Action> actions;
    std::vector<Threat> threats;
    grid::State result;
};

/// Each enemy in turn takes its best candidate, with ties broken by the seed.
EnemyPlan plan_enemies(const grid::Scenario& scenario, const grid::State& state,
                       const Attempt& attempt = {});

/// Plays the grid's enemies as hard as their weights say.
class Planner final : public Opponent<grid::Rules> {
public:
    std::vector<grid::Action> respond(const grid::Scenario& scenario,
                                      const grid::State& state) const override {
        return plan_enemies(scenario, state).actions;
    }
};

}  // namespace sortie::ai
