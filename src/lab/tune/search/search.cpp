#include "lab/tune/search/search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/tune/search/candidates.hpp"
#include "lab/tune/search/surrogate.hpp"

// A race between settings, which a surrogate steers. Each round doubles the games of the few that
// promise the smallest change for the fewest games. The surrogate only chooses what to play: a
// setting passes or fails on its own games.

namespace sortie::lab {
namespace {

/// Among so few, the search gives up only when it has played them all.
constexpr double few_settings = 100;
/// A game of the solver's or the expert's counts as this many, in choosing what to play next.
constexpr Count slow_game_cost = 16;

enum class Standing : std::uint8_t { open, passed, failed };

struct Candidate {
    double size = 0;
    Standing standing = Standing::open;
    bool is_tried = false;
    /// What is to be played next, and its cost.
    std::size_t series = 0;
    Count games = 0;
    Count cost = 0;
};

Standing standing_of(const TuningGoal& goal, const Measurement& seen, bool is_last_look) {
    if (seen.margin > 2 * seen.error) return Standing::passed;
    if (seen.margin < -3 * seen.error) return Standing::failed;
    if (!is_last_look) return Standing::open;
    // A rate at the very edge of its band is as likely to be outside it on other seeds.
    const double slack = goal.is_spread() ? 0 : (goal.band.high - goal.band.low) / 6;
    return seen.holds() && std::max(seen.margin, 0.0) >= std::min({slack, seen.error, 0.02})
               ? Standing::passed
               : Standing::failed;
}

class Search {
public:
    Search(const std::vector<Parameter>& parameters, Samples& samples, const SearchLimits& limits,
           const std::function<void(const SearchResult&)>& on_progress)
        : parameters_(parameters), samples_(samples), limits_(limits), on_progress_(on_progress) {
        for (const Setting& setting : first_candidates(parameters)) add(setting);
    }

    SearchResult run() && {
        const Setting current = current_setting(parameters_);
        play({current});
        candidates_[current].standing = Standing::failed;
        play(extremes_of(current));
        while (found_.size() < limits_.suggestions && !samples_.is_stopped()) {
            const auto best = race();
            if (!best) break;
            if (confirm(*best)) found_.push_back(*best);
            candidates_[*best].standing = Standing::failed;
        }
        if (found_.empty()) result_.suggestions = {suggestion(nearest())};
        if (samples_.is_stopped() && found_.empty()) result_.suggestions.clear();
        std::stable_sort(result_.suggestions.begin(), result_.suggestions.end(),
                         [](const auto& a, const auto& b) { return a.size < b.size; });
        return std::move(result_);
    }

private:
    using Ranking = std::vector<std::pair<double, Setting>>;

    Sample sample(const Setting& setting, std::size_t series) const {
        return {changes_of(parameters_, setting), series};
    }

    bool add(const Setting& setting) {
        const auto [place, is_new] =
            candidates_.emplace(setting, Candidate{size_of(parameters_, setting)});
        if (is_new) judge(setting, place->second);
        return is_new;
    }

    /// Each parameter alone at either end, as the surrogate would write off one that it never saw.
    std::vector<Setting> extremes_of(const Setting& current) {
        std::vector<Setting> extremes;
        for (std::size_t i = 0; i < current.size(); ++i) {
            for (const std::size_t end : {std::size_t{0}, parameters_[i].values.size() - 1}) {
                Setting setting = current;
                setting[i] = static_cast<std::uint8_t>(end);
                if (setting == current || !samples_.is_legal(changes_of(parameters_, setting)))
                    continue;
                add(setting);
                extremes.push_back(std::move(setting));
            }
        }
        return extremes;
    }

    /// Sets its standing and, if that is open, the cheapest games that could change it.
    void judge(const Setting& setting, Candidate& candidate) {
        candidate.standing = Standing::passed;
        for (const TuningGoal& goal : samples_.goals()) {
            const GameSeries& series = samples_.series()[goal.series];
            const GameOutcomes& outcomes = samples_.outcomes(sample(setting, goal.series));
            if (!outcomes.empty() && !std::exchange(candidate.is_tried, true))
                ++result_.settings_tried;
            const Standing standing =
                standing_of(goal, measure(goal, series, outcomes), outcomes.size() >= series.most);
            if (standing == Standing::failed) candidate.standing = standing;
            if (standing != Standing::open || candidate.standing == Standing::failed) continue;
            const Count games = series.after(outcomes.size());
            const Count cost = games * (series.is_slow() ? slow_game_cost : 1);
            if (candidate.standing == Standing::passed || cost < candidate.cost)
                candidate = {candidate.size, standing, candidate.is_tried,
                             goal.series,    games,    cost};
        }
        if (candidate.is_tried && has_idle_change(setting)) candidate.standing = Standing::failed;
    }

