#include "apps/cli/saves.hpp"

#include <iostream>

#include "apps/cli/terminal.hpp"
#include "apps/cli/window.hpp"
#include "engine/words.hpp"
#include "storage/saves/games.hpp"

namespace sortie::cli {

Result<SavedList> saved_games_of(const std::optional<std::string>& pack,
                                 const std::optional<OwnGame>& own) {
    SavedList games = saves_of(own).list();
    if (!pack || own) return games;
    const auto shipped = load_pack(*pack);
    if (!shipped) return shipped.error();
    std::erase_if(games, [&](const SavedGame& saved) {
        const auto open = saved.open();
        return !open || saved.home.folder != data_folder() || !is_from(open->game, *shipped);
    });
    return games;
}

Result<SavedList> with_names(const SavedList& games, const std::vector<std::string>& names) {
    std::vector<std::string> known;
    known.reserve(games.size());
    for (const SavedGame& saved : games) known.push_back(saved.name());
    const std::vector<std::string_view> views(known.begin(), known.end());
    SavedList chosen;
    for (const std::string& name : names) {
        const auto index = find_id("saved game", views, name);
        if (!index) return index.error();
        chosen.push_back(games[*index]);
    }
    return chosen;
}

Exit saves(const std::optional<std::string>& pack, const std::vector<std::string>& deleted) {
    auto games = saved_games_of(pack, OwnGame::at(pack));
    if (games && !deleted.empty()) games = with_names(*games, deleted);
    if (!games) return report(games.error());
    if (games->empty()) std::cerr << "sortie: there is no saved run or battle\n";
    if (deleted.empty()) {
        std::cout << saved_games_table(*games);
        return Exit::success;
    }
    for (const SavedGame& saved : *games) {
        if (const auto error = saved.remove()) return report(*error);
        std::cout << "Deleted " << printable(saved.name()) << '\n';
    }
    return Exit::success;
}

}  // namespace sortie::cli
