#include "lab/report/tables.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "lab/report/insight_tables.hpp"
#include "lab/report/names.hpp"

namespace sortie::lab {
namespace {

std::string per_game(Count count, const Tally& tally) {
    return fmt::format("{:.2f}", share(count, tally.games));
}

Row win_row(const std::string& name, const Tally& tally) {
    const WinRate wins = win_rate(tally);
    if (tally.games == 0) return {name, "0", "0", "-", "-", "-", "-"};
    return {name,
            grouped(tally.games),
            (wins.is_distinct_exact ? "" : "about ") + grouped(wins.distinct),
            percent(wins.rate),
            interval_text(wins.interval),
            fmt::format("{:.1f}", mean_turns(tally)),
            per_game(tally.hp_lost, tally)};
}

Row win_header(const std::string& subject) {
    return {subject, "Games", "Distinct", "Win rate", "95% interval", "Turns", "HP lost"};
}

std::string noise_text(const Changes& changes) {
    const SignTest evidence = evidence_of(changes);
    return fmt::format("{} (p {} {:.3f})", evidence.is_more_than_noise() ? "yes" : "no",
                       evidence.p_value < 0.001 ? "<" : "=", std::max(evidence.p_value, 0.001));
}

Row change_row(const std::string& name, const Tally& before, const Tally& after) {
    if (after.games == 0) return {name, "-", "-", "-", "-"};
    const SharedWins& both = after.shared_wins;
    return {name,
            percent(share(before.wins, before.games)) + " to " +
                percent(share(after.wins, after.games)),
            noise_text(after.win_changes),
            both.games == 0 ? "-"
                            : fmt::format("{:.2f} to {:.2f}", share(both.hp_before, both.games),
                                          share(both.hp_after, both.games)),
            both.games == 0 ? "-" : noise_text(after.hp_changes)};
}

Row change_header(const std::string& subject) {
    return {subject, "Win rate", "More than noise", "HP lost if both won", "More than noise"};
}

/// Calls `visit(name, pick)` for each encounter and then, if there are several, for all together.
/// `pick` takes a variant's tallies, and gives the one that the row is about.
template <class Visitor>
void for_each_scope(const Variant& variant, Visitor visit) {
    for (std::size_t i = 0; i < variant.encounters.size(); ++i)
        visit(variant.encounters[i].name, [i](const std::vector<Tally>& all) { return all[i]; });
    if (variant.encounters.size() > 1) visit("All", total_of);
}

FigureTable against_table(const Results& results) {
    FigureTable table{"From the other pack to this one, on the same seeds",
                      {change_header(capitalised(split_of(results.study)))}};
    for_each_scope(results.study.variants[1], [&](const std::string& name, auto pick) {
        table.rows.push_back(change_row(name, pick(results.tallies[0]), pick(results.tallies[1])));
    });
    return table;
}

std::vector<FigureTable> sweep_tables(const Results& results) {
    const Study& study = results.study;
    FigureTable split{"Win rate by " + split_of(study) + ", with its 95% interval",
                      {{study.sweep}}};
    FigureTable overall{"Win rate", {win_header(study.sweep)}};
    FigureTable steps{"From each value to the next, on the same seeds",
                      {change_header(study.sweep)}};
    for (const EncounterMap& encounter : study.variants[0].encounters)
        split.rows[0].push_back(encounter.name);
    for (std::size_t i = 0; i < study.variants.size(); ++i) {
        const Tally total = total_of(results.tallies[i]);
        const std::string& value = study.variants[i].label;
        overall.rows.push_back(win_row(value, total));
        if (i > 0) {
            steps.rows.push_back(change_row(study.variants[i - 1].label + " to " + value,
                                            total_of(results.tallies[i - 1]), total));
        }
        split.rows.push_back({value});
        for (const Tally& tally : results.tallies[i]) {
            const WinRate wins = win_rate(tally);
            const std::string cell = percent(wins.rate) + " (" + interval_text(wins.interval) + ")";
            split.rows.back().push_back(tally.games == 0 ? "-" : cell);
        }
    }
    std::vector<FigureTable> tables{overall};
    if (study.variants[0].encounters.size() > 1) tables.insert(tables.begin(), split);
    if (study.variants.size() > 1) tables.push_back(steps);
    return tables;
}

/// A column of nothing but zeros says only that the pack has no such thing.
void drop_empty_columns(FigureTable& table, std::size_t first) {
    for (std::size_t column = table.rows[0].size(); column-- > first;) {
        const auto is_empty = [&](const Row& row) { return row[column] == "0.00"; };
        if (!std::all_of(table.rows.begin() + 1, table.rows.end(), is_empty)) continue;
        for (Row& row : table.rows) row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
    }
}

/// Each unit is measured over its own battles, so that those of different squads compare. Older
/// shards did not count those.
FigureTable unit_table(const Variant& variant, const Tally& total) {
    FigureTable table{"Units, per battle that they are in",
                      {{"Side", "Name", "Battles", "Attacks", "Damage", "Kills", "Friendly fire",
                        "HP lost", "Deaths", "Healing", "Aimed at"}},
                      2};
    auto aims = total.insights.pressure.aims.units;
    for (const auto& [side, by_id] : total.units) {
        for (const auto& [id, totals] : by_id) {
            if (totals.battles == 0) table.title = "Units, per game";
            const Count battles = totals.battles > 0 ? totals.battles : total.games;
            const bool is_enemy = side == "enemy" || side == "red";
            table.rows.push_back({side, name_in(variant.unit_names, id), grouped(totals.battles)});
            for (const Count count :
                 {totals.attacks, totals.damage, totals.kills, totals.friendly_damage,
                  totals.damage_taken, totals.deaths, totals.healing, is_enemy ? 0 : aims[id].sum})
                table.rows.back().push_back(fmt::format("{:.2f}", share(count, battles)));
            if (totals.battles == 0) table.rows.back()[2] = "-";
        }
    }
    drop_empty_columns(table, 9);
    return table;
}

FigureTable ability_table(const Variant& variant, const Tally& total) {
    FigureTable table{
        "Abilities, per game",
        {{"Side", "Name", "Attacks", "Damage", "Damage each", "Kills", "Friendly fire", "Healing"}},
        2};
    for (const auto& [side, by_id] : total.abilities) {
        for (const auto& [id, totals] : by_id) {
            table.rows.push_back({side, name_in(variant.ability_names, id),
                                  per_game(totals.attacks, total), per_game(totals.damage, total),
                                  fmt::format("{:.2f}", share(totals.damage, totals.attacks)),
                                  per_game(totals.kills, total),
                                  per_game(totals.friendly_damage, total),
                                  per_game(totals.healing, total)});
        }
    }
    drop_empty_columns(table, 7);
    return table;
}

FigureTable rule_table(const Variant& variant, const Tally& total) {
    FigureTable table{"Rules, per game",
                      {{"Name", "Fired", "Applied", "Enemy HP lost", "Your HP lost", "Kills",
                        "Losses", "Healing", "Hits stopped"}}};
    for (const auto& [source, rule] : total.insights.rules) {
        table.rows.push_back({source_name(variant, source)});
        for (const Count count : {rule.fired, rule.applied, rule.enemy_hp_lost, rule.player_hp_lost,
                                  rule.kills, rule.losses, rule.healing, rule.blocks})
            table.rows.back().push_back(per_game(count, total));
    }
    drop_empty_columns(table, 1);
    return table;
}

FigureTable death_table(const Tally& total) {
    std::set<std::string> causes;
    for (const auto& [side, by_cause] : total.deaths) {
        for (const auto& [cause, count] : by_cause) causes.insert(cause);
    }
    FigureTable table{"Causes of death", {{"Side"}}};
    for (const std::string& cause : causes) table.rows[0].push_back(capitalised(cause));
    for (const auto& [side, by_cause] : total.deaths) {
        table.rows.push_back({side});
        for (const std::string& cause : causes)
            table.rows.back().push_back(grouped(by_cause.contains(cause) ? by_cause.at(cause) : 0));
    }
    return table;
}

FigureTable fairness_table(const Study& study, const Variant& variant,
                           const std::vector<Tally>& tallies) {
    FigureTable table{
        "Fair turns",
        {{capitalised(split_of(study)), "Turns", "Stepped in", "Share", "Replans", "Unmended"}}};
    for_each_scope(variant, [&](const std::string& name, auto pick) {
        const Fairness fair = pick(tallies).fairness;
        if (fair.turns == 0) return;
        table.rows.push_back({name, grouped(fair.turns), grouped(fair.mended),
                              percent(share(fair.mended, fair.turns)), grouped(fair.replans),
                              grouped(fair.unmended)});
    });
    return table;
}

FigureTable layout_table(const Variant& variant, const Tally& total) {
    FigureTable table{
        "Layouts, per battle",
        {{"Layout", "Battles", "Lost", "Share of defeats", "Cargo HP lost", "Bonuses met"}}};
    Count defeats = 0;
    for (const auto& [id, fights] : total.layouts) defeats += fights.lost;
    for (const auto& [id, fights] : total.layouts) {
        const double lost = share(fights.lost, fights.battles);
        table.rows.push_back({name_in(variant.layout_names, id), grouped(fights.battles)});
        table.add_shaded(percent(lost), lost);
        table.rows.back().insert(table.rows.back().end(),
                                 {percent(share(fights.lost, defeats)),
                                  fmt::format("{:.2f}", share(fights.cargo_lost, fights.battles)),
                                  fmt::format("{:.2f}", share(fights.bonuses, fights.battles))});
    }
    table.scale_shades();
    const auto has_cargo = [](const auto& side) { return side.first == "cargo"; };
    if (std::none_of(total.units.begin(), total.units.end(), has_cargo)) {
        for (Row& row : table.rows) row.erase(row.end() - 2);
    }
    return table;
}

FigureTable ware_table(const Variant& variant, const Tally& total) {
    FigureTable table{"Wares, relics, perks and choices: runs won when chance said take, and pass",
                      {{"Name", "Trials", "Taken", "Passed", "Points gained", "95% interval"}}};
    for (const auto& [id, trials] : total.wares) {
        if (trials.bought == 0 || trials.passed == 0) continue;  // There is nothing to compare.
        const WareValue worth = worth_of(trials);
        table.rows.push_back({name_in(variant.ware_names, id),
                              grouped(trials.bought + trials.passed),
                              percent(share(trials.bought_wins, trials.bought)),
                              percent(share(trials.passed_wins, trials.passed)),
                              fmt::format("{:+.1f}", 100 * worth.lift),
                              fmt::format("{:+.1f} to {:+.1f}", 100 * worth.interval.low,
                                          100 * worth.interval.high)});
    }
    return table;
}

}  // namespace

void FigureTable::add_shaded(std::string text, double value) {
    shades[{rows.size() - 1, rows.back().size()}] = value;
    rows.back().push_back(std::move(text));
}

void FigureTable::scale_shades() {
    Interval range{is_heat_map && !shades.empty() ? shades.begin()->second : 0, 0};
    for (const auto& [cell, value] : shades)
        range = {std::min(range.low, value), std::max(range.high, value)};
    for (auto& [cell, value] : shades)
        value = range.high > range.low ? (value - range.low) / (range.high - range.low) : 0;
}

std::string grouped(Count count) {
    std::string digits = std::to_string(count);
    for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
    return digits;
}

const std::string& name_in(const std::map<std::string, std::string>& names, const std::string& id) {
    const auto found = names.find(id);
    return found != names.end() ? found->second : id;
}

std::string split_of(const Study& study) { return study.is_of_runs() ? "squad" : "encounter"; }

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::string interval_text(const Interval& interval) {
    return percent(interval.low) + " to " + percent(interval.high);
}

std::vector<FigureTable> comparison_tables(const Results& results) {
    const Study& study = results.study;
    if (study.has_two_sweeps()) return heat_tables(results);
    std::vector<FigureTable> tables = moved_tables(results);
    if (study.is_comparison()) tables.push_back(against_table(results));
    for (FigureTable& table : study.is_sweep() ? sweep_tables(results) : std::vector<FigureTable>())
        tables.push_back(std::move(table));
    return tables;
}

FigureTable win_table(const Study& study, const Variant& variant,
                      const std::vector<Tally>& tallies) {
    FigureTable table{"Win rate", {win_header(capitalised(split_of(study)))}};
    for_each_scope(variant, [&](const std::string& name, auto pick) {
        table.rows.push_back(win_row(name, pick(tallies)));
    });
    return table;
}

std::vector<FigureTable> detail_tables(const Study& study, const Variant& variant,
                                       const std::vector<Tally>& tallies) {
    const Tally total = total_of(tallies);
    std::vector<FigureTable> tables{fairness_table(study, variant, tallies),
                                    unit_table(variant, total),
                                    ability_table(variant, total),
                                    rule_table(variant, total),
                                    death_table(total),
                                    ware_table(variant, total),
                                    relic_table(variant, total),
                                    layout_table(variant, total),
                                    stop_table(variant, total),
                                    defeat_table(variant, total)};
    std::erase_if(tables, [](const FigureTable& table) { return table.rows.size() == 1; });
    return tables;
}

}  // namespace sortie::lab
