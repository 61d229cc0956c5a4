#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <SDL_ttf.h>

#include "platform/canvas.hpp"
#include "platform/own_media.hpp"
#include "platform/owned.hpp"

namespace sortie::platform {

/// The fonts of one weight and size. Each letter is set in the first that has it, which SDL_ttf
/// cannot do by itself.
class Typeface {
public:
    Typeface(const OwnFonts& own, Weight weight, int size);

    bool has(std::string_view character) const { return font_for(character) != nullptr; }
    int width(std::string_view line) const;
    /// In white. Null if there is nothing to draw.
    Surface render(std::string_view line) const;

private:
    struct TextRun {
        TTF_Font* font = nullptr;
        std::string text;
    };

    void add(std::string_view bytes) const;
    TTF_Font* font_for(std::string_view character) const;
    std::vector<TextRun> runs_of(std::string_view line) const;

    OwnFonts files_;  ///< The fonts read from these for as long as they are open.
    Weight weight_;
    int size_;
    mutable std::vector<Owned<TTF_Font, TTF_CloseFont>> fonts_;
    mutable bool has_tried_chinese_ = false;  ///< That font is opened only when it is needed.
};

}  // namespace sortie::platform
