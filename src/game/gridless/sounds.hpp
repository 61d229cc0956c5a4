#pragma once

#include "audio/sounds.hpp"
#include "core/overloaded.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::game {

inline audio::Sound sound_of(const gridless::Scenario& scenario, const gridless::Event& event) {
    using audio::Sound;
    return visit_cases(
        event, [](const gridless::Moved&) { return Sound::move; },
        [](const gridless::Shot&) { return Sound::shot; },
        [&](const gridless::Attacked& e) {
            return scenario.ability(e.ability).kind == gridless::Flight::lob ? Sound::lob
                                                                             : Sound::shot;
        },
        [](const gridless::Announced&) { return Sound::announce; },
        [](const gridless::Covered&) { return Sound::clang; },
        [](const gridless::Pushed&) { return Sound::slide; },
        [](const gridless::Bumped&) { return Sound::bump; },
        [](const gridless::Fell&) { return Sound::fall; },
        [](const gridless::Exploded&) { return Sound::blast; },
        [](const gridless::Damaged&) { return Sound::hit; },
        [](const gridless::Died&) { return Sound::blast; },
        [](const gridless::PhaseBegan&) { return Sound::phase; },
        [](const gridless::Refilled&) { return Sound::release; },
        [](const gridless::Scored& e) {
            if (e.status == gridless::Status::blue) return Sound::score;
            return e.status == gridless::Status::empty ? Sound::tick : Sound::warning;
        },
        [](const gridless::TurnBegan&) { return Sound::turn; },
        [](const gridless::Finished&) { return Sound::phase; });
}

}  // namespace sortie::game
