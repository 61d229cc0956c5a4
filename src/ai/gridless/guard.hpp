#pragma once

#include "match/opponent.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::ai {

/// Plays each red piece by its brain: a guard walks to the nearest objective and shoots from it.
class RedSide final : public Opponent<gridless::Rules> {
public:
    std::vector<gridless::Action> respond(const gridless::Scenario& scenario,
                                          const gridless::State& state) const override;
};

}  // namespace sortie::ai
