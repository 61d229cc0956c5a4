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

// These carry meaning, and `set_look` changes them.
inline Colour friendly = Colour::hex(0x3fb6d8);
inline Colour hostile = Colour::hex(0xe5533d);
inline Colour threat = Colour::hex(0xf23e2c);   ///< On the board, where `hostile` is too dull.
inline Colour warning = Colour::hex(0xff9483);  ///< `hostile` is too dark for text on a panel.
inline Colour amber = Colour::hex(0xf5b942);
inline Colour aim = Colour::hex(0xfb9a36);
inline Colour good = Colour::hex(0x7fd67a);

constexpr Colour flame = Colour::hex(0xff8a30);
constexpr Colour water = Colour::hex(0x2f7fa8);
constexpr Colour ice = Colour::hex(0xbfeeff);
constexpr Colour smoke = Colour::hex(0xd5d8e2);
constexpr Colour dust = Colour::hex(0xe6d2a8);
constexpr Colour cliff = Colour::hex(0x5d3d2e);
constexpr Colour haze = Colour::hex(0x77689c);
constexpr Colour abyss = Colour::hex(0x0b0a12);

}  // namespace palette

namespace type {

inline Font display{40, platform::Weight::bold, 28};
inline Font heading{20, platform::Weight::bold, 16};
inline Font strong{16, platform::Weight::bold, 13};
inline Font lead{16, platform::Weight::medium, 14};
inline Font body{14, platform::Weight::medium, 13};
inline Font caption{13, platform::Weight::medium, 12};
inline Font tag{13, platform::Weight::bold, 12};
/// For figures on the board, which must keep to their cell whatever the look.
constexpr Font figure{13, platform::Weight::bold, 13};

}  // namespace type

constexpr float corner_radius = 8;

struct Look {
    bool large_text = false;
    bool colour_blind = false;
    bool reduced_motion = false;
};

/// There is one window, and so one look, which the palette and the type scale follow.
void set_look(const Look& wanted);
const Look& look();

/// A length that holds small text, and so grows with it.
inline float grown(float length) { return look().large_text ? std::round(length * 1.25F) : length; }

}  // namespace sortie::ui
