#pragma once

#include "view/controls.hpp"

namespace sortie {

/// Drops the second half of a double click, tap or press, when the first half has changed what the
/// second would mean: by opening or closing a screen, or by raising a question.
class DoublePressGuard {
public:
    /// What a press means has just changed, with the pointer here.
    void arm(platform::Vec2 pointer) {
        pointer_ = pointer;
        age_ = 0;
    }
    void advance(float seconds) { age_ += seconds; }

    bool drops_tap(platform::Vec2 at) const { return is_near(at, fingertip); }

    bool drops(const Input& input) {
        if (const auto* click = std::get_if<platform::Clicked>(&input))
            return is_near(click->at, mouse_slip);
        if (is(input, Command::confirm) || is(input, Command::end_turn) ||
            std::holds_alternative<Typed>(input))
            return age_ < double_press_seconds;
        // Whoever gives another command has seen the change.
        if (std::holds_alternative<Command>(input)) age_ = double_click_seconds;
        return false;
    }

private:
    static constexpr float double_click_seconds = 0.5F;  ///< The default of most desktops.
    static constexpr float double_press_seconds = 0.35F;
    static constexpr float mouse_slip = 8;
    static constexpr float fingertip = 40;

    bool is_near(platform::Vec2 at, float distance) const {
        return age_ < double_click_seconds && (at - pointer_).length() < distance;
    }

    platform::Vec2 pointer_ = platform::nowhere;
    float age_ = double_click_seconds;
};

}  // namespace sortie
