#pragma once

#include "apps/game/start.hpp"

namespace sortie::cli {

using SavedList = std::vector<SavedGame>;

/// The saved games of one pack, or of all. `own` is that pack, if it is on disk.
Result<SavedList> saved_games_of(const std::optional<std::string>& pack,
                                 const std::optional<OwnGame>& own);

/// Those with these names, each of which must be there.
Result<SavedList> with_names(const SavedList& games, const std::vector<std::string>& names);

}  // namespace sortie::cli
