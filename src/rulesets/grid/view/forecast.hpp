#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rulesets/grid/rules/rules.hpp"
#include "view/battle/forecast.hpp"

namespace sortie::grid {

/// What some events do to one piece.
struct PieceForecast : Losses<Cell, Cause> {
    std::optional<DisplacementKind> displaced;
    RuleSource after_rule;  ///< The last that fired before that, in the same attack.
    bool is_swapped = false;

    int hp_at_stake(const Piece& piece) const { return is_removed() ? piece.hp : hp_lost; }
};

/// One for each piece that the events touch, in the order that they first do.
std::vector<PieceForecast> forecasts_of(std::span<const Event> events);

/// What the window calls a cause of damage.
std::string cause_word(Cause cause);

/// `Ripper A −2, Barrel destroyed`; empty if nothing comes of them.
std::string forecasts_text(const Scenario& scenario, const std::vector<PieceForecast>& forecasts);

/// One step of what ending the turn does, and what would come of it.
struct Threat {
    enum class Source : std::uint8_t { fire, hazard, enemy, afterwards };
    enum class Prospect : std::uint8_t {
        fires,
        forestalled,   ///< Its enemy is destroyed first, or the battle is won first.
        after_defeat,  ///< It fires as soon as the player averts that, so it is shown as aimed now.
    };

    Source source = Source::enemy;
    int order = 0;  ///< 0 for a step that is not numbered.
    Piece enemy = {};
    HazardKind hazard = HazardKind::rockfall;
    Cell from = {};
    std::optional<Cell> target = {};  ///< Of an attack that does not misfire.
    CellSet cells = {};
    std::vector<PieceForecast> forecasts = {};
    std::optional<Refusal> misfire = {};
    Prospect prospect = Prospect::fires;
};

/// The steps in their order, found by ending the turn on a copy: each attack lands where it would
/// after the earlier ones. Every numbered step is there, even if the battle ends before it. The
/// unnumbered steps are there only if they do something.
std::vector<Threat> threats_on_ending(const Scenario& scenario, const State& state);

/// What all the steps would do to each piece, as far as its HP and its statuses go.
std::vector<PieceForecast> total_of(const std::vector<Threat>& threats);

/// The numbered steps as they are aimed now, for a scene that is halfway through its events.
std::vector<Threat> threats_as_aimed(const Scenario& scenario, const State& scene);

/// Where an enemy could go when it next plans, and what it could hit from there, as things stand.
struct EnemyReach {
    CellSet moves;
    CellSet strikes;
};
EnemyReach reach_of(const Scenario& scenario, const State& state, const Piece& enemy);

}  // namespace sortie::grid
