#include "lab/report/charts.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/keyword.hpp"
#include "lab/report/names.hpp"
#include "lab/report/tables.hpp"

namespace sortie::lab {

constexpr auto keywords_of(Tone) { return keyword_list("friendly", "hostile", "amber", "muted"); }

namespace {

constexpr int cell_side = 40;

std::string chart_row(std::string_view label, Tone tone, const std::string& marks,
                      std::string_view caption) {
    return fmt::format(
        R"(<span class="label">{}</span><span class="track {}">{}</span><span class="value">{}</span>)"
        "\n",
        escaped(label), keyword(tone), marks, escaped(caption));
}

constexpr int axis_steps = 4;

struct Axis {
    double first = 0;
    double step = 0.25;
};

/// The narrowest stretch of round percentages that holds every interval.
Axis axis_for(const std::vector<RateMark>& marks) {
    Interval all{1, 0};
    for (const RateMark& mark : marks)
        all = {std::min(all.low, mark.wins.interval.low),
               std::max(all.high, mark.wins.interval.high)};
    for (const int step : {1, 2, 5, 10}) {
        const int first =
            std::min(static_cast<int>(100 * all.low) / step * step, 100 - axis_steps * step);
        if (100 * all.high <= first + axis_steps * step) return {first / 100.0, step / 100.0};
    }
    return {};
}

/// `share` is of the hottest cell's count.
std::string heat_cell(const EncounterMap& map, int x, int y, double per_game, double share) {
    const auto square = [&](std::string_view kind, int inset) {
        return fmt::format(R"(<rect class="{0}" x="{1}" y="{2}" width="{3}" height="{3}" rx="4")",
                           kind, x * cell_side + inset, y * cell_side + inset,
                           cell_side - 2 * inset);
    };
    const std::string& row = map.rows[static_cast<std::size_t>(y)];
    const char terrain =
        static_cast<std::size_t>(x) < row.size() ? row[static_cast<std::size_t>(x)] : '.';
    std::string svg = square(terrain == 'O' ? "chasm" : "ground", 1) + "/>";
    if (terrain == '#') {
        svg += fmt::format(R"(<path class="rock" d="M{} {}l5-14 9-7 10 6 4 15z"/>)",
                           x * cell_side + 6, y * cell_side + 31);
    }
    if (share <= 0) return svg;
    const bool is_grid = map.cell_size == 0;
    // The root keeps rare cells in sight beside a hot one.
    svg += fmt::format(R"({} opacity="{:.2f}"><title>{}{:.3f} per battle</title></rect>)",
                       square("heat", terrain == 'O' ? 7 : 1), 0.06 + 0.94 * std::sqrt(share),
                       is_grid ? cell_text(x, y) + ": " : "", per_game);
    if (is_grid && per_game >= 0.05) {
        svg += fmt::format(R"(<text class="{}" x="{}" y="{}">{:.{}f}</text>)",
                           share > 0.4 ? "on-hot" : "on-cool", x * cell_side + 20,
                           y * cell_side + 25, per_game, per_game < 10 ? 1 : 0);
    }
    return svg;
}

/// Cell names along a grid's edges, or the objectives of an arena.
std::string landmarks(const EncounterMap& map, int columns, int rows) {
    std::string svg;
    if (map.cell_size == 0) {
        for (int x = 0; x < columns; ++x)
            svg +=
                fmt::format(R"(<text x="{}" y="-7">{:c}</text>)", x * cell_side + 20, 'a' + x % 26);
        for (int y = 0; y < rows; ++y)
            svg += fmt::format(R"(<text x="-12" y="{}">{}</text>)", y * cell_side + 25, y + 1);
        return svg;
    }
    const auto scaled = [&](Count length) { return cell_side * share(length, map.cell_size); };
    for (const Zone& zone : map.zones) {
        svg += fmt::format(R"(<circle class="zone" cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>)",
                           scaled(zone.x), scaled(zone.y), scaled(zone.radius));
    }
    return svg;
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string html;
    for (const char next : printable(text)) {
        const bool is_markup = std::string_view("&<>\"'").find(next) != std::string_view::npos;
        html += is_markup ? fmt::format("&#{};", static_cast<int>(next)) : std::string(1, next);
    }
    return html;
}

std::string rate_chart(const std::vector<RateMark>& marks) {
    const Axis axis = axis_for(marks);
    const auto place = [&](double rate) { return (rate - axis.first) / (axis_steps * axis.step); };
    std::string html = R"(<div class="chart rates">)";
    for (const auto& [label, wins, tone] : marks) {
        const auto [low, high] = wins.interval;
        html += chart_row(
            label, tone,
            fmt::format(
                R"(<i class="band" style="left:{};width:{}"></i><i class="dot" style="left:{}"></i>)",
                percent(place(low)), percent(place(high) - place(low)), percent(place(wins.rate))),
            percent(wins.rate));
    }
    html += R"(<span></span><span class="axis">)";
    for (int tick = 0; tick <= axis_steps; ++tick) {
        html += fmt::format(R"(<i style="left:{}%">{:.0f}%</i>)", 100 * tick / axis_steps,
                            100 * (axis.first + tick * axis.step));
    }
    return html + "</span></div>\n";
}

std::string bar_chart(std::vector<Bar> bars) {
    std::erase_if(bars, [](const Bar& bar) { return bar.value <= 0; });
    if (bars.empty()) return "<p class=\"quiet\">None.</p>\n";
    std::stable_sort(bars.begin(), bars.end(),
                     [](const Bar& left, const Bar& right) { return left.value > right.value; });
    constexpr std::size_t most_bars = 12;
    const std::size_t more = bars.size() - std::min(bars.size(), most_bars);
    bars.resize(bars.size() - more);
    std::string html = R"(<div class="chart">)";
    for (const Bar& bar : bars) {
        html += chart_row(bar.label, bar.tone,
                          fmt::format(R"(<i class="bar" style="width:{}"></i>)",
                                      percent(bar.value / bars.front().value)),
                          bar.caption);
    }
    return html + "</div>\n" +
           (more == 0 ? "" : fmt::format(R"(<p class="key">and {} smaller</p>)", more));
}

std::string turn_chart(const Tally& tally) {
    constexpr Count most_rows = 10;
    Count last = 1;
    for (const CountByNumber* counts : {&tally.won_on_turn, &tally.not_won_on_turn}) {
        if (!counts->empty()) last = std::max(last, counts->rbegin()->first);
    }
    const Count span = (last - 1) / most_rows + 1;
    const auto games_in = [&](const CountByNumber& counts, Count row) {
        Count games = 0;
        for (const auto& [turn, count] : counts)
            games += (std::max<Count>(turn, 1) - 1) / span == row ? count : 0;
        return games;
    };
    std::string html = R"(<div class="chart">)";
    for (Count row = 0; row <= (last - 1) / span; ++row) {
        const Count won = games_in(tally.won_on_turn, row);
        const Count not_won = games_in(tally.not_won_on_turn, row);
        html += chart_row(
            span == 1 ? fmt::format("Turn {}", row + 1)
                      : fmt::format("Turns {} to {}", row * span + 1, (row + 1) * span),
            Tone::friendly,
            fmt::format(
                R"(<i class="bar" style="width:{}"></i><i class="bar hatched hostile" style="width:{}"></i>)",
                percent(share(won, tally.games)), percent(share(not_won, tally.games))),
            percent(share(won + not_won, tally.games)));
    }
    return html +
           R"(</div><p class="key"><i class="bar friendly"></i>won <i class="bar hatched hostile"></i>not won</p>)"
           "\n";
}

std::string curve_chart(const Variant& variant, const Tally& total) {
    const auto& stops = total.insights.stops;
    double highest = 0.1;
    for (const auto& [key, stop] : stops)
        highest = std::max(highest, share(stop.lost, stop.reached));
    std::string html = R"(<div class="scroll"><div class="curve">)";
    std::string columns;
    for (auto each = stops.begin(); each != stops.end();) {
        const StopNumber at = StopNumber::of(each->first);
        const StopTally& stop = each->second;
        const double lost = share(stop.lost, stop.reached);
        columns += fmt::format(
            R"(<div class="stop"><div class="well"><i class="reach" style="height:{}"></i><b>{:.0f}%</b><i class="bar {}" style="height:{}"></i></div>{}<small>{:.0f}%</small></div>)",
            percent(share(stop.reached, total.games)), 100 * lost,
            at.row == StopNumber::boss ? "hatched hostile" : "hostile",
            percent(0.82 * lost / highest), capitalised(at.row_text()),
            100 * share(stop.reached, total.games));
        ++each;
        if (each != stops.end() && StopNumber::of(each->first).region == at.region) continue;
        html += fmt::format("<div class=\"region\"><div>{}</div>{}</div>\n",
                            std::exchange(columns, ""), escaped(region_name(variant, at)));
    }
    return html +
           R"(</div></div><p class="key"><i class="bar hostile"></i>lost there, of the runs that arrive <i class="bar hatched hostile"></i>at a boss <i class="bar reach"></i>runs that get so far</p>)"
           "\n";
}

std::string heat_map(const EncounterMap& map, const CountByNumber& counts, Count games, Tone tone,
                     std::string_view title) {
    const auto columns = static_cast<int>(map.columns());
    const auto rows = static_cast<int>(map.rows.size());
    Count hottest = 0;
    for (const auto& [cell, count] : counts) hottest = std::max(hottest, count);

    const int margin = map.cell_size == 0 ? 24 : 0;
    std::string html = fmt::format(
        R"(<figure class="{0}"><figcaption>{1}</figcaption><svg role="img" aria-label="{1}" viewBox="{2} {2} {3} {4}">)",
        keyword(tone), escaped(title), -margin, columns * cell_side + margin,
        rows * cell_side + margin);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const auto found = counts.find(static_cast<Count>(y * columns + x));
            const Count count = found == counts.end() ? 0 : found->second;
            html += heat_cell(map, x, y, share(count, games), share(count, hottest));
        }
    }
    html += landmarks(map, columns, rows) + "</svg>";
    const std::string key =
        hottest == 0
            ? "None."
            : fmt::format(R"(0 <i class="ramp"></i> {:.2f} per battle)", share(hottest, games));
    return html + R"(<p class="key">)" + key + "</p></figure>\n";
}

}  // namespace sortie::lab
