#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "sortie/parts/result.hpp"

namespace sortie::site {

struct File {
    std::string name;
    std::string bytes;
};

/// Says what a folder is and what the page loads. It is the first of a site's files.
constexpr const char* manifest_name = "game.json";

constexpr const char* pack_file_name = "pack.bin";
constexpr std::size_t max_site_file_bytes = std::size_t{1} << 30U;

/// A pack as a game in a web page: the runtime's files, with the pack's own.
struct Site {
    std::string title;
    std::string id;              ///< What a browser keeps its saves under.
    bool is_id_in_pack = false;  ///< Or the pack is a shipped one, which is never renamed.
    std::vector<File> files;
};

/// The game in WebAssembly and its page, as `./run web` builds them, without their manifest. They
/// are in the folder that `SORTIE_WEB_RUNTIME` names, or else beside this program.
Result<std::vector<File>> find_runtime();

/// The site that is to go to `path`, which must be free or hold a site of the same game. Its id is
/// `id`, or else that site's, or else the pack's.
Result<Site> make_site(const std::string& pack, const std::string& path,
                       const std::optional<std::string>& id);

bool is_archive_path(const std::string& path);

/// Into a folder or an archive, which keeps any other files that it has. A failure changes nothing.
[[nodiscard]] std::optional<Error> write_site(const Site& site, const std::string& path);

}  // namespace sortie::site
