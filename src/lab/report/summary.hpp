#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "lab/sim/study.hpp"
#include "schema/node.hpp"

// The results in three forms. None holds a timing, so equal results give equal bytes.

namespace sortie::lab {

std::string summary_text(const Results& results);

Json summary_json(const Results& results);

/// One page, with no script and nothing to fetch.
std::string summary_html(const Results& results);

}  // namespace sortie::lab
