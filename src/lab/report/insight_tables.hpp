#pragma once

#include "lab/report/tables.hpp"

// The tables that say where and why games were lost, and what moved with a change.

namespace sortie::lab {

/// The difficulty curve.
FigureTable stop_table(const Variant& variant, const Tally& total);
FigureTable defeat_table(const Variant& variant, const Tally& total);
FigureTable relic_table(const Variant& variant, const Tally& total);

/// With a column for each variant, and without those that are empty.
std::vector<FigureTable> moved_tables(const Results& results);
/// For two sweeps: the win rate, and the HP lost.
std::vector<FigureTable> heat_tables(const Results& results);

}  // namespace sortie::lab
