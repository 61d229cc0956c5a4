#include "rulesets/gridless/view/gridless_screen.hpp"

#include <climits>

#include "base/translation.hpp"
#include "engine/play.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "rulesets/gridless/ruleset.hpp"
#include "rulesets/gridless/view/ability_demos.hpp"
#include "rulesets/gridless/view/arena_painter.hpp"
#include "rulesets/gridless/view/board.hpp"
#include "rulesets/gridless/view/forecast.hpp"
#include "rulesets/gridless/view/inspector.hpp"
#include "rulesets/gridless/view/scene.hpp"
#include "rulesets/gridless/view/sounds.hpp"
#include "rulesets/gridless/view/wording.hpp"
#include "view/battle/battle_screen_flow.hpp"
#include "view/battle/rule_art.hpp"

namespace sortie::gridless {

using namespace ui;

namespace {

constexpr std::size_t legend_rows = 6;
constexpr float demo_width = 200;
constexpr float demo_height = 150;

float subject_width() { return grown(330); }

/// Where the camera must be for the player to follow the event.
std::optional<Point> scene_of(const Event& event) {
    if (std::holds_alternative<Triggered>(event)) return std::nullopt;  // Its effects have places.
    return std::visit(
        [](const auto& each) -> std::optional<Point> {
            if constexpr (requires { each.to; }) return each.to;
            if constexpr (requires { each.at; }) return each.at;
            return std::nullopt;
        },
        event);
}

}  // namespace

GridlessScreen::GridlessScreen(Host& host, std::unique_ptr<BattleSession<Rules>> session)
    : BattleScreen(host, std::move(session)), orders_(scenario(), state()), regions_(scenario()) {}

std::optional<audio::Theme> GridlessScreen::theme() const {
    using audio::Theme;
    constexpr std::array by_floor{Theme::quarry, Theme::desert, Theme::marsh, Theme::cinder};
    return by_floor[static_cast<std::size_t>(scenario().setup.ground)];
}

ArenaProjection GridlessScreen::whole_view() const {
    return ArenaProjection::on_stage(scenario().setup.arena, arena_stage(), layout().is_compact());
}

ArenaProjection GridlessScreen::view() const {
    const ArenaProjection shown = whole_view().framed(framing());
    return has_cursor() ? shown.finely() : shown;
}

GridlessPanel GridlessScreen::panel() const {
    Rect area = layout().left();
    if (has_cursor() && !layout().is_compact()) area.height -= legend_rows * legend_pitch();
    return panel_in(area);
}

GridlessPanel GridlessScreen::panel_in(const Rect& area) const {
    const Piece* selected = orders_.selected();
    return {area, scenario(), timeline().scene(),
            selected != nullptr ? std::optional(selected->id) : std::nullopt};
}

Toolbar GridlessScreen::toolbar() const {
    return {layout(), scenario(), orders_, host().prompts()};
}

/// They are square, so their names are never drawn.
std::vector<std::pair<Button, Command>> GridlessScreen::own_buttons() const {
    if (!layout().is_compact()) return {};
    return {{{layout().view_button(0), "Zoom in", "zoom-in"}, Command::zoom_in},
            {{layout().view_button(1), "Zoom out", "zoom-out", {}, is_zoomed()}, Command::zoom_out},
            {{layout().view_button(2), "Ruler", "ruler", {}, true, orders_.tool() == Tool::ruler},
             Command::ruler}};
}

std::vector<Spot> GridlessScreen::spots() const {
    std::vector<Spot> all = BattleScreen::spots();
    all.push_back({.name = "Arena", .area = view().floor(), .is_on_board = true});
    const Toolbar bar = toolbar();
    for (const Toolbar::Item& item : bar.items()) all.push_back({item.name, item.button.area});
    for (const Piece& piece : state().pieces) {
        const float side = 2 * view().reach(scenario().unit(piece.unit).radius);
        all.push_back({.name = scenario().name_of(piece.id),
                       .area = Rect::around(view().to_screen(piece.at), side, side),
                       .is_on_board = true});
    }
    return all;
}

std::optional<std::pair<PieceId, Weapon>> GridlessScreen::pointed_weapon() const {
    const Toolbar bar = toolbar();
    const Toolbar::Item* item = bar.item_at(pointer());
    if (item == nullptr || item->tool != Tool::aim) return std::nullopt;
    const Piece& piece = *orders_.selected();
    return std::pair(piece.id, weapons_of(scenario().unit(piece.unit))[item->weapon]);
}

bool GridlessScreen::inspects_aside() const {
    return !layout().is_compact() && !is_sparse(scenario()) &&
           view().window().inset(-8).contains(pointer());
}

void GridlessScreen::choose_demo() {
    decltype(demo_subject_) wanted;
    if (awaits_orders() && !previews_end() && !inspects_aside()) {
        if (const auto weapon = pointed_weapon()) wanted = {weapon->first, {weapon->second}};
        if (const auto id = pointed_piece(state()))
            wanted = {*id, weapons_of(scenario().unit(state().get(*id).unit))};
    }
    if (std::exchange(demo_subject_, wanted) == wanted) return;
    if (!wanted) return demo().show({});
    const Piece& piece = state().get(wanted->first);
    demo().show(ability_demos_of(scenario(), piece.unit, piece.side, wanted->second));
}

std::optional<InspectorCard> GridlessScreen::subject() const {
    if (!awaits_orders() || previews_end()) return std::nullopt;
    if (const auto weapon = pointed_weapon())
        return about_weapon(scenario(), state().get(weapon->first), weapon->second);
    if (const auto id = pointed_piece(state()))
        return about_piece(scenario(), state(), state().get(*id));
    for (const Objective& objective : scenario().setup.objectives) {
        if ((view().to_screen(objective.at) - pointer()).length() <
            beacon_size(view(), scenario()) / 2)
            return about_objective(scenario(), state(), objective);
    }
    const auto point = view().point_at(pointer());
    for (std::size_t i = scenario().setup.terrain.size(); point && i-- > 0;) {
        if (has_tile_at(scenario().setup, state(), i, *point))
            return about_tile(scenario().content, scenario().setup.terrain[i].tile);
    }
    return std::nullopt;
}

/// In the sidebar, or else in the corner of the arena that hides the least of the pieces and of the
/// pointer.
Rect GridlessScreen::inspector_area(Canvas& canvas, const InspectorCard& shown) const {
    if (inspects_aside()) {
        Rect area = panel().pieces_area();
        area.height = std::min(inspector_height(canvas, area.width, shown),
                               layout().left().bottom() - area.y);
        return area;
    }
    const Rect space =
        ArenaProjection::on_stage({metre * 100, metre * 60}, arena_stage()).floor().inset(8);
    const float width = subject_width() + (demo().is_empty() ? 0 : demo_width);
    const float height = std::clamp(inspector_height(canvas, subject_width(), shown),
                                    demo().is_empty() ? 0 : demo_height, space.height);
    const auto subject_id = pointed_piece(state());
    Rect best;
    int least = INT_MAX;
    for (const Vec2 corner : {space.at(space.width, space.height), space.at(space.width, 0),
                              space.at(0, space.height), space.at(0, 0)}) {
        const Rect area = Rect::around(corner, width, height).kept_in(space);
        int hidden = area.inset(-40).contains(pointer()) ? 100 : 0;
        for (const Piece& piece : state().pieces) {
            if (area.inset(-30).contains(view().to_screen(piece.at)))
                hidden += piece.id == subject_id ? 20 : 1;
        }
        if (hidden < least) best = area;
        least = std::min(least, hidden);
    }
    return best;
}

void GridlessScreen::draw_inspector(Canvas& canvas, const Rect& area,
                                    const InspectorCard& shown) const {
    // In a crowded arena, it has to cover some piece.
    if (!is_sparse(scenario()) && !inspects_aside()) canvas.mark(platform::Mark::Kind::layer);
    ui::panel(canvas, area);
    draw_inspector_card(
        canvas, {area.x, area.y, std::min(subject_width(), area.width), area.height}, shown);
    demo().draw(canvas, {area.right() - demo_width - 4, area.y + 2, demo_width, demo_height - 6},
                clock());
}

float GridlessScreen::begin(const Event& event) {
    const bool has_blue = timeline().scene().has(Side::blue);
    if (const auto* phase = std::get_if<PhaseBegan>(&event); phase != nullptr && has_blue) {
        show_banner(phase->side == Side::blue
                        ? Hint{scenario().has_two_players() ? tr("Blue's turn") : tr("Your turn"),
                               palette::friendly}
                        : Hint{tr("Red's turn"), palette::warning});
    }
    if (const auto place = scene_of(event)) keep_in_view(view().to_screen(*place));
    const float seconds = begin_tween(scenario(), event, effects());
    // With no blue piece left, the rounds that remain are a formality.
    const bool is_formality = !has_blue && timeline().scene().turn < state().turn;
    return is_formality ? seconds / 10 : seconds;
}

/// What a hint or a lesson points to.
void GridlessScreen::draw_guides(Canvas& canvas) const {
    const auto highlight = [&](const Circle& body, bool is_piece) {
        const float size = is_piece ? view().piece_size(body.radius) * 0.62F : 18;
        const Vec2 at = view().to_screen(body.centre);
        if (view().window().inset(-1).contains(at))
            draw_attention_rings(canvas, at, {size, size}, clock());
    };
    const auto highlight_aim = [&](const Aim& aim) {
        const auto* id = std::get_if<PieceId>(&aim);
        if (id == nullptr || state().find(*id) != nullptr)
            highlight(aimed_body(scenario(), state(), aim), id != nullptr);
    };
    if (const auto id = advised_piece()) highlight_aim(*id);
    const auto taught = taught_action();
    if (!taught) return;
    if (const auto* move = std::get_if<Move>(&*taught)) highlight_aim(move->to);
    if (const auto* shot = std::get_if<Shoot>(&*taught)) highlight_aim(shot->target);
    if (const auto* attack = std::get_if<Attack>(&*taught)) highlight_aim(attack->aim);
}

void GridlessScreen::draw_cursor(Canvas& canvas) const {
    const bool is_fine = host().controls().is_held(Command::fine);
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        const Path hair{pointer() + way * (is_fine ? 3.0F : 6.0F),
                        pointer() + way * (is_fine ? 26.0F : 15.0F)};
        stroke(canvas, hair, is_fine ? 3.5F : 5, palette::ink);
        stroke(canvas, hair, is_fine ? 1.2F : 2.4F, palette::white);
    }
}

