#pragma once

#include "run/rules/journey.hpp"

namespace sortie::run {

/// What the battle that has just ended came to.
struct BattleReport {
    int kills = 0;
    int turns = 0;
    int wrecks = 0;
    int damage = 0;
};

/// What an expression's own words stand for. Members go by their units.
struct RunBindings {
    std::optional<UnitId> self = {};
    std::optional<UnitId> other = {};
    std::optional<UnitId> it = {};
    int amount = 0;
    BattleReport battle = {};
    const Stop* stop = nullptr;  ///< If it is not the one that the squad is at.
};

/// Rules that are in force, and the member that has them.
struct HeldRules {
    const RunRules* rules = nullptr;
    std::optional<UnitId> holder = {};
};
/// The run's own, then the relics', and then each member's.
std::vector<HeldRules> rules_in_force(const World& world, const Journey& journey);

/// Reads a journey for the rules that are data.
class RunEvaluator {
public:
    RunEvaluator(const World& world, const Journey& journey) : world_(world), journey_(journey) {}

    /// Nothing if it names a member who is not there.
    std::optional<int> value(const Amount& amount, const RunBindings& with = {}) const;
    /// An empty condition holds.
    bool holds(const Expression& condition, const RunBindings& with = {}) const;
    /// `base` after every modifier of that stat.
    int modified(RunStat stat, int base, RunBindings with = {}) const;

private:
    std::optional<int> value(const Expression& expression, const RunBindings& with) const;

    const World& world_;
    const Journey& journey_;
};

}  // namespace sortie::run
