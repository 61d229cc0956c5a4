#pragma once

#include <optional>
#include <variant>

#include "run/rules/campaign.hpp"

// What the player can do between battles.

namespace sortie::run {

using Go = StopPlace;

struct Buy {
    WareId ware;
    std::optional<std::size_t> member = {};  ///< None for a relic that needs none.
    std::optional<AbilityId> dropped = {};   ///< To make room, on a member whose slots are full.
    friend bool operator==(const Buy&, const Buy&) = default;
};

/// One HP, in a shop.
struct Repair {
    friend bool operator==(Repair, Repair) = default;
};

/// At an event, a repair stop or a new level.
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
    unmet,
    no_room,
    must_take,
    no_restart,
    no_undo,
    no_reset,
};
constexpr auto keywords_of(Refusal) {
    return keyword_list("run-over", "not-here", "no-road", "not-in-stock", "unsuited", "slots-full",
                        "no-scrap", "no-damage", "no-cargo", "no-choice", "unmet", "no-room",
                        "must-take", "no-restart", "no-undo", "no-reset");
}

}  // namespace sortie::run
