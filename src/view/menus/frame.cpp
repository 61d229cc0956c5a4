#include "view/menus/frame.hpp"

#include "base/text.hpp"
#include "view/battle/hud.hpp"

namespace sortie {

float rough_height(std::string_view text, ui::Font font, float width) {
    const float letter = font.size * (font.weight == platform::Weight::bold ? 0.56F : 0.52F);
    const float fit = std::max(width / letter, 8.0F);
    constexpr float lost_at_a_break = 4;
    float lines = 0;
    for (const std::string_view line : split_lines(text)) {
        const float over = std::max(static_cast<float>(width_in_letters(line)) - fit, 0.0F);
        lines += 1 + std::ceil(over / (fit - lost_at_a_break));
    }
    return text.empty() ? 0 : lines * ui::line_height(font);
}

}  // namespace sortie
