#pragma once

#include "game/battle/battle_screen.hpp"
#include "game/battle/inspector.hpp"
#include "game/gridless/orders.hpp"
#include "game/gridless/overlays.hpp"
#include "game/gridless/panel.hpp"

namespace sortie::game {

/// A gridless battle in the window.
class GridlessScreen final : public BattleScreen<gridless::Rules> {
public:
    GridlessScreen(Host& host, std::unique_ptr<Conduct<gridless::Rules>> conduct);

    Listening listening() const override { return Listening::free_cursor; }
    std::optional<audio::Theme> theme() const override { return audio::Theme::quarry; }
    /// The buttons, each piece by its id, and the `Arena`.
    std::vector<Spot> spots() const override;

private:
    std::optional<Action> pointed_action() const override;
    std::optional<PieceId> pointed_piece(const State& scene) const override;
    void choose(PieceId id) override;
    bool cancel() override { return false; }
    void steer(const Input& input) override;
    void home_cursor() override;
    void choose_demo() override;
    void adjust_selection(const std::optional<Action>& /*action*/) override { orders_.follow(); }
    float begin(const gridless::Event& event) override;

    void draw_battle(ui::Canvas& canvas) const override;
    Heading heading() const override;
    Hint hint() const override;
    Verdict verdict() const override;
    std::string objection(const Action& action, gridless::Refusal refusal) const override;

    std::string end_warning(const Preview& ending) const override;

    ArenaProjection view() const;
    /// The move that a lesson or a hint asks for, if the pointer is near its point, which nobody
    /// could hit to the micrometre.
    std::optional<gridless::Move> guided_move() const;
    void slide_cursor(ui::Vec2 by);
    void next_target();
    std::optional<Subject> subject() const;
    ui::Rect inspector_area(ui::Canvas& canvas, const Subject& shown) const;
    void draw_pieces(ui::Canvas& canvas, const ArenaProjection& shaken,
                     ArenaOverlays& overlays) const;
    void draw_guides(ui::Canvas& canvas, ArenaOverlays& overlays) const;
    GridlessPanel panel() const;
    /// The move that is being previewed.
    std::optional<Route> route() const;
    void draw_plans(ArenaOverlays& overlays) const;

    GridlessOrders orders_;
    std::optional<PieceId> performer_;
};

}  // namespace sortie::game
