#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "rulesets/grid/rules/state.hpp"
#include "run/rules/journey.hpp"

// What the player can do between battles, and what a battle leaves behind.

namespace sortie::run {

struct Go {
    int row = 0;
    int lane = 0;
    friend bool operator==(Go, Go) = default;
};

struct Buy {
    WareId ware;
    std::size_t vehicle = 0;
    std::optional<AbilityId> dropped;  ///< To make room, on a vehicle whose slots are full.
    friend bool operator==(const Buy&, const Buy&) = default;
};

/// One HP of cargo, in a shop.
struct Repair {
    friend bool operator==(Repair, Repair) = default;
};

/// At an event or a repair stop.
struct Choose {
    std::size_t index = 0;
    friend bool operator==(Choose, Choose) = default;
};

/// A shop, or salvage that is not wanted.
struct Leave {
    friend bool operator==(Leave, Leave) = default;
};

using Action = std::variant<Go, Buy, Repair, Choose, Leave>;

enum class Refusal : std::uint8_t {
    run_over,
    not_here,
    no_road,
    not_in_stock,
    unsuited,
    slots_full,
    no_scrap,
    no_damage,
    no_cargo,
    no_choice,
    no_restart,
    no_undo,
    no_reset,
};
constexpr auto keywords_of(Refusal) {
    return keyword_list("run-over", "not-here", "no-road", "not-in-stock", "unsuited", "slots-full",
                        "no-scrap", "no-damage", "no-cargo", "no-choice", "no-restart", "no-undo",
                        "no-reset");
}

std::optional<Refusal> check(const World& world, const Journey& journey, const Action& action);

/// Carries out an action that passed `check`. A `Go` may leave the stage at `battle`, which the
/// caller then plays from `battle_at`, and hands to `settle`.
void apply(const World& world, Journey& journey, const Action& action);

/// Empty in a battle, and once the run is over.
std::vector<Action> legal_actions(const World& world, const Journey& journey);

/// Takes the result of the present stop's battle into the run.
void settle(const World& world, Journey& journey, const grid::Scenario& scenario,
            const grid::State& last);

/// What the present event or repair stop offers.
std::vector<Choice> choices_of(const World& world, const Journey& journey);

/// Salvage is free.
int price_of(const World& world, const Journey& journey, WareId ware);

}  // namespace sortie::run
