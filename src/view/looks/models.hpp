#pragma once

#include <initializer_list>

#include "sortie/parts/random.hpp"
#include "view/looks/looks.hpp"

namespace sortie::looks {

namespace paint {

constexpr Colour steel = Colour::hex(0x8e98ad);
constexpr Colour iron = Colour::hex(0x4a5166);
constexpr Colour rubber = Colour::hex(0x33384a);
constexpr Colour enamel = Colour::hex(0xe9edf2);
constexpr Colour glass = Colour::hex(0x17466a);
constexpr Colour gold = Colour::hex(0xf0b53d);
constexpr Colour bone = Colour::hex(0xe6dccb);
constexpr Colour chitin = Colour::hex(0x55324a);
constexpr Colour ember = Colour::hex(0xff8a30);
constexpr Colour spark = Colour::hex(0xffc53d);
constexpr Colour plasma = Colour::hex(0x6cf0ff);
constexpr Colour soot = Colour::hex(0x161b24);

}  // namespace paint

/// The far side of a model and then the near one, as factors of y.
constexpr std::initializer_list<float> both_sides{-1.0F, 1.0F};
constexpr Point upward{0, 0, 1};
constexpr Point forward{1, 0, 0};

/// One draw to a statement, as compilers order a call's arguments differently.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    int below(int count) { return static_cast<int>(random_.below(static_cast<unsigned>(count))); }
    float between(float least, float most) {
        return least + (most - least) * static_cast<float>(below(101)) / 100;
    }
    Colour one_of(std::initializer_list<unsigned> colours) {
        return Colour::hex(colours.begin()[random_.below(colours.size())]);
    }

private:
    Random random_;
};

/// A tube with a dark bore.
inline void barrel(SvgBuilder& svg, Point from, Point to, float radius, Colour colour) {
    const Point way = (to - from).unit();
    svg.tube(from, to, radius, radius, colour);
    svg.tube(to - way * (2 + radius * 0.4F), to, radius * 1.25F, radius * 1.25F, colour);
    svg.decal(disc(to, way, radius * 0.85F, 12), paint::soot);
}

void draw_machine(SvgBuilder& svg, const Role& role, Dice& dice);
void draw_beast(SvgBuilder& svg, const Role& role, Dice& dice);
/// Cargo, and what stands about.
void draw_prop(SvgBuilder& svg, const Role& role, Dice& dice);

}  // namespace sortie::looks
