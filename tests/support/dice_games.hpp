#pragma once

#include <cmath>
#include <functional>
#include <map>
#include <string>

#include "lab/tune/search/search.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::testing {

/// Whole numbers from `least` to `most`, with sizes as docs/balancing.md defines them.
inline lab::Parameter whole_parameter(const std::string& path, int least, int most, int current) {
    lab::Parameter parameter{path, {}, static_cast<std::size_t>(current - least), {}};
    for (int value = least; value <= most; ++value) {
        parameter.values.push_back(std::to_string(value));
        parameter.sizes.push_back(
            value == current ? 0 : 0.25 + std::abs(value - current) / std::max(1.0, 1.0 * current));
    }
    return parameter;
}

/// Games that are throws of a die, so that the true win rate of each setting is known.
class DiceGames : public lab::Samples {
public:
    using Values = std::map<std::string, int>;
    /// Takes the values, and the index of the series and of the part.
    using Chance = std::function<double(Values&, std::size_t, std::size_t)>;

    DiceGames(lab::TuningGoals goals, const std::vector<lab::Parameter>& parameters, Chance chance,
              std::uint64_t seed = 0)
        : Samples(std::move(goals)), chance_(std::move(chance)), seed_(seed) {
        for (const lab::Parameter& each : parameters)
            current_[each.path] = std::stoi(each.values[each.current]);
    }

    Values values_with(const lab::Overrides& changes) const {
        Values values = current_;
        for (const Override& change : changes) values[change.path] = std::stoi(change.value);
        return values;
    }
    double true_rate(const lab::Overrides& changes, std::size_t of_series = 0,
                     std::size_t part = 0) const {
        Values values = values_with(changes);
        return chance_(values, of_series, part);
    }
    bool is_legal(const lab::Overrides& changes) override { return true_rate(changes) >= 0; }

private:
    bool play(std::vector<Game>& due) override {
        for (Game& game : due) {
            const lab::Sample& sample = *game.sample;
            const double rate = true_rate(sample.changes, sample.series,
                                          game.number % series()[sample.series].parts);
            // As in a real game, a change that matters at all shakes up every result.
            Random die =
                Random::derived_from({seed_, sample.seeds == lab::Seeds::fresh ? 1U : 0U,
                                      game.number, static_cast<std::uint64_t>(rate * 1e9)});
            game.outcome.won = static_cast<double>(die.below(1'000'000)) < rate * 1e6;
        }
        return true;
    }

    Chance chance_;
    std::uint64_t seed_;
    Values current_;
};

}  // namespace sortie::testing
