#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "ui/theme.hpp"

namespace sortie::ui {

/// Decoration that outlives the event that set it off. It is anchored in the world, so it keeps its
/// place when the window is resized.
class Effects {
public:
    void float_text(Vec2 world, std::string text, Colour colour);
    /// Sparks and a shock ring. `size` is their reach, in pieces' widths.
    void burst(Vec2 world, Colour colour, float size);
    void shake(float strength);

    void advance(float seconds);
    void clear();
    bool is_empty() const { return effects_.empty() && shake_ == 0; }

    /// How far to displace the board this frame.
    Vec2 shake_offset() const;
    void draw(Canvas& canvas, const std::function<Vec2(Vec2)>& to_screen, float piece_width) const;

private:
    struct Effect {
        Vec2 world;
        std::string text;  ///< Empty for a burst.
        Colour colour;
        float size = 0;
        std::uint64_t seed = 0;
        float progress = 0;
        int stacked = 0;  ///< How many fresh texts were already at its place.
    };

    static void draw_burst(Canvas& canvas, const Effect& burst, Vec2 at, float reach);

    std::vector<Effect> effects_;
    std::uint64_t made_ = 0;
    float shake_ = 0;
};

}  // namespace sortie::ui
