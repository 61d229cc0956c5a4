#include "view/looks/models.hpp"

namespace sortie::looks {
namespace {

using namespace paint;

enum class Gear : std::uint8_t {
    tracks,
    wheels,
    six_wheels,
    two_legs,
    four_legs,
    wings,
    rotors,
    base
};

class Machine {
public:
    Machine(SvgBuilder& svg, const Role& role, Dice& dice)
        : svg_(svg),
          role_(role),
          gear_(static_cast<Gear>(role.flies ? 5 + dice.below(2) : dice.below(5))),
          hull_(dice.below(4)),
          cab_(dice.below(4)),
          weapon_(dice.below(3)),
          extra_(dice.below(5)),
          colour_(dice.one_of({0x3aa9d6, 0x2f93d8, 0x33b5c9, 0x4a8ae0})),
          trim_(dice.one_of({0xe9edf2, 0xf0b53d, 0xe9edf2, 0x9fe6d0})),
          length_(dice.between(44, 54)),
          width_(dice.between(26, 33)),
          height_(dice.between(12, 16)) {
        if (!role.moves && !role.flies) gear_ = Gear::base;
        if (role.allegiance == Allegiance::neutral) colour_ = Colour::hex(0x7fa36b);
        if (gear_ == Gear::two_legs || gear_ == Gear::four_legs || gear_ == Gear::base)
            length_ -= 12;
        if (svg.is_overhead()) width_ += 10;  // A token is small, and its colour must carry.
        if (gear_ == Gear::wings) width_ -= 8;
        if (gear_ == Gear::two_legs) floor_ = 28;
        if (gear_ == Gear::four_legs) floor_ = 15;
        if (role.flies) floor_ = 22;
    }

    void draw() {
        draw_gear(-1);
        const bool hides_gear =
            svg_.is_overhead() || gear_ == Gear::two_legs || gear_ == Gear::base;
        if (hides_gear) draw_gear(1);
        draw_hull();
        if (!hides_gear) draw_gear(1);
        draw_extra();
        if (role_.arms == Arms::artillery) return draw_artillery();
        draw_cab();
        if (role_.arms == Arms::melee) draw_melee();
        if (role_.arms == Arms::gun) draw_gun();
        if (role_.arms == Arms::beam) draw_lens();
    }

private:
    Point deck(float along, float across = 0, float up = 0) const {
        return {along * length_ / 2, across * width_ / 2, floor_ + height_ + up};
    }
    Point nose(float ahead, float across = 0, float up = 0) const {
        return {length_ / 2 + ahead, across, floor_ + 5 + up};
    }

    void draw_wheel(float x, float side, float radius) {
        const Point hub{x, side * (width_ / 2 + 6), radius};
        svg_.tube(hub - Point{0, side * 8, 0}, hub, radius, radius, rubber, 14);
        if (side > 0) svg_.plate(disc(hub, {0, 1, 0}, radius * 0.45F, 10), steel);
        for (const float tread : {-0.5F, 0.0F, 0.5F}) {
            if (svg_.is_overhead())
                svg_.decal(slab(hub + Point{tread * radius, -side * 4, 0}, 1.3F, 6), steel);
        }
    }

    void draw_track(float side) {
        const float x = length_ / 2;
        const float y = side * (width_ / 2 + 7);
        const Ring outer{{x - 4, y, 0},  {x + 2, y, 6},  {x - 1, y, 13},
                         {1 - x, y, 13}, {-x - 2, y, 6}, {4 - x, y, 0}};
        svg_.solid(shifted(outer, {0, -side * 9, 0}), outer, iron);
        for (int i = -4; i <= 4; ++i) {
            const float along = static_cast<float>(i) * (x - 5) / 4;
            svg_.decal(slab({along, y - side * 4.5F, 13}, 1.4F, 8), soot.faded(0.7F));
            if (side > 0 && i % 2 == 0) svg_.plate(disc({along, y, 6}, {0, 1, 0}, 3.8F, 10), steel);
        }
    }

    void draw_leg(Point hip, Point knee, Point foot) {
        svg_.block(slab(foot + Point{2, 0, 0}, 15, 10, 0.2F), 5, iron, 0.75F);
        svg_.limb({foot + upward * 5, knee, hip}, 5.5F, steel);
        svg_.ball(knee, 4.4F, trim_);
    }

    void draw_wing(float side) {
        const float root = side * width_ / 2;
        const float sweep = static_cast<float>(extra_) * 4 - 4;
        const float z = floor_ + 6;
        svg_.block(
            {{12, root, z}, {-12, root, z}, {-10 - sweep, side * 42, z}, {2 - sweep, side * 42, z}},
            2.5F, enamel);
        svg_.block(slab({-4 - sweep, side * 41, z}, 19, 6, 0.3F), 5, colour_, 0.85F);
    }

