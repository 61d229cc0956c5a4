#include "rulesets/gridless/view/overlays.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "rulesets/gridless/view/rule_art.hpp"
#include "ui/gauges.hpp"
#include "ui/tween.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;
using platform::circle;
using platform::pi;

Path ring(Vec2 centre, float radius) { return closed(circle(centre, std::max(radius, 1.0F))); }

std::string cost_text(const Walk& way) {
    if (way.cost == way.length) return metres_text(way.length);
    // TRANSLATORS: The length of a move over slow ground, and how much of the move it uses up.
    return tr("{distance}, counts as {cost}",
              {{"distance", metres_text(way.length)}, {"cost", metres_text(way.cost)}});
}

std::string ap_left_text(int ap) { return tr("{amount} AP left", {{"amount", ap}}); }

std::string range_text(bool is_in_range, bool has_ap) {
    if (!is_in_range) return tr("Out of range");
    return has_ap ? tr("In range") : tr("In range, but no AP");
}

}  // namespace

float ArenaOverlays::size_of(const Piece& piece) const {
    return view_.piece_size(scenario_.unit(piece.unit).radius);
}

float ArenaOverlays::ring_radius(const Piece& piece, Length range) const {
    return view_.to_screen(range + range_allowance(scenario_, body_of(scenario_, piece), {}));
}

void ArenaOverlays::move_region(Regions& regions, const State& state, const Piece& piece,
                                Point from, Length spent, int ap_wanted) {
    const Unit& unit = scenario_.unit(piece.unit);
    const Colour colour = (piece.side == Side::blue ? palette::friendly : palette::warning)
                              .faded(piece.ap > 0 ? 1 : 0.35F);
    const Length move = move_of(scenario_, state, piece);
    const Length next = move * ap_for(move, spent + 1);
    // All of a pool would take it almost anywhere, which tells nothing.
    const Length usual = std::max(move * std::max(unit.ap, ap_wanted), next);
    const Length all = std::max(std::min(move_budget(scenario_, state, piece), usual), move);
    if (all > next) {
        const Region& far = regions.reach(state, piece, from, all - spent);
        draw_region(canvas_, view_, far, colour.faded(0.1F), 1.4F, colour.faded(0.6F));
    }
    if (next > all) return;
    const Region& near = regions.reach(state, piece, from, next - spent);
    draw_region(canvas_, view_, near, colour.faded(0.14F), 2.5F, colour);
}

void ArenaOverlays::move_label(const State& state, const Piece& piece) {
    const Length move = move_of(scenario_, state, piece);
    labels_.add({tr_in("label of a ring", "Move {distance}", {{"distance", metres_text(move)}}),
                 palette::friendly, "", view_.to_screen(piece.at), view_.to_screen(move), -pi / 3});
}

void ArenaOverlays::reach(Regions& regions, const State& state, const Piece& piece) {
    const Unit& unit = scenario_.unit(piece.unit);
    const Length range = longest_range(scenario_, state, piece);
    const Length move = move_of(scenario_, state, piece);
    const Vec2 centre = view_.to_screen(piece.at);
    const Colour colour = colour_of(piece.side);
    if (scenario_.content.long_moves && unit.ap > 1) {
        const Region& far = regions.reach(state, piece, piece.at, move * unit.ap);
        draw_region(canvas_, view_, far, colour.faded(0.1F), 1.4F, colour.faded(0.7F));
    }
    const Region& region = regions.reach(state, piece, piece.at, move);
    draw_region(canvas_, view_, region, colour.faded(0.12F), 2.5F, colour);
    dashed(canvas_, ring(centre, ring_radius(piece, range)), 2.2F, 10, 0, palette::warning);
    labels_.add({tr_in("label of a ring", "Its move {distance}", {{"distance", metres_text(move)}}),
                 palette::warning, "", centre, view_.to_screen(move), pi * 0.7F});
    labels_.add(
        {tr_in("label of a ring", "Its range {distance}", {{"distance", metres_text(range)}}),
         palette::warning, "", centre, ring_radius(piece, range), pi * 0.8F});
}

