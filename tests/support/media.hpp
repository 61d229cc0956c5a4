#pragma once

#include <cstdint>
#include <string>

// The bytes of small media files.

namespace sortie::testing {

/// All in one colour, which is 0xRRGGBB.
std::string plain_png(std::uint32_t width, std::uint32_t height, std::uint32_t colour);

struct PngKind {
    int bits = 8;
    int colour_type = 2;
    std::string transparency = {};
    std::string palette = {};
};

/// Every row has these bytes.
std::string png_of(std::uint32_t width, std::uint32_t height, const PngKind& kind,
                   const std::string& row);

/// A picture of 100x50 units that holds this markup.
std::string svg_with(const std::string& markup);

/// Mono, of 16 bits and 8,000 samples a second, each of which is `level`.
std::string level_wav(std::uint32_t samples, std::int16_t level);

/// A TrueType font with one letter, which is a block twice as wide as the font's size.
std::string one_letter_font(char32_t letter);
/// The same as a variable font, with styles of weight 100, 400, 700 and 900. It is at 100 by
/// default, and each 100 more makes the letter wider by a quarter of the font's size.
std::string variable_font(char32_t letter);

}  // namespace sortie::testing
