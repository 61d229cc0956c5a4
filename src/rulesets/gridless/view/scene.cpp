#include "rulesets/gridless/view/scene.hpp"

#include "base/overloaded.hpp"
#include "rulesets/gridless/view/arena_painter.hpp"
#include "rulesets/gridless/view/overlays.hpp"
#include "rulesets/gridless/view/strikes.hpp"
#include "ui/gauges.hpp"

namespace sortie::gridless {

using namespace ui;

namespace {

/// Of the first event of a piece's action, which was taken in that state.
Path line_of(const ArenaProjection& view, const Scenario& scenario, const Event& event,
             const State& before) {
    return visit_cases(
        event, [&](const Moved& e) { return view.to_screen(e.path); },
        [&](const Shot& e) {
            return view.to_screen(std::vector{e.from, e.to});
        },
        [&](const Attacked& e) { return flight_of(view, scenario, e); },
        [&](const Announced& e) {
            const Point from = before.get(e.id).at;
            return view.to_screen(std::vector{from, from + e.intent.direction});
        },
        [](const auto&) { return Path{{}}; });
}

}  // namespace

std::vector<Rect> draw_plan(Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                            State state, std::span<const Action> plan) {
    std::vector<Rect> numbers;
    for (const Action& action : plan) {
        if (!actor_of(action)) break;
        std::vector<Event> events;
        const State before = state;
        apply(scenario, state, action, events);
        // The start of a cooldown comes before the attack.
        const Path line = line_of(
            view, scenario, events[std::holds_alternative<Altered>(events[0]) ? 1 : 0], before);
        const auto* move = std::get_if<Move>(&action);
        if (move != nullptr && state.find(move->id) != nullptr) {
            Token ghost = token_of(scenario, state, state.get(move->id));
            ghost.style.tint = palette::white.toward(palette::good, 0.45F).faded(0.6F);
            draw_token(canvas, view, ghost);
        }
        const float length = platform::length_of(line);
        const float margin = std::min(view.piece_size() * 0.15F, length / 4);
        arrow(canvas, platform::section(line, margin, length - margin), 3.5F, palette::good,
              move == nullptr ? 8 : 0);
        const Path half = platform::section(line, 0, length / 2);
        Rect number = Rect::around(half.empty() ? line.front() : half.back(), 22, 22);
        const auto covers_it = [&](const Rect& other) { return other.overlaps(number); };
        while (std::any_of(numbers.begin(), numbers.end(), covers_it)) number.y -= 23;
        numbers.push_back(number);
    }
    for (std::size_t i = 0; i < numbers.size(); ++i)
        step_badge(canvas, static_cast<int>(i) + 1, numbers[i]);
    return numbers;
}

void draw_scene(Canvas& canvas, const Rect& area, SceneUse /*use*/, const Scenario& scenario,
                const GridlessTimeline& timeline, const Effects& effects,
                std::span<const Action> plan, float clock) {
    const ArenaProjection view(scenario.setup.arena, area);
    canvas.clip_to(view.floor());
    draw_arena(canvas, view, scenario, timeline.scene(), clock);
    Labels labels;
    if (!timeline.is_playing())
        Strikes(canvas, view, scenario, labels, clock).threats(timeline.scene());
    canvas.clip_to(std::nullopt);
    ArenaOverlays overlays(canvas, view, scenario, labels, clock);
    for (const Token& token : pose_tokens(scenario, timeline, clock)) {
        draw_token(canvas, view, token);
        overlays.status(timeline.scene(), token, &token.piece, is_sparse(scenario));
    }
    draw_plan(canvas, view, scenario, timeline.scene(), plan);
    draw_tracer(canvas, view, scenario, timeline);
    effects.draw(
        canvas, [&](Vec2 metres) { return view.to_screen(metres); }, view.piece_size());
}

}  // namespace sortie::gridless
