#include "editor/model/balance.hpp"

#include "base/parallel.hpp"
#include "lab/sim/simulation.hpp"

namespace sortie::editor::model {
namespace {

Balance::Side side_of(const lab::Tally& tally) {
    return {lab::win_rate(tally), lab::mean_turns(tally)};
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
        std::vector<lab::Tally> totals(experiment->study.variants.size());
        for (lab::Count step = 1; step <= steps; ++step) {
            const lab::Results results = lab::simulate(*experiment, {{step, steps}, threads, stop});
            if (!results.complete) return;
            for (std::size_t i = 0; i < totals.size(); ++i)
                lab::add_to(totals[i], lab::total_of(results.tallies[i]));
            Balance balance{totals.back().games,
                            {},
                            side_of(totals.back()),
                            lab::evidence_of(totals.back().win_changes)};
            if (totals.size() > 1 || before == after) balance.before = side_of(totals.front());
            report(balance);
        }
    };
}

}  // namespace sortie::editor::model
