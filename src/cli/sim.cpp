#include "cli/sim.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <thread>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/progress.hpp"
#include "formats/output.hpp"
#include "lab/report/csv.hpp"
#include "lab/report/summary.hpp"
#include "lab/sim/shards.hpp"

namespace sortie::cli {
namespace {

std::atomic<bool> stop_requested;
std::atomic<int> caught_signal;
std::atomic<std::chrono::steady_clock::time_point> caught_at;

/// A second Ctrl-C ends the program at once. An echo within a second, as `timeout` sends, does not.
void request_stop(int signal) {
    const auto now = std::chrono::steady_clock::now();
    if (caught_signal == 0) caught_at = now;
    caught_signal = signal;
    stop_requested = true;
    if (now - caught_at.load() > std::chrono::seconds(1)) std::_Exit(128 + signal);
}

/// Prints the results and writes the page. Neither is held up by the other's failure.
Exit publish(const lab::Results& results, const Outputs& outputs, std::optional<lab::Shard> shard) {
    Exit exit = results.invariant_failures() > 0 ? Exit::fault : Exit::success;
    if (outputs.json) {
        formats::Json json = lab::summary_json(results);
        if (const auto error = shard ? lab::add_shard_data(json, results, *shard) : std::nullopt)
            exit = report(*error);
        std::cout << formats::json_text(json) << '\n';
    } else {
        std::cout << lab::summary_text(results);
    }
    if (!outputs.report) return exit;
    const auto error = formats::write_file_atomically(*outputs.report, lab::summary_html(results));
    return error ? report(*error) : exit;
}

/// Saves the game's replay, and says what went wrong in it.
Error incident_report(const lab::PlayedGame& game, const lab::Incident& incident,
                      const SimOptions& options) {
    const bool is_engine = incident.error.code == lab::broken_invariant_code;
    const std::string message = fmt::format(
        "in game {} ({}, seed {}), {} {}", game.number, game.encounter.id, game.record.seed,
        is_engine ? "an invariant broke" : "the bot", incident.error.message);
    if (!incident.replay) return {incident.error.code, message};
    const std::string path = options.replay.value_or(
        fmt::format("sortie-{}-{}.json", game.encounter.id, game.record.seed));
    const auto error = formats::save_battle(*incident.replay, path);
    return {incident.error.code,
            message + (error ? "\nThere is no replay: " + error->message
                             : "\nThe battle up to then is saved in " + printable(path))};
}

}  // namespace

Exit sim(const SimOptions& options) {
    const auto experiment = lab::prepare(options.brief);
    if (experiment) return sim(*experiment, options);
    const Exit exit = report(experiment.error());
    return experiment.error().code == "bad-override" ? Exit::wrong_command_line : exit;
}

Exit sim(const lab::Experiment& experiment, const SimOptions& options) {
    for (const auto& path : {options.outputs.report, options.csv, options.replay}) {
        if (const auto error = path ? formats::check_writable(*path) : std::nullopt)
            return report(*error);
    }
    std::ofstream csv;
    if (options.csv) {
        csv.open(*options.csv, std::ios::binary);
        csv << formats::csv_header;
    }
    stop_requested = false;
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, request_stop);

    Progress progress(experiment.study.game_noun());
    lab::Count games = 0;
    std::vector<Error> faults;
    const auto on_game = [&](const lab::PlayedGame& game) {
        const auto& incident = game.record.incident;
        const bool is_counted = !incident || incident->error.code == lab::broken_invariant_code;
        // One replay of a broken invariant is enough, and the rest are counted.
        if (incident && (faults.empty() || !is_counted))
            faults.push_back(incident_report(game, *incident, options));
        if (!is_counted) return;
        ++games;
        if (options.csv) csv << lab::csv_row(experiment.study, game);
    };
    const unsigned threads =
        options.threads > 0 ? options.threads : std::max(1U, std::thread::hardware_concurrency());
    const lab::Results results = lab::simulate(
        experiment, {options.shard.value_or(lab::Shard{}), threads, stop_requested, on_game,
                     [&](lab::Count done, lab::Count all) { progress.show(done, all); }});
    progress.finish(games);
    if (options.csv && !csv.flush())
        faults.push_back({"file", "cannot write all of " + in_quotes(*options.csv)});

    Exit exit = publish(results, options.outputs, options.shard);
    for (const Error& fault : faults) exit = report(fault);
    if (exit != Exit::success || results.complete) return exit;
    return caught_signal == SIGINT ? Exit::interrupted : Exit::terminated;
}

Exit merge(const std::vector<std::string>& paths, const Outputs& outputs) {
    const auto results = lab::merge_shards(paths);
    if (!results) return report(results.error());
    return publish(*results, outputs, std::nullopt);
}

}  // namespace sortie::cli
