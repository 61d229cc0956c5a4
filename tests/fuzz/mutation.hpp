#pragma once

#include <string>
#include <string_view>

#include "sortie/parts/random.hpp"

namespace sortie::testing {

/// The text with a few words, numbers or lines changed, some for those of `donor`. Unlike changed
/// bytes, these mostly get past the syntax to what lies behind it.
std::string mutated(std::string text, std::string_view donor, Random& random);

}  // namespace sortie::testing
