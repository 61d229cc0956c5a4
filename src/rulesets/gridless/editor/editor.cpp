#include "rulesets/gridless/editor/stage.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "rulesets/gridless/format/sentences.hpp"
#include "rulesets/gridless/view/ability_demos.hpp"
#include "rulesets/gridless/view/rule_art.hpp"
#include "rulesets/gridless/view/token.hpp"

namespace sortie::editor {

namespace {

class ArenaEditor final : public EditorOf<gridless::Rules, ArenaStage> {
    model::Reasons reasons_for(const AnyBattle& battle) const override {
        return model::reasons_for(*battle.as<gridless::Rules>());
    }

    std::string picture_of(const gridless::Content& content, UnitId unit,
                           Side side) const override {
        gridless::Piece piece;
        piece.unit = unit;
        piece.side = side;
        return art_of({content, {}}, piece);
    }

    std::vector<AbilityDemo<gridless::Rules>> demos_of(const gridless::Scenario& scenario,
                                                       UnitId unit,
                                                       AbilityId ability) const override {
        return ability_demos_of(scenario, unit, Side::blue, {ability});
    }

    Vec2 end_place(const std::any& any) const override {
        const auto& plan = std::any_cast<const Plan&>(any);
        auto at = plan.state.get(*plan.actor).at;
        for (const gridless::Action& action : plan.actions) {
            if (const auto* move = std::get_if<gridless::Move>(&action)) at = move->to;
        }
        return in_metres(at);
    }
    Vec2 to_screen(const PlanPreview& preview, const Rect& viewport, Vec2 place) const override {
        return arena_view(std::any_cast<const Plan&>(preview.plan).scenario->setup.arena, viewport)
            .to_screen(place);
    }
    void paint(ui::Canvas& canvas, const Rect& viewport, const PlanPreview& preview,
               float clock) const override {
        paint_plan(canvas, viewport, std::any_cast<const Plan&>(preview.plan), preview.marks,
                   clock);
    }
};

const ArenaEditor registered;

}  // namespace

}  // namespace sortie::editor
