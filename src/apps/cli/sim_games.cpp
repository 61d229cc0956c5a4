#include "apps/cli/sim_games.hpp"

#include <filesystem>
#include <iostream>
#include <set>

#include <fmt/core.h>

#include "apps/cli/progress.hpp"
#include "base/text.hpp"
#include "lab/report/conclusions.hpp"
#include "lab/report/findings.hpp"
#include "lab/sim/simulation.hpp"
#include "storage/saves/output.hpp"

namespace sortie::cli {

std::optional<Error> prepare_folder(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error) return check_writable(folder + "/game.json");
    return Error{"file", fmt::format("cannot make '{}': {}", printable(folder), error.message())};
}

std::optional<Error> save_examples(const lab::Experiment& experiment, const lab::Results& results,
                                   const std::string& folder, const std::atomic<bool>& stop) {
    std::set<std::string> saved;
    for (const lab::Finding& finding : lab::findings(results)) {
        for (const lab::Example& example : finding.examples) {
            const std::string path = folder + "/" + example.file_name(results.study);
            if (!saved.insert(path).second) continue;
            const auto battles =
                lab::battles_of(experiment, example.variant, example.game - 1, stop);
            if (!battles) return battles.error();
            if (auto error = write_marked_save(path, Output::replay, example.battle_in(*battles)))
                return error;
        }
    }
    return std::nullopt;
}

Exit save_one_game(const lab::Experiment& experiment, lab::Count game, const std::string& folder) {
    const lab::Study& study = experiment.study;
    const std::atomic<bool>& stop = stop_on_signals();
    for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
        const auto battles = lab::battles_of(experiment, variant, game - 1, stop);
        if (!battles) return stop ? exit_after_signal() : report(battles.error());
        for (std::size_t i = 0; i < battles->size(); ++i) {
            const AnyBattle& battle = (*battles)[i];
            const lab::Example name{"", variant, game,
                                    study.is_of_runs() ? fmt::format("battle-{}", i + 1) : ""};
            const std::string path = folder + "/" + name.file_name(study);
            if (const auto error = write_marked_save(path, Output::replay, battle))
                return report(*error);
            std::cout << printable(fmt::format(
                             "{}: {}, {}, {} on turn {}", path, lab::variant_title(study, variant),
                             battle->encounter().title(), battle->outcome(), battle->turn()))
                      << '\n';
        }
    }
    return Exit::success;
}

}  // namespace sortie::cli
