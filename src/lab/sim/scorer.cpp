#include "lab/sim/scorer.hpp"

namespace sortie::lab {

void Scorer::attacked(const Actor& attacker, const std::string& ability) {
    reacted(attacker, ability);
    ++credit_->unit->attacks;
}

void Scorer::reacted(const Actor& holder, const std::string& trait) {
    credit_.emplace(Credit{holder.team, &tally_.units[holder.side][holder.unit],
                           &tally_.abilities[holder.side][trait]});
    ++credit_->ability->attacks;
}

void Scorer::hurt(const Actor& victim, Count cell, int hp) {
    const auto amount = static_cast<Count>(hp);
    tally_.units[victim.side][victim.unit].damage_taken += amount;
    if (victim.team == Team::enemy) casualties_.damage_dealt += amount;
    if (victim.team == Team::player) {
        casualties_.damage_taken += amount;
        tally_.heat.hurt[cell] += amount;
    }
    if (hp >= victim.hp) killers_[victim.id.index()] = credit_;
    credit(credit_, victim, &CombatTotals::damage, &CombatTotals::friendly_damage, amount);
}

void Scorer::removed(const Actor& victim, Count cell, std::string_view cause) {
    ++tally_.units[victim.side][victim.unit].deaths;
    ++tally_.deaths[victim.side][std::string(cause)];
    if (victim.team == Team::player) ++casualties_.losses;
    if (victim.team == Team::enemy) {
        ++casualties_.kills;
        ++tally_.heat.killed[cell];
    }
    const auto killer = killers_.extract(victim.id.index());
    credit(killer ? killer.mapped() : credit_, victim, &CombatTotals::kills,
           &CombatTotals::friendly_kills, 1);
}

void Scorer::fell(const Actor& victim, Count cell, int hp) {
    hurt(victim, cell, hp);
    removed(victim, cell, "fall");
}

void Scorer::credit(const std::optional<Credit>& to, const Actor& victim,
                    Count CombatTotals::*hostile, Count CombatTotals::*friendly, Count amount) {
    if (!to || victim.team == Team::bystander) return;
    Count CombatTotals::*const column = victim.team == to->team ? friendly : hostile;
    to->unit->*column += amount;
    to->ability->*column += amount;
}

}  // namespace sortie::lab
