#pragma once

#include <cstdint>

#include "match/opponent.hpp"
#include "rules/grid/rules.hpp"

namespace sortie::ai {

/// Plays the grid's enemies: each in turn takes its best candidate, with ties broken by the seed.
class Planner final : public Opponent<grid::Rules> {
public:
    /// Another `attempt` breaks the same ties another way.
    explicit Planner(std::uint64_t attempt = 0) : attempt_(attempt) {}

    std::vector<grid::Action> respond(const grid::Scenario& scenario,
                                      const grid::State& state) const override;

private:
    std::uint64_t attempt_;
};

}  // namespace sortie::ai
