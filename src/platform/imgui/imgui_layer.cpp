#include "platform/imgui/imgui_layer.hpp"

#include <array>
#include <deque>
#include <utility>

#include <imgui.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include "base/embedded.hpp"
#include "platform/keyboard.hpp"
#include "platform/owned.hpp"

namespace sortie {

std::span<const EmbeddedFile> embedded_fonts();

namespace platform {
namespace {

/// Latin, Greek, Cyrillic, punctuation, currency, arrows and the minus sign.
constexpr std::array<ImWchar, 13> letters{0x20,   0x24f,  0x370,  0x52f,  0x1e00, 0x1eff, 0x2010,
                                          0x20bf, 0x2190, 0x2193, 0x2212, 0x2212, 0};

bool is_press(const SDL_Event& event) {
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP ||
           event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
}

/// Some versions of ImGui take a text box's Ctrl+Z from the key's place, and some from its letter.
void pass_to_imgui(SDL_Event event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        SDL_Keysym& key = event.key.keysym;
        key.sym = latin_key(key);
        if (key.sym >= SDLK_a && key.sym <= SDLK_z)
            key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + key.sym - SDLK_a);
    }
    ImGui_ImplSDL2_ProcessEvent(&event);
}

/// Debian's ImGui library is built without its back end for `SDL_Renderer`.
void draw_triangles(SDL_Renderer* renderer, SDL_Texture* font, const ImDrawList& list,
                    const ImDrawCmd& command) {
    const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(renderer, font, &first.pos.x, stride,
                          reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                          stride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                          &list.IdxBuffer[static_cast<int>(command.IdxOffset)],
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
}

void add_to_atlas(Font font, float pixels_per_unit) {
    const std::string_view bytes = embedded_fonts()[static_cast<std::size_t>(font.weight)].bytes;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;
    constexpr float line_over_em = 1.21F;  // ImGui sizes a font by its line, and SDL_ttf by its em.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
        std::round(font.size * line_over_em * pixels_per_unit), &config, letters.data());
}

/// The game's window opens at a size that a small display may not have.
void allow_small_sizes(SDL_Window* window) {
    SDL_SetWindowMinimumSize(window, 600, 400);
    SDL_Rect room{};
    SDL_Point size{};
    SDL_GetWindowSize(window, &size.x, &size.y);
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room) != 0 ||
        (size.x <= room.w && size.y <= room.h))
        return;
    SDL_SetWindowSize(window, room.w, room.h);
    SDL_SetWindowPosition(window, room.x, room.y);
}

}  // namespace

float display_scale(Vec2 points, float dpi) {
    const float shorter = std::min(points.x, points.y);
    // A large display is seen from afar, whatever its density. A density is believed only as far as
    // it leaves room to work in, as some displays report nonsense.
    const float scale = std::max({1.0F, shorter / 1080, std::min(dpi / 96, shorter / 864)});
    return std::floor(scale * 4) / 4;
}

struct ImGuiLayer::Parts {
    Window& window;
    float pixels_per_unit = 1;
    std::vector<Font> faces = {};
    Owned<SDL_Texture, SDL_DestroyTexture> font = {};
    std::deque<std::function<void(Canvas&)>> painters = {};

    // SDL's own record of these runs ahead of the events that have been taken.
    std::optional<SDL_Event> put_back = {};
    Vec2 pointer = nowhere;
    std::array<bool, 3> buttons = {};
    Uint16 modifiers = 0;

    void follow(const SDL_Event& event);
    void feed() const;
    void make_font_texture();
    void draw_list(Canvas& canvas, const ImDrawList& list) const;
};

void ImGuiLayer::Parts::follow(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION)
        pointer = Vec2{static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE && !buttons[0])
        pointer = nowhere;
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers = event.key.keysym.mod;
    if (event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) return;
    pointer = Vec2{static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
    constexpr std::array order{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (event.button.button == order[i]) buttons[i] = event.button.state == SDL_PRESSED;
    }
}

void ImGuiLayer::Parts::feed() const {
    ImGuiIO& io = ImGui::GetIO();
    const Vec2 size = window.pixels() * (1 / pixels_per_unit);
    const Vec2 at = pointer * (window.pixels_per_point() / pixels_per_unit);
    io.DisplaySize = {size.x, size.y};
#if IMGUI_VERSION_NUM >= 18700
    io.AddMousePosEvent(at.x, at.y);
#else
    io.MousePos = {at.x, at.y};
    std::copy(buttons.begin(), buttons.end(), std::begin(io.MouseDown));
    io.KeyCtrl = (modifiers & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers & KMOD_SHIFT) != 0;
    io.KeyAlt = (modifiers & KMOD_LALT) != 0;
#endif
}

void ImGuiLayer::Parts::make_font_texture() {
    ImGuiIO& io = ImGui::GetIO();
    io.FontGlobalScale = 1 / pixels_per_unit;
    io.Fonts->Clear();
    for (const Font& face : faces) add_to_atlas(face, pixels_per_unit);
    unsigned char* pixels = nullptr;
    SDL_Point size{};
    io.Fonts->GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
    font.reset(SDL_CreateTexture(window.renderer(), SDL_PIXELFORMAT_RGBA32,
                                 SDL_TEXTUREACCESS_STATIC, size.x, size.y));
    SDL_UpdateTexture(font.get(), nullptr, pixels, size.x * 4);
    SDL_SetTextureBlendMode(font.get(), SDL_BLENDMODE_BLEND);
}

