#include "storage/saves/pack_home.hpp"

#include <filesystem>
#include <map>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "sortie/parts/hash.hpp"
#include "storage/files.hpp"
#include "storage/saves/folders.hpp"

namespace sortie {
namespace {

namespace fs = std::filesystem;

std::string note_path(const std::string& folder) { return folder + "/pack.txt"; }

std::string hashed(std::string_view tag, std::string_view text) {
    Hasher hasher;
    hasher.text(tag, text);
    return hash_text(hasher.digest());
}

/// Players have progress under these names, so the way that they are made must never change.
std::string name_by_path(const fs::path& pack) {
    const std::string stem = pack.stem().string();
    std::string name;
    for (std::string_view rest = stem; !rest.empty();
         rest.remove_prefix(first_character(rest).size()))
        name += folded(first_character(rest));
    std::erase_if(name, [](char byte) { return (byte < 'a' || byte > 'z') && byte != '-'; });
    return name.substr(0, 40) + "-" + hashed("pack", pack.generic_string());
}

std::optional<Error> write_note(const PackHome& home) {
    const PackHome noted = read_home(home.folder);
    if (noted.pack_path == home.pack_path && noted.pack_title == home.pack_title)
        return std::nullopt;
    return write_file_atomically(note_path(home.folder), home.pack_path + "\n" + home.pack_title);
}

/// The home that a pack with no id had before it moved. Empty if there is none.
std::string abandoned_home(const std::string& packs, const std::string& title) {
    for (const fs::path& folder : entries_of(packs)) {
        const PackHome old = read_home(folder.string());
        std::error_code ignored;
        if (!folder.filename().string().starts_with("id.") && !old.pack_path.empty() &&
            old.pack_title == title && !fs::exists(old.pack_path, ignored))
            return old.folder;
    }
    return "";
}

}  // namespace

std::optional<Error> PackHome::make() const {
    if (folder.empty())
        return Error{"file", tr("cannot save the game: neither XDG_DATA_HOME nor HOME is set")};
    if (auto error = make_private_folder(saves())) return error;
    return write_note(*this);
}

PackHome find_home(const std::string& data_folder, const std::string& pack_path, const Pack& pack) {
    if (data_folder.empty()) return {};
    std::error_code ignored;
    const fs::path path = fs::canonical(pack_path, ignored);
    const std::string id = pack->game_id;
    const std::string packs = data_folder + "/packs/";
    const std::string by_path = packs + name_by_path(path);
    // The title is stored and compared, so it is as the pack wrote it.
    PackHome home{id.empty() ? by_path : packs + "id." + hashed("id", id), path.string(),
                  pack->name.empty() ? pack->id : pack->name};
    if (!fs::exists(home.folder, ignored))
        fs::rename(id.empty() ? abandoned_home(packs, home.pack_title) : by_path, home.folder,
                   ignored);
    // If this fails, so will the first save, which says why.
    if (fs::exists(home.folder, ignored)) static_cast<void>(write_note(home));
    return home;
}

std::vector<PackHome> known_homes(const std::string& data_folder) {
    std::multimap<fs::file_time_type, PackHome, std::greater<>> by_time;
    for (const fs::path& folder : entries_of(data_folder + "/packs")) {
        PackHome home = read_home(folder.string());
        std::error_code error;
        const auto played = fs::last_write_time(home.saves(), error);
        const auto changed = fs::last_write_time(home.pack_path, error);
        if (!error) by_time.emplace(std::max(played, changed), std::move(home));
    }
    std::vector<PackHome> homes;
    homes.reserve(by_time.size());
    for (auto& [time, home] : by_time) homes.push_back(std::move(home));
    return homes;
}

PackHome read_home(const std::string& folder) {
    const auto note = read_file(note_path(folder), megabyte);
    const std::size_t line_end = note ? note->find('\n') : std::string::npos;
    if (line_end == std::string::npos) return {folder};
    return {folder, note->substr(0, line_end), note->substr(line_end + 1)};
}

}  // namespace sortie
