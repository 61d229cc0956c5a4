#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Pictures and fonts that are not built in. There is one window, and so one set of them.

namespace sortie::platform {

/// A file's content. Two are the same only if they are at one address.
using Bytes = std::shared_ptr<const std::string>;

/// How a picture of any shape is made into what the game draws under its name.
enum class Fit : std::uint8_t {
    whole,     ///< As large as fits, margins and all.
    trimmed,   ///< The same, without its clear margins.
    covering,  ///< Cropped to fill the frame.
    standing,  ///< Trimmed, and stood on its cell as `assets/art/units` are.
    centred,   ///< Trimmed, and as large as a body of `assets/art/arena`.
    tile,      ///< Laid on the top of the isometric tile `base`.
};

struct OwnImage {
    Bytes bytes;
    float svg_aspect = 0;  ///< Width over height. 0 for a PNG.
    Fit fit = Fit::whole;
    float frame_aspect = 1;
    std::string base = {};
    std::string path = {};    ///< In its pack. A web page knows its SVGs by this.
    bool is_shipped = false;  ///< No page knows it, so it is drawn as the built-in art is.

    // A sheet is a grid of frames, each of which is drawn by its `frame_name`.
    int columns = 1;
    int rows = 1;
    int usual_frame = 0;  ///< What its plain name draws.

    bool operator==(const OwnImage&) const = default;
};

/// Frames are counted from 0, row by row.
inline std::string frame_name(const std::string& sheet, int frame) {
    return sheet + '#' + std::to_string(frame);
}

/// Any may be null. Inter is tried after the first two, and before the last.
struct OwnFonts {
    Bytes regular = {};
    Bytes bold = {};
    Bytes fallback = {};

    bool operator==(const OwnFonts&) const = default;
};

/// In place of those that were set before. They hide built-in pictures of the same names. Canvases
/// follow from their next frame, and only if something differs.
void set_own_media(const std::map<std::string, OwnImage>& images, const OwnFonts& fonts);
const OwnFonts& own_fonts();
/// After `chinese_font` has arrived.
void reload_fonts();
/// Goes up with each change.
int own_media_version();

/// Adds a picture for good, so its name must stand for all that is in it.
void add_svg(const std::string& name, std::string svg);
/// The same for a small square copy of a picture, without its clear margins.
void add_thumbnail(const std::string& name, OwnImage image);

/// For each text, its distinct characters that no font has. It needs no display.
std::vector<std::vector<std::string>> missing_letters(const OwnFonts& fonts,
                                                      const std::vector<std::string_view>& texts);

}  // namespace sortie::platform