void ArenaOverlays::range_ring(const State& state, const Piece& piece, Weapon weapon) {
    const Length range = range_of(scenario_, state, piece, weapon);
    const Vec2 centre = view_.to_screen(piece.at);
    const float radius = ring_radius(piece, range);
    dashed(canvas_, ring(centre, radius), 2.2F, 10, 0,
           palette::amber.faded(piece.ap > 0 ? 0.95F : 0.45F));
    // On a small ring, it would hide more than it tells.
    if (radius > 2 * size_of(piece))
        labels_.add(
            {tr_in("label of a ring", "Range {distance}", {{"distance", metres_text(range)}}),
             palette::amber, "", centre, radius, -pi / 3.6F});
}

void ArenaOverlays::auras(const State& state, const Piece& piece) const {
    std::set<Length> reaches;
    Space::for_each_held(scenario_, state, piece, ~Slots{0},
                         [&](const Held& held) { add_reaches(reaches, held.mechanic); });
    for (const Length reach : reaches) {
        const Path edge =
            circle(view_.to_screen(piece.at), std::max(ring_radius(piece, reach), 1.0F));
        fill(canvas_, edge, colour_of(piece.side).faded(0.08F));
        dashed(canvas_, closed(edge), 2, 4, clock_ * 6, palette::cream.faded(0.8F));
    }
}

void ArenaOverlays::course(const Piece& piece, const PlannedMove& course) {
    const Vec2 end = view_.to_screen(course.move.to);
    const float clear = std::max(size_of(piece) * 0.95F, size_of(piece) / 2 + 26);
    const std::string price = scenario_.content.long_moves
                                  ? tr("{amount} AP", {{"amount", course.ap}})
                                  : ap_left_text(piece.ap - 1);
    const std::string cost = cost_text(course.way);
    const std::string way = course.beyond ? tr("Farthest: {distance}", {{"distance", cost}}) : cost;
    labels_.add({way + " · " + price, palette::white, "move", end, clear, Labels::above});
    if (is_sparse(scenario_))
        labels_.add({position_text(course.move.to), palette::muted, "", end, clear, Labels::below});
    labels_.reserve(end, size_of(piece));
    labels_.pin(end);

    const Path path = view_.to_screen(course.way.route.outline());
    if (course.beyond) {
        const Vec2 wanted = view_.to_screen(*course.beyond);
        if (course.whole_way) {
            const Path whole = view_.to_screen(course.whole_way->route.outline());
            dashed(canvas_,
                   platform::section(whole, platform::length_of(path), platform::length_of(whole)),
                   2.5F, 6, 0, palette::warning);
        }
        icon(canvas_, "cross", wanted, 22, palette::warning);
        labels_.add({course.whole_way
                         ? tr("{distance}: too far", {{"distance", cost_text(*course.whole_way)}})
                         : tr("No way there"),
                     palette::warning, "", wanted, 32, Labels::below});
        labels_.reserve(wanted, 22);
    }
    arrow(canvas_, path, 3.5F, palette::white);
}

void ArenaOverlays::waypoints(const std::vector<Point>& points, const std::optional<Walk>& way) {
    if (way) stroke(canvas_, view_.to_screen(way->route.outline()), 3.5F, palette::white);
    for (const Point point : points) {
        const Vec2 head = view_.to_screen(point) - Vec2{0, 11};
        icon(canvas_, "waypoint", head, 29, palette::ink);
        icon(canvas_, "waypoint", head, 23, palette::amber);
        labels_.reserve(head, 24);
    }
}

void ArenaOverlays::aim_label(const Piece& piece, const Piece& target, std::optional<int> ap_left) {
    const Length gap = range_to(scenario_, body_of(scenario_, piece), body_of(scenario_, target));
    labels_.add({metres_text(gap) + (ap_left ? " · " + ap_left_text(*ap_left) : ""),
                 ap_left ? palette::amber : palette::muted, "crosshair",
                 lerp(view_.to_screen(piece.at), view_.to_screen(target.at), 0.5F), 26,
                 Labels::above});
}

