#include "game/gridless/overlays.hpp"

#include <fmt/core.h>

#include "game/battle/hud.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

using namespace gridless;
using namespace ui;
using platform::circle;
using platform::pi;

constexpr float above = -pi / 2;
constexpr float below = pi / 2;
constexpr float march_speed = 22;

Path ring(Vec2 centre, float radius) {
    Path path = circle(centre, std::max(radius, 1.0F));
    path.push_back(path.front());
    return path;
}

}  // namespace

void ArenaOverlays::route(const Piece& piece, const Route& route) {
    const Vec2 from = view_.to_screen(piece.at);
    const Vec2 end = view_.to_screen(route.end);
    const float clear = view_.piece_size() * 0.95F;
    const std::string cost =
        fmt::format("{} · {} AP left", metres_text(distance(piece.at, route.end)), piece.ap - 1);
    labels_.push_back({(route.falls_short() ? "Farthest: " : "") + cost, palette::white, "move",
                       end, clear, above});
    labels_.push_back({position_text(route.end), palette::muted, "", end, clear, below});
    taken_.push_back(Rect::around(end, view_.piece_size(), view_.piece_size()));

    if (route.falls_short()) {
        const Vec2 wanted = view_.to_screen(route.wanted);
        dashed(canvas_, {end, wanted}, 2.5F, 6, 0, palette::warning);
        icon(canvas_, "cross", wanted, 22, palette::warning);
        labels_.push_back({metres_text(distance(piece.at, route.wanted)) + ": too far",
                           palette::warning, "", wanted, 32, below});
        taken_.push_back(Rect::around(wanted, 22, 22));
    }
    arrow(canvas_, {from, end}, 3.5F, palette::white);
    endpoint_ = end;
}

void ArenaOverlays::shot_line(Point from, Point to, Colour colour) const {
    const Path line{view_.to_screen(from), view_.to_screen(to)};
    const float margin = view_.piece_size() * 0.42F;
    arrow(canvas_, platform::section(line, margin, platform::length_of(line) - margin), 3.5F,
          colour, 9, clock_ * march_speed);
}

void ArenaOverlays::sight_line(const Piece& piece, const Piece& target, bool is_legal) {
    const Colour colour = is_legal ? palette::amber : palette::muted;
    shot_line(piece.at, target.at, colour);
    const std::string text = metres_text(distance(piece.at, target.at)) +
                             (is_legal ? fmt::format(" · {} AP left", piece.ap - 1) : "");
    labels_.push_back({text, colour, "crosshair",
                       lerp(view_.to_screen(piece.at), view_.to_screen(target.at), 0.5F), 26,
                       above});
}

void ArenaOverlays::consequences(const State& before, const std::vector<Event>& events) {
    // A side with nobody left to face plays on for many rounds, and only the first is worth
    // drawing.
    State after = before;
    for (auto event = events.begin();
         event != events.end() && !std::holds_alternative<Scored>(*event); ++event) {
        play_event(scenario_, after, *event);
        if (after.phase == Side::blue) continue;
        if (const auto* move = std::get_if<Moved>(&*event)) {
            arrow(canvas_, {view_.to_screen(move->from), view_.to_screen(move->to)}, 3.5F,
                  palette::white);
            taken_.push_back(
                Rect::around(view_.to_screen(move->to), view_.piece_size(), view_.piece_size()));
        }
        if (const auto* shot = std::get_if<Shot>(&*event))
            shot_line(shot->from, shot->to, palette::hostile);
    }
    for (const Piece& piece : before.pieces) {
        const Piece* survivor = after.find(piece.id);
        const int lost = piece.hp - (survivor != nullptr ? survivor->hp : 0);
        if (lost == 0) continue;
        labels_.push_back({loss_text(lost), palette::white, survivor == nullptr ? "skull" : "",
                           view_.to_screen(piece.at), view_.piece_size(), above});
    }
}

void ArenaOverlays::eligibility(const State& state, const Piece& shooter) {
    // Asked of the rules, with an AP to spare, so that only the distance decides.
    State trial = state;
    trial.get(shooter.id) = shooter;
    trial.get(shooter.id).ap = 1;
    for (const Piece& target : state.pieces) {
        if (target.side != Side::red) continue;
        const bool in_range = !check(scenario_, trial, Shoot{shooter.id, target.id});
        const Vec2 at = view_.to_screen(target.at);
        const bool can_shoot = in_range && shooter.ap > 0;
        if (can_shoot) {
            const float radius = view_.piece_size() * (0.52F + 0.04F * pulse(clock_, 1));
            for (int corner = 0; corner < 4; ++corner) {
                const float quarter = radius * pi / 2;
                const float start = quarter * (static_cast<float>(corner) + 0.28F);
                stroke(canvas_, platform::section(ring(at, radius), start, start + quarter * 0.44F),
                       3, palette::amber);
            }
        }
        const std::string reach = in_range ? "In range" : "Out of range";
        labels_.push_back({reach + (in_range && !can_shoot ? ", but no AP" : ""),
                           can_shoot ? palette::amber : palette::muted,
                           can_shoot ? "crosshair" : "", at, view_.piece_size() * 0.5F + 32,
                           below});
    }
}

