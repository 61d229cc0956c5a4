#include "rulesets/grid/view/attack_lines.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

constexpr float march_speed = 22;

/// The cells of one row or column that an attack runs along.
struct Stretch {
    bool is_arc = false;
    bool is_row = false;
    int line = 0;
    int first = 0;
    int last = 0;
    int lane = 0;

    bool is_in_line_with(const Stretch& other) const {
        return is_arc == other.is_arc && is_row == other.is_row && line == other.line;
    }
    bool meets(const Stretch& other) const {
        return is_in_line_with(other) && first < other.last && other.first < last;
    }
};

/// Between neighbours there is no room for an arc.
bool is_arc(const Ability& ability, Cell from, Cell to) {
    return is_lobbed(ability) && steps_between(from, to) > 1;
}

Body body_of(const Threat& threat) { return {threat.from, threat.enemy.size}; }

/// Empty for an attack that runs along no row or column.
Stretch stretch_of(const Ability& ability, Cell from, Cell to) {
    const bool arcs = is_arc(ability, from, to);
    if (from.y == to.y) return {arcs, true, from.y, std::min(from.x, to.x), std::max(from.x, to.x)};
    if (from.x == to.x)
        return {arcs, false, from.x, std::min(from.y, to.y), std::max(from.y, to.y)};
    return {};
}

float shaft_width(const BoardProjection& view) { return std::clamp(view.art(5.5F), 2.5F, 7.0F); }
float head_length(const BoardProjection& view) { return std::clamp(view.art(17), 7.0F, 24.0F); }

void draw_head(Canvas& canvas, const BoardProjection& view, const AttackLine& line) {
    const float length = platform::length_of(line.path);
    const Path end = platform::section(line.path, std::max(length - 4, 0.0F), length);
    if (end.size() < 2) return;
    const Vec2 back = (end.front() - end.back()).unit() * head_length(view);
    const Vec2 tip = end.back();
    // With a stem, as a bare triangle does not say which of its corners is the point.
    const Vec2 wing = back.across() * 0.56F;
    const Vec2 stem = back.across() * 0.2F;
    const Vec2 neck = tip + back;
    const Vec2 tail = tip + back * 1.75F;
    const Path head{tip,         neck - wing, neck - stem, tail - stem,
                    tail + stem, neck + stem, neck + wing};
    const float opacity = line.colour.alpha;
    fill_concave(canvas, platform::offset(head, 2.2F), palette::ink.faded(opacity));
    fill_concave(canvas, platform::offset(head, 0.9F), palette::white.faded(opacity));
    fill_concave(canvas, head, line.colour);
}

void draw_dots(Canvas& canvas, const BoardProjection& view, const AttackLine& line, float clock) {
    const float radius = shaft_width(view) * 0.62F;
    const float pitch = 4 + 3.6F * radius;
    const float start = std::fmod(clock * march_speed, pitch);
    const float length = platform::length_of(line.path) - 2 * head_length(view) - start;
    for (int i = 0; static_cast<float>(i) * pitch < length; ++i) {
        const Path flown = platform::section(line.path, 0, start + static_cast<float>(i) * pitch);
        if (flown.empty()) continue;
        fill(canvas, platform::circle(flown.back(), radius * 1.4F),
             palette::ink.faded(line.colour.alpha));
        fill(canvas, platform::circle(flown.back(), radius),
             line.colour.toward(palette::white.faded(line.colour.alpha), 0.3F));
    }
}

}  // namespace

float lob_height(Cell from, Cell to) {
    return 36 + 12 * (centre_of(to) - centre_of(from)).length();
}

