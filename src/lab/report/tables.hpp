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
    /// By row and column, from 0 to 1, for the figures that are also shown as a colour or a bar.
    std::map<std::pair<std::size_t, std::size_t>, double> shades = {};
    bool is_heat_map = false;

    /// Adds a cell to the last row, with a value to shade it by.
    void add_shaded(std::string text, double value);
    /// Makes the greatest shade 1, and in a heat map the least 0.
    void scale_shades();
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
/// What the units, abilities, rules and wares did, and where and why games were lost; without the
/// tables that are empty.
std::vector<FigureTable> detail_tables(const Study& study, const Variant& variant,
                                       const std::vector<Tally>& tallies);

}  // namespace sortie::lab
