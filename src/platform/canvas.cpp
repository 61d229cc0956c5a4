#include "platform/canvas.hpp"

#include <array>

#include "platform/texture_cache.hpp"

namespace sortie::platform {
namespace {

SDL_Color to_bytes(Colour colour) {
    const auto byte = [](float channel) {
        return static_cast<Uint8>(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255));
    };
    return {byte(colour.red), byte(colour.green), byte(colour.blue), byte(colour.alpha)};
}

void tint(SDL_Texture* texture, Colour colour, SDL_BlendMode blend = SDL_BLENDMODE_BLEND) {
    const SDL_Color bytes = to_bytes(colour);
    SDL_SetTextureColorMod(texture, bytes.r, bytes.g, bytes.b);
    SDL_SetTextureAlphaMod(texture, bytes.a);
    SDL_SetTextureBlendMode(texture, blend);
}

}  // namespace

Canvas::Canvas(SDL_Renderer* renderer)
    : renderer_(renderer), textures_(std::make_unique<TextureCache>(renderer)) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
}

Canvas::~Canvas() = default;

void Canvas::begin_frame(float pixels_per_unit) {
    if (pixels_per_unit != pixels_per_unit_) textures_->clear();
    pixels_per_unit_ = pixels_per_unit;
    textures_->next_frame();
    if (marks_ == nullptr) SDL_RenderClear(renderer_);
}

int Canvas::pixels(float units) const {
    return static_cast<int>(std::lround(units * pixels_per_unit_));
}

void Canvas::triangles(std::span<const Vertex> vertices, std::span<const int> indices) {
    if (indices.empty() || marks_ != nullptr) return;
    std::vector<SDL_Vertex> scaled;
    scaled.reserve(vertices.size());
    for (const Vertex& vertex : vertices) {
        const Vec2 at = vertex.at * pixels_per_unit_;
        scaled.push_back({{at.x, at.y}, to_bytes(vertex.colour), {}});
    }
    SDL_RenderGeometry(renderer_, nullptr, scaled.data(), static_cast<int>(scaled.size()),
                       indices.data(), static_cast<int>(indices.size()));
}

void Canvas::image(std::string_view name, const Rect& area, const ImageStyle& style) {
    if (marks_ != nullptr) return;
    SDL_Texture* texture = textures_->image(name, pixels(area.width)).handle.get();
    if (texture == nullptr) return;
    // Whole pixels keep the picture as sharp as it was rasterised.
    const Rect shown =
        Rect::around(area.centre(), area.width * style.scale, area.height * style.scale);
    const SDL_Rect target{pixels(shown.x), pixels(shown.y), pixels(shown.width),
                          pixels(shown.height)};
    const auto copy = [&] {
        SDL_RenderCopyEx(renderer_, texture, nullptr, &target,
                         static_cast<double>(style.angle * 180 / pi), nullptr,
                         style.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    };
    tint(texture, style.tint);
    copy();
    if (style.flash <= 0) return;
    tint(texture, Colour{}.faded(style.flash * style.tint.alpha), SDL_BLENDMODE_ADD);
    copy();
    copy();
}

void Canvas::warped_image(std::string_view name, float width, const Path& from, const Path& to,
                          Colour colour) {
    if (marks_ != nullptr) return;
    SDL_Texture* texture = textures_->image(name, pixels(width)).handle.get();
    if (texture == nullptr) return;
    std::array<SDL_Vertex, 4> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 at = to[i] * pixels_per_unit_;
        corners[i] = {
            {std::round(at.x), std::round(at.y)}, to_bytes(colour), {from[i].x, from[i].y}};
    }
    constexpr std::array indices{0, 1, 2, 0, 2, 3};
    tint(texture, {});
    SDL_RenderGeometry(renderer_, texture, corners.data(), corners.size(), indices.data(),
                       indices.size());
}

void Canvas::text(std::string_view line, Vec2 at, Font font, Colour colour) {
    if (marks_ != nullptr && !line.empty()) {
        const Rect area{at.x, at.y - font.size / 2, text_width(line, font), font.size};
        if (is_scrolled_out(area)) return;
        const bool is_clipped = clip_ && !clip_->holds(area);
        marks_->push_back({is_clipped ? Mark::Kind::cut_text : Mark::Kind::text, area,
                           std::string(line), font.size});
        return;
    }
    const auto& texture = textures_->text(line, font.weight, pixels(font.size));
    if (!texture.handle) return;
    const SDL_Rect target{pixels(at.x), pixels(at.y) - texture.height / 2, texture.width,
                          texture.height};
    tint(texture.handle.get(), colour);
    SDL_RenderCopy(renderer_, texture.handle.get(), nullptr, &target);
}

float Canvas::text_width(std::string_view line, Font font) {
    return static_cast<float>(textures_->text_width(line, font.weight, pixels(font.size))) *
           pixel();
}

void Canvas::mark(Mark::Kind kind, const Rect& area, std::string_view text) {
    const bool is_in_view = view_ && kind == Mark::Kind::box;
    if (marks_ != nullptr && (!is_in_view || view_->overlaps(area)))
        marks_->push_back({kind, is_in_view ? area.cut_to(*view_) : area, std::string(text)});
}

bool Canvas::is_scrolled_out(const Rect& area) const {
    return view_ && (area.y < view_->y || area.bottom() > view_->bottom());
}

void Canvas::scroll_in(const std::optional<Rect>& view) {
    view_ = view;
    clip_to(std::nullopt);
}

void Canvas::clip_to(const std::optional<Rect>& area) {
    clip_ = area;
    Rect units = area.value_or(view_.value_or(Rect{}));
    // SDL takes an empty rectangle for none at all.
    if (area && view_) units = area->overlaps(*view_) ? area->cut_to(*view_) : Rect{-9, -9, 2, 2};
    const SDL_Rect clip{pixels(units.x), pixels(units.y), pixels(units.width),
                        pixels(units.height)};
    SDL_RenderSetClipRect(renderer_, area || view_ ? &clip : nullptr);
}

}  // namespace sortie::platform
