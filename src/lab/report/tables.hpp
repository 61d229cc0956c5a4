#pragma once

#include <string>
#include <vector>

#include "base/columns.hpp"
#include "lab/report/statistics.hpp"
#include "lab/sim/study.hpp"

// The findings as tables, which the terminal and the page both show.

namespace sortie::lab {

struct FigureTable {
    std::string title;
    std::vector<Row> rows;         ///< The first names the columns.
    std::size_t text_columns = 1;  ///< The columns after these hold figures.
};

/// `12,345`
std::string grouped(Count count);
/// The name for an id, or the id itself.
const std::string& name_in(const std::map<std::string, std::string>& names, const std::string& id);
/// What the games are split by: `encounter` or `squad`.
std::string split_of(const Study& study);
/// `12.3%`
std::string percent(double share);
/// `12.3% to 45.6%`
std::string interval_text(const Interval& interval);

/// For a sweep or a comparison: each variant beside the one before.
std::vector<FigureTable> comparison_tables(const Results& results);

FigureTable win_table(const Study& study, const Variant& variant,
                      const std::vector<Tally>& tallies);
/// By unit, by ability, by cause of death, by layout, by ware, and of fair turns; without those
/// that are empty.
std::vector<FigureTable> detail_tables(const Study& study, const Variant& variant,
                                       const std::vector<Tally>& tallies);

}  // namespace sortie::lab
