#pragma once

#include <deque>
#include <string>

#include "ui/theme.hpp"

namespace sortie::game {

/// Messages at the top of the window, one at a time, each for as long as it takes to read.
class Notices {
public:
    void add(const std::string& text);
    void clear();
    void advance(float seconds);
    void draw(ui::Canvas& canvas, ui::Vec2 size) const;

    const std::deque<std::string>& waiting() const { return texts_; }

private:
    std::deque<std::string> texts_;
    float age_ = 0;  ///< Of the first.
};

}  // namespace sortie::game
