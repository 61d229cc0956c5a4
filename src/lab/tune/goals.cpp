#include "lab/tune/goals.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

namespace sortie::lab {
namespace {

struct NamedRate {
    std::string where;
    RateFilter filter;
};

std::optional<Interval> band_of(const BalanceTarget& target) {
    if (!target.wins && !target.at_least && !target.at_most) return std::nullopt;
    const int low = target.wins ? *target.wins - target.within : target.at_least.value_or(0);
    const int high = target.wins ? *target.wins + target.within : target.at_most.value_or(100);
    return Interval{std::max(low, 0) / 100.0, std::min(high, 100) / 100.0};
}

std::vector<NamedRate> rates_of(const BalanceTarget& target, const Node& root,
                                const Variant& played) {
    std::vector<NamedRate> rates;
    RateFilter own;
    const Node* regions = root.find("regions");
    for (std::uint32_t i = 0; regions != nullptr && i < regions->children.size(); ++i) {
        const std::string& id = regions->children[i].key;
        if (same_word(id, target.region)) own.region = i;
        if (target.each == TargetSplit::region) rates.push_back({" in " + id, {std::nullopt, i}});
    }
    if (!target.each) return {{"", own}};
    for (Count i = 0; target.each != TargetSplit::region && i < played.encounters.size(); ++i) {
        const std::string& id = played.encounters[static_cast<std::size_t>(i)].id;
        rates.push_back(
            {(target.each == TargetSplit::squad ? " as " : " in ") + id, {i, own.region}});
    }
    return rates;
}

/// `greedy's runs as patrol on hard`
std::string subject_of(const BalanceTarget& target, GameKind kind) {
    const auto with = [](const char* word, const std::string& id) {
        return id.empty() ? "" : word + id;
    };
    return fmt::format("{}'s {}", keyword(target.bot), keyword(kind)) + with(" as ", target.squad) +
           with(" in ", target.encounter) + with(" in ", target.region) +
           with(" on ", target.difficulty);
}

std::size_t place_of(const GameSeries& wanted, std::vector<GameSeries>& all) {
    const auto terms = [](const GameSeries& each) {
        return std::tie(each.is_of_runs, each.bot, each.difficulty, each.only);
    };
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (terms(all[index]) == terms(wanted)) return index;
    }
    all.push_back(wanted);
    return all.size() - 1;
}

}  // namespace

ExperimentRequest request_for(const GameSeries& series, const std::string& pack,
                              std::uint64_t seed) {
    const auto given = [](const std::string& id) {
        return id.empty() ? std::nullopt : std::optional(id);
    };
    ExperimentRequest request;
    request.pack = pack;
    request.seed = seed;
    request.player.bot = series.bot;
    if (series.is_of_runs) {
        request.runs = RunChoice{given(series.only), given(series.difficulty)};
    } else {
        request.encounter = given(series.only);
    }
    return request;
}

Result<TuningGoals> goals_of(const std::vector<BalanceTarget>& targets, const Node& root,
                             const Pack& pack, const std::string& path) {
    TuningGoals all;
    for (const BalanceTarget& target : targets) {
        const GameKind kind = target.kind_in(root);
        GameSeries series{kind == GameKind::runs, target.bot, target.difficulty,
                          target.squad + target.encounter};
        const auto experiment = prepare(request_for(series, path, 0), nullptr, pack);
        if (!experiment) return experiment.error();
        const Variant& played = experiment->study.variants.front();
        series.parts = played.encounters.size();
        series.difficulty = experiment->study.difficulty;
        const std::size_t index = place_of(series, all.series);

        const std::string subject = subject_of(target, kind);
        const auto band = band_of(target);
        std::vector<RateFilter> filters;
        for (const NamedRate& rate : rates_of(target, root, played)) {
            filters.push_back(rate.filter);
            if (band)
                all.goals.push_back({target.id, subject + rate.where, index, {rate.filter}, *band});
        }
        if (!target.spread || !target.each) continue;
        if (filters.size() < 2)
            return Error{"bad-target", fmt::format("a spread needs two {}s or more to compare",
                                                   keyword(*target.each))};
        all.goals.push_back({target.id,
                             fmt::format("gap between {}s, {}", keyword(*target.each), subject),
                             index,
                             filters,
                             {0, *target.spread / 100.0}});
    }
    for (const TuningGoal& goal : all.goals) {
        GameSeries& series = all.series[goal.series];
        series.most = std::max(series.most, games_to_decide(goal, series));
    }
    return all;
}

}  // namespace sortie::lab
