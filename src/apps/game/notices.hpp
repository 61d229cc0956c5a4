#pragma once

#include <string>
#include <vector>

#include "ui/theme.hpp"

namespace sortie {

/// Messages at the top of the window. Each shows at once, for as long as it takes to read.
class Notices {
public:
    void add(const std::string& text);
    void clear() { notices_.clear(); }
    void advance(float seconds);
    void draw(ui::Canvas& canvas, ui::Vec2 size) const;

    std::vector<std::string> waiting() const;

private:
    struct Notice {
        std::string text;
        float seconds_left = 0;
    };

    std::vector<Notice> notices_;
};

}  // namespace sortie