void GridlessScreen::draw_battle(Canvas& canvas) const {
    const ArenaProjection shaken = whole_view().framed(shaken_framing());
    const auto shown = subject();
    const Rect inspector =
        shown && !layout().is_compact() ? inspector_area(canvas, *shown) : Rect{};
    const auto planned = is_preview_late() ? std::nullopt : course();
    const auto pointed = awaits_orders() && !previews_end() ? pointed_piece(state()) : std::nullopt;

    draw_quarry(canvas, view(), {0, 0, layout().size.x, layout().size.y});
    draw_rulers(canvas, view());
    draw_board(canvas, shaken, scenario(), timeline(),
               {awaits_orders() ? &orders_ : nullptr, preview(), previews_end(),
                planned ? &*planned : nullptr, pointed ? state().find(*pointed) : nullptr,
                pointer(), advised_plan(), inspector},
               regions_, clock());
    if (awaits_orders()) draw_guides(canvas);
    effects().draw(
        canvas, [&](Vec2 metres) { return shaken.to_screen(metres); },
        std::clamp(1.5F * shaken.scale(), 36.0F, 90.0F));

    draw_counters(canvas, scenario(), timeline().scene(),
                  {view().window().x + 8, view().window().y + 8, 286, arena_stage().height});

    toolbar().draw(canvas, pointer());
    if (layout().is_compact()) {
        draw_strips(canvas, shown);
    } else {
        draw_sidebar(canvas, shown && inspects_aside(), inspector);
        if (shown) draw_inspector(canvas, inspector, *shown);
    }
    if (has_cursor()) draw_cursor(canvas);
}

