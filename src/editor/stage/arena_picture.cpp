#include "editor/stage/arena_picture.hpp"

#include "game/gridless/arena_painter.hpp"
#include "game/gridless/overlays.hpp"
#include "game/gridless/scene.hpp"
#include "game/gridless/strikes.hpp"

namespace sortie::editor {
namespace {

using game::ArenaProjection;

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
        game::draw_rulers(canvas, view);
        canvas.clip_to(view.window());
        game::draw_arena(canvas, view, scenario, state, clock);
        game::Strikes(canvas, view, scenario, labels, clock).threats(state);
    }

    void draw_pieces(std::optional<PieceId> selected) {
        canvas_.clip_to(viewport_);
        for (const gridless::Piece& piece : state_.pieces) {
            const game::Token token = game::token_of(scenario_, state_, piece);
            game::draw_token(canvas_, view_, token, piece.id == selected);
            overlays.status(token, &piece, false);
        }
    }

    void finish() {
        labels.draw(canvas_, view_.window());
        canvas_.clip_to(std::nullopt);
    }

    game::Labels labels;
    game::ArenaOverlays overlays;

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
                 const model::Sketch<gridless::Rules>& sketch, const ArenaNotes& notes,
                 float clock) {
    const auto& [scenario, state] = sketch;
    ArenaPainter painter(canvas, viewport, view, scenario, state, clock);
    if (const gridless::Piece* piece = notes.selected ? state.find(*notes.selected) : nullptr;
        piece != nullptr && piece->side != gridless::Side::neutral) {
        const float move = view.to_screen(scenario.unit(piece->unit).move);
        stroke_closed(canvas, platform::circle(view.to_screen(piece->at), move), 2,
                      palette::friendly);
        painter.overlays.move_label(*piece);
        painter.overlays.range_ring(*piece, std::nullopt);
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

void paint_exhibit(ui::Canvas& canvas, const Rect& viewport,
                   const Exhibit<gridless::Rules>& exhibit, float clock) {
    constexpr std::size_t most_labelled = 6;
    const gridless::Scenario& scenario = *exhibit.scenario;
    const ArenaProjection view = arena_view(scenario.setup.arena, viewport);
    ArenaPainter painter(canvas, viewport, view, scenario, exhibit.state, clock);
    for (const ScoreMark& mark : exhibit.marks) {
        const Vec2 at = view.to_screen(mark.at);
        fill(canvas, platform::circle(at, 3.5F + 3 * mark.heat), palette::ink);
        fill(canvas, platform::circle(at, 2 + 3 * mark.heat), heat_colour(mark.heat));
    }
    painter.draw_pieces(exhibit.actor);
    for (const Rect& number : game::draw_plan(canvas, view, scenario, exhibit.state, exhibit.plan))
        painter.labels.reserve(number);
    for (std::size_t i = 0; i < std::min(exhibit.marks.size(), most_labelled); ++i) {
        const ScoreMark& mark = exhibit.marks[i];
        painter.labels.add({mark.text, heat_colour(mark.heat), "", view.to_screen(mark.at), 18,
                            game::Labels::above});
    }
    painter.finish();
}

}  // namespace sortie::editor
