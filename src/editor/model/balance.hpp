#pragma once

#include <memory>

#include "editor/model/background_task.hpp"
#include "engine/pack_files.hpp"
#include "lab/report/findings.hpp"
#include "lab/report/tables.hpp"
#include "lab/sim/experiment.hpp"

namespace sortie::editor::model {

/// How a bot does on a pack before and after it was edited, on the same seeds.
struct Balance {
    struct Side {
        lab::WinRate wins;
        double turns = 0;
        double hp_lost = 0;
    };

    lab::Count games = 0;             ///< On each, so far.
    std::optional<Side> before = {};  ///< Nothing if the old pack cannot be played in this way.
    Side after = {};
    lab::SignTest evidence = {};
    std::string obstacle = {};  ///< Why there are no games.
    lab::SignTest hp_evidence = {};
    std::vector<lab::Finding> findings = {};
    std::vector<lab::FigureTable> tables = {};
    std::shared_ptr<const lab::Experiment> experiment = {};  ///< To play the findings' games again.
};

/// Plays the request's games, and reports after a few and again as more come in. Its last report
/// has the figures of `sortie sim`. Both readings are without faults, and `before` may be null.
BackgroundTask<Balance>::Work balance_task(lab::ExperimentRequest request,
                                           std::shared_ptr<const PackReading> before,
                                           std::shared_ptr<const PackReading> after);

}  // namespace sortie::editor::model
