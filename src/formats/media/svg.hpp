#pragma once

#include <set>
#include <string>
#include <string_view>

#include "sortie/parts/result.hpp"

namespace sortie::formats {

struct SvgSurvey {
    double width = 0;
    double height = 0;
    /// What it uses that SDL_image does not draw, each with what happens instead.
    std::set<std::string> undrawn = {};
};

/// On failure, the rest of a sentence that starts with the file's name.
Result<SvgSurvey, std::string> survey_svg(std::string_view text);

}  // namespace sortie::formats