void ArenaOverlays::brackets(const Piece& target) const {
    const float radius = size_of(target) * (0.52F + 0.04F * pulse(clock_, 1));
    const float quarter = radius * pi / 2;
    for (int corner = 0; corner < 4; ++corner) {
        const float start = quarter * (static_cast<float>(corner) + 0.28F);
        stroke(canvas_,
               platform::section(ring(view_.to_screen(target.at), radius), start,
                                 start + quarter * 0.44F),
               3, palette::amber);
    }
}

void ArenaOverlays::eligibility(const State& state, const Piece& shooter, Weapon weapon) {
    // Asked of the rules, with AP to spare, so that only the line decides.
    const int price = weapon ? scenario_.ability(*weapon).ap : 1;
    State trial = state;
    Piece& moved = trial.get(shooter.id);
    moved.at = shooter.at;
    moved.ap = static_cast<std::uint8_t>(price);
    for (const Piece& target : state.pieces) {
        if (!are_foes(shooter.side, target.side)) continue;
        const auto refusal = check(scenario_, trial, attack_with(weapon, shooter.id, target.id));
        const bool can_hit = !refusal && shooter.ap >= price;
        if (can_hit) brackets(target);
        const Vec2 at = view_.to_screen(target.at);
        const float clear = size_of(target) / 2;
        const Colour colour = can_hit ? palette::amber : palette::muted;
        if (is_sparse(scenario_)) {
            labels_.add({range_text(!refusal, can_hit), colour, can_hit ? "crosshair" : "", at,
                         clear + 32, Labels::below});
            continue;
        }
        // Among many pieces, only what the ring and the brackets leave unsaid.
        if (refusal == Refusal::no_sight)
            labels_.add({"", colour, "eye-off", at, clear + 14, Labels::below});
        if (!refusal && cover_from(scenario_.setup, shooter.at, body_of(scenario_, target)) > 0)
            labels_.add({"", colour, "shield", at, clear + 14, Labels::below});
    }
}

void ArenaOverlays::shelter(const State& state, const Piece& piece) {
    int foes = 0;
    int covered_from = 0;
    for (const Piece& foe : state.pieces) {
        if (!are_foes(piece.side, foe.side)) continue;
        ++foes;
        covered_from += cover_from(scenario_.setup, foe.at, body_of(scenario_, piece)) > 0 ? 1 : 0;
    }
    if (covered_from == 0) return;
    labels_.add({covered_from == foes ? tr("In cover")
                                      : tr("In cover from {some} of {foes}",
                                           {{"some", covered_from}, {"foes", foes}}),
                 palette::good, "shield", view_.to_screen(piece.at), size_of(piece) / 2 + 26,
                 Labels::below});
}

void ArenaOverlays::ruler(const State& state, Point from, Point to) {
    const Vec2 start = view_.to_screen(from);
    const Vec2 end = view_.to_screen(to);
    const Vec2 way = (end - start).unit();
    const auto line = [&](const Path& path) {
        stroke(canvas_, path, 4.5F, palette::ink.faded(0.8F));
        stroke(canvas_, path, 2, palette::cream);
    };
    const float step = view_.to_screen(view_.round_length(18));
    for (int tick = 0; tick <= static_cast<int>((end - start).length() / step); ++tick) {
        const Vec2 at = start + way * (step * static_cast<float>(tick));
        if (view_.window().contains(at))
            line({at, at + way.across() * (tick % 5 == 0 ? 10.0F : 6.0F)});
    }
    line({start, end});
    labels_.pin(start);
    labels_.pin(end);

    const auto body_at = [&](Point at) {
        const Piece* piece = state.pieces.find([at](const Piece& each) { return each.at == at; });
        return piece != nullptr ? body_of(scenario_, *piece) : Circle{at, 0};
    };
    const Length length = distance(from, to);
    const Length range = range_to(scenario_, body_at(from), body_at(to));
    labels_.add(
        {metres_text(length) +
             (range != length ? " · " + tr("range {distance}", {{"distance", metres_text(range)}})
                              : ""),
         palette::cream, "ruler", end, 34, Labels::above});
    if (scenario_.setup.terrain.empty()) return;
    const bool is_seen = sees(scenario_.setup, from, to);
    labels_.add({is_seen ? tr("In sight") : tr("Out of sight"),
                 is_seen ? palette::good : palette::warning, is_seen ? "eye" : "eye-off", end, 34,
                 Labels::below});
}

