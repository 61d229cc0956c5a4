#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/embedded.hpp"
#include "lab/report/charts.hpp"
#include "lab/report/conclusions.hpp"
#include "lab/report/findings.hpp"
#include "lab/report/names.hpp"
#include "lab/report/summary.hpp"
#include "lab/report/tables.hpp"
#include "schema/decimal.hpp"
#include "storage/saves/output.hpp"

namespace sortie {

/// The page's style sheet. The build generates this function.
std::span<const EmbeddedFile> embedded_report_style();

namespace lab {
namespace {

constexpr std::size_t longest_unfolded = 12;  // Rows of a table.

std::string card(std::string_view title, const std::string& body) {
    return fmt::format("<section class=\"card\"><h3>{}</h3>\n{}</section>\n", escaped(title), body);
}

std::string side_by_side(const std::string& parts) {
    return "<div class=\"columns\">" + parts + "</div>\n";
}

std::string table_html(const FigureTable& table) {
    std::string html = fmt::format(R"(<div class="scroll"><table{}>)",
                                   table.is_heat_map ? R"( class="pairs")" : "");
    for (std::size_t y = 0; y < table.rows.size(); ++y) {
        html += "<tr>";
        for (std::size_t x = 0; x < table.rows[y].size(); ++x) {
            std::string look = x < table.text_columns ? R"( class="text")" : "";
            if (const auto shade = table.shades.find({y, x}); shade != table.shades.end())
                look = fmt::format(R"( class="shaded" style="--shade:{:.2f}")", shade->second);
            html += fmt::format("<{0}{1}>{2}</{0}>", y == 0 ? "th" : "td", look,
                                escaped(table.rows[y][x]));
        }
        html += "</tr>\n";
    }
    return html + "</table></div>\n";
}

std::string fold(std::string_view title, const std::string& body, bool is_open = false) {
    return fmt::format("<details{}><summary>{}</summary>\n{}</details>\n", is_open ? " open" : "",
                       escaped(title), body);
}

/// A path as a link's address, in which nothing can start a scheme or end the attribute.
std::string address_of(std::string_view path) {
    std::string address;
    for (const char next : path) {
        const bool is_plain = (next >= 'a' && next <= 'z') || (next >= '-' && next <= '9');
        address += is_plain ? std::string(1, next)
                            : fmt::format("%{:02X}", static_cast<unsigned char>(next));
    }
    return address;
}

std::string findings_html(const Results& results, const std::string& games) {
    std::string items;
    bool has_examples = false;
    for (const Finding& finding : findings(results)) {
        std::string links;
        for (const Example& each : finding.examples) {
            const std::string label =
                fmt::format("{}: game {}", capitalised(each.label), each.game);
            links +=
                games.empty()
                    ? "<span>" + label + "</span>"
                    : fmt::format(R"(<a href="{}" download>{}</a>)",
                                  address_of(games + "/" + each.file_name(results.study)), label);
            has_examples = true;
        }
        items += fmt::format(R"(<li class="{0}"><b>{0}</b><p>{1}</p><div>{2}</div></li>)"
                             "\n",
                             finding.kind, escaped(finding.text), links);
    }
    if (items.empty()) return "";
    const char* hint =
        games.empty()
            ? "To save these games, run <code>sim</code> with <code>--games FOLDER</code>, or for "
              "one, <code>--game N</code>."
            : "Each link is a saved battle. Watch it with <code>sortie play --load FILE</code>.";
    return card("Findings",
                "<ul class=\"findings\">" + items + "</ul>" +
                    (has_examples ? fmt::format(R"(<p class="quiet hint">{}</p>)", hint) : ""));
}

Tone tone_of(std::string_view side) {
    if (side == "enemy" || side == "red") return Tone::hostile;
    if (is_players_side(side)) return Tone::friendly;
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

std::string harm_chart(const Variant& variant, const Tally& total) {
    std::vector<Bar> bars;
    for (const auto& [source, hp] : total.insights.harm) {
        const double lost = share(hp, total.games);
        bars.push_back({source_name(variant, source), lost, fmt::format("{:.2f}", lost),
                        source.starts_with("unit/") ? Tone::hostile : Tone::amber});
    }
    return bar_chart(std::move(bars));
}

std::string cause_chart(const Variant& variant, const Tally& total) {
    std::vector<Bar> bars;
    for (const auto& [cause, by_blow] : total.insights.defeats) {
        for (const auto& [blow, count] : by_blow) {
            const double lost = share(count, total.games);
            bars.push_back({capitalised(cause_name(cause)) +
                                (blow.empty() ? "" : ": " + source_name(variant, blow)),
                            lost, percent(lost), Tone::hostile});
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

std::string encounter_card(const EncounterMap& map, const Heat& heat, Count battles) {
    const auto figure = [&](const CountByNumber& counts, Tone tone, std::string_view title) {
        return heat_map(map, counts, battles, tone, title);
    };
    const std::string scale =
        map.cell_size == 0
            ? ""
            : fmt::format("<p class=\"quiet\">A square is {:g} m. The rings are objectives.</p>",
                          share(map.cell_size, million));
    return card(map.name,
                R"(<div class="maps">)" +
                    figure(heat.stood, Tone::friendly, "Where your pieces end their turns") +
                    figure(heat.hurt, Tone::hostile, "Where your side loses HP") +
                    figure(heat.killed, Tone::amber, "Where enemies die") + "</div>" + scale);
}

/// The heat maps of a run's layouts. The one that is lost most often comes first, and is in view.
std::string layouts_html(const Variant& variant, const Tally& total) {
    std::multimap<Count, std::string, std::greater<>> cards;
    for (EncounterMap map : variant.layouts) {
        if (!total.layouts.contains(map.id) || !total.insights.layout_heat.contains(map.id))
            continue;
        const LayoutTally& fights = total.layouts.at(map.id);
        map.name = fmt::format("{}: {} of {} lost", name_in(variant.layout_names, map.id),
                               grouped(fights.lost), counted(fights.battles, "battle"));
        cards.emplace(fights.lost,
                      encounter_card(map, total.insights.layout_heat.at(map.id), fights.battles));
    }
    if (cards.empty()) return "";
    const std::string worst = cards.extract(cards.begin()).mapped();
    std::string others;
    for (const auto& [lost, html] : cards) others += html;
    return worst + (others.empty() ? "" : fold("Heat maps of the other layouts", others));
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
    const Insights& insights = total.insights;
    if (!insights.stops.empty())
        html = card("The difficulty curve", curve_chart(variant, total)) + html;
    std::string charts = study.is_of_runs()
                             ? card("Runs lost, by layout", defeat_chart(variant, total))
                             : card("The turn on which games end", turn_chart(total));
    if (!insights.defeats.empty())
        charts += card("Games lost, by cause and final blow", cause_chart(variant, total));
    if (!insights.harm.empty())
        charts += card("HP that your side loses per game, by source", harm_chart(variant, total));
    html += side_by_side(charts + card("Deaths per game, by cause", death_chart(total)) +
                         card("Damage to the other side per game, by unit",
                              damage_chart(total.units, variant.unit_names, total.games)) +
                         card("Damage to the other side per game, by ability",
                              damage_chart(total.abilities, variant.ability_names, total.games)));
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        if (tallies[i].games > 0 && !study.is_of_runs())
            html += encounter_card(variant.encounters[i], tallies[i].heat, tallies[i].games);
    }
    html += layouts_html(variant, total);
    for (const FigureTable& table : detail_tables(study, variant, tallies))
        html += fold(table.title, R"(<div class="card">)" + table_html(table) + "</div>",
                     table.rows.size() <= longest_unfolded);
    return html;
}

std::string comparison_html(const Results& results) {
    const Study& study = results.study;
    std::string html;
    std::vector<FigureTable> tables = comparison_tables(results);
    // A terminal has the answer last, and a page has it first.
    std::stable_partition(tables.begin(), tables.end(), [](const FigureTable& table) {
        return table.shades.empty() || table.title.starts_with("Win rate");
    });
    for (const FigureTable& table : tables) html += card(table.title, table_html(table));
    if (study.has_two_sweeps()) return html;
    std::vector<RateMark> marks;
    for (std::size_t i = 0; i < study.variants.size(); ++i) {
        marks.push_back({variant_title(study, i), win_rate(total_of(results.tallies[i])),
                         study.is_comparison() && i == 0 ? Tone::muted : Tone::friendly});
        html += fold(variant_title(study, i),
                     variant_html(study, study.variants[i], results.tallies[i]),
                     study.is_comparison() && i == 1);
    }
    return card("Win rate, with its 95% interval", rate_chart(marks)) + html;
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

std::string summary_html(const Results& results, const std::string& games) {
    const Study& study = results.study;
    std::string body;
    if (!study.is_sweep()) body += headline_figures(total_of(results.tallies.back()));
    for (const std::string& sentence : conclusions(results))
        body += "<p class=\"conclusion\">" + escaped(sentence) + "</p>\n";
    body += findings_html(results, games);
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
