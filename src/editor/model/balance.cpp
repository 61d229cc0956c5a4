#include "editor/model/balance.hpp"

#include "base/parallel.hpp"
#include "lab/report/insight_tables.hpp"
#include "lab/sim/simulation.hpp"

namespace sortie::editor::model {
namespace {

Balance::Side side_of(const lab::Tally& tally) {
    return {lab::win_rate(tally), lab::mean_turns(tally), lab::share(tally.hp_lost, tally.games)};
}

Balance balance_of(const lab::Results& results) {
    const lab::Study& study = results.study;
    const lab::Tally after = lab::total_of(results.tallies.back());
    Balance balance{after.games, {}, side_of(after), lab::evidence_of(after.win_changes)};
    if (study.is_comparison()) balance.before = side_of(lab::total_of(results.tallies.front()));
    balance.hp_evidence = lab::evidence_of(after.hp_changes);
    balance.findings = lab::findings(results);
    balance.tables = lab::moved_tables(results);
    auto details = lab::detail_tables(study, study.variants.back(), results.tallies.back());
    details.push_back(lab::win_table(study, study.variants.back(), results.tallies.back()));
    // A terminal has what matters most last.
    balance.tables.insert(balance.tables.end(), details.rbegin(), details.rend());
    return balance;
}

}  // namespace

BackgroundTask<Balance>::Work balance_task(lab::ExperimentRequest request,
                                           std::shared_ptr<const PackReading> before,
                                           std::shared_ptr<const PackReading> after) {
    return [request = std::move(request), before = std::move(before), after = std::move(after)](
               std::atomic<bool>& stop, const std::function<void(Balance)>& report) {
        const bool is_edited = before && before != after;
        auto experiment = lab::prepare(request, is_edited ? &before->pack : nullptr, after->pack);
        if (!experiment) experiment = lab::prepare(request, nullptr, after->pack);
        if (!experiment) return report({0, {}, {}, {}, experiment.error().message});

        // Shards add up to the whole, so each one is a step toward the last report.
        const lab::Count steps = std::clamp<lab::Count>(request.battles / 10, 1, 20);
        const unsigned threads = std::max(core_count(), 2U) - 1;
        const auto shared = std::make_shared<const lab::Experiment>(std::move(*experiment));
        std::optional<lab::Results> so_far;
        for (lab::Count step = 1; step <= steps; ++step) {
            const lab::Results results = lab::simulate(*shared, {{step, steps}, threads, stop});
            if (!results.complete) return;
            if (so_far) {
                so_far->add(results);
            } else {
                so_far = results;
            }
            Balance balance = balance_of(*so_far);
            if (before == after) balance.before = balance.after;
            balance.experiment = shared;
            report(std::move(balance));
        }
    };
}

}  // namespace sortie::editor::model
