#pragma once

#include <memory>
#include <string>

#include "view/host.hpp"

// Menus that are pushed over another screen.

namespace sortie {

std::unique_ptr<Screen> settings_screen(Host& host);
std::unique_ptr<Screen> bindings_screen(Host& host);

/// A seed as it is being entered.
class SeedEntry {
public:
    explicit SeedEntry(std::uint64_t offered) : digits_(std::to_string(offered)) {}

    /// A digit or a backspace. The first digit replaces the seed that was offered.
    void type(char key);
    const std::string& digits() const { return digits_; }
    /// Nothing while there are no digits.
    std::optional<std::uint64_t> seed() const;

private:
    std::string digits_;
    bool is_typed_ = false;
};

void draw_seed_box(ui::Canvas& canvas, const ui::Rect& box, const SeedEntry& entry, float clock);

/// Digits for a mouse or a pad. The entry must outlive it.
std::unique_ptr<Screen> keypad_screen(Host& host, SeedEntry& entry);

}  // namespace sortie
