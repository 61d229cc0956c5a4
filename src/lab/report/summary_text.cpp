#include "base/text.hpp"
#include "lab/report/conclusions.hpp"
#include "lab/report/summary.hpp"
#include "lab/report/tables.hpp"

namespace sortie::lab {

std::string summary_text(const Results& results) {
    const Study& study = results.study;
    std::vector<FigureTable> tables;
    if (!study.is_sweep()) {
        tables = detail_tables(study, study.variants.back(), results.tallies.back());
        // The answer comes last, where a terminal leaves it in view.
        tables.push_back(win_table(study, study.variants.back(), results.tallies.back()));
    }
    for (FigureTable& table : comparison_tables(results)) tables.push_back(std::move(table));

    std::string text = printable(study.pack + ": " + circumstances(results)) + "\n";
    for (FigureTable& table : tables) {
        for (Row& row : table.rows) {
            for (std::string& cell : row) cell = printable(cell);
        }
        text += "\n" + table.title + "\n" + align_columns(table.rows, table.text_columns);
    }
    const std::vector<std::string> sentences = conclusions(results);
    if (!sentences.empty()) text += "\n";
    for (const std::string& sentence : sentences) text += printable(sentence) + "\n";
    return text;
}

}  // namespace sortie::lab
