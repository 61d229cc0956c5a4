#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/grid/appraisal.hpp"
#include "match/opponent.hpp"

namespace sortie::ai {

constexpr std::size_t max_piece_ids = grid::max_pieces + grid::max_reinforcements;

/// How the enemies are to go about one try at a plan.
struct Attempt {
    std::uint64_t number = 0;  ///< Another number breaks the same ties another way.
    std::array<Restraint, max_piece_ids> restraints{};  ///< By piece id.
};

struct EnemyPlan {
    struct Threat {
        PieceId enemy;
        AttackTally attack;  ///< As the board stood when it was announced.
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