void ArenaOverlays::move_ring(const Piece& piece) {
    const Length move = scenario_.unit(piece.unit).move;
    const Vec2 centre = view_.to_screen(piece.at);
    const Path edge = circle(centre, std::max(view_.to_screen(move), 1.0F));
    const Colour colour = palette::friendly.faded(piece.ap > 0 ? 1 : 0.35F);
    fill(canvas_, edge, colour.faded(0.14F));
    stroke_closed(canvas_, edge, 2.5F, colour);
    labels_.push_back({"Move " + metres_text(move), palette::friendly, "", centre,
                       view_.to_screen(move), -pi / 3});
}

void ArenaOverlays::range_ring(const Piece& piece) {
    const Length range = scenario_.unit(piece.unit).range;
    const Vec2 centre = view_.to_screen(piece.at);
    dashed(canvas_, ring(centre, view_.to_screen(range)), 2.2F, 10, 0,
           palette::amber.faded(piece.ap > 0 ? 0.95F : 0.45F));
    labels_.push_back({"Range " + metres_text(range), palette::amber, "", centre,
                       view_.to_screen(range), -pi / 3.6F});
}

void ArenaOverlays::reach(const Piece& piece) {
    const Unit& unit = scenario_.unit(piece.unit);
    const Vec2 centre = view_.to_screen(piece.at);
    const Path edge = circle(centre, std::max(view_.to_screen(unit.move), 1.0F));
    fill(canvas_, edge, palette::hostile.faded(0.12F));
    stroke_closed(canvas_, edge, 2.5F, palette::hostile);
    dashed(canvas_, ring(centre, view_.to_screen(unit.range)), 2.2F, 10, 0, palette::warning);
    labels_.push_back({"Its move " + metres_text(unit.move), palette::warning, "", centre,
                       view_.to_screen(unit.move), pi * 0.7F});
    labels_.push_back({"Its range " + metres_text(unit.range), palette::warning, "", centre,
                       view_.to_screen(unit.range), pi * 0.8F});
}

void ArenaOverlays::objective_labels(const State& scene, const State& foreseen) {
    for (const Objective& objective : scenario_.setup.objectives) {
        const Status status = status_of(foreseen, objective);
        const std::string_view verb = status == status_of(scene, objective) ? ":" : " would be";
        taken_.push_back(Rect::around(view_.to_screen(objective.at), view_.piece_size() * 0.7F,
                                      view_.piece_size() * 0.7F));
        labels_.push_back(
            {capitalised(fmt::format("{}{} {}", objective.id, verb, status_text(status))),
             colour_of(status), "flag", view_.to_screen(objective.at),
             std::max(view_.to_screen(objective.radius), view_.piece_size() / 2) + 16, above});
    }
}

void ArenaOverlays::status(const Token& token, const Piece* after) {
    const Piece& piece = token.piece;
    const Unit& unit = scenario_.unit(piece.unit);
    const Vec2 at = view_.to_screen(token.position);
    const Vec2 offset{0, view_.piece_size() * 0.5F + 6};
    const float opacity = token.style.tint.alpha;
    const float blink = pulse(clock_, 0.7F);
    const int hp_at_stake = piece.hp - (after != nullptr ? after->hp : 0);
    const int ap_at_stake =
        after != nullptr && piece.side == Side::blue ? std::max(0, piece.ap - after->ap) : 0;
    taken_.push_back(hp_bar(
        canvas_, {piece.hp, unit.hp, hp_at_stake, colour_of(piece.side).faded(opacity), blink},
        at - offset, 0.5F));
    taken_.push_back(
        ap_markers(canvas_, {piece.ap, unit.ap, ap_at_stake, palette::amber.faded(opacity), blink},
                   at + offset, 0.5F));
    taken_.push_back(Rect::around(at, view_.piece_size() * 0.9F, view_.piece_size()));
}

void ArenaOverlays::draw_labels() {
    if (endpoint_) {
        fill(canvas_, circle(*endpoint_, 5.5F), palette::ink);
        fill(canvas_, circle(*endpoint_, 3.5F), palette::white);
    }
    constexpr int tries = 24;
    // A long, thin arena has no room for labels inside it.
    const Rect& floor = view_.floor();
    const Rect bounds = Rect::around(floor.centre(), std::max(floor.width - 6, 480.0F),
                                     std::max(floor.height - 6, 240.0F));
    for (const Label& each : labels_) {
        const Chip chip{each.text, each.colour, each.icon};
        for (int i = 0; i < 2 * tries; ++i) {
            // Ever farther from the preferred side, left and right in turn; then again, farther
            // out.
            const int turns = (i % tries + 1) / 2 * (i % 2 == 0 ? -1 : 1);
            const float radius = each.radius + (i < tries ? 0.0F : 44.0F);
            const Vec2 centre =
                each.anchor +
                platform::heading(each.angle + static_cast<float>(turns) * 2 * pi / tries) * radius;
            const Rect area = chip_area(canvas_, chip, centre).kept_in(bounds);
            const auto is_covered = [&](const Rect& other) {
                return other.overlaps(area.inset(-1));
            };
            if (!bounds.contains(centre) || std::any_of(taken_.begin(), taken_.end(), is_covered))
                continue;
            draw(canvas_, chip, area);
            taken_.push_back(area);
            break;
        }
    }
}

}  // namespace sortie::game
