#pragma once

#include "engine/pack.hpp"
#include "engine/play.hpp"
#include "rulesets/grid/ai/expert.hpp"
#include "rulesets/grid/ai/fair_turns.hpp"
#include "rulesets/grid/ai/solver.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/output.hpp"
#include "rulesets/grid/format/picture.hpp"
#include "rulesets/grid/format/sentences.hpp"
#include "run/rules/campaign.hpp"

// All of the grid ruleset that needs no window.

namespace sortie::grid {

struct GridPack : PackOf<Rules> {
    run::Campaign campaign;
};

/// How things stand once a turn has ended, beside how they stood before it.
std::string result_text(const Scenario& scenario, const State& before, const State& ended);

/// A pack with this one encounter and every default spelt out.
Json pack_json(const Scenario& scenario);
Json pack_json(const GridPack& pack);

}  // namespace sortie::grid
