#pragma once

#include <optional>
#include <string>

#include "apps/cli/site/site.hpp"
#include "engine/pack_files.hpp"

// The site that an export would replace.

namespace sortie::site {

struct EarlierSite {
    std::string id;
    std::string title;
    std::string derived_id;  ///< What its pack's name and folder gave when it was written.
    Node pack;               ///< The top-level table.
    Target target = Target::web;
};

/// Nothing if the path is free, and an error if it holds anything but a site.
Result<std::optional<EarlierSite>> earlier_site(const std::string& path);

/// Whether the site was made from this pack, even under another name or in another folder.
bool is_same_game(const EarlierSite& site, const PackSource& source, const PackReading& reading);

}  // namespace sortie::site
