#pragma once

#include "game/battle/battle_screen.hpp"
#include "game/gridless/orders.hpp"
#include "game/gridless/overlays.hpp"
#include "game/gridless/panel.hpp"

namespace sortie::game {

/// A gridless battle in the window.
class GridlessScreen final : public BattleScreen<gridless::Rules> {
public:
    GridlessScreen(Host& host, const Match<gridless::Rules>& match);

private:
    std::optional<Action> pointed_action() const override {
        return orders_.action_at(view(), pointer());
    }
    void click() override;
    void cancel() override {}
    void press(char key) override;
    void adjust_selection(const std::optional<Action>& /*action*/) override { orders_.follow(); }
    float begin(const gridless::Event& event) override;

    void draw_battle(ui::Canvas& canvas) const override;
    Heading heading() const override;
    Hint hint() const override;
    Verdict verdict() const override;
    std::string objection(const Action& action, gridless::Refusal refusal) const override;

    ArenaProjection view() const {
        return ArenaProjection::on_stage(scenario().setup.arena, layout().wide_stage());
    }
    GridlessPanel panel() const;
    /// The move that is being previewed.
    std::optional<Route> route() const;
    void draw_plans(ArenaOverlays& overlays) const;

    GridlessOrders orders_;
};

}  // namespace sortie::game
