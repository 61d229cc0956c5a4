#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rulesets/grid/ai/appraisal.hpp"
#include "sortie/parts/opponent.hpp"

namespace sortie::grid {

/// How the enemies are to go about one try at a plan.
struct Attempt {
    std::uint64_t number = 0;                ///< Another number breaks the same ties another way.
    std::optional<std::uint64_t> seed = {};  ///< In place of the battle's, for a bot's guess.
    std::array<Restraint, max_pieces> restraints{};  ///< By place in the list of pieces.
};

struct EnemyPlan {
    struct Threat {
        std::size_t place = 0;  ///< Of the enemy, in the list of pieces.
        AttackTally attack;     ///< As the board stood when it was announced.
    };

    std::vector<Action> actions;
    std::vector<Threat> threats;
    State result;
};

/// Each enemy in turn takes its best candidate, with ties broken by the seed.
EnemyPlan plan_enemies(const Scenario& scenario, const State& state, const Attempt& attempt = {});

/// Plays the grid's enemies as hard as their weights say.
class Planner final : public Opponent<Rules> {
public:
    std::vector<Action> respond(const Scenario& scenario, const State& state) const override {
        return plan_enemies(scenario, state).actions;
    }
};

}  // namespace sortie::grid
