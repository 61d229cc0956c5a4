#include "apps/cli/sim.hpp"

#include <iostream>
#include <set>

#include <fmt/core.h>

#include "apps/cli/progress.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "lab/report/csv.hpp"
#include "lab/report/statistics.hpp"
#include "lab/report/summary.hpp"
#include "lab/report/tables.hpp"
#include "lab/sim/shards.hpp"
#include "storage/files.hpp"
#include "storage/saves/output.hpp"

namespace sortie::cli {
namespace {

bool has_succeeded(const lab::Results& results) {
    return results.complete && results.invariant_failures() == 0;
}

bool has_games(const lab::Results& results) {
    return lab::total_of(results.tallies.front()).games > 0;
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

/// Prints the results and writes the page. Neither is held up by the other's failure.
Exit publish(const lab::Results& results, const Outputs& outputs, std::optional<lab::Shard> shard) {
    Exit exit = results.invariant_failures() > 0 ? Exit::fault : Exit::success;
    if (outputs.json) {
        Json json = lab::summary_json(results);
        if (const auto error = shard ? lab::add_shard_data(json, results, *shard) : std::nullopt)
            exit = report(*error);
        std::cout << json_text(json) << '\n';
    } else {
        std::cout << lab::summary_text(results);
    }
    if (!outputs.report) return exit;
    if (!has_games(results)) {
        std::cerr << "sortie: no game was played, so no report is written\n";
        return exit;
    }
    const auto error = write_output(place_for(*outputs.report, results), Output::report,
                                    lab::summary_html(results));
    return error ? report(*error) : exit;
}

/// A shard that is due no game still writes its file, or an older one would be joined in its place.
std::optional<Error> finish_csv(AtomicFile& csv, const std::string& path,
                                const lab::Results& results) {
    if (!has_succeeded(results) && !has_games(results)) return std::nullopt;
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
    const lab::Shard shard = options.shard.value_or(lab::Shard{});
    std::optional<AtomicFile> csv;
    if (options.csv) csv.emplace(*options.csv);
    // One header in all, so that the shards' files join end to end.
    if (csv && shard.index == 1) csv->append(csv_header);
    std::atomic<bool>& stop = stop_on_signals();

    Progress progress(experiment.study.game_noun());
    lab::Count games = 0;
    std::vector<Error> faults;
    const auto on_game = [&](const lab::PlayedGame& game) {
        const auto& incident = game.record.incident;
        const bool is_counted = !incident || incident->error.code == lab::broken_invariant_code;
        // One replay of a broken invariant is enough, and the rest are counted.
        if (incident && (faults.empty() || !is_counted))
            faults.push_back(incident_report(game, *incident, options, faults.empty()));
        if (!is_counted) return;
        ++games;
        if (csv) csv->append(lab::csv_row(experiment.study, game));
    };
    const unsigned threads = options.threads > 0 ? options.threads : core_count();
    const lab::Results results = lab::simulate(
        experiment, {shard, threads, stop, on_game,
                     [&](lab::Count done, lab::Count all) { progress.show(done, all); }});
    progress.finish(games);
    if (auto error = csv ? finish_csv(*csv, *options.csv, results) : std::nullopt)
        faults.push_back(std::move(*error));

    Exit exit = publish(results, options.outputs, options.shard);
    for (const Error& fault : faults) exit = report(fault);
    if (exit != Exit::success || results.complete) return exit;
    return exit_after_signal();
}

Exit merge(const std::vector<std::string>& paths, const Outputs& outputs) {
    if (const auto error = check_outputs({{outputs.report, Output::report}})) return report(*error);
    const auto results = lab::merge_shards(paths);
    if (!results) return report(results.error());
    return publish(*results, outputs, std::nullopt);
}

}  // namespace sortie::cli
