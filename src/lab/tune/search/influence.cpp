#include "lab/tune/search/influence.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace sortie::lab {
namespace {

Sample sample_of(const std::vector<Parameter>& parameters, const Influence& change) {
    const Parameter& parameter = parameters[change.parameter];
    return {{{parameter.path, parameter.values[change.value]}}};
}

void compare(Influence& change, const GameOutcomes& before, const GameOutcomes& after) {
    const std::size_t games = std::min(before.size(), after.size());
    const auto count = static_cast<double>(games);
    double flips = 0;
    double hp = 0;
    double hp_squared = 0;
    change.win_change = change.hp_change = 0;
    for (std::size_t game = 0; game < games; ++game) {
        const double flip = (after[game].won ? 1 : 0) - (before[game].won ? 1 : 0);
        const double lost = before[game].hp_lost;
        change.win_change += flip / count;
        change.hp_change += (after[game].hp_lost - lost) / count;
        flips += std::abs(flip);
        hp += lost / count;
        hp_squared += lost * lost / count;
    }
    // Bonett and Price's interval for paired games, which adds one flip each way.
    const double centre = change.win_change * count / (count + 2);
    const double reach =
        1.96 * std::sqrt(((flips + 2) / (count + 2) - centre * centre) / (count + 2));
    change.games = games;
    change.interval = {std::max(std::min(centre - reach, change.win_change), -1.0),
                       std::min(std::max(centre + reach, change.win_change), 1.0)};
    const double hp_spread = std::sqrt(std::max(hp_squared - hp * hp, 1.0));
    change.strength = std::abs(change.win_change) + 0.1 * std::abs(change.hp_change) / hp_spread;
}

std::vector<Influence> first_changes(const std::vector<Parameter>& parameters, Samples& samples) {
    std::vector<Influence> changes;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const std::size_t current = parameters[index].current;
        for (const std::size_t value :
             {current - std::min<std::size_t>(current, 2),
              std::min(current + 2, parameters[index].values.size() - 1)}) {
            const Influence change{index, value};
            if (value != current && samples.is_legal(sample_of(parameters, change).changes))
                changes.push_back(change);
        }
    }
    return changes;
}

}  // namespace

std::vector<Influence> rank_influences(const std::vector<Parameter>& parameters, Samples& samples) {
    const GameSeries& series = samples.series().front();
    std::vector<Influence> changes = first_changes(parameters, samples);
    Count games = series.after(0);
    for (const std::size_t kept : {20U, 10U, 10U}) {
        std::vector<std::pair<Sample, Count>> sizes{{Sample{}, games}};
        for (const Influence& change : changes)
            sizes.emplace_back(sample_of(parameters, change), games);
        samples.grow(sizes);
        if (samples.is_stopped()) return {};
        for (Influence& change : changes)
            compare(change, samples.outcomes({}), samples.outcomes(sample_of(parameters, change)));
        std::stable_sort(changes.begin(), changes.end(),
                         [](const auto& a, const auto& b) { return a.strength > b.strength; });
        std::set<std::size_t> listed;
        std::vector<Influence> strongest;
        for (const Influence& change : changes) {
            if (listed.size() < kept && listed.insert(change.parameter).second)
                strongest.push_back(change);
        }
        changes = std::move(strongest);
        games = series.after(kept > 10 ? games : series.after(games));
    }
    return changes;
}

}  // namespace sortie::lab
