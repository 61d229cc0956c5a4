#pragma once

#include <string>
#include <variant>

#include "api/battle.hpp"
#include "core/overloaded.hpp"
#include "formats/run/save.hpp"

namespace sortie::api {

/// Whatever is being played.
using Game = std::variant<Battle, run::Run>;

struct OpenedGame {
    Game game;
    std::string notice;  ///< What to tell whoever opened it; mostly empty.
};

inline OpenedGame opened(formats::Loaded loaded) {
    return visit_cases(
        std::move(loaded),
        [](formats::LoadedBattle battle) {
            return OpenedGame{std::move(battle.battle), divergence_notice(battle.divergence)};
        },
        [](formats::LoadedRun run) {
            return OpenedGame{std::move(run.run), divergence_notice(run.divergence)};
        });
}

}  // namespace sortie::api