void ImGuiLayer::Parts::draw_list(Canvas& canvas, const ImDrawList& list) const {
    const auto pixel = [&](float units) { return static_cast<int>(units * pixels_per_unit); };
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& box = command.ClipRect;
        const SDL_Rect clip{pixel(box.x), pixel(box.y), pixel(box.z) - pixel(box.x),
                            pixel(box.w) - pixel(box.y)};
        if (clip.w <= 0 || clip.h <= 0) continue;
        SDL_RenderSetClipRect(window.renderer(), &clip);
        if (command.UserCallback != nullptr) {
            (*static_cast<const std::function<void(Canvas&)>*>(command.UserCallbackData))(canvas);
        } else if (command.ElemCount > 0) {
            draw_triangles(window.renderer(), font.get(), list, command);
        }
    }
}

ImGuiLayer::ImGuiLayer(Window& window) : parts_(std::make_unique<Parts>(Parts{window})) {
    allow_small_sizes(window.handle());
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // This back end only reads input, and wants no more than the window whatever its name says.
    ImGui_ImplSDL2_InitForVulkan(window.handle());
    SDL_StartTextInput();
}

ImGuiLayer::~ImGuiLayer() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiLayer::add_font(Font font) { parts_->faces.push_back(font); }

float ImGuiLayer::scale_at(float wanted_zoom) const {
    const Window& window = parts_->window;
    const int index = std::max(SDL_GetWindowDisplayIndex(window.handle()), 0);
    SDL_Rect display{};
    SDL_GetDisplayBounds(index, &display);
    // A desktop with points of its own has allowed for the density already.
    float dpi = 0;
    if (window.pixels_per_point() <= 1) SDL_GetDisplayDPI(index, nullptr, nullptr, &dpi);
    const float wanted =
        wanted_zoom * window.pixels_per_point() *
        display_scale({static_cast<float>(display.w), static_cast<float>(display.h)}, dpi);
    // In steps, as each new scale means rasterising the fonts again.
    const float fit =
        std::min(window.pixels().x / least_gui_size.x, window.pixels().y / least_gui_size.y);
    return std::max(std::min(wanted, std::floor(fit * 20) / 20), 0.5F);
}

std::vector<Input> ImGuiLayer::take_input() {
    // ImGui looks at the keys and buttons once a frame, and would miss a quick tap. So a press ends
    // the frame's input, and waits for the next frame if anything came before it.
    std::vector<Input> inputs;
    std::optional<SDL_Event>& put_back = parts_->put_back;
    for (bool is_first = true;; is_first = false) {
        SDL_Event event = put_back.value_or(SDL_Event{});
        if (!std::exchange(put_back, std::nullopt) && SDL_PollEvent(&event) == 0) break;
        if (is_press(event) && !is_first) {
            put_back = event;
            break;
        }
        parts_->follow(event);
        if (event.type != SDL_MOUSEMOTION) pass_to_imgui(event);
        // Whatever it was, the window is to be drawn again.
        inputs.push_back(parts_->window.read(event).value_or(Exposed{}));
        if (is_press(event)) break;
    }
    return inputs;
}

void ImGuiLayer::begin_frame(float seconds) {
    const float scale = scale_at(zoom);
    if (std::exchange(parts_->pixels_per_unit, scale) != scale || !parts_->font)
        parts_->make_font_texture();
    parts_->painters.clear();
    ImGui_ImplSDL2_NewFrame();
    parts_->feed();
    ImGui::GetIO().DeltaTime = std::max(seconds, 1e-4F);
    ImGui::NewFrame();
}

void ImGuiLayer::paint(std::function<void(Canvas&)> painter) {
    ImGui::GetWindowDrawList()->AddCallback([](const ImDrawList*, const ImDrawCmd*) {},
                                            &parts_->painters.emplace_back(std::move(painter)));
}

void ImGuiLayer::picture(std::string name, const Rect& area, const ImageStyle& style) {
    paint([name = std::move(name), pixels = in_pixels(area), style](Canvas& canvas) {
        const float unit = canvas.pixel();
        canvas.image(name,
                     {pixels.x * unit, pixels.y * unit, pixels.width * unit, pixels.height * unit},
                     style);
    });
}

void ImGuiLayer::draw(const std::function<void(Canvas&)>& guest) {
    Window& window = parts_->window;
    Canvas& canvas = guest ? window.begin_frame() : window.begin_frame(parts_->pixels_per_unit);
    if (guest) guest(canvas);
    SDL_RenderSetViewport(window.renderer(), nullptr);

    ImGui::Render();
    ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        for (ImDrawVert& vertex : data.CmdLists[i]->VtxBuffer)
            vertex.pos = {vertex.pos.x * parts_->pixels_per_unit,
                          vertex.pos.y * parts_->pixels_per_unit};
        parts_->draw_list(canvas, *data.CmdLists[i]);
    }
    SDL_RenderSetClipRect(window.renderer(), nullptr);
}

Rect ImGuiLayer::in_pixels(const Rect& area) const {
    const float scale = parts_->pixels_per_unit;
    return {area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

}  // namespace platform
}  // namespace sortie
