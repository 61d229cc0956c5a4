#pragma once

#include "platform/shapes.hpp"

namespace sortie::ui {

using platform::Canvas;
using platform::Colour;
using platform::Font;
using platform::Path;
using platform::Rect;
using platform::Vec2;

namespace palette {

constexpr Colour ink = Colour::hex(0x10151d);
constexpr Colour panel = Colour::hex(0x1a2230);
constexpr Colour raised = Colour::hex(0x273246);
constexpr Colour rule = Colour::hex(0x3c4a63);
constexpr Colour muted = Colour::hex(0xa3aec0);
constexpr Colour cream = Colour::hex(0xf3ead8);
constexpr Colour white = Colour::hex(0xffffff);

constexpr Colour friendly = Colour::hex(0x3fb6d8);
constexpr Colour hostile = Colour::hex(0xe5533d);
constexpr Colour amber = Colour::hex(0xf5b942);
constexpr Colour flame = Colour::hex(0xff8a30);
/// `hostile` is too dark to be read as small text on a panel.
constexpr Colour warning = Colour::hex(0xff9483);

constexpr Colour good = Colour::hex(0x7fd67a);
constexpr Colour water = Colour::hex(0x2f7fa8);
constexpr Colour ice = Colour::hex(0xbfeeff);
constexpr Colour smoke = Colour::hex(0xd5d8e2);
constexpr Colour dust = Colour::hex(0xe6d2a8);
constexpr Colour cliff = Colour::hex(0x5d3d2e);
constexpr Colour haze = Colour::hex(0x77689c);
constexpr Colour abyss = Colour::hex(0x0b0a12);

}  // namespace palette

namespace type {

constexpr Font display{40, platform::Weight::bold};
constexpr Font heading{20, platform::Weight::bold};
constexpr Font strong{16, platform::Weight::bold};
constexpr Font body{14, platform::Weight::medium};
constexpr Font caption{13, platform::Weight::medium};
constexpr Font tag{13, platform::Weight::bold};

}  // namespace type

constexpr float corner_radius = 8;

}  // namespace sortie::ui
