#include "platform/window.hpp"

#include <utility>

#include "platform/input_reader.hpp"
#include "platform/pixels.hpp"
#include "platform/texture_cache.hpp"

namespace sortie::platform {
namespace {

/// A web page sets the window's size and the pace of its frames.
#ifdef __EMSCRIPTEN__
constexpr bool is_in_page = true;
#else
constexpr bool is_in_page = false;
#endif

constexpr SDL_Point smallest_window{960, 540};
constexpr Uint64 shortest_frame_ms = 15;
constexpr int longest_rest_ms = 500;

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

Error no_window() {
    return {"no-display", std::string("no window could be opened (") + SDL_GetError() + ")"};
}

}  // namespace

/// Destroyed from the bottom up, as each part needs those above it.
struct Window::Parts {
    Libraries libraries;
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
    Owned<SDL_Texture, SDL_DestroyTexture> target;  ///< What a hidden window draws on.
    std::unique_ptr<Canvas> canvas;
    InputReader reader;
    std::optional<Rect> view;
    std::vector<std::string> dropped_files;
    Uint64 last_frame_ms = 0;
};

std::vector<std::string> preferred_languages() {
    const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    std::vector<std::string> codes;
    for (const SDL_Locale* each = locales.get(); each != nullptr && each->language != nullptr;
         ++each)
        codes.push_back(each->language +
                        (each->country != nullptr ? "-" + std::string(each->country) : ""));
    return codes;
}

void show_error(const std::string& title, const std::string& text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), text.c_str(), nullptr);
}

Window::Window() : parts_(std::make_unique<Parts>()) {}
Window::~Window() = default;

Result<std::unique_ptr<Window>> Window::open(const char* title, std::string_view icon) {
    std::unique_ptr<Window> self(new Window());
    Parts& parts = *self->parts_;

    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!has_display()) return Error{"no-display", "there is no display"};

    const SDL_Point size = first_size();
    parts.window.reset(
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (const auto error = self->attach_renderer(is_in_page ? 0 : SDL_RENDERER_PRESENTVSYNC))
        return *error;
    if (!is_in_page)
        SDL_SetWindowMinimumSize(parts.window.get(), smallest_window.x, smallest_window.y);
    self->set_icon(icon);
    SDL_StopTextInput();
    SDL_ShowWindow(parts.window.get());
    return self;
}

Result<std::unique_ptr<Window>> Window::open_hidden(int width, int height) {
    std::unique_ptr<Window> self(new Window());
    Parts& parts = *self->parts_;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 && SDL_VideoInit("dummy") != 0) return no_window();
    parts.window.reset(SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_HIDDEN));
    if (const auto error = self->attach_renderer(SDL_RENDERER_TARGETTEXTURE)) return *error;
    parts.target.reset(SDL_CreateTexture(parts.renderer.get(), SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_TARGET, width, height));
    if (!parts.target || SDL_SetRenderTarget(parts.renderer.get(), parts.target.get()) != 0)
        return no_window();
    return self;
}

std::optional<Error> Window::attach_renderer(unsigned flags) {
    Parts& parts = *parts_;
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (parts.window) parts.renderer.reset(SDL_CreateRenderer(parts.window.get(), -1, flags));
    if (!parts.renderer || TTF_Init() != 0) return no_window();
    parts.canvas = std::make_unique<Canvas>(parts.renderer.get());
    parts.last_frame_ms = SDL_GetTicks64();
    return std::nullopt;
}

SDL_Window* Window::handle() const { return parts_->window.get(); }
SDL_Renderer* Window::renderer() const { return parts_->renderer.get(); }

Vec2 Window::pixels() const {
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
    return {static_cast<float>(std::max(size.x, 1)), static_cast<float>(std::max(size.y, 1))};
}

/// Pointer positions are in the desktop's points, which are not pixels on a high-DPI screen.
float Window::pixels_per_point() const {
    int points = 1;
    SDL_GetWindowSize(handle(), &points, nullptr);
    return parts_->target ? 1 : pixels().x / static_cast<float>(std::max(points, 1));
}

Rect Window::view() const { return parts_->view.value_or(Rect{0, 0, pixels().x, pixels().y}); }

void Window::set_view(const std::optional<Rect>& pixels) { parts_->view = pixels; }

