#pragma once

#include "engine/save.hpp"
#include "run/format/opening.hpp"
#include "run/format/save.hpp"

namespace sortie {

/// Whatever is being played.
using Game = std::variant<AnyBattle, run::Run>;

struct OpenedGame {
    Game game;
    std::string notice;  ///< What to tell whoever opened it; mostly empty.
};

/// A save of either kind.
Result<OpenedGame> parse_any_save(std::string_view text);
Result<OpenedGame> load_any_save(const std::string& path);

bool is_over(const Game& game);
inline bool is_run(const Game& game) { return std::holds_alternative<run::Run>(game); }
/// The battle itself, or the one that a run is in.
std::optional<AnyBattle> battle_in(const Game& game);

}  // namespace sortie
