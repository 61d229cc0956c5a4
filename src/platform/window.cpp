#include "platform/window.hpp"

#include <utility>

#include "platform/texture_cache.hpp"

namespace sortie::platform {
namespace {

constexpr SDL_Point smallest_window{960, 540};
constexpr Uint64 shortest_frame_ms = 15;

struct Libraries {
    Libraries() = default;
    Libraries(const Libraries&) = delete;
    Libraries& operator=(const Libraries&) = delete;
    ~Libraries() {
        TTF_Quit();
        SDL_Quit();
    }
};

/// SDL would otherwise fall back to drawing where nobody can see it.
bool has_display() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") != nullptr ||
           (driver != "offscreen" && driver != "dummy" && driver != "evdev");
}

/// Most of the display, so that the game is as large on a dense one.
SDL_Point first_size() {
    SDL_Rect display{};
    SDL_GetDisplayUsableBounds(0, &display);
    const float fit = std::min(static_cast<float>(display.w) / least_logical_size.x,
                               static_cast<float>(display.h) / least_logical_size.y);
    const Vec2 size =
        least_logical_size * std::max({0.75F, std::min(fit, 1.0F), std::floor(fit * 3.4F) / 4});
    return {static_cast<int>(size.x), static_cast<int>(size.y)};
}

Vec2 to_vec(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

Vec2 output_size(SDL_Renderer* renderer) {
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    return to_vec(std::max(size.x, 1), std::max(size.y, 1));
}

std::optional<Input> read_key(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = event.keysym.sym;
    if (event.repeat != 0 || (event.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0) return std::nullopt;
    if (key == SDLK_ESCAPE) return Cancelled{};
    if (key > 0 && key < 0x80) return KeyPressed{static_cast<char>(key)};
    return std::nullopt;
}

}  // namespace

/// Destroyed from the bottom up, as each part needs those above it.
struct Window::Parts {
    Libraries libraries;
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
    std::unique_ptr<Canvas> canvas;
    Uint64 last_frame_ms = 0;
};

Window::Window() : parts_(std::make_unique<Parts>()) {}
Window::~Window() = default;

Result<std::unique_ptr<Window>> Window::open(const char* title, std::string_view icon) {
    std::unique_ptr<Window> self(new Window());
    Parts& parts = *self->parts_;
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!has_display()) return Error{"no-display", "there is no display"};

    const SDL_Point size = first_size();
    parts.window.reset(
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (parts.window)
        parts.renderer.reset(SDL_CreateRenderer(parts.window.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!parts.renderer || TTF_Init() != 0) {
        return Error{"no-display",
                     std::string("no window could be opened (") + SDL_GetError() + ")"};
    }
    SDL_SetWindowMinimumSize(parts.window.get(), smallest_window.x, smallest_window.y);
    SDL_SetWindowIcon(parts.window.get(), rasterise(icon, 128).get());
    SDL_StopTextInput();
    SDL_ShowWindow(parts.window.get());
    parts.canvas = std::make_unique<Canvas>(parts.renderer.get());
    parts.last_frame_ms = SDL_GetTicks64();
    return self;
}

float Window::pixels_per_unit() const {
    const Vec2 pixels = output_size(parts_->renderer.get());
    return std::min(pixels.x / least_logical_size.x, pixels.y / least_logical_size.y);
}

Vec2 Window::size() const { return output_size(parts_->renderer.get()) * (1 / pixels_per_unit()); }

Vec2 Window::to_logical(int x, int y) const {
    // Pointer positions are in the desktop's points, which are not pixels on a high-DPI screen.
    int points = 1;
    SDL_GetWindowSize(parts_->window.get(), &points, nullptr);
    return to_vec(x, y) * (size().x / static_cast<float>(std::max(points, 1)));
}

std::optional<Input> Window::poll() {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_QUIT) return CloseRequested{};
        if (event.type == SDL_MOUSEMOTION)
            return PointerMoved{to_logical(event.motion.x, event.motion.y)};
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE)
            return PointerMoved{nowhere};
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            if (event.button.button == SDL_BUTTON_LEFT)
                return Clicked{to_logical(event.button.x, event.button.y)};
            if (event.button.button == SDL_BUTTON_RIGHT) return Cancelled{};
        }
        if (const auto key = event.type == SDL_KEYDOWN ? read_key(event.key) : std::nullopt)
            return key;
    }
    return std::nullopt;
}

Canvas& Window::begin_frame() {
    parts_->canvas->begin_frame(pixels_per_unit());
    return *parts_->canvas;
}

float Window::end_frame() {
    SDL_RenderPresent(parts_->renderer.get());
    // Without vertical sync, or while the window is hidden, nothing else would hold the loop back.
    const Uint64 spent = SDL_GetTicks64() - parts_->last_frame_ms;
    if (spent < shortest_frame_ms) SDL_Delay(static_cast<Uint32>(shortest_frame_ms - spent));
    const Uint64 previous = std::exchange(parts_->last_frame_ms, SDL_GetTicks64());
    return static_cast<float>(parts_->last_frame_ms - previous) / 1000;
}

}  // namespace sortie::platform