float Window::pixels_per_unit() const {
    constexpr float least_points_per_unit = 0.75F;
    const auto fit = [room = view()](Vec2 least) {
        return std::min(room.width / least.x, room.height / least.y);
    };
    const float wide = fit(least_logical_size);
    // The editor's playtest is a small picture of the whole game.
    if (parts_->view || wide >= least_points_per_unit * pixels_per_point()) return wide;
    const auto [length, breadth] = least_compact_size;
    return std::max(fit({length, breadth}), fit({breadth, length}));
}

Vec2 Window::size() const { return Vec2{view().width, view().height} * (1 / pixels_per_unit()); }

bool Window::is_minimised() const {
    const Uint32 flags = SDL_GetWindowFlags(handle());
    return !parts_->target && (flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(handle(), title.c_str()); }

void Window::set_icon(std::string_view picture) {
    SDL_SetWindowIcon(handle(), rasterise(picture, 128).get());
}

void Window::set_full_screen(bool is_on) {
    if (!parts_->target && !is_in_page)
        SDL_SetWindowFullscreen(handle(), is_on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::show_pointer(bool is_shown) { SDL_ShowCursor(is_shown ? SDL_ENABLE : SDL_DISABLE); }

void Window::listen_for_pads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::optional<Input> Window::read(const SDL_Event& event) {
    if (event.type == SDL_DROPFILE) parts_->dropped_files.emplace_back(event.drop.file);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    auto input = parts_->reader.read(event, pixels_per_point() / pixels_per_unit(),
                                     pixels() * (1 / pixels_per_unit()));
    if (!input || !parts_->view) return input;
    const Vec2 corner = parts_->view->at(0, 0) * (1 / pixels_per_unit());
    if (auto* moved = std::get_if<PointerMoved>(&*input)) moved->at = moved->at - corner;
    if (auto* click = std::get_if<Clicked>(&*input)) click->at = click->at - corner;
    if (auto* tap = std::get_if<Tapped>(&*input)) tap->at = tap->at - corner;
    if (auto* swipe = std::get_if<Swiped>(&*input))
        *swipe = {swipe->start - corner, swipe->from - corner, swipe->to - corner};
    return input;
}

std::optional<Input> Window::poll() {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (auto input = read(event)) return input;
    }
    return std::nullopt;
}

std::vector<std::string> Window::take_dropped_files() {
    return std::exchange(parts_->dropped_files, {});
}

Canvas& Window::begin_frame(float pixels_per_unit) {
    parts_->canvas->begin_frame(pixels_per_unit);
    return *parts_->canvas;
}

Canvas& Window::begin_frame() {
    if (const auto& view = parts_->view) {
        const SDL_Rect port{static_cast<int>(view->x), static_cast<int>(view->y),
                            static_cast<int>(view->width), static_cast<int>(view->height)};
        SDL_RenderSetViewport(renderer(), &port);
    }
    return begin_frame(pixels_per_unit());
}

void Window::show_frame() { SDL_RenderPresent(renderer()); }

Result<std::string> Window::png() const {
    const Vec2 whole = pixels();
    const Surface picture(SDL_CreateRGBSurfaceWithFormat(
        0, static_cast<int>(whole.x), static_cast<int>(whole.y), 24, SDL_PIXELFORMAT_RGB24));
    const bool is_read = picture && SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGB24,
                                                         picture->pixels, picture->pitch) == 0;
    if (auto bytes = png_of(is_read ? picture.get() : nullptr)) return std::move(*bytes);
    return Error{"file", std::string("cannot make a picture: ") + SDL_GetError()};
}

float Window::wait(bool is_at_rest) {
    // Without vertical sync, nothing else would hold the loop back.
    const Uint64 spent = SDL_GetTicks64() - parts_->last_frame_ms;
    // With a pad open, SDL's own wait would look at it a thousand times a second.
    if (is_at_rest && !parts_->reader.has_pad()) {
        SDL_WaitEventTimeout(nullptr, longest_rest_ms);
    } else if (spent < shortest_frame_ms) {
        SDL_Delay(static_cast<Uint32>(shortest_frame_ms - spent));
    }
    const Uint64 previous = std::exchange(parts_->last_frame_ms, SDL_GetTicks64());
    return static_cast<float>(parts_->last_frame_ms - previous) / 1000;
}

}  // namespace sortie::platform
