#include "lab/sim/scorer.hpp"

namespace sortie::lab {

void Scorer::attacked(const Actor& attacker, const std::string& ability) {
    credit_.emplace(Credit{attacker.camp, tally_.units[attacker.side][attacker.unit],
                           tally_.abilities[attacker.side][ability]});
    ++credit_->unit.attacks;
    ++credit_->ability.attacks;
}

void Scorer::hurt(const Actor& victim, Count cell, int hp) {
    const auto amount = static_cast<Count>(hp);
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
    hurt(victim, cell, hp);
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
