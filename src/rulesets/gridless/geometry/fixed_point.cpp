#include "rulesets/gridless/geometry/fixed_point.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

namespace sortie::gridless {
namespace {

constexpr Length slopes = 64;

/// The angle of each slope from 0 to 1, by Euler's series for the arctangent.
constexpr auto slope_angles = [] {
    constexpr unsigned spare_bits = 40;
    std::array<Angle, slopes + 1> angles{};
    for (Length rise = 0; rise <= slopes; ++rise) {
        const Wide square = squared(rise) + squared(slopes);
        Wide sum = 0;
        Wide term = (Wide{rise} * slopes << (angle_bits + spare_bits)) / square;
        for (Wide even = 2; term > 0; even += 2) {
            sum += term;
            term = term * even * squared(rise) / ((even + 1) * square);
        }
        angles[static_cast<std::size_t>(rise)] = static_cast<Angle>(sum >> spare_bits);
    }
    return angles;
}();
static_assert(quarter_turn / 2 == slope_angles.back());

int bits_in(Length size) { return 64 - std::countl_zero(static_cast<std::uint64_t>(size)); }

Length product(Length a, Length b, unsigned bits) {
    return static_cast<Length>((Wide{a} * b) >> bits);
}

/// For a rise of 0 up to the run: the nearest slope in the table, and a series for the rest.
Angle arctangent(Length rise, Length run) {
    const int excess = std::max(bits_in(run) - 55, 0);
    rise >>= excess;
    run >>= excess;
    const Length slope = (rise * slopes + run / 2) / run;
    const auto rest = static_cast<Angle>(Wide{rise * slopes - slope * run} *
                                         (Wide{1} << angle_bits) / (run * slopes + slope * rise));
    const Angle square = product(rest, rest, angle_bits);
    const Angle third = product(rest, square, angle_bits);
    const Angle fifth = product(third, square, angle_bits);
    return slope_angles[static_cast<std::size_t>(slope)] + rest - third / 3 + fifth / 5 -
           product(fifth, square, angle_bits) / 7;
}

/// 2^60 over each factorial.
constexpr auto taylor_terms = [] {
    std::array<Length, 20> terms{Length{1} << Direction::bits};
    for (std::size_t i = 1; i < terms.size(); ++i) terms[i] = terms[i - 1] / static_cast<Length>(i);
    return terms;
}();

}  // namespace

Shape refined(Shape shape) {
    shape.circle = {refined(shape.circle.centre), refined(shape.circle.radius)};
    for (Point& corner : shape.corners) corner = refined(corner);
    return shape;
}

Point nearest_point(FinePoint point) {
    const auto nearest = [](Nano at) {
        return (at + (at < 0 ? -nano_per_micro : nano_per_micro) / 2) / nano_per_micro;
    };
    return {nearest(point.x), nearest(point.y)};
}

Angle angle_of(Point way) {
    if (way == Point{}) return 0;
    const Length x = std::abs(way.x);
    const Length y = std::abs(way.y);
    Angle angle = y <= x ? arctangent(y, x) : quarter_turn - arctangent(x, y);
    if (way.x < 0) angle = half_turn - angle;
    return wrapped(way.y < 0 ? -angle : angle);
}

Angle arc_turn(Nano radius, Nano length) {
    if (radius == 0) return full_turn;
    return static_cast<Angle>(
        std::min<Wide>(Wide{length} * (Wide{1} << angle_bits) / std::abs(radius), full_turn));
}

Direction Direction::at(Angle angle) {
    angle = wrapped(angle);
    const Angle quarters = (angle + quarter_turn / 2) / quarter_turn;
    const Length rest = (angle - quarters * quarter_turn) * (1 << (bits - angle_bits));
    const Length square = product(rest, rest, bits);
    Point unit;
    for (std::size_t power = taylor_terms.size(); power > 0; power -= 2) {
        unit = {taylor_terms[power - 2] - product(unit.x, square, bits),
                taylor_terms[power - 1] - product(unit.y, square, bits)};
    }
    unit.y = product(unit.y, rest, bits);
    for (Angle i = 0; i < quarters; ++i) unit = across(unit);
    return {unit};
}

std::optional<Tangent> tangent(const Pivot& from, const Pivot& to, Nano slack) {
    const FinePoint way = to.centre - from.centre;
    const Nano step = to.radius - from.radius;
    const Wide square = dot(way, way);
    if (square == 0 || square < squared(std::max<Nano>(std::abs(step) - slack, 0)))
        return std::nullopt;
    const Wide length_squared = std::max<Wide>(square - squared(step), 0);

    // Scaled up first, so that a short way gives as true a heading as a long one.
    const int shift = 60 - bits_in(std::max(std::abs(way.x), std::abs(way.y)));
    const Point large = way * (Length{1} << shift);
    const Wide large_square = dot(large, large);
    const Length large_length = floor_root(length_squared << (2 * shift));
    const Length large_step =
        length_squared > 0 ? step * (Length{1} << shift) : sign(step) * floor_root(large_square);
    const Wide divisor = large_square >> Direction::bits;
    const Point factors{large_length, large_step};
    const Direction heading{{static_cast<Length>(dot(factors, large) / divisor),
                             static_cast<Length>(cross(factors, large) / divisor)}};
    const Nano length = large_length >> shift;
    return Tangent{heading, squared(length) < length_squared ? length + 1 : length};
}

Segment Segment::between(FinePoint from, FinePoint to) {
    const Tangent way = tangent({from, 0}, {to, 0}).value_or(Tangent{});
    return {from, way.heading, way.length};
}

Crossings crossings(const Circle& circle, const Segment& segment) {
    const Nano aside = segment.heading.aside(circle.centre - segment.from);
    if (std::abs(aside) >= circle.radius) return {};
    const Nano ahead = segment.heading.ahead(circle.centre - segment.from);
    const Nano half = floor_root(squared(circle.radius) - squared(aside));
    const auto at = [&](Nano offset) -> std::optional<Angle> {
        if (ahead + offset < 0 || ahead + offset > segment.length) return std::nullopt;
        return wrapped(segment.heading.angle() + angle_of({offset, -aside}));
    };
    return {at(-half), at(half)};
}

Crossings crossings(const Circle& circle, const Circle& other) {
    const Wide square = squared_distance(circle.centre, other.centre);
    if (square >= squared(circle.radius + other.radius) ||
        square <= squared(circle.radius - other.radius))
        return {};
    const auto ahead = static_cast<Nano>((square + squared(circle.radius) - squared(other.radius)) /
                                         (2 * Wide{floor_root(square)}));
    const Angle spread =
        angle_of({ahead, floor_root(std::max<Wide>(squared(circle.radius) - squared(ahead), 0))});
    const Angle middle = angle_of(other.centre - circle.centre);
    return {wrapped(middle - spread), wrapped(middle + spread)};
}

}  // namespace sortie::gridless