    /// Whether one of its changes, on the same seeds, made no difference to any game.
    bool has_idle_change(const Setting& setting) {
        for (std::size_t i = 0; i < setting.size(); ++i) {
            Setting smaller = setting;
            smaller[i] = static_cast<std::uint8_t>(parameters_[i].current);
            bool is_idle = smaller != setting;
            for (std::size_t series = 0; is_idle && series < samples_.series().size(); ++series) {
                const GameOutcomes& with = samples_.outcomes(sample(setting, series));
                const GameOutcomes& without = samples_.outcomes(sample(smaller, series));
                is_idle = with.size() >= 64 && with.size() <= without.size() &&
                          std::equal(with.begin(), with.end(), without.begin());
            }
            if (is_idle) return true;
        }
        return false;
    }

    void play(const std::vector<Setting>& settings) {
        std::vector<std::pair<Sample, Count>> sizes;
        for (const Setting& setting : settings) {
            const Candidate& candidate = candidates_[setting];
            sizes.emplace_back(sample(setting, candidate.series), candidate.games);
        }
        samples_.grow(sizes);
        for (const Setting& setting : settings) judge(setting, candidates_[setting]);
        result_.has_tried_all =
            static_cast<double>(result_.settings_tried + illegal_) >= count_settings(parameters_);
        if (on_progress_) on_progress_(result_);
    }

    /// Whether it would tell the designer something that the earlier suggestions do not.
    bool is_wanted(const Setting& setting) const {
        return std::all_of(found_.begin(), found_.end(), [&](const Setting& earlier) {
            for (std::size_t i = 0; i < setting.size(); ++i) {
                if (earlier[i] != setting[i] && setting[i] == parameters_[i].current) return true;
            }
            return false;
        });
    }

    /// Plays until no setting that is smaller than one that has passed is likely to pass too.
    std::optional<Setting> race() {
        for (;;) {
            std::optional<Setting> best;
            double bound = found_.empty() ? HUGE_VAL : 2 * candidates_[found_.front()].size + 1;
            for (const auto& [setting, candidate] : candidates_) {
                if (candidate.standing != Standing::passed || candidate.size >= bound) continue;
                if (!is_wanted(setting)) continue;
                best = setting;
                bound = candidate.size;
            }
            result_.is_out_of_budget = samples_.games() >= limits_.budget;
            if (result_.is_out_of_budget || samples_.is_stopped()) return best;
            std::vector<Setting> next = choose(bound, least_chance(best.has_value()));
            if (next.empty() && best) next = steps_back_from(*best);
            if (next.empty()) return best;
            play(next);
        }
    }

    /// The open settings that take back one step of it. The surrogate is smooth, and would write
    /// off those on the near side of a cliff.
    std::vector<Setting> steps_back_from(const Setting& best) {
        std::vector<Setting> smaller;
        for (std::size_t i = 0; i < best.size(); ++i) {
            if (best[i] == parameters_[i].current) continue;
            Setting setting = best;
            setting[i] > parameters_[i].current ? --setting[i] : ++setting[i];
            add(setting);
            if (candidates_[setting].standing == Standing::open && is_wanted(setting) &&
                samples_.is_legal(changes_of(parameters_, setting)))
                smaller.push_back(std::move(setting));
        }
        return smaller;
    }

    double least_chance(bool has_best) const {
        if (count_settings(parameters_) <= few_settings) return 0;
        if (has_best) return found_.empty() ? 0.1 : 0.5;
        return found_.empty() ? 0.01 : 0.03;
    }

    std::vector<std::vector<Surrogate>> fit() {
        std::vector<std::vector<Surrogate>> models;
        for (const TuningGoal& goal : samples_.goals()) {
            auto& own = models.emplace_back();
            for (const RateFilter& rate : goal.rates) {
                std::vector<Surrogate::Observation> seen;
                for (const auto& [setting, candidate] : candidates_) {
                    if (!candidate.is_tried) continue;
                    const Score score = score_of(rate, samples_.series()[goal.series],
                                                 samples_.outcomes(sample(setting, goal.series)));
                    if (score.games > 0) seen.push_back({setting, score});
                }
                own.emplace_back(parameters_, std::move(seen));
            }
        }
        return models;
    }

