#pragma once

#include "rulesets/gridless/view/orders.hpp"
#include "rulesets/gridless/view/panel.hpp"
#include "rulesets/gridless/view/regions.hpp"
#include "rulesets/gridless/view/toolbar.hpp"
#include "view/battle/battle_screen.hpp"
#include "view/battle/inspector.hpp"

namespace sortie::gridless {

/// A gridless battle in the window. What input means is in `steering.cpp`.
class GridlessScreen final : public BattleScreen<Rules> {
public:
    GridlessScreen(Host& host, std::unique_ptr<BattleSession<Rules>> session);

    InputMode input_mode() const override { return InputMode::free_cursor; }
    std::optional<audio::Theme> theme() const override;
    /// The buttons, each piece by its id, and the whole `Arena`.
    std::vector<Spot> spots() const override;

private:
    std::optional<Action> pointed_action() const override;
    bool works_out_pointed_action() const override;
    void work_on_overlays() override { regions_.advance(); }
    bool has_whole_overlays() const override { return regions_.is_finished(); }
    std::optional<PieceId> pointed_piece(const State& scene) const override;
    bool commands(PieceId id) const override { return state().get(id).side == state().phase; }
    void choose(PieceId id) override;
    void click() override;
    bool cancel() override { return orders_.cancel(); }
    void steer(const Input& input) override;
    void home_cursor() override;
    void choose_demo() override;
    void adjust_selection(const std::optional<Action>& action) override;
    void return_to(const Action& undone) override;
    float begin(const Event& event) override;
    Framing whole_framing() const override { return whole_view().framing(); }
    std::optional<ui::Vec2> selected_point() const override;
    std::vector<std::pair<ui::Button, Command>> own_buttons() const override;

    void draw_battle(ui::Canvas& canvas) const override;
    float draw_sidebars(ui::Canvas& canvas, const ui::Rect& area) const override;
    std::optional<InspectorCard> subject() const override;
    Heading heading() const override;
    Hint hint() const override;
    Verdict verdict() const override;
    std::string objection(const Action& action, Refusal refusal) const override;
    std::string end_warning(const Preview& ending) const override;

    ui::Rect arena_stage() const { return Toolbar::room_above(layout()); }
    ArenaProjection whole_view() const;
    ArenaProjection view() const;
    GridlessPanel panel() const;
    GridlessPanel panel_in(const ui::Rect& area) const;
    Toolbar toolbar() const;

    /// The action that a lesson or a hint asks for, if the pointer is near its point, which nobody
    /// could hit to the micrometre.
    std::optional<Action> guided_here() const;
    /// The move that the pointer asks for.
    std::optional<PlannedMove> course() const;

    void run_command(Command command);
    void slide_cursor(ui::Vec2 by);
    void put_cursor_on(Point point);
    void next_target();
    void next_weapon();
    void toggle_tool(Tool tool, std::size_t weapon = 0);
    void set_waypoint();

    /// The piece and the weapon that the pointer is on the button of.
    std::optional<std::pair<PieceId, Weapon>> pointed_weapon() const;
    /// Whether what is pointed at is described in the sidebar, where it hides nothing.
    bool inspects_aside() const;
    ui::Rect inspector_area(ui::Canvas& canvas, const InspectorCard& shown) const;
    void draw_inspector(ui::Canvas& canvas, const ui::Rect& area, const InspectorCard& shown) const;
    /// What a compact window has for the sidebar and the inspector.
    void draw_strips(ui::Canvas& canvas, const std::optional<InspectorCard>& shown) const;
    void draw_sidebar(ui::Canvas& canvas, bool is_covered, const ui::Rect& inspector) const;
    void draw_guides(ui::Canvas& canvas) const;
    void draw_cursor(ui::Canvas& canvas) const;

    GridlessOrders orders_;
    mutable Regions regions_;
    std::optional<std::pair<PieceId, std::vector<Weapon>>> demo_subject_;
};

std::unique_ptr<Screen> battle_screen(Host& host, std::unique_ptr<BattleSession<Rules>> session);

}  // namespace sortie::gridless