    void draw_rotor(Point hub) {
        svg_.limb({{hub.x * 0.4F, hub.y * 0.4F, floor_ + 6}, hub}, 3.5F, steel);
        svg_.tube(hub - upward * 4, hub + upward * 3, 3, 4.5F, trim_, 8);
        svg_.plate(disc(hub + upward * 4, upward, 12, 18), enamel.faded(0.45F));
        svg_.limb({hub + Point{-9, 4, 4}, hub + Point{9, -4, 4}}, 1.4F, iron);
    }

    void draw_gear(float side) {
        const float y = side * width_ / 2;
        if (gear_ == Gear::tracks) draw_track(side);
        if (gear_ == Gear::wings) draw_wing(side);
        if (gear_ == Gear::two_legs)
            draw_leg({0, y * 0.7F, floor_}, {11 - side * 6, y + side * 3, 15},
                     {5 - side * 10, y + side * 4, 0});
        if (gear_ == Gear::base && side < 0)
            svg_.tube({}, upward * floor_, length_ * 0.72F, length_ * 0.58F, iron, 8);
        for (const float end : {-1.0F, 0.0F, 1.0F}) {
            const float x = end * length_ * 0.34F;
            if (gear_ == Gear::six_wheels) draw_wheel(x, side, 7.5F);
            if (end == 0) continue;
            if (gear_ == Gear::wheels) draw_wheel(x * 0.9F, side, end < 0 ? 11 : 9);
            if (gear_ == Gear::rotors) draw_rotor({x * 1.2F, y + side * 13, floor_ + 9});
            if (gear_ == Gear::four_legs)
                draw_leg({x * 0.8F, y, floor_ + 4}, {x * 1.4F, y + side * 8, 19},
                         {x * 1.6F, y + side * 10, 0});
        }
    }

    void draw_hull() {
        const float x = length_ / 2;
        const float y = width_ / 2;
        Ring base = slab({0, 0, floor_}, length_, width_, hull_ == 0 ? 0.1F : 0.3F);
        if (hull_ >= 2 || gear_ == Gear::wings)
            base = shifted({{x + 3, y * 0.4F},
                            {x * 0.1F, y * 1.1F},
                            {-x, y * 0.8F},
                            {-x, -y * 0.8F},
                            {x * 0.1F, -y * 1.1F},
                            {x + 3, -y * 0.4F}},
                           upward * floor_);
        const Ring waist = shifted(base, upward * (height_ * 0.4F));
        svg_.solid(shifted(base, {}, 0.92F), waist, colour_.toward(iron, 0.45F));
        svg_.solid(waist, shifted(base, {-2, 0, height_}, hull_ == 3 ? 0.7F : 0.82F), colour_);
        for (const float side : both_sides) {
            svg_.decal(slab(deck(-0.08F, side * 0.16F), length_ * 0.66F, 2.4F), trim_);
            svg_.glow({x - 1, side * y * 0.42F, floor_ + height_ * 0.55F}, 1.5F, spark);
        }
    }

    void draw_extra() {
        const Point corner = deck(-0.68F, -0.5F);
        if (role_.explodes) {
            svg_.tube(deck(-0.6F), deck(-0.6F, 0, 20), 9, 9, ember);
            return svg_.glow(deck(-0.6F, 0, 20), 3, spark);
        }
        if (extra_ == 0) {
            const Point tip = corner + Point{-4, 0, 32};
            svg_.limb({corner, tip}, 1.2F, iron);
            return svg_.plate({tip, tip + Point{-15, 5, -6}, tip - upward * 11}, gold);
        }
        if (extra_ == 1)
            return svg_.tube(deck(-0.72F, -0.8F, 5), deck(-0.72F, 0.8F, 5), 6.5F, 6.5F, trim_);
        for (const float side : both_sides) {
            const Point at = deck(-0.68F, side * 0.5F);
            if (extra_ == 2) barrel(svg_, at, at + Point{-7, 0, 21}, 2.8F, steel);
            if (extra_ == 3) svg_.spike(at, at + Point{-17, side * 9, 19}, 6, trim_);
            if (extra_ == 4)
                svg_.block(slab(at + Point{-2, side * 4, -3}, 15, 11, 0.15F), 13, trim_, 0.8F);
        }
    }

