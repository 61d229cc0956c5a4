#include "lab/tune/search/samples.hpp"

#include <algorithm>
#include <cmath>

namespace sortie::lab {

std::string Sample::key() const {
    std::string text = std::to_string(series) + (seeds == Seeds::fresh ? " fresh" : "");
    for (const Override& change : changes) text += '\n' + change.text();
    return text;
}

void Samples::grow(const std::vector<std::pair<Sample, Count>>& sizes) {
    std::vector<Game> due;
    for (const auto& [sample, size] : sizes) {
        for (Count number = outcomes(sample).size(); number < size; ++number)
            due.push_back({&sample, number});
    }
    is_stopped_ = is_stopped_ || !play(due);
    if (is_stopped_) return;
    for (const Game& game : due) outcomes_[game.sample->key()].push_back(game.outcome);
    games_ += due.size();
}

std::vector<Measurement> Samples::measurements(const Overrides& changes, Seeds seeds) {
    std::vector<Measurement> all;
    all.reserve(goals().size());
    for (const TuningGoal& goal : goals())
        all.push_back(
            measure(goal, series()[goal.series], outcomes({changes, goal.series, seeds})));
    return all;
}

std::vector<Measurement> Samples::verify(const Overrides& changes) {
    // Three standard errors, and not two, because the result is looked at several times.
    const auto is_sure = [](const Measurement& seen) {
        return std::abs(seen.margin) > 3 * seen.error;
    };
    for (const auto& goal : goals()) {
        const Sample sample{changes, goal.series, Seeds::fresh};
        const GameSeries& own = series()[sample.series];
        for (Count size = 0; size < own.most && !is_stopped();) {
            size = own.after(size);
            grow({{sample, size}});
            if (is_sure(measure(goal, own, outcomes(sample)))) break;
        }
    }
    return measurements(changes, Seeds::fresh);
}

bool all_hold(const std::vector<Measurement>& measurements) {
    return std::all_of(measurements.begin(), measurements.end(),
                       [](const Measurement& each) { return each.holds(); });
}

}  // namespace sortie::lab
