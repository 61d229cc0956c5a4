#include "rulesets/gridless/editor/picture.hpp"

#include "rulesets/gridless/view/arena_painter.hpp"
#include "rulesets/gridless/view/overlays.hpp"
#include "rulesets/gridless/view/scene.hpp"
#include "rulesets/gridless/view/strikes.hpp"

namespace sortie::editor {
namespace {

using gridless::ArenaProjection;

/// Draws an arena and its pieces, with whatever is to come between them.
class ArenaPainter {
public:
    ArenaPainter(ui::Canvas& canvas, const Rect& viewport, const ArenaProjection& view,
                 const gridless::Scenario& scenario, const gridless::State& state, float clock)
        : overlays(canvas, view, scenario, labels, clock),
          canvas_(canvas),
          viewport_(viewport),
          view_(view),
          scenario_(scenario),
          state_(state) {
        canvas.clip_to(viewport);
        gridless::draw_rulers(canvas, view);
        canvas.clip_to(view.window());
        gridless::draw_arena(canvas, view, scenario, state, clock);
        gridless::Strikes(canvas, view, scenario, labels, clock).threats(state);
    }

    void draw_pieces(std::optional<PieceId> selected) {
        canvas_.clip_to(viewport_);
        for (const gridless::Piece& piece : state_.pieces) {
            const gridless::Token token = gridless::token_of(scenario_, state_, piece);
            gridless::draw_token(canvas_, view_, token, piece.id == selected);
            overlays.status(state_, token, &piece, false);
        }
    }

    void finish() {
        labels.draw(canvas_, view_.framing());
        canvas_.clip_to(std::nullopt);
    }

    gridless::Labels labels;
    gridless::ArenaOverlays overlays;

private:
    ui::Canvas& canvas_;
    Rect viewport_;
    const ArenaProjection& view_;
    const gridless::Scenario& scenario_;
    const gridless::State& state_;
};

}  // namespace

ArenaProjection arena_view(gridless::Point arena, const Rect& viewport) {
    return ArenaProjection::on_stage(arena, viewport.inset(4));
}

void paint_arena(ui::Canvas& canvas, const Rect& viewport, const ArenaProjection& view,
                 const model::BoardLayout<gridless::Rules>& layout, const ArenaNotes& notes,
                 float clock) {
    const auto& [scenario, state] = layout;
    ArenaPainter painter(canvas, viewport, view, scenario, state, clock);
    if (const gridless::Piece* piece = notes.selected ? state.find(*notes.selected) : nullptr;
        piece != nullptr && piece->side != gridless::Side::neutral) {
        const float move = view.to_screen(move_of(scenario, state, *piece));
        stroke_closed(canvas, platform::circle(view.to_screen(piece->at), move), 2,
                      palette::friendly);
        painter.overlays.move_label(state, *piece);
        painter.overlays.range_ring(state, *piece, std::nullopt);
        painter.overlays.auras(state, *piece);
    }
    painter.draw_pieces(notes.selected);
    for (const auto& [path, colour] : notes.outlines) {
        if (path.size() < 2) continue;
        stroke_closed(canvas, path, 4.5F, palette::ink.faded(0.6F * colour.alpha));
        stroke_closed(canvas, path, 2, colour);
    }
    for (const Vec2 handle : notes.handles) {
        fill(canvas, platform::circle(handle, 6.5F), palette::ink);
        fill(canvas, platform::circle(handle, 4.5F), palette::amber);
        painter.labels.reserve(handle, 14);
    }
    painter.overlays.objective_labels(state, state);
    painter.finish();
}

void paint_plan(ui::Canvas& canvas, const Rect& viewport,
                const model::BoardPlan<gridless::Rules>& plan, const std::vector<ScoreMark>& marks,
                float clock) {
    constexpr std::size_t most_labelled = 6;
    const gridless::Scenario& scenario = *plan.scenario;
    const ArenaProjection view = arena_view(scenario.setup.arena, viewport);
    ArenaPainter painter(canvas, viewport, view, scenario, plan.state, clock);
    for (const ScoreMark& mark : marks) {
        const Vec2 at = view.to_screen(mark.at);
        fill(canvas, platform::circle(at, 3.5F + 3 * mark.heat), palette::ink);
        fill(canvas, platform::circle(at, 2 + 3 * mark.heat), heat_colour(mark.heat));
    }
    if (!plan.actor && plan.actions.size() == 1) {
        gridless::State after = plan.state;
        std::vector<gridless::Event> events;
        apply(scenario, after, plan.actions.front(), events);
        gridless::Strikes(canvas, view, scenario, painter.labels, clock)
            .preview(plan.state, events);
    }
    painter.draw_pieces(plan.subject ? *plan.subject : plan.actor);
    for (const Rect& number : gridless::draw_plan(canvas, view, scenario, plan.state, plan.actions))
        painter.labels.reserve(number);
    for (std::size_t i = 0; i < std::min(marks.size(), most_labelled); ++i) {
        const ScoreMark& mark = marks[i];
        painter.labels.add({mark.text, heat_colour(mark.heat), "", view.to_screen(mark.at), 18,
                            gridless::Labels::above});
    }
    painter.finish();
}

}  // namespace sortie::editor