void ArenaOverlays::terrain_label(const Feature& feature, Vec2 pointer) {
    constexpr std::array texts{tr_noop("Blocks moves and sight"), tr_noop("Blocks moves"),
                               tr_noop("Hides what is behind"), tr_noop_in("terrain", "Pit"),
                               tr_noop_in("terrain", "Slow")};
    std::string text = tr_of(feature.kind, texts);
    if (feature.tile != TileId::none) text = capitalised(scenario_.content[feature.tile].title());
    if (feature.kind == Terrain::slow && (feature.tile == TileId::none || feature.cost > 1))
        text = tr("{terrain}: ×{cost}", {{"terrain", text}, {"cost", feature.cost}});
    if (feature.cover > 0) text += " · " + tr("cover {amount}", {{"amount", feature.cover}});
    labels_.add({text, palette::dust, "", pointer, 40, Labels::below});
}

void ArenaOverlays::objective_labels(const State& scene, const State& foreseen) {
    constexpr std::array prospects{
        tr_noop("{objective} would be empty"), tr_noop("{objective} would be contested"),
        tr_noop("{objective} would be held by blue"), tr_noop("{objective} would be held by red")};
    for (const Objective& objective : scenario_.setup.objectives) {
        const Status status = status_of(foreseen, objective);
        const bool changes = status != status_of(scene, objective);
        const Vec2 centre = view_.to_screen(objective.at);
        labels_.reserve(centre, beacon_size(view_, scenario_) * 0.88F);
        std::string text = name_of(objective);
        if (changes) {
            text = tr_of(status, prospects, {{"objective", text}});
        } else if (is_sparse(scenario_)) {
            text = tr("{name}: {text}", {{"name", text}, {"text", status_text(status)}});
        }
        labels_.add({text, colour_of(status), "flag", centre,
                     std::max(view_.to_screen(objective.radius), view_.piece_size() / 2) + 16,
                     Labels::above});
    }
}

void ArenaOverlays::status(const State& scene, const Token& token, const Piece* after,
                           bool with_ap) {
    const Piece& piece = token.piece;
    const Unit& unit = scenario_.unit(piece.unit);
    const Vec2 at = view_.to_screen(token.position);
    const Vec2 offset{0, size_of(piece) * 0.5F + (unit.radius > 0 ? 4.0F : 6.0F)};
    labels_.body(at, size_of(piece));
    if (!view_.window().inset(-1).contains(at) || (piece.side == Side::neutral && unit.hp == 1))
        return;
    const float opacity = token.style.tint.alpha;
    const float blink = pulse(clock_, 0.7F);
    const int hp_at_stake = std::max(piece.hp - (after != nullptr ? after->hp : 0), 0);
    const float bar_width = unit.radius > 0 ? 48 : 64;
    labels_.reserve(hp_bar(
        canvas_, {piece.hp, piece.max_hp, hp_at_stake, colour_of(piece.side).faded(opacity), blink},
        at - offset, 0.5F, view_.is_compact() ? 20 : bar_width));
    if (const auto badges = badges_of(scenario_.content, piece); !badges.empty())
        labels_.reserve(draw_badges(canvas_, badges, at - offset - Vec2{0, 15}, opacity));
    // A small arena has no room for the figures of shared AP, which its score strip has.
    if (!with_ap || (view_.is_compact() && scenario_.setup.pool.of(piece.side) > 0)) return;
    const bool is_players = piece.side == Side::blue || scenario_.is_human(piece.id);
    const int ap_at_stake = after != nullptr && is_players ? std::max(0, piece.ap - after->ap) : 0;
    labels_.reserve(ap_markers(canvas_,
                               {piece.ap, std::max<int>(full_ap(scenario_, scene, piece), piece.ap),
                                ap_at_stake, palette::amber.faded(opacity), blink},
                               at + offset, 0.5F));
}

}  // namespace sortie::gridless
