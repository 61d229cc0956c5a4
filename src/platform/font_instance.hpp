#pragma once

#include <string_view>

namespace sortie::platform {

/// FreeType's index for the style of a variable font that is nearest this weight, such as 400, and
/// otherwise plain. 0 for any other font. A variable font's own default is often its thinnest.
long font_instance(std::string_view bytes, int weight);

}  // namespace sortie::platform
