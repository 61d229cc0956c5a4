#pragma once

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

/// A pack as a game in a web page: the runtime's files, with the pack's own.
struct Site {
    std::string title;
    std::string id;  ///< What a browser keeps its saves under.
    std::vector<File> files;
};

/// Without an `id`, one is made from the pack's title and the name of its folder.
Result<Site> make_site(const std::string& pack, const std::optional<std::string>& id);

/// Into a folder, or an archive if the path ends with `.zip`. What is there already must be empty,
/// or a site that was written by this. A folder keeps any other files that it has gained.
[[nodiscard]] std::optional<Error> write_site(const Site& site, const std::string& path);

}  // namespace sortie::site
