#pragma once

#include <string>
#include <vector>

#include "formats/columns.hpp"
#include "lab/sim/study.hpp"

// The findings as tables, which the terminal and the page both show.

namespace sortie::lab {

struct FigureTable {
    std::string title;
    std::size_t text_columns = 1;    ///< The columns after these hold figures.
    std::vector<formats::Row> rows;  ///< The first names the columns.
};

/// `12,345`
std::string grouped(Count count);
/// `12.3%`
std::string percent(double share);

/// For a sweep or a comparison: each variant beside the one before.
std::vector<FigureTable> comparison_tables(const Results& results);

FigureTable win_table(const Variant& variant, const std::vector<Tally>& tallies);
/// By unit, by ability, by cause of death, and of fair turns; without those that are empty.
std::vector<FigureTable> detail_tables(const Variant& variant, const std::vector<Tally>& tallies);

}  // namespace sortie::lab
