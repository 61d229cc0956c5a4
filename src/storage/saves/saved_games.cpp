#include "storage/saves/saved_games.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "storage/saves/folders.hpp"
#include "storage/saves/migration.hpp"

namespace sortie {
namespace {

Result<OpenGame> open_in(Slot slot, const std::string& path, const std::string& shown_name) {
    auto bytes = read_file(path, max_save_bytes);
    if (!bytes) return bytes.error();
    auto loaded = parse_any_save(normalised_text(*bytes));
    if (!loaded)
        return Error{loaded.error().code, printable(shown_name) + ": " + loaded.error().message};
    slot.take_over(path, std::move(*bytes));
    slot.start_from(loaded->game);
    return OpenGame{std::move(loaded->game), std::move(slot), std::move(loaded->notice)};
}

}  // namespace

std::string SavedGame::age_text() const {
    using namespace std::chrono;
    if (age >= 24h) return tr_plural("{count} day ago", "{count} days ago", age / 24h);
    if (age >= 1h) return tr_plural("{count} hour ago", "{count} hours ago", age / 1h);
    if (age >= 1min) return tr_plural("{count} minute ago", "{count} minutes ago", age / 1min);
    return tr("just now");
}

Result<OpenGame> SavedGame::open() const { return open_in(Slot(home), path, name()); }

std::optional<Error> SavedGame::remove() const {
    std::error_code error;
    std::filesystem::remove(path, error);
    if (!error) return std::nullopt;
    return Error{"file", tr("cannot delete '{path}': {reason}",
                            {{"path", printable(path)}, {"reason", error.message()}})};
}

SavedGames::SavedGames(const std::string& data_folder, const std::string& pack_path,
                       const Pack& pack)
    : home_(find_home(data_folder, pack_path, pack)) {
    if (!data_folder.empty()) claim_migrated_runs({data_folder}, *home_, pack);
}

std::vector<SavedGame> SavedGames::list() const {
    if (folder().empty()) return {};
    std::vector<std::filesystem::path> homes = entries_of(folder() + "/packs");
    homes.emplace_back(folder());
    const auto now = std::filesystem::file_time_type::clock::now();
    std::vector<SavedGame> games;
    for (const std::filesystem::path& each : homes) {
        const PackHome home = read_home(each.string());
        migrate(home);
        for (const std::filesystem::path& file : entries_of(home.saves())) {
            std::error_code error;
            const auto played = std::filesystem::last_write_time(file, error);
            if (!error && file.extension() == ".json" && !slot_name(file.string()).empty())
                games.push_back({file.string(),
                                 std::chrono::duration_cast<std::chrono::nanoseconds>(now - played),
                                 home});
        }
    }
    std::sort(games.begin(), games.end(), [](const SavedGame& a, const SavedGame& b) {
        return std::tie(a.age, a.path) < std::tie(b.age, b.path);
    });
    return games;
}

Result<OpenGame> SavedGames::open_file(const std::string& path) const {
    return open_in(new_slot(path), path, path);
}

}  // namespace sortie
