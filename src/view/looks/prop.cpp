#include "view/looks/models.hpp"

namespace sortie::looks {
namespace {

using namespace paint;

constexpr Colour timber = Colour::hex(0x9a6a3a);

void draw_crate(SvgBuilder& svg, Point at, Point size, Colour colour) {
    svg.block(slab(at, size.x, size.y), size.z, colour);
    svg.block(slab(at + upward * (size.z - 4), size.x + 2, size.y + 2), 4,
              colour.toward(bone, 0.2F));
    for (const float side : both_sides) {
        const Point strap = at + Point{side * size.x * 0.28F, 0, size.z};
        const Point near = strap + Point{0, size.y / 2 + 1, 0};
        svg.decal(slab(strap, 3, size.y + 2), iron);
        svg.decal({near - forward * 1.5F, near + forward * 1.5F, near + Point{1.5F, -1, -size.z},
                   near + Point{-1.5F, -1, -size.z}},
                  iron);
    }
    const Point label = svg.is_overhead() ? at : at + Point{size.x / 2, 0, size.z * 0.42F};
    svg.plate(disc(label, svg.is_overhead() ? upward : forward, size.z * 0.24F, 4), enamel);
}

void draw_cask(SvgBuilder& svg, Point at, float radius, float height, Colour colour, Colour hoop) {
    svg.tube(at, at + upward * (height * 0.36F), radius * 0.9F, radius, colour, 14);
    svg.tube(at + upward * (height * 0.36F), at + upward * (height * 0.62F), radius, radius, hoop,
             14);
    svg.tube(at + upward * (height * 0.62F), at + upward * height, radius, radius * 0.88F, colour,
             14);
    svg.plate(disc(at + upward * height, upward, radius * 0.68F, 14), colour.toward(soot, 0.2F));
    svg.ball(at + Point{radius * 0.2F, -radius * 0.3F, height}, radius * 0.15F, steel);
}

void draw_cargo(SvgBuilder& svg, const Role& role, Dice& dice) {
    const int kind = dice.below(4);
    const Colour colour = dice.one_of({0xe8b04a, 0xf0b53d, 0xdca03c});
    const float length = dice.between(34, 42);
    const float height = dice.between(22, 30);
    const Point bed{0, 0, role.moves ? 12.0F : 4.0F};
    const auto wheels = [&](float side) {
        for (const float x : {-14.0F, 14.0F}) {
            svg.tube({x, side * 20, 9}, {x, side * 25, 9}, 9, 9, rubber, 14);
            if (side > 0) svg.plate(disc({x, 25, 9}, {0, 1, 0}, 4, 10), steel);
        }
    };
    if (role.moves) wheels(-1);
    svg.block(slab(bed - upward * 4, length + 7, 40, 0.05F), 4, timber);
    if (kind == 0) draw_crate(svg, bed, {length, 33, height + 4}, colour);
    if (kind == 1) {
        draw_crate(svg, bed, {length, 34, 19}, colour.toward(timber, 0.3F));
        draw_crate(svg, bed + Point{-3, -2, 19}, {24, 22, height - 6}, colour);
    }
    if (kind == 2) {
        for (const Point at : {Point{-9, -9}, Point{10, -8}, Point{-1, 9}})
            draw_cask(svg, bed + at, 10.5F, height + 2 - at.x / 3, colour, iron);
    }
    if (kind == 3) {
        const Point axle = bed + upward * 16;
        for (const float along : {-0.5F, -0.1F, 0.1F})
            svg.tube(axle + forward * (along * length),
                     axle + forward * ((along == -0.1F ? 0.1F : along + 0.4F) * length), 16, 16,
                     along == -0.1F ? enamel : colour, 10);
        svg.plate(disc(axle + forward * (length / 2), forward, 7, 10), iron);
        svg.tube(axle + upward * 15, axle + upward * 21, 5, 5, steel);
    }
    if (role.moves) wheels(1);
    if (role.explodes) svg.glow(bed + upward * (height + 4), 3, ember);
}

void draw_explosive(SvgBuilder& svg, Dice& dice) {
    const int kind = dice.below(3);
    const Colour colour = dice.one_of({0xe0702c, 0xd9552e, 0xe58a2a});
    const float radius = dice.between(16, 20);
    Point fuse = upward * (radius * 2.2F);
    if (kind == 0) draw_cask(svg, {}, radius, fuse.z, colour, gold);
    if (kind == 1) {
        svg.tube({}, upward * 7, radius + 3, radius - 3, gold, 8);
        svg.ball(upward * (radius + 3), radius, iron);
        svg.tube(fuse - upward * 3, fuse + upward * 3, 6, 6, colour);
    }
    if (kind == 2) {
        for (const Point at : {Point{-7, -8}, Point{9, -5}, Point{-2, 9}})
            draw_cask(svg, at, 9.5F, fuse.z - 4 - at.x / 2, colour, soot.toward(iron, 0.6F));
        fuse = fuse + Point{-7, -8, 0};
    }
    svg.limb({fuse, fuse + Point{1, -2, 8}, fuse + Point{6, -7, 12}}, 1.8F, bone);
    svg.glow(fuse + Point{6, -7, 12}, 2.8F, ember);
}

void draw_landmark(SvgBuilder& svg, Dice& dice) {
    const int kind = dice.below(4);
    const Colour stone = dice.one_of({0x9a94a0, 0xa39a8c, 0x8793a0});
    const Colour gem = dice.one_of({0x7fd6a0, 0xb9a0f0, 0xe6d2a8});
    const float height = dice.between(38, 52);
    const int sides = 5 + dice.below(4);
    svg.tube({}, upward * 6, 25, 22, stone.toward(iron, 0.4F), sides);
    if (kind == 0) {
        svg.block(slab(upward * 6, 22, 22), height, stone, 0.65F);
        svg.block(slab(upward * (6 + height), 14.3F, 14.3F), 11, gem, 0.05F);
    }
    if (kind == 1) {
        for (const Point at :
             {Point{-7, -8, 0.75F}, Point{0, 0, 1}, Point{10, -5, 0.5F}, Point{-3, 11, 0.55F}}) {
            const Point foot{at.x, at.y, 6};
            const Point way{at.x * 0.7F, at.y * 0.7F, height * at.z * 0.8F};
            svg.tube(foot, foot + way, 6 * at.z + 1, 9 * at.z, gem, 5);
            svg.spike(foot + way, foot + way * 1.35F, 9 * at.z, gem);
        }
    }
    if (kind == 2) {
        svg.tube(upward * 6, upward * (height - 6), 16, 14, stone, sides + 2);
        svg.tube(upward * (height - 6), upward * (height + 14), 20, 0.5F, gem.toward(iron, 0.35F),
                 sides + 2);
    }
    if (kind == 3) {
        svg.tube(upward * 6, upward * (height - 14), 12, 7, stone, sides);
        svg.tube(upward * (height - 14), upward * (height - 7), 7, 16, stone, sides);
        svg.ball(upward * (height + 1), 9, gem);
    }
}

}  // namespace

void draw_prop(SvgBuilder& svg, const Role& role, Dice& dice) {
    if (role.is_cargo) return draw_cargo(svg, role, dice);
    role.explodes ? draw_explosive(svg, dice) : draw_landmark(svg, dice);
}

}  // namespace sortie::looks
