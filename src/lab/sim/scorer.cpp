#include "lab/sim/scorer.hpp"

#include <array>

#include "core/overloaded.hpp"

namespace sortie::lab {

Scorer::Actor Scorer::actor(const grid::Scenario& scenario, const grid::Piece& piece) {
    const grid::Unit& unit = scenario.unit(piece.unit);
    if (unit.cargo && piece.side == grid::Side::neutral) return {"cargo", unit.id, Camp::player};
    Camp camp = Camp::bystander;
    if (piece.side == grid::Side::squad) camp = Camp::player;
    if (piece.side == grid::Side::enemy) camp = Camp::enemy;
    return {std::string(keyword(piece.side)), unit.id, camp};
}

Scorer::Actor Scorer::actor(const gridless::Scenario& scenario, PieceId id) {
    const gridless::Placement& piece = scenario.placement(id);
    constexpr std::array camps{Camp::player, Camp::enemy, Camp::bystander};
    return {std::string(keyword(piece.side)), scenario.unit(piece.unit).id,
            camps[static_cast<std::size_t>(piece.side)]};
}

void Scorer::observe(const grid::Scenario& scenario, const grid::State& scene,
                     const grid::Event& event) {
    using namespace grid;
    visit_cases(
        event,
        [&](const Attacked& attack) {
            attacked(actor(scenario, scene.get(attack.id)),
                     scenario.ability(attack.aim.ability).id);
        },
        [&](const HazardStruck&) { credit_.reset(); }, [&](const PhaseBegan&) { credit_.reset(); },
        [&](const Damaged& damage) {
            if (damage.cause == Cause::fire || damage.cause == Cause::stranded) credit_.reset();
            hurt(actor(scenario, scene.get(damage.id)), ground_.cell_of(damage.at),
                 static_cast<Count>(damage.amount));
        },
        [&](const Died& death) {
            removed(actor(scenario, scene.get(death.id)), ground_.cell_of(death.at),
                    keyword(death.cause));
        },
        [&](const Fell& fall) {
            const Piece& piece = scene.get(fall.id);
            fell(actor(scenario, piece), ground_.cell_of(fall.at), piece.hp);
        },
        [](const auto&) {});
}

void Scorer::observe(const gridless::Scenario& scenario, const gridless::State& scene,
                     const gridless::Event& event) {
    using namespace gridless;
    visit_cases(
        event, [&](const Shot& shot) { attacked(actor(scenario, shot.id), "shoot"); },
        [&](const Attacked& attack) {
            attacked(actor(scenario, attack.id), scenario.ability(attack.ability).id);
        },
        [&](const Damaged& damage) {
            hurt(actor(scenario, damage.id), ground_.cell_of(damage.at),
                 static_cast<Count>(damage.amount));
        },
        [&](const Died& death) {
            removed(actor(scenario, death.id), ground_.cell_of(death.at), keyword(death.cause));
        },
        [&](const Fell& fall) {
            fell(actor(scenario, fall.id), ground_.cell_of(fall.at), scene.get(fall.id).hp);
        },
        [](const auto&) {});
}

void Scorer::observe(const grid::State& state) {
    for (const grid::Piece& piece : state.pieces) {
        if (piece.side == grid::Side::squad) ++tally_.heat.stood[ground_.cell_of(piece.at)];
    }
}

void Scorer::observe(const gridless::State& state) {
    for (const gridless::Piece& piece : state.pieces) {
        if (piece.side == gridless::Side::blue) ++tally_.heat.stood[ground_.cell_of(piece.at)];
    }
}

void Scorer::attacked(const Actor& attacker, const std::string& ability) {
    credit_.emplace(Credit{attacker.camp, tally_.units[attacker.side][attacker.unit],
                           tally_.abilities[attacker.side][ability]});
    ++credit_->unit.attacks;
    ++credit_->ability.attacks;
}

void Scorer::hurt(const Actor& victim, Count cell, Count amount) {
    tally_.units[victim.side][victim.unit].damage_taken += amount;
    if (victim.camp == Camp::enemy) casualties_.damage_dealt += amount;
    if (victim.camp == Camp::player) {
        casualties_.damage_taken += amount;
        tally_.heat.hurt[cell] += amount;
    }
    credit(victim, &CombatTotals::damage, &CombatTotals::friendly_damage, amount);
}

void Scorer::removed(const Actor& victim, Count cell, std::string_view cause) {
    ++tally_.units[victim.side][victim.unit].deaths;
    ++tally_.deaths[victim.side][std::string(cause)];
    if (victim.camp == Camp::player) ++casualties_.losses;
    if (victim.camp == Camp::enemy) {
        ++casualties_.kills;
        ++tally_.heat.killed[cell];
    }
    credit(victim, &CombatTotals::kills, &CombatTotals::friendly_kills, 1);
}

void Scorer::fell(const Actor& victim, Count cell, int hp) {
    hurt(victim, cell, static_cast<Count>(hp));
    removed(victim, cell, "fall");
}

void Scorer::credit(const Actor& victim, Count CombatTotals::*hostile,
                    Count CombatTotals::*friendly, Count amount) {
    if (!credit_ || victim.camp == Camp::bystander) return;
    Count CombatTotals::*const column = victim.camp == credit_->camp ? friendly : hostile;
    credit_->unit.*column += amount;
    credit_->ability.*column += amount;
}

}  // namespace sortie::lab
