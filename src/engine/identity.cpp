#include "engine/identity.hpp"

#include <filesystem>
#include <random>

#include <fmt/core.h>

#include "base/text.hpp"
#include "schema/edit/quoting.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie {

std::string game_id(const PackSource& source, const Pack& pack) {
    const std::string& own = pack->game_id;
    return own.empty() ? derived_id(source, pack->name) : own;
}

std::string derived_id(const PackSource& source, const std::string& name) {
    std::error_code ignored;
    const std::string place =
        source.folder.empty()
            ? folded(source.path)
            : std::filesystem::canonical(source.path, ignored).filename().string();
    Hasher hasher;
    hasher.text("bytes", place + "/" + (name.empty() ? "Untitled" : name));
    return hash_text(hasher.digest());
}

std::string game_id_line(const std::string& id) { return "game_id = " + edit::quoted_text(id); }

std::string random_game_id() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}{:08x}", device(), device(), device());
}

std::string folder_name(const PackSource& source) {
    std::error_code ignored;
    const std::filesystem::path path = std::filesystem::canonical(source.path, ignored);
    const bool is_folder = std::filesystem::is_directory(path, ignored);
    return printable((is_folder ? path.filename() : path.stem()).string());
}

}  // namespace sortie
