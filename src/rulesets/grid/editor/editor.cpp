#include "rulesets/grid/editor/region_graph.hpp"
#include "rulesets/grid/editor/stage.hpp"
#include "rulesets/grid/format/schema.hpp"
#include "rulesets/grid/format/sentences.hpp"
#include "rulesets/grid/view/ability_demos.hpp"
#include "rulesets/grid/view/rule_art.hpp"
#include "rulesets/grid/view/sprite.hpp"

namespace sortie::editor {

namespace {

class GridEditor final : public EditorOf<grid::Rules, GridStage> {
    bool draw_selection(EditorContext& context) const override {
        return draw_region_graph(context);
    }

    bool has_flat_view() const override { return true; }

    model::Reasons reasons_for(const AnyBattle& battle) const override {
        return model::reasons_for(*battle.as<grid::Rules>());
    }

    std::string picture_of(const grid::Content& content, UnitId unit, Side side) const override {
        return art_of(content, unit, side);
    }

    std::vector<AbilityDemo<grid::Rules>> demos_of(const grid::Scenario& scenario, UnitId unit,
                                                   AbilityId ability) const override {
        return ability_demos_of(scenario.content, unit, Side::squad, {ability});
    }

    Vec2 end_place(const std::any& any) const override {
        const auto& plan = std::any_cast<const Plan&>(any);
        auto at = plan.state.get(*plan.actor).at;
        for (const grid::Action& action : plan.actions) {
            if (const auto* move = std::get_if<grid::Move>(&action)) at = move->to;
        }
        return centre_of(at);
    }
    Vec2 to_screen(const PlanPreview& preview, const Rect& viewport, Vec2 place) const override {
        const grid::Board& board = std::any_cast<const Plan&>(preview.plan).state.board;
        return grid_view(board, viewport, preview.is_flat).to_screen(place);
    }
    void paint(ui::Canvas& canvas, const Rect& viewport, const PlanPreview& preview,
               float clock) const override {
        const auto& plan = std::any_cast<const Plan&>(preview.plan);
        paint_plan(canvas, grid_view(plan.state.board, viewport, preview.is_flat), plan,
                   preview.marks, clock);
    }
};

const GridEditor registered;

}  // namespace

}  // namespace sortie::editor
