#pragma once

#include <cstdint>

#include <imgui.h>

#include "platform/imgui/imgui_layer.hpp"
#include "ui/theme.hpp"

// The game's palette and type scale, for ImGui.

namespace sortie::editor {

using ui::Colour;
using ui::Rect;
using ui::Vec2;
namespace palette = ui::palette;

constexpr float row_height = 26;

inline ImVec2 im(Vec2 point) { return {point.x, point.y}; }
inline ImVec4 im(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }
inline ImU32 packed(Colour colour) { return ImGui::GetColorU32(im(colour)); }
inline Vec2 vec(ImVec2 point) { return {point.x, point.y}; }

enum class Face : std::uint8_t { body, strong, heading, caption };
ImFont* font_of(Face face);

void apply_style(platform::ImGuiLayer& gui);

}  // namespace sortie::editor
