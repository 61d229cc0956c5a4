#pragma once

#include <vector>

#include "game/gridless/labels.hpp"
#include "game/gridless/projection.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::game {

/// Draws what attacks would do, from their events: lines of fire, blasts, slides, bumps and losses.
class Strikes {
public:
    Strikes(ui::Canvas& canvas, const ArenaProjection& view, const gridless::Scenario& scenario,
            Labels& labels, float clock)
        : canvas_(canvas), view_(view), scenario_(scenario), labels_(labels), clock_(clock) {}

    /// All that a preview does up to the end of its round, other than the player's own move.
    void preview(const gridless::State& before, const std::vector<gridless::Event>& events);
    /// Both sides' announced attacks, as they would fall from where the pieces stand.
    void threats(const gridless::State& state);
    /// The announced attacks that these events do not fire, as they are aimed.
    void pending(const gridless::State& state, const std::vector<gridless::Event>& events,
                 std::optional<gridless::Side> only = std::nullopt);

    /// A dashed arrow that leaves the pieces at its ends clear.
    void shot_line(gridless::Point from, gridless::Point to, ui::Colour colour) const;

private:
    struct Style {
        ui::Colour colour;
        bool is_threat = false;  ///< It is hatched, and its pushes are drawn faintly.
    };

    void draw(const gridless::State& scene, const gridless::Event& event, const Style& style);
    void attack(const gridless::State& scene, const gridless::Attacked& attack, const Style& style);
    void blast(gridless::Point at, gridless::Length radius, const Style& style) const;
    void piece_forecasts(const gridless::State& before, const std::vector<gridless::Event>& events,
                         const Style& style);
    float size_of(PieceId id) const;

    ui::Canvas& canvas_;
    const ArenaProjection& view_;
    const gridless::Scenario& scenario_;
    Labels& labels_;
    float clock_;
};

/// On the screen: a line for a shot, and an arc for a lob.
ui::Path flight_of(const ArenaProjection& view, const gridless::Scenario& scenario,
                   const gridless::Attacked& attack);

}  // namespace sortie::game
