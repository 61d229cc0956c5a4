#include "storage/migration.hpp"

#include <algorithm>
#include <functional>

#include "formats/folder_lock.hpp"
#include "sortie/parts/hash.hpp"
#include "storage/folders.hpp"
#include "storage/games.hpp"
#include "storage/saved_games.hpp"

namespace sortie::storage {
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
    const formats::FolderLock lock(home.folder);
    std::partition(files.begin(), files.end(), std::not_fn(is_spare_copy));
    std::vector<api::Game> moved;
    for (const std::filesystem::path& file : files) {
        const auto text = formats::read_text_file(file.string(), formats::max_save_bytes);
        if (!text || formats::is_newer_save(*text)) continue;
        std::string prefix = "damaged-";
        std::error_code ignored;
        if (auto loaded = formats::parse_any_save(*text)) {
            api::Game game = api::opened(std::move(*loaded)).game;
            const auto is_it = [&](const api::Game& other) { return is_same_game(game, other); };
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

void claim_migrated_runs(const PackHome& shipped, const PackHome& own, const formats::Pack& pack) {
    migrate(shipped);
    for (const std::filesystem::path& file : entries_of(shipped.saves())) {
        if (!file.string().ends_with(migrated_ending)) continue;
        const auto open = SavedGame{file.string()}.open();
        std::error_code ignored;
        if (open && is_run(open->game) && is_from(open->game, pack) && !own.make())
            std::filesystem::rename(file, own.saves() / file.filename(), ignored);
    }
}

}  // namespace sortie::storage
