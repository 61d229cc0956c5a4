#pragma once

#include "apps/python/episode.hpp"
#include "rulesets/gridless/rules/rules.hpp"

// How states become planes, and actions numbers. docs/python.md describes both.

namespace sortie::python {

/// Number 0 is `end`. Each slot then has a board of moves, and a board of aims for each ability.
struct GridSpace {
    std::size_t height = 0;
    std::size_t width = 0;
    std::size_t slots = 0;
    std::size_t abilities = 0;

    /// Large enough for every piece that the player has from the start, and for a few summons.
    static GridSpace of(const grid::Scenario& scenario, std::size_t slots);
    static GridSpace of(const run::World& world, std::size_t slots);

    Shape shape() const { return {height, width, 1 + slots * (1 + abilities) * height * width}; }
    /// The legal actions, and their numbers in the same order.
    std::vector<grid::Action> list(const grid::Scenario& scenario, const grid::State& state,
                                   std::vector<std::size_t>& numbers) const;
    void observe(const grid::Scenario& scenario, const grid::State& state, Planes& planes) const;

private:
    std::size_t place_of(grid::Cell cell) const {
        return static_cast<std::size_t>(cell.y) * width + static_cast<std::size_t>(cell.x);
    }
    void observe_board(const grid::Scenario& scenario, const grid::State& state,
                       Planes& planes) const;
};

/// The actions are the ruleset's sample, which the planes describe. Number 0 is `end`.
struct ArenaSpace {
    static constexpr std::size_t most_actions = 512;

    static Shape shape() { return {1, most_actions, most_actions}; }
    std::vector<gridless::Action> list(const gridless::Scenario& scenario,
                                       const gridless::State& state,
                                       std::vector<std::size_t>& numbers);
    void observe(const gridless::Scenario& scenario, const gridless::State& state,
                 Planes& planes) const;

private:
    std::vector<gridless::Action> listed_;
};

/// The numbers of a run's own actions follow those of its battles.
struct RunSpace {
    GridSpace battles;
    std::shared_ptr<const grid::Scenario> no_battle;  ///< Gives the empty planes between battles.

    static RunSpace of(const run::World& world, std::size_t slots);

    Shape shape() const;
    std::size_t number_of(const run::Journey& journey, const run::Action& action) const;
    void observe(const run::Run& run, Planes& planes) const;
};

}  // namespace sortie::python
