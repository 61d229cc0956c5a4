#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/geometry.hpp"

struct SDL_Renderer;

namespace sortie::platform {

class TextureCache;

struct Vertex {
    Vec2 at;
    Colour colour;
};

enum class Weight : std::uint8_t { medium, bold };

struct Font {
    float size = 14;
    Weight weight = Weight::medium;
    float least = size;  ///< What it may shrink to, where text would not fit.
};

struct ImageStyle {
    Colour tint;
    bool mirrored = false;
    float angle = 0;  ///< In radians, clockwise about its centre.
    float scale = 1;  ///< About its centre. Unlike a new size, it rasterises nothing again.
    float flash = 0;  ///< How far it is lit up, from 0 to 1.
};

/// Something that bears on whether text can be read.
struct Mark {
    enum class Kind : std::uint8_t {
        text,
        cut_text,  ///< It lost its end for lack of room. `text` is the whole of it.
        box,       ///< A panel or a button, which hides what is under it and holds what comes next.
        layer,     ///< All that came before is meant to be covered, as by a dialog.
    };

    Kind kind = Kind::text;
    Rect area = {};
    std::string text = {};
    float font_size = 0;
};

/// Whether the program has the picture `assets/art/NAME.svg`, or `own_media.hpp` has added it.
bool has_image(std::string_view name);

/// Draws in logical units, and rasterises pictures and text at the real resolution.
class Canvas {
public:
    explicit Canvas(SDL_Renderer* renderer);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    void begin_frame(float pixels_per_unit);

    /// The size of one real pixel.
    float pixel() const { return 1 / pixels_per_unit_; }

    /// Not antialiased: `shapes.hpp` feathers the edges.
    void triangles(std::span<const Vertex> vertices, std::span<const int> indices);
    void image(std::string_view name, const Rect& area, const ImageStyle& style = {});

    /// Stretches four corners of a picture, given as shares of its size, onto four of the screen.
    /// It is rasterised `width` wide.
    void warped_image(std::string_view name, float width, const Path& from, const Path& to,
                      Colour colour);

    /// One line, which starts at `at.x` and is centred on `at.y`.
    void text(std::string_view line, Vec2 at, Font font, Colour colour);
    float text_width(std::string_view line, Font font);

    void clip_to(const std::optional<Rect>& area);
    /// A clip outside that one, for a page that scrolls. What leaves it at the top or the bottom is
    /// not cut short, as the player can scroll to it, and so makes no mark.
    void scroll_in(const std::optional<Rect>& view);

    /// From now on it paints nothing, and lists marks instead. Null goes back to painting.
    void list_marks_in(std::vector<Mark>* marks) { marks_ = marks; }
    void mark(Mark::Kind kind, const Rect& area = {}, std::string_view text = {});

private:
    int pixels(float units) const;
    bool is_scrolled_out(const Rect& area) const;

    SDL_Renderer* renderer_;
    std::unique_ptr<TextureCache> textures_;
    std::vector<Mark>* marks_ = nullptr;
    std::optional<Rect> clip_;
    std::optional<Rect> view_;
    float pixels_per_unit_ = 1;
};

}  // namespace sortie::platform