void GridlessScreen::draw_strips(Canvas& canvas, const std::optional<InspectorCard>& shown) const {
    const GridlessPanel strip = panel();
    strip.draw_pieces(canvas, pointer());
    const auto id = pointed_piece(state());
    if (shown && id && !commands(*id)) return draw_subject_strip(canvas, layout().right(), *shown);
    strip.draw_score_strip(canvas, draw_details_strip(canvas, layout().right(), shown));
}

float GridlessScreen::draw_sidebars(Canvas& canvas, const Rect& area) const {
    const GridlessPanel sidebar = panel_in(area);
    sidebar.draw_score(canvas);
    sidebar.draw_pieces(canvas, platform::nowhere);
    return sidebar.bottom();
}

void GridlessScreen::draw_sidebar(Canvas& canvas, bool is_covered, const Rect& inspector) const {
    const GridlessPanel sidebar = panel();
    sidebar.draw_score(canvas);
    if (!is_covered) sidebar.draw_pieces(canvas, pointer());
    const Rect left = layout().left();
    if (has_cursor() &&
        !(is_covered && inspector.bottom() > left.bottom() - legend_rows * legend_pitch())) {
        const Prompts prompts = host().prompts();
        const Piece* piece = orders_.selected();
        const bool has_abilities =
            piece != nullptr && !scenario().unit(piece->unit).abilities.empty();
        draw_legend(canvas, left.at(4, left.height),
                    {{prompts.steering_cap(), tr_in("verb", "Point")},
                     {prompts.cap(Command::confirm),
                      has_abilities ? tr("Move or attack") : tr("Move or shoot")},
                     {prompts.cap(Command::fine), tr("Fine cursor (hold)")},
                     {prompts.cap(Command::next_unit), tr("Next piece")},
                     {prompts.cap(Command::next_ability),
                      has_abilities ? tr("Aim, or move") : tr("Next target")},
                     {prompts.cap(Command::preview_end), tr("Foresee")}});
    }
}

