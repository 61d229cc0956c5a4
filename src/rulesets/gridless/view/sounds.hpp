#pragma once

#include "audio/sounds.hpp"
#include "base/overloaded.hpp"
#include "rulesets/gridless/rules/rules.hpp"

namespace sortie::gridless {

inline audio::Sound sound_of(const Scenario& scenario, const Event& event) {
    using audio::Sound;
    return visit_cases(
        event, [](const Moved&) { return Sound::move; }, [](const Shot&) { return Sound::shot; },
        [&](const Attacked& e) {
            return scenario.ability(e.ability).kind == Flight::lob ? Sound::lob : Sound::shot;
        },
        [](const Announced&) { return Sound::announce; },
        [](const Covered&) { return Sound::clang; }, [](const Pushed&) { return Sound::slide; },
        [](const Bumped&) { return Sound::bump; }, [](const Fell&) { return Sound::fall; },
        [](const Exploded&) { return Sound::blast; }, [](const Damaged&) { return Sound::hit; },
        [](const Died&) { return Sound::blast; }, [](const PhaseBegan&) { return Sound::phase; },
        [](const Refilled&) { return Sound::release; },
        [](const Scored& e) {
            if (e.status == Status::blue) return Sound::score;
            return e.status == Status::empty ? Sound::tick : Sound::warning;
        },
        [](const Absorbed&) { return Sound::clang; }, [](const Repaired&) { return Sound::repair; },
        [](const StatusChanged& e) { return e.stacks > e.was ? Sound::web : Sound::release; },
        [](const Triggered&) { return Sound::announce; },
        [](const Altered& e) { return e.change == Change::become ? Sound::emerge : Sound::spend; },
        [](const Summoned&) { return Sound::emerge; },
        [](const CounterChanged&) { return Sound::spend; },
        [](const Said&) { return Sound::announce; }, [](const Fizzled&) { return Sound::fizzle; },
        [](const TileCleared&) { return Sound::crumble; },
        [](const TurnBegan&) { return Sound::turn; }, [](const Finished&) { return Sound::phase; });
}

}  // namespace sortie::gridless
