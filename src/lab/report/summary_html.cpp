#include <span>

#include <fmt/core.h>

#include "base/embedded.hpp"
#include "lab/report/charts.hpp"
#include "lab/report/conclusions.hpp"
#include "lab/report/summary.hpp"
#include "lab/report/tables.hpp"
#include "schema/decimal.hpp"
#include "storage/saves/output.hpp"

namespace sortie {

/// The page's style sheet. The build generates this function.
std::span<const EmbeddedFile> embedded_report_style();

namespace lab {
namespace {

std::string card(std::string_view title, const std::string& body) {
    return fmt::format("<section class=\"card\"><h3>{}</h3>\n{}</section>\n", escaped(title), body);
}

std::string side_by_side(const std::string& parts) {
    return "<div class=\"columns\">" + parts + "</div>\n";
}

std::string table_html(const FigureTable& table) {
    std::string html = R"(<div class="scroll"><table>)";
    for (const Row& row : table.rows) {
        html += "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) {
            html += fmt::format("<{0}{1}>{2}</{0}>", &row == &table.rows.front() ? "th" : "td",
                                i < table.text_columns ? R"( class="text")" : "", escaped(row[i]));
        }
        html += "</tr>\n";
    }
    return html + "</table></div>\n";
}

Tone tone_of(std::string_view side) {
    if (side == "enemy" || side == "red") return Tone::hostile;
    if (side == "squad" || side == "blue") return Tone::friendly;
    return side == "cargo" ? Tone::amber : Tone::muted;
}

std::string damage_chart(const BySide<CombatTotals>& all,
                         const std::map<std::string, std::string>& names, Count games) {
    std::vector<Bar> bars;
    for (const auto& [side, by_id] : all) {
        for (const auto& [id, totals] : by_id) {
            const double damage = share(totals.damage, games);
            bars.push_back({fmt::format("{} ({})", name_in(names, id), side), damage,
                            fmt::format("{:.2f}", damage), tone_of(side)});
        }
    }
    return bar_chart(std::move(bars));
}

std::string death_chart(const Tally& total) {
    std::vector<Bar> bars;
    for (const auto& [side, by_cause] : total.deaths) {
        for (const auto& [cause, count] : by_cause) {
            const double deaths = share(count, total.games);
            if (side == "neutral" || deaths < 0.005) continue;  // The table has them all.
            bars.push_back({fmt::format("{}, by {}", capitalised(side), cause), deaths,
                            fmt::format("{:.2f}", deaths), tone_of(side)});
        }
    }
    return bar_chart(std::move(bars));
}

std::string defeat_chart(const Variant& variant, const Tally& total) {
    std::vector<Bar> bars;
    for (const auto& [id, fights] : total.layouts) {
        const double lost = share(fights.lost, total.games);
        if (fights.lost > 0)
            bars.push_back({name_in(variant.layout_names, id), lost, percent(lost), Tone::hostile});
    }
    return bar_chart(std::move(bars));
}

std::string encounter_card(const EncounterMap& map, const Tally& tally) {
    const auto figure = [&](const CountByNumber& counts, Tone tone, std::string_view title) {
        return heat_map(map, counts, tally.games, tone, title);
    };
    const std::string scale =
        map.cell_size == 0
            ? ""
            : fmt::format("<p class=\"quiet\">A square is {:g} m. The rings are objectives.</p>",
                          share(map.cell_size, million));
    return card(map.name,
                R"(<div class="maps">)" +
                    figure(tally.heat.stood, Tone::friendly, "Where your pieces end their turns") +
                    figure(tally.heat.hurt, Tone::hostile, "Where your side loses HP") +
                    figure(tally.heat.killed, Tone::amber, "Where enemies die") + "</div>" + scale);
}

std::string variant_html(const Study& study, const Variant& variant,
                         const std::vector<Tally>& tallies) {
    const Tally total = total_of(tallies);
    std::vector<RateMark> marks;
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        if (tallies[i].games > 0)
            marks.push_back({variant.encounters[i].name, win_rate(tallies[i])});
    }
    std::string html = card("Win rate by " + split_of(study) + ", with its 95% interval",
                            rate_chart(marks) + table_html(win_table(study, variant, tallies)));
    html += side_by_side(card("Damage to the other side per game, by unit",
                              damage_chart(total.units, variant.unit_names, total.games)) +
                         card("Damage to the other side per game, by ability",
                              damage_chart(total.abilities, variant.ability_names, total.games)) +
                         (study.is_of_runs()
                              ? card("Runs lost, by layout", defeat_chart(variant, total))
                              : card("The turn on which games end", turn_chart(total))) +
                         card("Deaths per game, by cause", death_chart(total)));
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        if (tallies[i].games > 0 && !study.is_of_runs())
            html += encounter_card(variant.encounters[i], tallies[i]);
    }
    for (const FigureTable& table : detail_tables(study, variant, tallies))
        html += card(table.title, table_html(table));
    return html;
}

std::string comparison_html(const Results& results) {
    const Study& study = results.study;
    std::vector<RateMark> marks;
    marks.reserve(study.variants.size());
    for (std::size_t i = 0; i < study.variants.size(); ++i) {
        marks.push_back({variant_title(study, i), win_rate(total_of(results.tallies[i])),
                         study.is_comparison() && i == 0 ? Tone::muted : Tone::friendly});
    }
    std::string html = card("Win rate, with its 95% interval", rate_chart(marks));
    for (const FigureTable& table : comparison_tables(results))
        html += card(table.title, table_html(table));
    for (std::size_t i = 0; i < study.variants.size(); ++i) {
        html += fmt::format("<details{}><summary>{}</summary>\n{}</details>\n",
                            study.is_comparison() && i == 1 ? " open" : "",
                            escaped(variant_title(study, i)),
                            variant_html(study, study.variants[i], results.tallies[i]));
    }
    return html;
}

std::string headline_figures(const Tally& total) {
    const auto figure = [](const std::string& value, const std::string& meaning) {
        return fmt::format("<div><b>{}</b>{}</div>", value, meaning);
    };
    const WinRate wins = win_rate(total);
    return R"(<div class="figures">)" +
           figure(percent(wins.rate), "won (" + interval_text(wins.interval) + ")") +
           figure(grouped(wins.distinct),
                  wins.is_distinct_exact ? "distinct games" : "distinct games, estimated") +
           figure(fmt::format("{:.1f}", mean_turns(total)), "turns per game") +
           figure(fmt::format("{:.2f}", share(total.hp_lost, total.games)), "HP lost per game") +
           "</div>\n";
}

}  // namespace

std::string summary_html(const Results& results) {
    const Study& study = results.study;
    std::string body;
    if (!study.is_sweep()) body += headline_figures(total_of(results.tallies.back()));
    for (const std::string& sentence : conclusions(results))
        body += "<p class=\"conclusion\">" + escaped(sentence) + "</p>\n";
    body += study.variants.size() == 1 && !study.is_sweep()
                ? variant_html(study, study.variants[0], results.tallies[0])
                : comparison_html(results);
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}: balance report</title>
<style>
{1}</style>
<main>
<header>{5}<h1>{0}</h1><p class="quiet">{2}</p></header>
{3}<footer class="quiet">Made by Sortie {4}. These are a bot's results: people will play differently.</footer>
</main>
</html>
)",
                       escaped(study.pack), embedded_report_style().front().bytes,
                       escaped(circumstances(results)), body, escaped(study.version), report_mark);
}

}  // namespace lab
}  // namespace sortie