Heading GridlessScreen::heading() const { return heading_of(scenario(), timeline().scene()); }

Verdict GridlessScreen::verdict() const { return verdict_of(scenario(), state()); }

std::string GridlessScreen::end_warning(const Preview& ending) const {
    return warning_on_ending(scenario(), state(), ending.state);
}

std::string GridlessScreen::objection(const Action& action, Refusal refusal) const {
    const Piece* piece = orders_.selected();
    if (piece == nullptr || actor_of(action) != piece->id || refusal == Refusal::no_piece)
        return as_sentence(explain(scenario(), state(), action, refusal));
    return objection_to(scenario(), state(), *piece, action, refusal);
}

Hint GridlessScreen::hint() const {
    if (is_preview_late()) return {};
    const Prompts prompts = host().prompts();
    // What a move sets off matters more than its length.
    const bool is_eventful = preview() != nullptr && !forecasts_of(preview()->events).empty();
    if (const auto planned = course(); planned && orders_.tool() == Tool::move && !is_eventful)
        return move_hint(scenario(), state(), *orders_.selected(), *planned, prompts);
    if (preview() != nullptr)
        return preview_hint(scenario(), state(), *previewed_action(), *preview(), prompts);
    const auto action = pointed_action();
    const auto refusal = action ? check(scenario(), state(), *action) : std::nullopt;
    if (action && refusal && !std::holds_alternative<Move>(*action) && orders_.selected()->ap > 0)
        return {objection(*action, *refusal), palette::warning};
    return orders_hint(scenario(), orders_, prompts);
}

std::unique_ptr<Screen> battle_screen(Host& host, std::unique_ptr<BattleSession<Rules>> session) {
    return std::make_unique<GridlessScreen>(host, std::move(session));
}

}  // namespace sortie::gridless

template class sortie::BattleScreen<sortie::gridless::Rules>;
