#include "game/gridless/scene.hpp"

#include "game/gridless/arena_painter.hpp"
#include "game/gridless/overlays.hpp"
#include "ui/gauges.hpp"

namespace sortie::game {

using namespace gridless;
using namespace ui;

std::vector<Rect> draw_plan(Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                            State state, std::span<const Action> plan) {
    std::vector<Rect> numbers;
    for (const Action& action : plan) {
        const auto* move = std::get_if<Move>(&action);
        const auto* shot = std::get_if<Shoot>(&action);
        if (move == nullptr && shot == nullptr) break;
        const Vec2 from = view.to_screen(state.get(move != nullptr ? move->id : shot->id).at);
        const Vec2 to = view.to_screen(move != nullptr ? move->to : state.get(shot->target).at);
        apply(scenario, state, action);
        if (move != nullptr) {
            Token ghost = token_of(scenario, state, state.get(move->id));
            ghost.style.tint = palette::white.toward(palette::good, 0.45F).faded(0.6F);
            draw_token(canvas, view, ghost);
        }
        const float margin = std::min(view.piece_size() * 0.35F, (to - from).length() / 4);
        arrow(canvas, platform::section({from, to}, margin, (to - from).length() - margin), 3.5F,
              palette::good, shot != nullptr ? 8 : 0);
        Rect number = Rect::around(lerp(from, to, 0.5F), 22, 22);
        const auto covers_it = [&](const Rect& other) { return other.overlaps(number); };
        while (std::any_of(numbers.begin(), numbers.end(), covers_it)) number.y -= 23;
        numbers.push_back(number);
    }
    for (std::size_t i = 0; i < numbers.size(); ++i)
        step_badge(canvas, static_cast<int>(i) + 1, numbers[i]);
    return numbers;
}

void draw_scene(Canvas& canvas, const Rect& area, const Scenario& scenario,
                const GridlessTimeline& timeline, const Effects& effects,
                std::span<const Action> plan, float clock) {
    const ArenaProjection view(scenario.setup.arena, area);
    canvas.clip_to(view.floor());
    draw_floor(canvas, view.floor());
    draw_objectives(canvas, view, scenario, timeline.scene(), clock);
    canvas.clip_to(std::nullopt);
    ArenaOverlays overlays(canvas, view, scenario, clock);
    for (const Token& token : pose_tokens(scenario, timeline, clock)) {
        draw_token(canvas, view, token);
        overlays.status(token, &token.piece);
    }
    draw_plan(canvas, view, scenario, timeline.scene(), plan);
    draw_tracer(canvas, view, timeline);
    effects.draw(
        canvas, [&](Vec2 metres) { return view.to_screen(metres); }, view.piece_size());
}

}  // namespace sortie::game
