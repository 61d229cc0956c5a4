#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "lab/sim/study.hpp"
#include "schema/node.hpp"

// The results in three forms. None holds a timing, so equal results give equal bytes. `games` is
// the folder in which the findings' examples are saved, if they are, as the reader should find it.

namespace sortie::lab {

std::string summary_text(const Results& results, const std::string& games = "");

Json summary_json(const Results& results, const std::string& games = "");

/// One page, with no script and nothing to fetch.
std::string summary_html(const Results& results, const std::string& games = "");

}  // namespace sortie::lab
