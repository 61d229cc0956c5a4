#include "game/gridless/gridless_screen.hpp"

#include "game/gridless/arena_painter.hpp"
#include "game/gridless/motion.hpp"
#include "game/gridless/wording.hpp"

namespace sortie::game {

using namespace gridless;
using namespace ui;

GridlessScreen::GridlessScreen(Host& host, const Match<Rules>& match)
    : BattleScreen(host, std::make_unique<FreeBattle<Rules>>(host, match)),
      orders_(scenario(), state()) {}

GridlessPanel GridlessScreen::panel() const {
    const Piece* selected = orders_.selected();
    return {layout().left(), scenario(), timeline().scene(),
            selected != nullptr ? std::optional(selected->id) : std::nullopt};
}

std::optional<Route> GridlessScreen::route() const {
    return preview() != nullptr && !previews_end() ? orders_.route_to(view(), pointer())
                                                   : std::nullopt;
}

void GridlessScreen::click() {
    if (const auto id = panel().piece_at(pointer())) orders_.choose(*id);
    if (const Piece* piece = orders_.piece_at(view(), pointer())) orders_.choose(piece->id);
}

void GridlessScreen::press(char key) {
    if (key == '\t') orders_.select_next();
}

float GridlessScreen::begin(const Event& event) {
    const bool has_blue = timeline().scene().has(Side::blue);
    if (const auto* phase = std::get_if<PhaseBegan>(&event); phase != nullptr && has_blue) {
        show_banner(phase->side == Side::blue ? Hint{"Your turn", palette::friendly}
                                              : Hint{"Red's turn", palette::warning});
    }
    const float seconds = begin_tween(scenario(), event, effects());
    // With no blue piece left, the rounds that remain are a formality.
    const bool is_formality = !has_blue && timeline().scene().turn < state().turn;
    return is_formality ? seconds / 10 : seconds;
}

void GridlessScreen::draw_plans(ArenaOverlays& overlays) const {
    const Piece* piece = orders_.selected();
    if (preview() != nullptr) overlays.consequences(state(), preview()->events);
    if (piece == nullptr || previews_end()) return;

    const auto planned = route();
    if (planned) overlays.route(*piece, *planned);
    const Piece* target = orders_.piece_at(view(), pointer());
    if (target != nullptr && target->side == Side::red)
        overlays.sight_line(*piece, *target, preview() != nullptr);
    // Range is shown from where the piece would stand, as that is what a move is chosen for.
    const Piece& shooter = planned ? preview()->state.get(piece->id) : *piece;
    overlays.eligibility(state(), shooter);
    overlays.move_ring(*piece);
    overlays.range_ring(shooter);
}

void GridlessScreen::draw_battle(Canvas& canvas) const {
    const State& scene = timeline().scene();
    const State& foreseen = preview() != nullptr ? preview()->state : scene;
    const auto shaken = ArenaProjection::on_stage(
        scenario().setup.arena, layout().wide_stage().moved(effects().shake_offset()));
    draw_quarry(canvas, view(), {0, 0, layout().size.x, layout().size.y});
    draw_rulers(canvas, view());

    ArenaOverlays overlays(canvas, shaken, scenario(), clock());
    canvas.clip_to(view().floor());
    draw_objectives(canvas, shaken, scenario(), foreseen, clock());
    if (awaits_orders()) draw_plans(overlays);
    canvas.clip_to(std::nullopt);

    const std::vector<Token> tokens = pose_tokens(scenario(), timeline());
    for (const Token& token : tokens) {
        const Piece* after = foreseen.find(token.piece.id);
        if (after != nullptr && after->at != token.piece.at) {
            Token ghost = token_of(scenario(), foreseen, *after);
            ghost.style.tint.alpha = 0.5F;
            draw_token(canvas, shaken, ghost);
        }
        draw_token(canvas, shaken, token);
    }
    for (const Token& token : tokens) overlays.status(token, foreseen.find(token.piece.id));
    overlays.objective_labels(scene, foreseen);
    overlays.draw_labels();
    draw_tracer(canvas, shaken, timeline());
    effects().draw(
        canvas, [&](Vec2 metres) { return shaken.to_screen(metres); }, shaken.piece_size());
    panel().draw(canvas, pointer());
}

Heading GridlessScreen::heading() const { return heading_of(scenario(), timeline().scene()); }

Verdict GridlessScreen::verdict() const { return verdict_of(state()); }

std::string GridlessScreen::objection(const Action& action, Refusal refusal) const {
    const Piece* piece = orders_.selected();
    if (piece == nullptr)
        return as_sentence(formats::explain(scenario(), state(), action, refusal));
    return objection_to(scenario(), state(), *piece, action, refusal);
}

Hint GridlessScreen::hint() const {
    if (const auto planned = route()) return route_hint(scenario(), *orders_.selected(), *planned);
    if (preview() != nullptr)
        return preview_hint(scenario(), state(), preview()->state, previews_end());
    const auto action = pointed_action();
    if (action && check(scenario(), state(), *action) == Refusal::out_of_range) {
        return {objection(*action, Refusal::out_of_range), palette::warning};
    }
    return orders_hint(scenario(), orders_.selected());
}

}  // namespace sortie::game
