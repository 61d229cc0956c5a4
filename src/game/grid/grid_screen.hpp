#pragma once

#include "game/battle/battle_screen.hpp"
#include "game/grid/forecast.hpp"
#include "game/grid/orders.hpp"
#include "game/grid/projection.hpp"

namespace sortie::game {

/// A push battle in the window.
class GridScreen final : public BattleScreen<grid::Rules> {
public:
    GridScreen(Host& host, const Match<grid::Rules>& match)
        : GridScreen(host, std::make_unique<FreeBattle<grid::Rules>>(host, match)) {}
    GridScreen(Host& host, std::unique_ptr<Conduct<grid::Rules>> conduct);

private:
    std::optional<Action> pointed_action() const override;
    void click() override;
    void cancel() override { orders_.cancel(); }
    void press(char key) override;
    void adjust_selection(const std::optional<Action>& action) override;
    float begin(const grid::Event& event) override;

    void draw_battle(ui::Canvas& canvas) const override;
    Heading heading() const override;
    Hint hint() const override;
    Verdict verdict() const override;
    std::string_view end_text() const override;
    std::string objection(const Action& action, grid::Refusal refusal) const override;

    std::optional<grid::Cell> pointed_cell() const;
    std::vector<Threat> threats() const;
    /// With all that is bound to follow. Empty without a preview.
    std::vector<grid::Event> previewed_events() const;
    void draw_board(ui::Canvas& canvas, const std::vector<Threat>& threats,
                    const std::vector<Fate>& fates) const;

    GridOrders orders_;
    int attacks_fired_ =
        0;  ///< The number of the last announced attack that the timeline has shown.
};

}  // namespace sortie::game
