#include "lab/sim/game.hpp"

#include <algorithm>

namespace sortie::lab {
namespace {

Shares shares_in(const CountById& counts) {
    Shares shares;
    Count whole = 0;
    for (const auto& [unit, count] : counts) whole += count;
    for (const auto& [unit, count] : counts)
        shares.units[unit] = {count, count * count, count * whole};
    shares.games = whole > 0 ? 1 : 0;
    shares.whole = {whole, whole * whole, whole * whole};
    return shares;
}

void join_by_greatest(GameRecord& record, const std::string& prefix, const CountById& counts) {
    const auto most = std::max_element(counts.begin(), counts.end(), [](auto& one, auto& other) {
        return one.second < other.second;
    });
    if (most != counts.end()) record.join(prefix + most->first);
}

void join_groups(GameRecord& record, bool won) {
    Insights& insights = record.tally.insights;
    CountById dealt;
    for (const auto& [side, units] : record.tally.units) {
        if (!is_players_side(side)) continue;
        for (const auto& [unit, totals] : units) dealt[unit] = totals.damage;
    }
    join_by_greatest(record, "hero/", dealt);
    join_by_greatest(record, "harm/", insights.harm);
    if (won) return record.join("won", record.casualties.damage_taken);
    const Defeat& defeat = record.defeat;
    const std::string cause(defeat.cause);
    insights.defeats[cause][defeat.final_blow] = 1;
    record.join("lost", static_cast<Count>(record.turns));
    record.join("defeat/" + cause + "/" + defeat.final_blow);
    if (defeat.stop) record.join("stop/" + std::to_string(defeat.stop->key()));
}

}  // namespace

void GameRecord::join(const std::string& group, std::optional<Count> measure) {
    tally.insights.samples[group] = {
        {measure.value_or(static_cast<Count>(last_battle_turns)), {1, number}}};
}

Pressure pressure_in(const Casualties& casualties) {
    return {shares_in(casualties.aimed_at), shares_in(casualties.hurt)};
}

void close_record(GameRecord& record, std::string_view outcome, bool won) {
    record.outcome = record.incident ? "broken" : outcome;
    Tally& tally = record.tally;
    tally.games = 1;
    tally.wins = won ? 1 : 0;
    tally.invariant_failures = record.incident ? 1 : 0;
    tally.hp_lost = record.casualties.damage_taken;
    tally.distinct.add(record.fingerprint);
    (won ? tally.won_on_turn : tally.not_won_on_turn)[static_cast<Count>(record.turns)] = 1;
    tally.insights.pressure = pressure_in(record.casualties);
    if (won || record.incident) record.defeat = {};
    if (!record.incident) join_groups(record, won);
}

}  // namespace sortie::lab
