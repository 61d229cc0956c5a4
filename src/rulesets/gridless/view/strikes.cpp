#include "rulesets/gridless/view/strikes.hpp"

#include "base/overloaded.hpp"
#include "rulesets/gridless/rules/combat.hpp"
#include "rulesets/gridless/view/forecast.hpp"
#include "ui/gauges.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;
using platform::circle;

constexpr float march_speed = 22;

Colour threat_colour(Side side) {
    if (side == Side::blue) return palette::friendly;
    // That palette's red is for a bright board, and an arena is dark.
    return look().colour_blind ? palette::warning : palette::threat;
}

void draw_star(Canvas& canvas, Vec2 at, float size, Colour colour) {
    constexpr int points = 12;
    Path star;
    for (int i = 0; i < points; ++i)
        star.push_back(at + platform::heading(static_cast<float>(i) * 2 * platform::pi / points) *
                                (i % 2 == 0 ? size : size * 0.45F));
    stroke_closed(canvas, star, 2.5F, palette::ink.faded(colour.alpha));
    fill_concave(canvas, star, colour);
}

}  // namespace

Path flight_of(const ArenaProjection& view, const Scenario& scenario, const Attacked& attack) {
    const Vec2 from = view.to_screen(attack.from);
    const Vec2 to = view.to_screen(attack.to);
    if (scenario.ability(attack.ability).kind == Flight::shot) return {from, to};
    return platform::arc(from, to, std::min((to - from).length() * 0.22F, 70.0F));
}

float Strikes::size_of(PieceId id) const {
    return view_.piece_size(scenario_.unit(scenario_.unit_of(id)).radius);
}

void Strikes::shot_line(Point from, Point to, Colour colour) const {
    const Path line{view_.to_screen(from), view_.to_screen(to)};
    const float margin = view_.piece_size() * 0.25F;
    arrow(canvas_, platform::section(line, margin, platform::length_of(line) - margin), 3.5F,
          colour, 9, clock_ * march_speed);
}

void Strikes::blast(Point at, Length radius, const Style& style) const {
    const Path edge = circle(view_.to_screen(at), std::max(view_.to_screen(radius), 7.0F));
    fill(canvas_, edge, style.colour.faded(0.16F));
    if (style.is_threat)
        hatch(canvas_, edge, std::max(11.0F, view_.to_screen(radius) / 12), 3.5F,
              style.colour.faded(0.4F));
    stroke_closed(canvas_, edge, 2, style.colour);
}

void Strikes::attack(const State& scene, const Attacked& attack, const Style& style) {
    const Ability& ability = scenario_.ability(attack.ability);
    const Vec2 from = view_.to_screen(attack.from);
    const Vec2 to = view_.to_screen(attack.to);
    const bool is_lob = ability.kind == Flight::lob;
    const Path flight = flight_of(view_, scenario_, attack);
    const Piece* struck =
        scene.pieces.find([&](const Piece& piece) { return piece.at == attack.to; });
    const float start = size_of(attack.id) * 0.42F;
    const float end = platform::length_of(flight) -
                      (struck != nullptr && !is_lob ? size_of(struck->id) * 0.4F : 0);

    if (is_lob || ability.impact.blast > 0) blast(attack.to, ability.impact.blast, style);
    if (style.is_threat && !is_lob && end > start) {
        const Vec2 way = (to - from).unit();
        const Vec2 side = way.across() * 7;
        const Path band{from + way * start - side, from + way * end - side, from + way * end + side,
                        from + way * start + side};
        fill(canvas_, band, style.colour.faded(0.16F));
        hatch(canvas_, band, 11, 3.5F, style.colour.faded(0.45F));
    }
    arrow(canvas_, platform::section(flight, start, end), 3.2F, style.colour, is_lob ? 7 : 0,
          clock_ * march_speed);
    if (attack.order == 0) return;
    const Path stub = platform::section(flight, 0, start + 20);
    const Vec2 number = stub.empty() ? from : stub.back();
    if (!view_.window().inset(12).contains(number)) return;
    labels_.badge(attack.order, number, style.colour);
}

