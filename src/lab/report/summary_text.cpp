#include <array>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "lab/report/conclusions.hpp"
#include "lab/report/findings.hpp"
#include "lab/report/summary.hpp"
#include "lab/report/tables.hpp"

namespace sortie::lab {
namespace {

std::string table_text(FigureTable table) {
    constexpr std::array bars{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    for (Row& row : table.rows) {
        for (std::string& cell : row) cell = printable(cell);
    }
    for (const auto& [cell, shade] : table.shades) {
        const auto height = static_cast<std::size_t>(std::ceil(shade * (bars.size() - 1)));
        table.rows[cell.first][cell.second].append(" ").append(
            bars[std::min(height, bars.size() - 1)]);
        if (cell.first == 1) table.rows[0][cell.second] += "  ";
    }
    return "\n" + printable(table.title) + "\n" + align_columns(table.rows, table.text_columns);
}

std::string findings_text(const Results& results, const std::string& games) {
    std::string text;
    bool has_examples = false;
    for (const Finding& finding : findings(results)) {
        text += "- " + printable(finding.text) + "\n";
        std::vector<std::string> examples;
        examples.reserve(finding.examples.size());
        for (const Example& each : finding.examples) {
            examples.push_back(each.label + ": " +
                               (games.empty() ? "game " + std::to_string(each.game)
                                              : games + "/" + each.file_name(results.study)));
        }
        if (examples.empty()) continue;
        has_examples = true;
        text +=
            printable(fmt::format("  {}", capitalised(fmt::to_string(fmt::join(examples, ", "))))) +
            "\n";
    }
    if (has_examples)
        text += games.empty()
                    ? "To save these games, run sim with --games FOLDER, or for one, --game N.\n"
                    : "To watch one, run: sortie play --load FILE\n";
    return text.empty() ? "" : "\nFindings\n" + text;
}

}  // namespace

std::string summary_text(const Results& results, const std::string& games) {
    const Study& study = results.study;
    std::vector<FigureTable> tables;
    if (!study.is_sweep()) {
        tables = detail_tables(study, study.variants.back(), results.tallies.back());
        // The answer comes last, where a terminal leaves it in view.
        tables.push_back(win_table(study, study.variants.back(), results.tallies.back()));
    }
    for (FigureTable& table : comparison_tables(results)) tables.push_back(std::move(table));

    std::string text = printable(study.pack + ": " + circumstances(results)) + "\n";
    for (FigureTable& table : tables) text += table_text(std::move(table));
    text += findings_text(results, games);
    const std::vector<std::string> sentences = conclusions(results);
    if (!sentences.empty()) text += "\n";
    for (const std::string& sentence : sentences) text += printable(sentence) + "\n";
    return text;
}

}  // namespace sortie::lab
