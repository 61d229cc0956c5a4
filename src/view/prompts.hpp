#pragma once

#include <string>
#include <string_view>

#include "ui/widgets.hpp"
#include "view/controls.hpp"

namespace sortie {

/// A control as it is printed on the device: `leftshoulder` as `LB`.
ui::Prompt prompt_for(Device device, const std::string& control);

/// Tells the player what to press, on the device that was last used.
class Prompts {
public:
    explicit Prompts(const Controls& controls) : controls_(controls) {}

    bool has_mouse() const { return controls_.device() == Device::mouse; }
    bool is_touch() const { return controls_.is_touch(); }

    ui::Prompt cap(Command command) const;
    /// The four directions as one.
    ui::Prompt steering_cap() const;
    /// The number key for a list's item. A pad has none.
    ui::Prompt digit_cap(std::size_t index) const;

    /// `click`, `tap`, `right-click` or `press Enter`
    std::string verb(Command command) const;
    /// The same for `confirm`, to start a sentence.
    std::string confirm() const;
    /// `point at` or `tap`, before the name of a thing.
    std::string point() const;

    /// A message or a lesson's text, already translated, with `{point}` and each command in braces,
    /// such as `{end-turn}`, put into words.
    std::string filled(std::string text) const;

private:
    const Controls& controls_;
};

}  // namespace sortie
