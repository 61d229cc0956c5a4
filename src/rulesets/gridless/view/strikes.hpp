#pragma once

#include <vector>

#include "rulesets/gridless/rules/rules.hpp"
#include "rulesets/gridless/view/labels.hpp"
#include "rulesets/gridless/view/projection.hpp"

namespace sortie::gridless {

/// Draws what attacks would do, from their events: lines of fire, blasts, slides, bumps and losses.
class Strikes {
public:
    Strikes(ui::Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
            Labels& labels, float clock)
        : canvas_(canvas), view_(view), scenario_(scenario), labels_(labels), clock_(clock) {}

    /// All that a preview does up to the end of its round, other than the player's own move.
    void preview(const State& before, const std::vector<Event>& events);
    /// Both sides' announced attacks, as they would fall from where the pieces stand.
    void threats(const State& state);
    /// The announced attacks that these events do not fire, as they are aimed.
    void pending(const State& state, const std::vector<Event>& events,
                 std::optional<Side> only = std::nullopt);

    /// A dashed arrow that leaves the pieces at its ends clear.
    void shot_line(Point from, Point to, ui::Colour colour) const;

private:
    struct Style {
        ui::Colour colour;
        bool is_threat = false;  ///< It is hatched, and its pushes are drawn faintly.
    };

    void draw(const State& scene, const Event& event, const Style& style);
    void attack(const State& scene, const Attacked& attack, const Style& style);
    void blast(Point at, Length radius, const Style& style) const;
    void forecasts(const State& before, const std::vector<Event>& events, const Style& style);
    float size_of(PieceId id) const;

    ui::Canvas& canvas_;
    const ArenaProjection& view_;
    const Scenario& scenario_;
    Labels& labels_;
    float clock_;
};

/// On the screen: a line for a shot, and an arc for a lob.
ui::Path flight_of(const ArenaProjection& view, const Scenario& scenario, const Attacked& attack);

}  // namespace sortie::gridless
