#include "apps/cli/sim.hpp"

#include <filesystem>
#include <iostream>
#include <set>

#include <fmt/core.h>

#include "apps/cli/progress.hpp"
#include "apps/cli/sim_checkpoint.hpp"
#include "apps/cli/sim_games.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "lab/report/csv.hpp"
#include "lab/report/names.hpp"
#include "lab/report/summary.hpp"
#include "lab/sim/shards.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"
#include "storage/saves/output.hpp"

namespace sortie::cli {
namespace {

bool has_succeeded(const lab::Results& results) {
    return results.complete && results.invariant_failures() == 0;
}

/// Where an output goes. What a failed or stopped simulation has to show replaces nothing.
std::string place_for(const std::string& path, const lab::Results& results) {
    if (has_succeeded(results) || !is_plain_file(path)) return path;
    std::string beside = free_tagged_path(real_path(path), "partial");
    std::cerr << fmt::format("sortie: '{}' is kept, and these games go to '{}'\n", printable(path),
                             printable(beside));
    return beside;
}

std::optional<Error> check_outputs(
    std::initializer_list<std::pair<std::optional<std::string>, Output>> outputs) {
    std::set<std::string> taken;
    for (const auto& [path, kind] : outputs) {
        if (!path) continue;
        if (auto error = check_output(*path, kind)) return error;
        if (!taken.insert(real_path(*path)).second)
            return Error{"file", "two outputs cannot both go to '" + printable(*path) + "'"};
    }
    return std::nullopt;
}

/// Prints the results and writes the page. Neither is held up by the other's failure. `games` is
/// where the findings' examples are saved, if they are.
Exit publish(const lab::Results& results, const Outputs& outputs, std::optional<lab::Shard> shard,
             const std::string& games = "") {
    Exit exit = results.invariant_failures() > 0 ? Exit::fault : Exit::success;
    if (outputs.json) {
        Json json = lab::summary_json(results, games);
        if (const auto error = shard ? lab::add_shard_data(json, results, *shard) : std::nullopt)
            exit = report(*error);
        std::cout << json_text(json) << '\n';
    } else {
        std::cout << lab::summary_text(results, games);
    }
    std::cout.flush();
    if (!outputs.report) return exit;
    if (results.games() == 0) {
        std::cerr << "sortie: no game was played, so no report is written\n";
        return exit;
    }
    const std::filesystem::path link =
        games.empty() ? ""
                      : std::filesystem::path(real_path(games))
                            .lexically_relative(folder_of(real_path(*outputs.report)));
    const auto error = write_output(place_for(*outputs.report, results), Output::report,
                                    lab::summary_html(results, link.string()));
    return error ? report(*error) : exit;
}

/// A shard that is due no game still writes its file, or an older one would be joined in its place.
std::optional<Error> finish_csv(AtomicFile& csv, const std::string& path,
                                const lab::Results& results) {
    if (!has_succeeded(results) && results.games() == 0) return std::nullopt;
    const std::string place = place_for(path, results);
    const auto refusal = check_output(place, Output::csv);
    return refusal ? refusal : csv.commit_as(place);
}

/// Saves the game's replay, and says what went wrong in it.
Error incident_report(const lab::PlayedGame& game, const lab::GameFailure& incident,
                      const SimOptions& options, bool is_first) {
    const bool is_engine = incident.error.code == lab::broken_invariant_code;
    const std::string message = fmt::format(
        "in game {} ({}, seed {}), {} {}", game.number, game.encounter.id, game.record.seed,
        is_engine ? "an invariant broke" : "the bot", incident.error.message);
    if (!incident.replay) return {incident.error.code, message};
    std::string path = options.replay.value_or(
        fmt::format("sortie-{}-{}.json", game.encounter.id, game.record.seed));
    if (is_plain_file(path) && (!is_first || check_output(path, Output::replay)))
        path = free_tagged_path(path, "new");
    const auto error = write_marked_save(path, Output::replay, *incident.replay);
    return {incident.error.code,
            message + (error ? "\nThere is no replay: " + error->message
                             : "\nThe battle up to then is saved in " + printable(path))};
}

/// One simulation, from its checkpoint to its outputs.
class SimCommand {
public:
    SimCommand(const lab::Experiment& experiment, const SimOptions& options)
        : experiment_(experiment),
          options_(options),
          shard_(options.shard.value_or(lab::Shard{})),
          checkpoint_(options.checkpoints.value_or(usual_checkpoint_folder()), experiment.study,
                      shard_, options.csv.has_value()) {
        if (options.csv) csv_.emplace(*options.csv);
        // One header in all, so that the shards' files join end to end.
        if (csv_ && shard_.index == 1) csv_->append(csv_header);
    }

