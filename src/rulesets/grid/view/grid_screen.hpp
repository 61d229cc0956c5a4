#pragma once

#include "rulesets/grid/view/overlays.hpp"
#include "rulesets/grid/view/panels.hpp"
#include "rulesets/grid/view/stage.hpp"
#include "rulesets/grid/view/wording.hpp"
#include "view/battle/battle_screen.hpp"

namespace sortie::grid {

/// A push battle in the window. How its board is drawn is in `grid_screen_drawing.cpp`.
class GridScreen final : public BattleScreen<Rules> {
public:
    GridScreen(Host& host, std::unique_ptr<BattleSession<Rules>> session);

    std::optional<audio::Theme> theme() const override;
    std::string landscape() const override { return scenario().setup.art; }
    /// The buttons, each cell by its name, and the selected piece's abilities as `Attack 1` and on.
    std::vector<Spot> spots() const override;

private:
    /// Whose abilities the demo shows: all of them, unless one is named.
    struct DemoSubject {
        UnitId unit;
        Side side = Side::squad;
        std::optional<std::size_t> ability;

        friend bool operator==(const DemoSubject&, const DemoSubject&) = default;
    };

    std::optional<Action> pointed_action() const override;
    std::optional<PieceId> pointed_piece(const State& scene) const override;
    bool commands(PieceId id) const override { return state().get(id).side == Side::squad; }
    void choose(PieceId id) override;
    void click() override;
    bool cancel() override { return orders_.cancel(); }
    void steer(const Input& input) override;
    void home_cursor() override;
    void adjust_selection(const std::optional<Action>& action) override;
    float begin(const Event& event) override;
    void choose_demo() override;
    Framing whole_framing() const override { return stage().framing_of(state().board); }
    std::optional<ui::Vec2> selected_point() const override;
    std::vector<std::pair<ui::Button, Command>> own_buttons() const override;

    void draw_battle(ui::Canvas& canvas) const override;
    float draw_sidebars(ui::Canvas& canvas, const ui::Rect& area) const override;
    std::optional<InspectorCard> subject() const override;
    Heading heading() const override { return heading_of(scenario(), timeline().scene()); }
    Hint hint() const override;
    Verdict verdict() const override { return verdict_of(scenario(), state()); }
    std::string end_text() const override;
    std::string end_warning(const Preview& ending) const override;
    std::string objection(const Action& action, Refusal refusal) const override;

    GridStage stage() const {
        const bool is_flat = layout().is_compact() ? is_compact_flat_ : host().settings().flat_view;
        return {layout(), is_flat ? Perspective::flat : Perspective::isometric};
    }
    BoardProjection view() const { return stage().view_of(state().board).framed(framing()); }
    SquadPanel squad_panel(const State& scene) const {
        return {layout().left(), scenario(), scene, orders_};
    }
    bool is_commanding() const { return awaits_orders() && !previews_end(); }
    std::optional<std::size_t> pointed_ability() const;
    std::optional<Cell> pointed_cell() const;
    /// The same, or the cell of the piece whose card or row is pointed at. Only while commanding.
    std::optional<Cell> inspected_cell() const;
    std::optional<DemoSubject> demo_subject() const;
    void step_cursor(ui::Vec2 way);
    void switch_perspective();
    void answer_aiming(bool has_worked);
    std::vector<Threat> threats() const;
    /// With all that is bound to follow. Empty without a preview.
    std::vector<Event> previewed_events() const;
    GridPanels panels_of(const std::vector<Threat>& threats,
                         const std::vector<PieceForecast>& forecasts) const;
    /// What a compact window has for the right sidebar.
    void draw_strip(ui::Canvas& canvas, const GridPanels& panels) const;
    void draw_board(ui::Canvas& canvas, const std::vector<Threat>& threats,
                    const std::vector<PieceForecast>& forecasts) const;
    std::vector<PieceSprite> posed_pieces(const std::vector<PieceForecast>& forecasts) const;
    std::vector<AttackLine> lines_of(const BoardProjection& shown,
                                     const std::vector<Threat>& threats) const;
    void mark_ground(const GridOverlays& overlays, const std::vector<Threat>& threats) const;
    void highlight(const GridOverlays& overlays) const;

    GridOrders orders_;
    Facings facings_;
    std::optional<DemoSubject> demo_subject_;
    /// As last drawn, since only measuring their text tells how tall they are.
    mutable std::vector<std::pair<ui::Rect, PieceId>> threat_rows_;
    /// The number of the last announced attack that the timeline has shown.
    int attacks_fired_ = 0;
    /// A compact window starts flat whatever the setting, as its cells are then far larger.
    bool is_compact_flat_ = true;
};

}  // namespace sortie::grid
