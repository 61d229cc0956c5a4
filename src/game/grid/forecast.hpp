#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/grid/rules.hpp"

// What the view reads out of a preview's events. It predicts nothing by itself.

namespace sortie::game {

/// What some events do to one piece.
struct Fate {
    PieceId id;
    grid::Cell ends_at;
    int hp_lost = 0;
    std::vector<grid::Cause> causes;  ///< Of that loss, each once.
    int hp_gained = 0;
    std::optional<grid::Manner> displaced;
    std::vector<grid::Status> gains;
    std::optional<grid::Guard> guarded;
    bool is_swapped = false;
    bool is_summoned = false;
    bool dies = false;
    bool falls = false;

    bool is_removed() const { return dies || falls; }
    int hp_at_stake(const grid::Piece& piece) const { return is_removed() ? piece.hp : hp_lost; }
};

/// One for each piece that the events touch, in the order that they first do.
std::vector<Fate> fates_of(std::span<const grid::Event> events);
const Fate* find_fate(const std::vector<Fate>& fates, PieceId id);

/// What the window calls a cause of damage.
std::string_view cause_word(grid::Cause cause);

/// `Ripper A −2, Barrel destroyed`; empty if nothing comes of them.
std::string fates_text(const grid::Scenario& scenario, const std::vector<Fate>& fates);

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
    grid::Piece enemy = {};
    grid::HazardKind hazard = grid::HazardKind::rockfall;
    grid::Cell from = {};
    std::optional<grid::Cell> target = {};  ///< Of an attack that does not misfire.
    grid::CellSet cells = {};
    std::vector<Fate> fates = {};
    std::optional<grid::Refusal> misfire = {};
    Prospect prospect = Prospect::fires;
};

/// The steps in their order, found by ending the turn on a copy: each attack lands where it would
/// after the earlier ones. Every numbered step is there, even if the battle ends before it. The
/// unnumbered steps are there only if they do something.
std::vector<Threat> threats_on_ending(const grid::Scenario& scenario, const grid::State& state);

/// The numbered steps as they are aimed now, for a scene that is halfway through its events.
std::vector<Threat> threats_as_aimed(const grid::Scenario& scenario, const grid::State& scene);

/// Where an enemy could go when it next plans, and what it could hit from there, as things stand.
struct EnemyReach {
    grid::CellSet moves;
    grid::CellSet strikes;
};
EnemyReach reach_of(const grid::Scenario& scenario, const grid::State& state,
                    const grid::Piece& enemy);

}  // namespace sortie::game
