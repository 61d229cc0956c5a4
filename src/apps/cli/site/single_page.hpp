#pragma once

#include "apps/cli/site/site.hpp"

// A site as one page that runs from disk. Its import map has every file, as a `data:` address.

namespace sortie::site {

std::string single_page(const std::vector<File>& files);

std::optional<std::string> read_from_page(std::string_view page, const std::string& name);

}  // namespace sortie::site
