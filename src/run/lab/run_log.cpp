#include "run/lab/run_log.hpp"

#include "run/rules/map.hpp"

namespace sortie::lab {
namespace {

void add_casualties(Casualties& sum, const Casualties& more) {
    for (const auto count : {&Casualties::damage_dealt, &Casualties::damage_taken,
                             &Casualties::kills, &Casualties::losses})
        sum.*count += more.*count;
    add_to(sum.aimed_at, more.aimed_at);
    add_to(sum.hurt, more.hurt);
}

}  // namespace

void RunLog::chose(const run::Action& action) {
    const auto* buy = std::get_if<run::Buy>(&action);
    if (buy != nullptr && journey_.stage == run::Stage::shop) {
        const auto trial = trials_.find(world_[buy->ware].id);
        if (trial != trials_.end() && trial->second.is_taken && !trial->second.price)
            trial->second.price = price_of(world_, journey_, buy->ware);
    }
    const auto* go = std::get_if<run::Go>(&action);
    if (go == nullptr) return;
    const bool is_boss =
        run::find_stop(journey_.map(), go->row, go->lane)->kind == run::StopKind::boss;
    stop_ = {journey_.region, is_boss ? StopNumber::boss : static_cast<Count>(go->row) + 1};
    int full = full_cargo_hp(world_, journey_);
    for (const run::Member& member : journey_.members)
        full += fitted_unit(world_, journey_, member).hp;
    StopTally& stop = record_.tally.insights.stops[stop_.key()];
    stop.reached = 1;
    stop.full_hp = static_cast<Count>(full);
    stop.hp = static_cast<Count>(full - missing_hp(world_, journey_));
}

void RunLog::fought(const std::string& layout, GameRecord battle, const run::Journey& before) {
    const Count ended = journey_.stage == run::Stage::lost ? 1 : 0;
    const auto since = [&](int run::Statistics::*count) {
        return static_cast<Count>(journey_.statistics.*count - before.statistics.*count);
    };
    Tally totals;
    totals.units = std::move(battle.tally.units);
    totals.abilities = std::move(battle.tally.abilities);
    totals.deaths = std::move(battle.tally.deaths);
    totals.fairness = battle.tally.fairness;
    totals.layouts[layout] = {1, 1 - battle.tally.wins, since(&run::Statistics::cargo_lost),
                              since(&run::Statistics::bonuses)};
    Insights& insights = totals.insights;
    insights.rules = std::move(battle.tally.insights.rules);
    insights.harm = std::move(battle.tally.insights.harm);
    insights.layout_heat[layout] = std::move(battle.tally.heat);
    insights.stops[stop_.key()] = {.battles = 1, .hp_lost = battle.tally.hp_lost};
    for (const run::WareId relic : before.relics)
        insights.relics[world_[relic].id][stop_.key()] = {.lost = ended, .battles = 1};
    add_to(record_.tally, totals);

    record_.turns += record_.last_battle_turns = battle.turns;
    record_.fingerprint = mix_bits(record_.fingerprint + battle.fingerprint);
    add_casualties(record_.casualties, battle.casualties);
    for (auto& [id, trial] : trials_) add_casualties(trial.since, battle.casualties);
    for (AnyBattle& kept : battle.battles) record_.battles.push_back(std::move(kept));
    if (battle.tally.wins == 0) record_.join("layout/" + layout);
    if (ended > 0) record_.defeat = {battle.defeat.cause, battle.defeat.final_blow, {}, layout};
}

void RunLog::close() {
    const bool won = !record_.incident && journey_.stage == run::Stage::won;
    Insights& insights = record_.tally.insights;
    if (journey_.stage == run::Stage::lost) {
        Defeat& defeat = record_.defeat;
        if (journey_.is_lost_by_rule) defeat = {"run", "", {}, defeat.layout};
        // A battle can be won by a squad that the run then buries.
        if (defeat.cause.empty()) defeat.cause = journey_.members.empty() ? "squad" : "cargo";
        defeat.stop = stop_;
        insights.stops[stop_.key()].reached = insights.stops[stop_.key()].lost = 1;
    }
    close_record(record_, keyword(journey_.stage), won);
    record_.region = journey_.region;
    for (const auto& [id, trial] : trials_) {
        PurchaseTally& trials = record_.tally.wares[id];
        (trial.is_taken ? trials.bought : trials.passed) = 1;
        (trial.is_taken ? trials.bought_wins : trials.passed_wins) = record_.tally.wins;
        Aftermath& after = insights.wares[id];
        after.sold = trial.price ? 1 : 0;
        after.spent = static_cast<Count>(trial.price.value_or(0));
        (trial.is_taken ? after.taken : after.passed) = pressure_in(trial.since);
        if (trial.is_taken && !record_.incident)
            record_.join((won ? "won-with/" : "lost-with/") + id);
    }
}

}  // namespace sortie::lab