    void draw_cab() {
        const Point at = deck(0);
        if (cab_ == 0) {
            svg_.block(slab(at, 21, 19), 15, enamel, 0.8F);
            svg_.plate({at + Point{10, -7, 4}, at + Point{10, 7, 4}, at + Point{8.7F, 6, 13},
                        at + Point{8.7F, -6, 13}},
                       glass);
            svg_.plate({at + Point{-7, 9, 4}, at + Point{7, 9, 4}, at + Point{6, 7.9F, 13},
                        at + Point{-6, 7.9F, 13}},
                       glass);
            return svg_.block(slab(at + upward * 15, 7, 7, 0.2F), 3, gold, 0.8F);
        }
        if (cab_ == 1) {
            svg_.tube(at, at + upward * 4, 12, 11.5F, trim_, 14);
            return svg_.ball(at + upward * 9, 8.5F, Colour::hex(0x5fd0f0));
        }
        if (cab_ == 2) {
            svg_.tube(at, at + upward * 12, 13, 9, enamel, 6);
            svg_.tube(at + upward * 12, at + upward * 14, 5, 4.5F, colour_);
            return svg_.glow(at + upward * 14, 1.8F, plasma);
        }
        svg_.ball(at + upward * 9, 10.5F, enamel);
        svg_.limb({at + Point{7, -6, 11}, at + Point{10, 0, 10}, at + Point{7, 6, 11}}, 3.4F,
                  glass);
        svg_.limb({at + Point{-10, 0, 16}, at + Point{-4, 0, 21}, at + Point{3, 0, 21}}, 3.6F,
                  gold);
    }

    void draw_melee() {
        if (weapon_ == 0) {
            svg_.solid(slab(nose(8, 0, -5), 9, width_ + 14), slab(nose(4, 0, 11), 3, width_ + 10),
                       steel);
            for (const float across : {-0.45F, 0.0F, 0.45F})
                svg_.spike(nose(9, across * width_, -1), nose(20, across * width_, -3), 3.4F,
                           enamel);
            return;
        }
        if (weapon_ == 1) {
            svg_.tube(nose(-2, 0, 3), nose(6, 0, 3), 10, 8, steel);
            svg_.tube(nose(6, 0, 3), nose(13, 0, 3), 8, 5.2F, gold);
            return svg_.tube(nose(13, 0, 3), nose(25, 0, 3), 5.2F, 0.3F, enamel);
        }
        for (const float side : both_sides) {
            const Point fist = nose(9, side * width_ * 0.45F, 1);
            svg_.limb(
                {deck(0.4F, side * 0.85F, -3), fist + Point{-9, side * 5, 6}, fist + upward * 4},
                4.5F, steel);
            svg_.block(slab(fist, 12, 12, 0.2F), 10, trim_, 0.85F);
            svg_.spike(fist + Point{5, 0, 5}, fist + Point{14, 0, 5}, 3.4F, steel);
        }
    }

    void draw_gun() {
        const Point breech = deck(0, 0, 5) + forward * 10;
        const Point muzzle = deck(1, 0, 6) + forward * (weapon_ == 0 ? 22.0F : 13.0F);
        if (weapon_ == 0) barrel(svg_, breech, muzzle, 3.2F, steel);
        for (const float side : both_sides) {
            const Point aside{0, side * (weapon_ == 1 ? 4.5F : width_ * 0.46F), 0};
            if (weapon_ == 2)
                svg_.block(slab(breech + aside + Point{-5, 0, -5}, 17, 8, 0.2F), 9, iron, 0.9F);
            if (weapon_ != 0)
                barrel(svg_, breech + aside + forward * 2, muzzle + aside, 2.5F, steel);
        }
    }

    void draw_lens() {
        const Point start = deck(0, 0, 6) + forward * 9;
        svg_.tube(start, start + forward * 9, 4, 11, enamel, 8);
        svg_.tube(start + forward * 9, start + forward * 27, 5, 0.4F, plasma, 4);
        svg_.glow(start + forward * 27, 2, plasma);
    }

    void draw_artillery() {
        const Point at = deck(0);
        svg_.tube(at, at + upward * 7, 13, 10, enamel, cab_ % 2 == 0 ? 6 : 12);
        if (weapon_ == 0) return barrel(svg_, at + upward * 6, at + Point{17, 0, 35}, 7.5F, steel);
        for (const float side : both_sides) {
            const Point foot = at + Point{-2, side * 5.5F, 7};
            barrel(svg_, foot,
                   foot + Point{weapon_ == 1 ? 18.0F : 14.0F, 0, weapon_ == 1 ? 31.0F : 20.0F},
                   4.2F, weapon_ == 1 ? steel : trim_);
            if (weapon_ == 2)
                svg_.spike(foot + Point{14, 0, 20}, foot + Point{21, 0, 30}, 3.8F, ember);
        }
    }

    SvgBuilder& svg_;
    const Role& role_;
    Gear gear_;
    int hull_;
    int cab_;
    int weapon_;
    int extra_;
    Colour colour_;
    Colour trim_;
    float length_;
    float width_;
    float height_;
    float floor_ = 9;
};

}  // namespace

void draw_machine(SvgBuilder& svg, const Role& role, Dice& dice) {
    Machine(svg, role, dice).draw();
}

}  // namespace sortie::looks
