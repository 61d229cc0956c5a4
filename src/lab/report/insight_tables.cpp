#include "lab/report/insight_tables.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "lab/report/names.hpp"

namespace sortie::lab {
namespace {

/// By the name of a row.
using Column = CountById;

/// `describe` takes a cell's count, its column's sum and the games, and gives its text and shade.
template <class Describe>
FigureTable across_variants(const Results& results, const std::string& title,
                            const std::vector<Column>& columns, Describe describe) {
    const Study& study = results.study;
    FigureTable table{title, {{study.sweep}}};
    std::set<std::string> names;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const char* pack = i == 0 ? "Before" : "After";
        table.rows[0].push_back(study.is_sweep() ? study.variants[i].label : pack);
        for (const auto& [name, count] : columns[i]) names.insert(name);
    }
    for (const std::string& name : names) {
        table.rows.push_back({name});
        for (const Column& column : columns) {
            const auto [text, shade] = describe(column.contains(name) ? column.at(name) : 0,
                                                sum_of(column), results.games());
            table.add_shaded(text, shade);
        }
    }
    table.scale_shades();
    return table;
}

Column by_unit_name(const Variant& variant, const Shares& shares) {
    Column column;
    for (const auto& [unit, part] : shares.units)
        column[name_in(variant.unit_names, unit)] += part.sum;
    return column;
}

}  // namespace

FigureTable stop_table(const Variant& variant, const Tally& total) {
    FigureTable table{
        "Difficulty by stop",
        {{"Stop", "Reached by", "HP on arrival", "Battles", "HP lost per battle", "Lost there"}}};
    for (const auto& [key, stop] : total.insights.stops) {
        table.rows.push_back(
            {stop_name(variant, StopNumber::of(key)), percent(share(stop.reached, total.games)),
             percent(share(stop.hp, stop.full_hp)), grouped(stop.battles),
             stop.battles == 0 ? "-" : fmt::format("{:.2f}", share(stop.hp_lost, stop.battles))});
        table.add_shaded(percent(share(stop.lost, stop.reached)), share(stop.lost, stop.reached));
    }
    table.scale_shades();
    return table;
}

FigureTable defeat_table(const Variant& variant, const Tally& total) {
    FigureTable table{"Causes of defeat", {{"Cause", "Final blow", "Games", "Share"}}, 2};
    std::vector<std::pair<Count, Row>> rows;
    Count all = 0;
    for (const auto& [cause, by_blow] : total.insights.defeats) {
        for (const auto& [blow, count] : by_blow) {
            rows.emplace_back(count,
                              Row{capitalised(cause_name(cause)),
                                  blow.empty() ? "-" : source_name(variant, blow), grouped(count)});
            all += count;
        }
    }
    std::stable_sort(rows.begin(), rows.end(),
                     [](const auto& one, const auto& other) { return one.first > other.first; });
    for (const auto& [count, row] : rows) {
        table.rows.push_back(row);
        table.add_shaded(percent(share(count, all)), share(count, all));
    }
    table.scale_shades();
    return table;
}

FigureTable relic_table(const Variant& variant, const Tally& total) {
    FigureTable table{"Relics: battles fought with each, however it was come by",
                      {{"Name", "Battles", "Defeats", "Usual at those stops"}}};
    for (const auto& [id, stops] : total.insights.relics) {
        const RelicRecord record = record_of(stops, total.insights);
        table.rows.push_back({name_in(variant.ware_names, id), grouped(record.battles),
                              grouped(record.lost), fmt::format("{:.1f}", record.expected)});
    }
    return table;
}

std::vector<FigureTable> moved_tables(const Results& results) {
    if (results.tallies.size() < 2) return {};
    std::vector<Column> aims;
    std::vector<Column> damage;
    std::vector<Column> causes;
    std::vector<Column> layouts;
    for (std::size_t i = 0; i < results.tallies.size(); ++i) {
        const Variant& variant = results.study.variants[i];
        const Tally total = total_of(results.tallies[i]);
        aims.push_back(by_unit_name(variant, total.insights.pressure.aims));
        damage.push_back(by_unit_name(variant, total.insights.pressure.damage));
        causes.emplace_back();
        for (const auto& [cause, count] : defeats_by_cause(total))
            causes.back()[capitalised(cause_name(cause))] = count;
        layouts.emplace_back();
        for (const auto& [id, fights] : total.layouts) {
            if (fights.lost > 0) layouts.back()[name_in(variant.layout_names, id)] += fights.lost;
        }
    }
    const auto with_share = [](Count count, Count sum, Count games) {
        return std::pair(
            fmt::format("{:.2f} ({:.0f}%)", share(count, games), 100 * share(count, sum)),
            share(count, sum));
    };
    const auto of_games = [](Count count, Count /*sum*/, Count games) {
        return std::pair(percent(share(count, games)), share(count, games));
    };
    std::vector<FigureTable> tables{
        across_variants(results, "Whom the enemies aimed at, per game", aims, with_share),
        across_variants(results, "Who took the damage, in HP per game", damage, with_share),
        across_variants(results, "Why games were lost, as a share of all games", causes, of_games),
        across_variants(results, "Where runs lost a battle, as a share of all runs", layouts,
                        of_games)};
    std::erase_if(tables, [](const FigureTable& table) { return table.rows.size() == 1; });
    return tables;
}

std::vector<FigureTable> heat_tables(const Results& results) {
    const Study& study = results.study;
    Row header{""};
    header.insert(header.end(), study.second_values.begin(), study.second_values.end());
    FigureTable wins{"", {header}, 1, {}, true};
    FigureTable hp = wins;
    double reach = 0;
    for (std::size_t i = 0; i < study.variants.size(); ++i) {
        const Tally total = total_of(results.tallies[i]);
        const WinRate rate = win_rate(total);
        reach = std::max({reach, rate.interval.high - rate.rate, rate.rate - rate.interval.low});
        if (i % study.columns() == 0) {
            wins.rows.push_back({study.variants[i].label});
            hp.rows.push_back({study.variants[i].label});
        }
        const double lost = share(total.hp_lost, total.games);
        wins.add_shaded(percent(rate.rate), rate.rate);
        hp.add_shaded(fmt::format("{:.2f}", lost), lost);
    }
    const std::string axes = fmt::format("{} down, {} across", study.sweep, study.second_sweep);
    wins.title = fmt::format("Win rate, to within {:.1f} points: {}", 100 * reach, axes);
    hp.title = "HP lost per game: " + axes;
    wins.scale_shades();
    hp.scale_shades();
    return {hp, wins};
}

}  // namespace sortie::lab
