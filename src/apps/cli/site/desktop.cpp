#include "apps/cli/site/desktop.hpp"

#include <algorithm>

#include "apps/cli/window.hpp"
#include "base/text.hpp"

namespace sortie::site {
namespace {

/// One that every system takes, and that means nothing to a shell's options.
std::string file_name_for(std::string_view title) {
    std::string name;
    for (; !title.empty() && name.size() < 80; title.remove_prefix(first_character(title).size())) {
        const bool is_barred =
            static_cast<unsigned char>(title[0]) < ' ' ||
            std::string_view(R"(<>:"/\|?*.)").find(title[0]) != std::string::npos;
        if (!is_barred) name += first_character(title);
    }
    name = trimmed(name.erase(0, name.find_first_not_of("- ")));
    constexpr auto devices = keyword_list("con", "prn", "aux", "nul", "com", "lpt");
    const std::string stem = folded(name.substr(0, name.find_last_not_of("0123456789") + 1));
    const bool is_device = std::find(devices.begin(), devices.end(), stem) != devices.end();
    return name.empty() ? "Game" : is_device ? name + " game" : name;
}

/// The runtime's icon is a plain bitmap of each size, so another fits exactly in its place.
void replace_icon(std::string& program, const MediaFile& picture) {
    for (const std::size_t side : {16U, 32U, 48U, 256U}) {
        // Its header: the size of that, the width, twice the height, one plane and 32 bits.
        std::string header;
        for (const std::size_t field : {std::size_t{40}, side, 2 * side, std::size_t{0x200001}}) {
            for (const unsigned shift : {0U, 8U, 16U, 24U})
                header += static_cast<char>(field >> shift);
        }
        const std::string rgba = cli::icon_pixels(picture, static_cast<int>(side));
        const std::size_t start = program.rfind(header);
        const std::size_t mask_bytes = side * ((side + 31) / 32 * 4);
        if (start == std::string::npos || rgba.size() != 4 * side * side ||
            start + 40 + rgba.size() + mask_bytes > program.size())
            continue;
        std::size_t at = start + 40;
        for (std::size_t pixel = 0; pixel < side * side; ++pixel) {
            const std::size_t from = 4 * ((side - 1 - pixel / side) * side + pixel % side);
            for (const std::size_t channel : {2U, 1U, 0U, 3U}) program[at++] = rgba[from + channel];
        }
        program.replace(at, mask_bytes, mask_bytes, '\0');
    }
}

}  // namespace

void brand_program(std::vector<File>& runtime, const std::string& title,
                   const Presentation& presentation) {
    const auto icon = presentation.files.find(presentation.icon);
    for (File& file : runtime) {
        if (!file.name.starts_with("player.")) continue;
        if (file.name.ends_with(".exe") && icon != presentation.files.end())
            replace_icon(file.bytes, *icon->second);
        file.name.replace(0, file.name.find('.'), file_name_for(title));
    }
}

}  // namespace sortie::site
