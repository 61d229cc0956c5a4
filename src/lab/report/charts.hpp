#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lab/report/statistics.hpp"
#include "lab/sim/study.hpp"

// Pieces of the report's page, styled by `assets/report/style.css`. Labels are plain text, which
// these escape. Bars are laid out by the browser, so that a long name wraps and never clips.

namespace sortie::lab {

std::string escaped(std::string_view text);

/// Which of the page's colours a mark has.
enum class Tone : std::uint8_t { friendly, hostile, amber, muted };

struct RateMark {
    std::string label;
    WinRate wins;
    Tone tone = Tone::friendly;
};
/// A dot for each rate, on a band that shows its interval.
std::string rate_chart(const std::vector<RateMark>& marks);

struct Bar {
    std::string label;
    double value = 0;
    std::string caption;
    Tone tone = Tone::friendly;
};
/// The greatest dozen.
std::string bar_chart(std::vector<Bar> bars);

/// How many games ended on each turn, won and not.
std::string turn_chart(const Tally& tally);

/// A column for the share of runs that each stop ends, before one for the share that reach it.
std::string curve_chart(const Variant& variant, const Tally& total);

/// The map with each cell shaded by its count per battle, and the scale under it.
std::string heat_map(const EncounterMap& map, const CountByNumber& counts, Count games, Tone tone,
                     std::string_view title);

}  // namespace sortie::lab
