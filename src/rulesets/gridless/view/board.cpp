#include "rulesets/gridless/view/board.hpp"

#include "rulesets/gridless/view/arena_painter.hpp"
#include "rulesets/gridless/view/overlays.hpp"
#include "rulesets/gridless/view/scene.hpp"
#include "rulesets/gridless/view/strikes.hpp"
#include "rulesets/gridless/view/terrain_painter.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                 const GridlessTimeline& timeline, const BoardOverlay& overlay, float clock)
        : canvas_(canvas),
          view_(view),
          scenario_(scenario),
          timeline_(timeline),
          overlay_(overlay),
          clock_(clock),
          scene_(timeline.scene()),
          foreseen_(overlay.preview != nullptr ? overlay.preview->state : scene_),
          piece_(overlay.orders != nullptr && !overlay.previews_end ? overlay.orders->selected()
                                                                    : nullptr),
          overlays_(canvas, view, scenario, labels_, clock),
          strikes_(canvas, view, scenario, labels_, clock) {}

    void draw(Regions& regions) {
        const Rect window = view_.window();
        canvas_.clip_to(window);
        draw_floor(canvas_, view_, scenario_.setup);
        draw_low_terrain(canvas_, view_, scenario_, scene_);
        draw_objectives(canvas_, view_, scenario_, foreseen_, clock_);
        if (piece_ != nullptr) draw_regions(regions);
        draw_high_terrain(canvas_, view_, scenario_.setup);
        if (piece_ != nullptr) draw_orders();
        if (overlay_.preview != nullptr) strikes_.preview(scene_, overlay_.preview->events);
        draw_announced();
        if (piece_ != nullptr) overlays_.auras(scene_, shooter());
        if (overlay_.pointed != nullptr && overlay_.pointed != piece_)
            overlays_.auras(scene_, *overlay_.pointed);

        // A piece on the arena's edge overhangs it, but not one that is merely out of view.
        if (view_.framing().is_whole()) canvas_.clip_to(std::nullopt);
        draw_pieces();
        for (const Rect& number : draw_plan(canvas_, view_, scenario_, scene_, overlay_.advice))
            labels_.reserve(number);
        if (piece_ != nullptr && overlay_.orders->tool() == Tool::ruler) draw_ruler();
        draw_tracer(canvas_, view_, scenario_, timeline_);
        canvas_.clip_to(std::nullopt);
        labels_.reserve(overlay_.kept_clear);
        // A small arena's labels spill over its edge, where the ruler's numbers are.
        if (view_.is_compact())
            labels_.reserve({window.x - 8, window.y - 24, window.width + 16, 14});
        overlays_.objective_labels(scene_, foreseen_);
        label_terrain();
        labels_.draw(canvas_, view_.framing());
    }

