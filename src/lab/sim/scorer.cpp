#include "lab/sim/scorer.hpp"

namespace sortie::lab {

void Scorer::attacked(const Actor& attacker, const std::string& ability) {
    attack_ = credit_for(attacker, ability);
    ++attack_->unit->attacks;
    doer_ = {attack_};
}

void Scorer::reacted(const Actor& holder, const std::string& trait) {
    doer_.credit = credit_for(holder, trait);
    rule_fired("trait/" + trait);
}

void Scorer::status_fired(const std::string& status, MaybePiece holder) {
    doer_.credit = holder ? appliers_[{(*holder).index(), status}] : std::nullopt;
    rule_fired("status/" + status);
}

void Scorer::tile_fired(const std::string& tile, Count cell, bool is_set_off) {
    doer_.credit = is_set_off && attack_ ? attack_ : layers_[cell];
    rule_fired("tile/" + tile);
}

void Scorer::rule_fired(const std::string& source) {
    doer_.rule = &*tally_.insights.rules.try_emplace(source).first;
    ++doer_.rule->second.fired;
}

void Scorer::exploded() {
    if (doer_.rule == nullptr) rule_fired("trait/explode");
}

void Scorer::end_credit() {
    doer_ = {};
    attack_.reset();
}

void Scorer::hurt(const Actor& victim, Count cell, int hp, std::string_view cause) {
    // No event says that an instant trigger is over, and the attack goes on.
    if (cause == "attack" && attack_) doer_ = {attack_};
    const auto amount = static_cast<Count>(hp);
    totals_of(victim).damage_taken += amount;
    if (victim.team == Team::enemy) casualties_.damage_dealt += amount;
    if (victim.team == Team::player) {
        casualties_.damage_taken += amount;
        casualties_.hurt[victim.unit] += amount;
        tally_.heat.hurt[cell] += amount;
        tally_.insights.harm[doer_.source(cause)] += amount;
    }
    if (hp >= victim.hp) killers_[victim.id.index()] = doer_;
    doer_.count(victim, &CombatTotals::damage, &CombatTotals::friendly_damage, amount);
    doer_.count(victim, &RuleTotals::enemy_hp_lost, &RuleTotals::player_hp_lost, amount);
}

void Scorer::healed(const Actor& patient, int hp) {
    const auto amount = static_cast<Count>(hp);
    if (doer_.rule != nullptr) doer_.rule->second.healing += amount;
    if (!doer_.credit || doer_.credit->team != patient.team) return;
    doer_.credit->unit->healing += amount;
    doer_.credit->ability->healing += amount;
}

void Scorer::afflicted(PieceId victim, Count cell, const std::string& status) {
    ++tally_.insights.rules["status/" + status].applied;
    appliers_[{victim.index(), status}] = doer_.credit ? doer_.credit : layers_[cell];
}

void Scorer::removed(const Actor& victim, Count cell, std::string_view cause) {
    ++totals_of(victim).deaths;
    ++tally_.deaths[victim.side][std::string(cause)];
    if (victim.team == Team::player) ++casualties_.losses;
    if (victim.team == Team::enemy) {
        ++casualties_.kills;
        ++tally_.heat.killed[cell];
    }
    const auto found = killers_.extract(victim.id.index());
    const Doer killer = found ? found.mapped() : doer_;
    killer.count(victim, &CombatTotals::kills, &CombatTotals::friendly_kills, 1);
    killer.count(victim, &RuleTotals::kills, &RuleTotals::losses, 1);
    if (victim.team == Team::player || (victim.team == Team::bystander && final_blow_.empty()))
        final_blow_ = killer.source(cause);
    // What a death sets off is its killer's doing.
    if (cause != "fall") doer_ = {killer.credit};
}

void Scorer::fell(const Actor& victim, Count cell, int hp) {
    hurt(victim, cell, hp, "fall");
    removed(victim, cell, "fall");
}

void Scorer::aimed_at(const Actor& target) {
    if (target.team != Team::enemy) ++casualties_.aimed_at[target.unit];
}

CombatTotals& Scorer::totals_of(const Actor& piece) {
    CombatTotals& totals = tally_.units[piece.side][piece.unit];
    totals.battles = 1;
    return totals;
}

Scorer::Credit Scorer::credit_for(const Actor& piece, const std::string& ability) {
    CombatTotals& used = tally_.abilities[piece.side][ability];
    ++used.attacks;
    used.battles = 1;
    return {piece.team, &piece.unit, &totals_of(piece), &used};
}

std::string Scorer::Doer::source(std::string_view cause) const {
    if (rule != nullptr) return rule->first;
    return credit ? "unit/" + *credit->unit_id : "cause/" + std::string(cause);
}

void Scorer::Doer::count(const Actor& victim, Count CombatTotals::*hostile,
                         Count CombatTotals::*friendly, Count amount) const {
    if (!credit || victim.team == Team::bystander) return;
    Count CombatTotals::*const column = victim.team == credit->team ? friendly : hostile;
    credit->unit->*column += amount;
    credit->ability->*column += amount;
}

void Scorer::Doer::count(const Actor& victim, Count RuleTotals::*enemy, Count RuleTotals::*player,
                         Count amount) const {
    if (rule != nullptr && victim.team != Team::bystander)
        rule->second.*(victim.team == Team::enemy ? enemy : player) += amount;
}

}  // namespace sortie::lab