AttackLine attack_line(const BoardProjection& view, const Ability& ability, Body from, Cell to,
                       float aside) {
    const Cell muzzle = from.nearest_to(to);
    if (muzzle == to) return {};
    const Vec2 way = (centre_of(to) - centre_of(muzzle)).unit();
    const bool arcs = is_arc(ability, muzzle, to);
    // At the height of a body, it clears the plates at the pieces' feet.
    const Vec2 shift = view.along(Vec2{std::abs(way.y), std::abs(way.x)} * (arcs ? 0 : aside)) -
                       Vec2{0, view.art(view.is_flat() ? 6 : 22)};
    const Vec2 start = view.to_screen(muzzle) + shift;
    const Vec2 end = view.to_screen(to) + shift;
    if (!arcs) {
        // From below it stops short of its target's plate.
        const float from_below = view.is_flat() ? 0.46F : 0.34F;
        const float short_by = view.along(way).y < 0 ? from_below : 0.24F;
        return {{start, end - view.along(way * short_by)}};
    }
    // Seen from above, an arc up or down a column would be a straight line, so it bows sideways.
    const bool bows = std::abs(end.x - start.x) < 1;
    const float height =
        view.art(lob_height(muzzle, to) * (view.is_flat() || bows ? 0.6F : 1) + 150 * aside);
    const auto turned = [bows](Vec2 point) { return bows ? Vec2{point.y, point.x} : point; };
    Path arc = platform::arc(turned(start), turned(end), height);
    for (Vec2& point : arc) point = turned(point);
    return {platform::section(arc, view.art(22), platform::length_of(arc) - view.art(12)), true};
}

std::vector<AttackLine> attack_lines(const BoardProjection& view, const Scenario& scenario,
                                     const std::vector<Threat>& threats) {
    std::vector<std::pair<const Threat*, Stretch>> placed;
    for (const Threat& threat : threats) {
        if (!threat.target) continue;
        Stretch own = stretch_of(scenario.ability(threat.enemy.intent.ability),
                                 body_of(threat).nearest_to(*threat.target), *threat.target);
        const auto is_in_the_way = [&](const auto& other) {
            return other.second.lane == own.lane && other.second.meets(own);
        };
        while (std::any_of(placed.begin(), placed.end(), is_in_the_way)) ++own.lane;
        placed.emplace_back(&threat, own);
    }
    std::vector<AttackLine> lines;
    for (const auto& [threat, own] : placed) {
        int last_lane = 0;
        for (const auto& other : placed) {
            if (own.first < own.last && other.second.is_in_line_with(own))
                last_lane = std::max(last_lane, other.second.lane);
        }
        const auto lanes = static_cast<float>(last_lane + 1);
        const float aside =
            (static_cast<float>(own.lane) - (lanes - 1) / 2) * std::min(0.26F, 0.8F / lanes);
        AttackLine& line =
            lines.emplace_back(attack_line(view, scenario.ability(threat->enemy.intent.ability),
                                           body_of(*threat), *threat->target, aside));
        line.threat = threat;
        line.colour =
            palette::threat.faded(threat->prospect == Threat::Prospect::forestalled ? 0.3F : 1);
    }
    return lines;
}

void draw_behind_pieces(Canvas& canvas, const BoardProjection& view,
                        const std::vector<AttackLine>& lines, float clock) {
    const float width = shaft_width(view);
    for (const AttackLine& line : lines) {
        if (line.is_lob || line.path.empty()) continue;
        const Path shaft =
            platform::section(line.path, 0, platform::length_of(line.path) - head_length(view) / 2);
        stroke(canvas, shaft, width + 3, palette::ink.faded(0.9F * line.colour.alpha));
        stroke(canvas, shaft, width, line.colour);
        dashed(canvas, shaft, width / 3, 2.4F * width, clock * march_speed,
               palette::white.faded(0.85F * line.colour.alpha));
    }
}

void draw_over_pieces(Canvas& canvas, const BoardProjection& view,
                      const std::vector<AttackLine>& lines, float clock) {
    for (const AttackLine& line : lines) {
        if (line.is_lob) draw_dots(canvas, view, line, clock);
        if (!line.path.empty()) draw_head(canvas, view, line);
    }
}

}  // namespace sortie::grid