    Exit run() {
        const lab::Results results = play();
        // The user will mend a bot that failed, and its games must not mix with the new one's.
        const bool may_go_on = !results.complete && !has_bot_failed_ && results.games() > 0;
        if (may_go_on && checkpoint_.save(results, faults_))
            std::cerr << "sortie: stopped. The same command goes on from here\n";
        if (auto error =
                csv_ && options_.csv ? finish_csv(*csv_, *options_.csv, results) : std::nullopt)
            faults_.push_back(std::move(*error));
        Exit exit = publish(results, options_.outputs, options_.shard, save_games(results));
        if (results.complete || has_bot_failed_) checkpoint_.remove();
        for (const Error& fault : faults_) exit = report(fault);
        if (exit != Exit::success || results.complete) return exit;
        return exit_after_signal();
    }

private:
    lab::Results play() {
        Progress progress(experiment_.study.game_noun());
        const auto resumed = checkpoint_.resume(csv_ ? &*csv_ : nullptr, faults_);
        if (resumed) {
            progress.resume_at(resumed->games());
            std::cerr << fmt::format("sortie: resuming after {}. To start afresh, delete '{}'\n",
                                     lab::counted(resumed->games(), experiment_.study.game_noun()),
                                     printable(checkpoint_.folder()));
        }
        lab::Results results = lab::simulate(
            experiment_, {shard_, options_.threads > 0 ? options_.threads : core_count(), stop_,
                          [this](const lab::PlayedGame& game) { note(game); },
                          [&](lab::Count done, lab::Count all) { progress.show(done, all); },
                          [this](const lab::Results& so_far) {
                              if (checkpoint_.is_due()) checkpoint_.save(so_far, faults_);
                          },
                          resumed ? &*resumed : nullptr});
        progress.finish(played_);
        return results;
    }

    void note(const lab::PlayedGame& game) {
        const auto& incident = game.record.incident;
        has_bot_failed_ = incident && incident->error.code != lab::broken_invariant_code;
        // One replay of a broken invariant is enough, and the rest are counted.
        if (incident && (faults_.empty() || has_bot_failed_))
            faults_.push_back(incident_report(game, *incident, options_, faults_.empty()));
        if (has_bot_failed_) return;
        ++played_;
        if (!csv_) return;
        const std::string row = lab::csv_row(experiment_.study, game);
        csv_->append(row);
        checkpoint_.add_row(row);
    }

    /// Their folder, or empty if they are not saved.
    std::string save_games(const lab::Results& results) {
        if (!options_.games || !results.complete) return "";
        auto error = save_examples(experiment_, results, *options_.games, stop_);
        if (!error) return *options_.games;
        faults_.push_back(std::move(*error));
        return "";
    }

    const lab::Experiment& experiment_;
    const SimOptions& options_;
    lab::Shard shard_;
    std::atomic<bool>& stop_ = stop_on_signals();
    SimCheckpoint checkpoint_;
    std::optional<AtomicFile> csv_;
    std::vector<Error> faults_;
    lab::Count played_ = 0;
    bool has_bot_failed_ = false;
};

}  // namespace

Exit sim(const SimOptions& options) {
    const auto experiment = lab::prepare(options.request);
    if (experiment) return sim(*experiment, options);
    const Exit exit = report(experiment.error());
    return experiment.error().code == "bad-override" ? Exit::wrong_command_line : exit;
}

Exit sim(const lab::Experiment& experiment, const SimOptions& options) {
    if (const auto error = check_outputs({{options.outputs.report, Output::report},
                                          {options.csv, Output::csv},
                                          {options.replay, Output::replay}}))
        return report(*error);
    for (const auto& folder : {options.checkpoints, options.games}) {
        if (const auto error = folder ? prepare_folder(*folder) : std::nullopt)
            return report(*error);
    }
    if (options.only_game)
        return save_one_game(experiment, *options.only_game, options.games.value_or("."));
    return SimCommand(experiment, options).run();
}

Exit merge(const std::vector<std::string>& paths, const Outputs& outputs) {
    if (const auto error = check_outputs({{outputs.report, Output::report}})) return report(*error);
    const auto results = lab::merge_shards(paths);
    if (!results) return report(results.error());
    return publish(*results, outputs, std::nullopt);
}

}  // namespace sortie::cli