private:
    void draw_announced() {
        if (overlay_.previews_end) return strikes_.pending(scene_, overlay_.preview->events);
        if (timeline_.is_playing()) return strikes_.pending(scene_, {});
        if (scene_.outcome == Outcome::ongoing) strikes_.threats(foreseen_);
    }

    /// The piece where it would stand, as range and sight are what a move is chosen for.
    Piece shooter() const {
        Piece moved = *piece_;
        if (const PlannedMove* course = overlay_.course) {
            moved.at = course->move.to;
            moved.ap = static_cast<std::uint8_t>(moved.ap - course->ap);
        }
        return moved;
    }

    void draw_regions(Regions& regions) {
        const GridlessOrders& orders = *overlay_.orders;
        const auto& terrain = scenario_.setup.terrain;
        if (std::any_of(terrain.begin(), terrain.end(),
                        [](const Feature& each) { return each.is_opaque(); }))
            shade_unseen(
                canvas_, view_,
                regions.sight(orders.tool() == Tool::ruler ? orders.ruler_start() : shooter().at));
        if (orders.tool() == Tool::ruler || orders.tool() == Tool::aim) return;
        const Piece* pointed = overlay_.pointed;
        const bool is_foe = pointed != nullptr && are_foes(piece_->side, pointed->side);
        // Among terrain, two regions at once cannot be read, nor can one under an aim.
        const bool has_room = is_sparse(scenario_);
        const bool is_aiming = pointed != nullptr && overlay_.preview != nullptr;
        if (is_foe && (has_room || !is_aiming)) overlays_.reach(regions, scene_, *pointed);
        if (!has_room && (is_foe || is_aiming)) return;
        overlays_.move_region(regions, scene_, *piece_,
                              orders.waypoints().empty() ? piece_->at : orders.waypoints().back(),
                              orders.spent(), overlay_.course != nullptr ? overlay_.course->ap : 0);
    }

    void draw_orders() {
        const GridlessOrders& orders = *overlay_.orders;
        if (orders.tool() == Tool::ruler) return;
        if (overlay_.course != nullptr) overlays_.course(*piece_, *overlay_.course);
        overlays_.waypoints(orders.waypoints(),
                            overlay_.course == nullptr ? orders.way() : std::nullopt);
        const Piece* target = orders.piece_at(view_, overlay_.pointer);
        // An ability that is legal is drawn from its events.
        if (target != nullptr && target->side != piece_->side &&
            (overlay_.preview == nullptr || !orders.weapon())) {
            const Piece* after = overlay_.preview != nullptr ? foreseen_.find(piece_->id) : nullptr;
            strikes_.shot_line(piece_->at, target->at,
                               overlay_.preview != nullptr ? palette::amber : palette::muted);
            overlays_.aim_label(*piece_, *target,
                                after != nullptr ? std::optional<int>(after->ap) : std::nullopt);
        }
        if (overlay_.pointed == nullptr && orders.tool() != Tool::aim)
            overlays_.shelter(scene_, shooter());
        overlays_.eligibility(scene_, shooter(), orders.weapon());
        if (is_sparse(scenario_) && !scenario_.content.long_moves && orders.waypoints().empty())
            overlays_.move_label(scene_, *piece_);
        overlays_.range_ring(scene_, shooter(), orders.weapon());
    }

    void draw_ruler() {
        const Point start = overlay_.orders->ruler_start();
        overlays_.ruler(scene_, start,
                        overlay_.orders->mark_at(view_, overlay_.pointer).value_or(start));
    }

    void draw_pieces() {
        const std::vector<Token> tokens = pose_tokens(scenario_, timeline_, clock_);
        for (const Token& token : tokens) {
            const Piece* after = foreseen_.find(token.piece.id);
            if (after != nullptr && after->at != token.piece.at) {
                Token ghost = token_of(scenario_, foreseen_, *after);
                ghost.style.tint.alpha = 0.5F;
                draw_token(canvas_, view_, ghost);
            }
            draw_token(canvas_, view_, token, piece_ != nullptr && piece_->id == token.piece.id);
        }
        for (const Piece& coming : foreseen_.pieces) {
            if (scene_.find(coming.id) != nullptr) continue;
            Token ghost = token_of(scenario_, foreseen_, coming);
            ghost.style.tint.alpha = 0.5F;
            draw_token(canvas_, view_, ghost);
        }
        for (const Token& token : tokens) {
            const Piece& piece = token.piece;
            // In a crowd, the cards have the others' AP.
            const bool is_selected = piece_ != nullptr && piece_->id == piece.id;
            overlays_.status(scene_, token, foreseen_.find(piece.id),
                             is_sparse(scenario_) || is_selected);
        }
    }

    void label_terrain() {
        const auto point = view_.point_at(overlay_.pointer);
        if (piece_ == nullptr || overlay_.pointed != nullptr || !point) return;
        const Feature* topmost = nullptr;
        for (std::size_t i = 0; i < scenario_.setup.terrain.size(); ++i) {
            const Feature& feature = scenario_.setup.terrain[i];
            if (!scene_.cleared[i] && is_inside(feature.shape, *point) &&
                (topmost == nullptr || feature.kind < topmost->kind))
                topmost = &feature;
        }
        if (topmost != nullptr) overlays_.terrain_label(*topmost, overlay_.pointer);
    }

    Canvas& canvas_;
    const ArenaProjection& view_;
    const Scenario& scenario_;
    const GridlessTimeline& timeline_;
    const BoardOverlay& overlay_;
    float clock_;
    const State& scene_;
    const State& foreseen_;
    const Piece* piece_;  ///< The one whose orders are shown, if any.
    Labels labels_;
    ArenaOverlays overlays_;
    Strikes strikes_;
};

}  // namespace

void draw_board(Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                const GridlessTimeline& timeline, const BoardOverlay& overlay, Regions& regions,
                float clock) {
    BoardPainter(canvas, view, scenario, timeline, overlay, clock).draw(regions);
}

}  // namespace sortie::gridless