void Strikes::draw(const State& scene, const Event& event, const Style& style) {
    const Colour motion = style.is_threat ? palette::warning.faded(0.75F) : palette::white;
    visit_cases(
        event, [&](const Attacked& e) { attack(scene, e, style); },
        [&](const Exploded& e) {
            blast(e.at, e.blast, {palette::flame, style.is_threat});
        },
        [&](const Pushed& e) {
            arrow(canvas_, {view_.to_screen(e.from), view_.to_screen(e.to)},
                  style.is_threat ? 2.5F : 4, motion);
            if (!style.is_threat) labels_.reserve(view_.to_screen(e.to), size_of(e.id));
        },
        [&](const Bumped& e) {
            draw_star(
                canvas_,
                view_.to_screen(e.at) + in_metres(e.direction).unit() * (size_of(e.id) * 0.42F),
                style.is_threat ? 8 : 12, style.is_threat ? motion : palette::amber);
        },
        [](const auto&) {});
}

void Strikes::forecasts(const State& before, const std::vector<Event>& events, const Style& style) {
    for (const PieceForecast& forecast : forecasts_of(events)) {
        if (side_in(before, forecast.id) == Side::neutral && !forecast.falls && forecast.dies)
            continue;
        // It is told at the ghost where the piece would end, if there is one.
        const Piece* piece = before.find(forecast.id);
        const Point at =
            piece != nullptr && (style.is_threat || forecast.dies) ? piece->at : forecast.at;
        const bool is_harm = forecast.hp_lost + forecast.covered > 0 || forecast.is_removed();
        const bool is_warning =
            style.is_threat || (is_harm && side_in(before, forecast.id) == before.phase);
        const std::string_view own = forecast.icon(scenario_.content);
        const std::string_view icon = is_warning && is_harm && own.empty() ? "warning" : own;
        const float size = size_of(forecast.id);
        labels_.attach({forecast.text(scenario_.content),
                        is_warning ? palette::warning : palette::white, icon, view_.to_screen(at),
                        size / 2 + 16, Labels::above});
    }
}

void Strikes::preview(const State& before, const std::vector<Event>& events) {
    State scene = before;
    for (const Event& event : events) {
        if (std::holds_alternative<TurnBegan>(event)) break;
        const bool is_reply = scene.phase != before.phase;
        const auto* move = std::get_if<Moved>(&event);
        if (move != nullptr && is_reply) {
            arrow(canvas_, view_.to_screen(move->path), 3.5F, palette::white);
            labels_.reserve(view_.to_screen(move->to), size_of(move->id));
        }
        if (const auto* shot = std::get_if<Shot>(&event); shot != nullptr && is_reply)
            shot_line(shot->from, shot->to, threat_colour(Side::red));
        const auto* fired = std::get_if<Attacked>(&event);
        const bool is_foes = fired != nullptr && scene.get(fired->id).side != before.phase;
        draw(scene, event, {is_foes ? threat_colour(foe_of(before.phase)) : palette::aim, is_foes});
        play_event(scenario_, scene, event);
    }
    // Many pieces move in the other side's turn, so their losses are shown where they stand now.
    const bool ends_turn = std::any_of(events.begin(), events.end(), [](const Event& event) {
        return std::holds_alternative<PhaseBegan>(event);
    });
    forecasts(before, events, {palette::white, ends_turn});
}

void Strikes::pending(const State& state, const std::vector<Event>& events,
                      std::optional<Side> only) {
    for (const PendingAttack& each : attacks_left_by(scenario_, state, events)) {
        if (only && each.side != only) continue;
        const Colour colour = threat_colour(each.side).faded(each.is_forestalled ? 0.4F : 1);
        attack(state, each.attack, {colour, !each.is_forestalled});
    }
}

void Strikes::threats(const State& state) {
    for (const Side side : {Side::blue, Side::red}) {
        const Style style{threat_colour(side), true};
        std::vector<Event> events;
        State fired = state;
        fire_announced(scenario_, fired, side, events);
        State scene = state;
        for (const Event& event : events) {
            draw(scene, event, style);
            play_event(scenario_, scene, event);
        }
        forecasts(state, events, style);
        pending(state, events, side);
    }
}

}  // namespace sortie::gridless
