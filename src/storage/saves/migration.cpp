#include "storage/saves/migration.hpp"

#include <algorithm>
#include <functional>

#include "sortie/parts/hash.hpp"
#include "storage/folder_lock.hpp"
#include "storage/saves/folders.hpp"
#include "storage/saves/games.hpp"
#include "storage/saves/saved_games.hpp"

namespace sortie {
namespace {

constexpr std::string_view migrated_ending = ".migrated.json";

bool is_old_save(const std::filesystem::path& file) {
    const std::string name = slot_name(file.string());
    return (name == "run" || name == "battle") && file.extension() == ".json";
}

bool is_spare_copy(const std::filesystem::path& file) {
    return file.stem().extension() == ".previous";
}

/// By its content, so that two tabs which both migrate a file give it one name.
std::string migrated_name(const std::string& prefix, std::string_view text) {
    Hasher hasher;
    hasher.text("save", text);
    return prefix + hash_text(hasher.digest()).substr(0, 6) + std::string(migrated_ending);
}

}  // namespace

void migrate(const PackHome& home) {
    std::vector<std::filesystem::path> files = entries_of(home.folder);
    std::erase_if(files, std::not_fn(is_old_save));
    if (files.empty() || home.make()) return;
    const FolderLock lock(home.folder);
    std::partition(files.begin(), files.end(), std::not_fn(is_spare_copy));
    std::vector<Game> moved;
    for (const std::filesystem::path& file : files) {
        const auto text = read_text_file(file.string(), max_save_bytes);
        if (!text || is_newer_save(*text)) continue;
        std::string prefix = "damaged-";
        std::error_code ignored;
        if (auto loaded = parse_any_save(*text)) {
            Game game = std::move(loaded->game);
            const auto is_it = [&](const Game& other) { return is_same_game(game, other); };
            // A spare copy is the same run one action earlier, unless it is all that is left of it.
            if (is_spare_copy(file) ? std::any_of(moved.begin(), moved.end(), is_it)
                                    : !is_run(game) && !has_begun(game)) {
                std::filesystem::remove(file, ignored);
                continue;
            }
            prefix = slot_prefix(game);
            moved.push_back(std::move(game));
        }
        std::filesystem::rename(file, home.saves() + "/" + migrated_name(prefix, *text), ignored);
    }
}

void claim_migrated_runs(const PackHome& shipped, const PackHome& own, const Pack& pack) {
    migrate(shipped);
    for (const std::filesystem::path& file : entries_of(shipped.saves())) {
        if (!file.string().ends_with(migrated_ending)) continue;
        const auto open = SavedGame{file.string()}.open();
        std::error_code ignored;
        if (open && is_run(open->game) && is_from(open->game, pack) && !own.make())
            std::filesystem::rename(file, own.saves() / file.filename(), ignored);
    }
}

}  // namespace sortie
