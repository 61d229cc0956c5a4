#include "game/gridless/gridless_screen.hpp"

#include <climits>

#include "formats/play.hpp"
#include "game/battle/names.hpp"
#include "game/gridless/arena_painter.hpp"
#include "game/gridless/motion.hpp"
#include "game/gridless/scene.hpp"
#include "game/gridless/subject.hpp"
#include "game/gridless/wording.hpp"

namespace sortie::game {

using namespace gridless;
using namespace ui;

namespace {

constexpr std::size_t legend_rows = 6;
constexpr float demo_width = 200;
constexpr float demo_height = 150;

float subject_width() { return grown(330); }

void draw_cursor(Canvas& canvas, Vec2 at, bool is_fine) {
    const float gap = is_fine ? 3 : 6;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        const Path hair{at + way * gap, at + way * (is_fine ? 26.0F : 15.0F)};
        stroke(canvas, hair, is_fine ? 3.5F : 5, palette::ink);
        stroke(canvas, hair, is_fine ? 1.2F : 2.4F, palette::white);
    }
}

}  // namespace

GridlessScreen::GridlessScreen(Host& host, std::unique_ptr<Conduct<Rules>> conduct)
    : BattleScreen(host, std::move(conduct)), orders_(scenario(), state()) {}

ArenaProjection GridlessScreen::view() const {
    const auto plain = ArenaProjection::on_stage(scenario().setup.arena, layout().wide_stage());
    return has_cursor() ? plain.finely() : plain;
}

std::optional<Move> GridlessScreen::guided_move() const {
    const auto guided = guided_action();
    const auto* move = guided ? std::get_if<Move>(&*guided) : nullptr;
    const Piece* piece = orders_.selected();
    if (move == nullptr || piece == nullptr || piece->id != move->id ||
        (view().to_screen(move->to) - pointer()).length() > 22)
        return std::nullopt;
    return *move;
}

std::optional<Action> GridlessScreen::pointed_action() const {
    const auto guided = guided_move();
    return guided ? Action(*guided) : orders_.action_at(view(), pointer());
}

std::vector<Spot> GridlessScreen::spots() const {
    std::vector<Spot> all = BattleScreen::spots();
    all.push_back({"Arena", view().floor()});
    for (const Piece& piece : state().pieces)
        all.push_back(
            {scenario().name_of(piece.id), Rect::around(view().to_screen(piece.at), 8, 8)});
    return all;
}

GridlessPanel GridlessScreen::panel() const {
    const Piece* selected = orders_.selected();
    Rect area = layout().left();
    if (has_cursor()) area.height -= legend_rows * legend_pitch();
    return {area, scenario(), timeline().scene(),
            selected != nullptr ? std::optional(selected->id) : std::nullopt};
}

std::optional<Route> GridlessScreen::route() const {
    if (preview() == nullptr || previews_end()) return std::nullopt;
    const auto guided = guided_move();
    return guided ? Route{guided->to, guided->to} : orders_.route_to(view(), pointer());
}

std::optional<PieceId> GridlessScreen::pointed_piece(const State& scene) const {
    const auto card = panel().piece_at(pointer());
    const Piece* piece = card ? scene.find(*card) : piece_under(scene, view(), pointer());
    return piece != nullptr ? std::optional(piece->id) : std::nullopt;
}

void GridlessScreen::choose(PieceId id) {
    orders_.choose(id);
    host().play(Sound::select);
}

void GridlessScreen::slide_cursor(Vec2 by) {
    const Rect floor = view().floor();
    const Vec2 to = pointer() + by;
    move_cursor(
        {std::clamp(to.x, floor.x, floor.right()), std::clamp(to.y, floor.y, floor.bottom())});
}

/// Puts the cursor on the next red piece after the one that it is on.
void GridlessScreen::next_target() {
    const auto pointed = pointed_piece(state());
    const auto is_red = [](const Piece& piece) { return piece.side == Side::red; };
    const Piece* next = state().pieces.find([&](const Piece& piece) {
        return is_red(piece) && (!pointed || piece.id.index() > pointed->index());
    });
    if (next == nullptr) next = state().pieces.find(is_red);
    if (next == nullptr) return refuse("No red piece is left.");
    move_cursor(view().to_screen(next->at));
    host().play(Sound::tick);
}

void GridlessScreen::steer(const Input& input) {
    const bool is_fine = host().controls().is_held(Command::fine);
    if (const auto way = way_of(input))
        return slide_cursor(*way *
                            view().to_screen(is_fine ? view().grain() : view().round_length(16)));
    if (const auto* glide = std::get_if<Glided>(&input))
        return slide_cursor(glide->by * (is_fine ? 22.0F : 380.0F));
    if (is(input, Command::next_ability)) return next_target();
    if (!is(input, Command::next_unit) && !is(input, Command::previous_unit)) return;
    orders_.select_next(is(input, Command::next_unit) ? 1 : -1);
    home_cursor();
    host().play(Sound::select);
}

void GridlessScreen::home_cursor() {
    const Piece* piece = orders_.selected();
    move_cursor(piece != nullptr ? view().to_screen(piece->at) : view().floor().centre());
}

void GridlessScreen::choose_demo() {
    const auto wanted = awaits_orders() && !previews_end() ? pointed_piece(state()) : std::nullopt;
    if (std::exchange(performer_, wanted) == wanted) return;
    if (!wanted) return demo().show({});
    const Piece& piece = state().get(*wanted);
    demo().show(reels_of(scenario().content, piece.unit, piece.side));
}

