#pragma once

#include <vector>

#include "mechanics/mechanic.hpp"

// The triggers, effects and modifiers that act between battles. docs/runs.md says what each means.

namespace sortie::run {

using LayoutId = Id<struct LayoutTag>;
using WareId = Id<struct WareTag>;
using EventId = Id<struct EventTag>;
/// Counted from 1, after the built-in `scrap`.
using ResourceId = Id<struct ResourceTag>;

/// What a run's expressions can ask, beside the `Fact`s that it shares with battles.
enum class RunFact : std::uint8_t {
    move = static_cast<std::uint8_t>(Fact::own) + 1,
    level,
    xp,
    fitting,
    relic,
    relics,
    members,
    cargo_hp,
    full_cargo_hp,
    region,
    row,
    difficulty,
    squad,
    won,
    lost,
    elite,
    boss,
    battles,
    kills,
    turns,
    bonuses,
    wrecks,
    cargo_lost,
    battle_kills,
    battle_turns,
    battle_wrecks,
    battle_damage,
};

enum class RunVerb : std::uint8_t {
    add,
    set,
    hit,
    repair,
    train,
    give,
    prize,
    remove,
    recruit,
    battle,
    event,
};
constexpr auto keywords_of(RunVerb) {
    return keyword_list("add", "set", "hit", "repair", "train", "give", "prize", "remove",
                        "recruit", "battle", "event");
}

enum class RunArea : std::uint8_t { squad, cargo, self, other, weakest, strongest };
constexpr auto keywords_of(RunArea) {
    return keyword_list("squad", "cargo", "self", "other", "weakest", "strongest");
}

struct RunEffect {
    RunVerb verb = RunVerb::add;
    Amount amount = 0;
    RunArea area = RunArea::squad;
    Expression condition = {};
    ResourceId resource = {};
    std::optional<WareId> ware = {};
    UnitId unit = {};
    LayoutId layout = {};
    EventId event = {};

    bool has_area() const { return verb >= RunVerb::hit && verb <= RunVerb::train; }
};
using RunEffects = std::vector<RunEffect>;

enum class RunOn : std::uint8_t { gain, region, travel, shop, rest, victory, defeat, level };
constexpr auto keywords_of(RunOn) {
    return keyword_list("gain", "region", "travel", "shop", "rest", "victory", "defeat", "level");
}

struct RunTrigger {
    RunOn on = RunOn::victory;
    Expression condition;
    RunEffects effects;
};

enum class RunStat : std::uint8_t {
    pay,
    price,
    repair_price,
    stock,
    mend,
    xp,
    perk_choices,
    enemies,
    arrivals,
    resets,
};
constexpr auto keywords_of(RunStat) {
    return keyword_list("pay", "price", "repair-price", "stock", "mend", "xp", "perk-choices",
                        "enemies", "arrivals", "resets");
}

struct RunModifier {
    RunStat stat = RunStat::pay;
    Expression condition;
    Amount add = 0;
    Amount times = 1;
};

struct RunRules {
    std::vector<RunTrigger> triggers;
    std::vector<RunModifier> modifiers;

    bool has_rules() const { return !triggers.empty() || !modifiers.empty(); }
};

}  // namespace sortie::run
