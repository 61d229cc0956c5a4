#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/keyword.hpp"
#include "sortie/parts/result.hpp"

namespace sortie::site {

struct File {
    std::string name;
    std::string bytes;

    bool is_executable() const { return bytes.starts_with("#!") || bytes.starts_with("\177ELF"); }
};

enum class Target : std::uint8_t { web, windows, gnu_linux };
constexpr auto keywords_of(Target) { return keyword_list("web", "windows", "linux"); }

/// Says what a folder is and what the page loads. It is the first of a site's files.
constexpr const char* manifest_name = "game.json";

constexpr const char* pack_file_name = "pack.bin";
constexpr std::size_t max_site_file_bytes = std::size_t{1} << 30U;

/// A pack as a game of its own: the runtime's files, with the pack's own.
struct Site {
    std::string title;
    std::string id;              ///< What a browser keeps its saves under.
    bool is_id_in_pack = false;  ///< Or the pack is a shipped one, which is never renamed.
    std::vector<File> files;
};

/// The built game for that target, without its manifest. It is installed with this program, and
/// `SORTIE_WEB_RUNTIME` may name another for the web.
Result<std::vector<File>> find_runtime(Target target);

/// The site that is to go to `path`, which must be free or hold a site of the same game. Its id is
/// `id`, or else that site's, or else the pack's.
Result<Site> make_site(const std::string& pack, const std::string& path,
                       const std::optional<std::string>& id, Target target);

bool is_archive_path(const std::string& path);
bool is_page_path(const std::string& path);

/// From a folder, an archive or a single page.
Result<std::string> file_of_site(const std::string& path, const std::string& name);

/// As a single page, or into a folder or an archive, which keeps any other files that it has. A
/// failure changes nothing.
[[nodiscard]] std::optional<Error> write_site(const Site& site, const std::string& path);

}  // namespace sortie::site