    /// The logarithm of its chance to meet every goal, and of the chance for the hardest.
    std::pair<double, double> chances_of(const Setting& setting,
                                         const std::vector<std::vector<Surrogate>>& models) const {
        std::pair<double, double> chances{0, 0};
        for (std::size_t goal = 0; goal < models.size(); ++goal) {
            std::vector<Belief> beliefs;
            for (const Surrogate& model : models[goal]) beliefs.push_back(model.predict(setting));
            const double own = log_chance(samples_.goals()[goal], beliefs);
            chances = {chances.first + own, std::min(chances.second, own)};
        }
        return chances;
    }

    /// The open settings below that size that are worth more games, the most promising first.
    Ranking rank(double bound, double least) {
        const auto models = fit();
        Ranking ranking;
        const auto consider = [&](const Setting& setting) {
            const Candidate& candidate = candidates_[setting];
            if (candidate.standing != Standing::open || candidate.size >= bound) return;
            if (!is_wanted(setting)) return;
            const auto [all, hardest] = chances_of(setting, models);
            if (std::exp(hardest) < least) return;
            ranking.emplace_back(4 * std::log(0.5 + candidate.size) +
                                     0.25 * std::log(static_cast<double>(candidate.cost)) - all,
                                 setting);
        };
        for (const auto& [setting, candidate] : candidates_) consider(setting);
        // Climbs from the best, to settings that were not listed.
        for (int step = 0; step < 4; ++step) {
            std::sort(ranking.begin(), ranking.end());
            for (std::size_t place = 0; place < std::min<std::size_t>(ranking.size(), 4); ++place) {
                for (const Setting& near : neighbours_of(parameters_, ranking[place].second)) {
                    if (add(near)) consider(near);
                }
            }
        }
        std::sort(ranking.begin(), ranking.end());
        return ranking;
    }

    std::vector<Setting> choose(double bound, double least) {
        std::vector<Setting> chosen;
        // Rounds grow with the search, as choosing gets dearer.
        const Count wanted = 2 + result_.settings_tried / 24;
        for (const auto& [rating, setting] : rank(bound, least)) {
            if (chosen.size() == wanted) break;
            Candidate& candidate = candidates_[setting];
            if (candidate.is_tried || samples_.is_legal(changes_of(parameters_, setting))) {
                chosen.push_back(setting);
            } else {
                candidate.standing = Standing::failed;
                ++illegal_;
            }
        }
        return chosen;
    }

    Suggestion suggestion(const Setting& setting) {
        const Overrides changes = changes_of(parameters_, setting);
        return {changes, candidates_[setting].size, samples_.verify(changes)};
    }

    bool confirm(const Setting& setting) {
        Suggestion tested = suggestion(setting);
        if (samples_.is_stopped() || !all_hold(tested.measurements)) return false;
        result_.suggestions.push_back(std::move(tested));
        return true;
    }

    /// A setting that has had few games is taken to be further off than it seems.
    Setting nearest() {
        std::pair best{HUGE_VAL, current_setting(parameters_)};
        for (const auto& [setting, candidate] : candidates_) {
            if (!candidate.is_tried) continue;
            double distance = 0.001 * candidate.size;
            for (const Measurement& seen :
                 samples_.measurements(changes_of(parameters_, setting), Seeds::tuning))
                distance += std::max(seen.error / 2 - seen.margin, 0.0);
            best = std::min(best, {distance, setting});
        }
        return best.second;
    }

    const std::vector<Parameter>& parameters_;
    Samples& samples_;
    const SearchLimits& limits_;
    const std::function<void(const SearchResult&)>& on_progress_;
    std::map<Setting, Candidate> candidates_;
    std::vector<Setting> found_;
    Count illegal_ = 0;
    SearchResult result_;
};

}  // namespace

SearchResult find_changes(const std::vector<Parameter>& parameters, Samples& samples,
                          const SearchLimits& limits,
                          const std::function<void(const SearchResult&)>& on_progress) {
    return Search(parameters, samples, limits, on_progress).run();
}

}  // namespace sortie::lab