std::optional<Subject> GridlessScreen::subject() const {
    if (!awaits_orders() || previews_end()) return std::nullopt;
    if (const auto id = pointed_piece(state())) return about_piece(scenario(), state().get(*id));
    for (const Objective& objective : scenario().setup.objectives) {
        if ((view().to_screen(objective.at) - pointer()).length() < view().piece_size() * 0.4F)
            return about_objective(state(), objective);
    }
    return std::nullopt;
}

/// In the corner of the arena that hides the least of the pieces and of the pointer.
Rect GridlessScreen::inspector_area(Canvas& canvas, const Subject& shown) const {
    const Rect room = ArenaProjection::on_stage({metre * 100, metre * 60}, layout().wide_stage())
                          .floor()
                          .inset(8);
    const float width = subject_width() + (demo().is_empty() ? 0 : demo_width);
    const float height = std::clamp(inspector_height(canvas, subject_width(), shown),
                                    demo().is_empty() ? 0 : demo_height, room.height);
    Rect best;
    int least = INT_MAX;
    for (const Vec2 corner : {room.at(room.width, room.height), room.at(room.width, 0),
                              room.at(0, room.height), room.at(0, 0)}) {
        const Rect area = Rect::around(corner, width, height).kept_in(room);
        int hidden = area.inset(-40).contains(pointer()) ? 100 : 0;
        for (const Piece& piece : state().pieces)
            hidden += area.inset(-30).contains(view().to_screen(piece.at)) ? 1 : 0;
        if (hidden < least) best = area;
        least = std::min(least, hidden);
    }
    return best;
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
    const auto pointed = previews_end() ? std::nullopt : pointed_piece(state());
    if (pointed && state().get(*pointed).side == Side::red) overlays.reach(state().get(*pointed));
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

void GridlessScreen::draw_pieces(Canvas& canvas, const ArenaProjection& shaken,
                                 ArenaOverlays& overlays) const {
    const State& foreseen = preview() != nullptr ? preview()->state : timeline().scene();
    const std::vector<Token> tokens = pose_tokens(scenario(), timeline(), clock());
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
}

/// What a hint or a lesson points to.
void GridlessScreen::draw_guides(Canvas& canvas, ArenaOverlays& overlays) const {
    for (const Rect& number : draw_plan(canvas, view(), scenario(), state(), advised_plan()))
        overlays.reserve(number);
    const auto beckon = [&](Point at, float size) {
        draw_beckon(canvas, view().to_screen(at), {size, size}, clock());
    };
    const float around_piece = view().piece_size() * 0.62F;
    if (const auto id = advised_piece()) beckon(state().get(*id).at, around_piece);
    const auto taught = taught_action();
    if (!taught) return;
    if (const auto* move = std::get_if<Move>(&*taught)) beckon(move->to, 18);
    if (const auto* shot = std::get_if<Shoot>(&*taught))
        beckon(state().get(shot->target).at, around_piece);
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
    draw_pieces(canvas, shaken, overlays);
    if (awaits_orders()) draw_guides(canvas, overlays);

    const auto shown = subject();
    const Rect inspector = shown ? inspector_area(canvas, *shown) : Rect{};
    overlays.reserve(inspector);
    overlays.objective_labels(scene, foreseen);
    overlays.draw_labels();
    draw_tracer(canvas, shaken, timeline());
    effects().draw(
        canvas, [&](Vec2 metres) { return shaken.to_screen(metres); }, shaken.piece_size());
    panel().draw(canvas, pointer());
    if (shown) {
        ui::panel(canvas, inspector);
        draw_subject(canvas, {inspector.x, inspector.y, subject_width(), inspector.height}, *shown);
        demo().draw(
            canvas,
            {inspector.right() - demo_width - 4, inspector.y + 2, demo_width, demo_height - 6},
            clock());
    }
    if (!has_cursor()) return;
    const Prompts prompts = host().prompts();
    draw_cursor(canvas, pointer(), host().controls().is_held(Command::fine));
    draw_legend(canvas, layout().left().at(4, layout().left().height),
                {{prompts.steering_cap(), "Point"},
                 {prompts.cap(Command::confirm), "Move or shoot"},
                 {prompts.cap(Command::fine), "Fine cursor (hold)"},
                 {prompts.cap(Command::next_unit), "Next piece"},
                 {prompts.cap(Command::next_ability), "Next target"},
                 {prompts.cap(Command::preview_end), "Foresee"}});
}

Heading GridlessScreen::heading() const { return heading_of(scenario(), timeline().scene()); }

Verdict GridlessScreen::verdict() const { return verdict_of(state()); }

std::string GridlessScreen::end_warning(const Preview& ending) const {
    return warning_on_ending(scenario(), state(), ending.state);
}

std::string GridlessScreen::objection(const Action& action, Refusal refusal) const {
    const Piece* piece = orders_.selected();
    if (piece == nullptr)
        return as_sentence(formats::explain(scenario(), state(), action, refusal));
    return objection_to(scenario(), state(), *piece, action, refusal);
}

Hint GridlessScreen::hint() const {
    if (const auto planned = route())
        return route_hint(scenario(), *orders_.selected(), *planned, host().prompts());
    if (preview() != nullptr)
        return preview_hint(scenario(), state(), preview()->state, previews_end(),
                            host().prompts());
    const auto action = pointed_action();
    if (action && check(scenario(), state(), *action) == Refusal::out_of_range) {
        return {objection(*action, Refusal::out_of_range), palette::warning};
    }
    return orders_hint(scenario(), orders_.selected(), host().prompts());
}

std::unique_ptr<Screen> battle_screen(Host& host, std::unique_ptr<Conduct<Rules>> conduct) {
    return std::make_unique<GridlessScreen>(host, std::move(conduct));
}

}  // namespace sortie::game
