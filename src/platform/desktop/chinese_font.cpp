#include <span>

#include "base/embedded.hpp"
#include "platform/host_media.hpp"

namespace sortie {

/// The build generates this, in the order of `Weight`.
std::span<const EmbeddedFile> embedded_chinese_fonts();

std::string_view platform::chinese_font(Weight weight) {
    return embedded_chinese_fonts()[static_cast<std::size_t>(weight)].bytes;
}

}  // namespace sortie
