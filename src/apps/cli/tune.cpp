#include "apps/cli/tune.hpp"

#include <filesystem>
#include <iostream>

#include <fmt/core.h>

#include "apps/cli/progress.hpp"
#include "apps/cli/sim_checkpoint.hpp"
#include "base/parallel.hpp"
#include "editor/draft/diff.hpp"
#include "editor/model/tuning.hpp"
#include "lab/checks.hpp"
#include "lab/report/tables.hpp"
#include "lab/tune/tuning_text.hpp"

namespace sortie::cli {
namespace {

Result<lab::Tuning> tune_with_progress(const lab::TuneRequest& request, const Node& root,
                                       lab::PlayControl control) {
    Progress progress("game");
    std::string stage;
    control.on_progress = [&](lab::Count games) {
        progress.show(fmt::format("{} games, {}", lab::grouped(games), stage));
    };
    auto tuning = lab::tune(request, root, control, [&](const std::string& now) { stage = now; });
    if (tuning) progress.finish(tuning->games);
    return tuning;
}

/// The request, with its targets settled.
Result<lab::TuneRequest> request_on(const Node& root, const TuneOptions& options) {
    lab::TuneRequest request = options.request;
    for (BalanceTarget& target : request.targets) {
        if (target.spread)
            target.each = target.kind_in(root) == GameKind::runs ? TargetSplit::squad
                                                                 : TargetSplit::encounter;
    }
    if (!request.targets.empty()) return request;
    request.targets = targets_of(root);
    std::erase_if(request.targets, [&](const BalanceTarget& target) {
        return options.kind && target.kind_in(root) != *options.kind;
    });
    if (!request.targets.empty()) return request;
    return Error{"bad-target",
                 fmt::format("there is nothing to aim at: give --target, such as --target 40, or "
                             "add [targets]{} to the pack",
                             options.kind ? " for " + std::string(keyword(*options.kind)) : "")};
}

/// Empty if there is no data folder, which only a shard cannot do without.
Result<std::string> make_log_folder(const TuneOptions& options, std::uint64_t key) {
    const std::string name = "/tune-" + hash_text(key);
    if (options.checkpoint) {
        std::error_code error;
        std::filesystem::create_directories(*options.checkpoint + name, error);
        if (!error) return *options.checkpoint + name;
        return Error{"file", fmt::format("cannot keep a checkpoint in '{}': {}",
                                         printable(*options.checkpoint), error.message())};
    }
    const std::string usual = usual_checkpoint_folder();
    if (!usual.empty() && !make_private_folder(usual + name)) return usual + name;
    if (!options.shard) return std::string();
    return Error{"file", "shards need a folder that they share: give --checkpoint"};
}

std::optional<Error> write_changes(Draft& draft, const lab::Overrides& changes) {
    if (auto error = editor::model::apply_changes(draft, changes)) return error;
    const PackReading tuned = read_source(draft.source());
    if (!tuned.faults.empty())
        return Error{"bad-pack",
                     "nothing was written, as the change does not suit a check or a "
                     "lesson:\n" +
                         fault_list(tuned.faults)};
    const bool has_changed = draft.is_dirty();
    if (auto error = draft.save()) return error;
    if (has_changed) std::cerr << fmt::format("sortie: wrote '{}'\n", printable(draft.path()));
    for (const auto& results :
         {lab::run_checks(tuned.pack, lab::Tracing::off), lab::run_lessons(tuned.pack)}) {
        for (const lab::CheckResult& result : results) {
            if (result.failure)
                std::cerr << fmt::format("sortie: {} fails with these values; see 'sortie check'\n",
                                         in_quotes(result.id));
        }
    }
    return std::nullopt;
}

void print(const lab::TuneRequest& request, const lab::Tuning& tuning, const PackSource& source,
           bool as_json) {
    std::vector<std::string> diffs;
    for (const lab::Suggestion& suggestion : tuning.search.suggestions) {
        Draft trial = Draft::copy_of(source);
        const auto error =
            editor::model::apply_changes(trial, lab::all_changes(request, suggestion));
        diffs.push_back(error ? error->message + "\n" : unsaved_diff(trial));
    }
    std::cout << (as_json ? json_text(lab::tuning_json(request, tuning, diffs)) + "\n"
                          : lab::tuning_text(request, tuning, diffs))
              << std::flush;
}

/// `draft` is null unless the answer is to be written.
Result<Exit> tune_source(const TuneOptions& options, const PackSource& source, Draft* draft) {
    const PackReading reading = read_source(source);
    if (!reading.faults.empty()) return Error{"bad-pack", fault_list(reading.faults)};
    const auto request = request_on(reading.root, options);
    if (!request) return request.error();
    const auto folder = make_log_folder(options, lab::log_key(*request, reading.root));
    if (!folder) return folder.error();
    std::optional<lab::GameLog> log;
    if (!folder->empty()) log.emplace(*folder);

    const auto tuning =
        tune_with_progress(*request, reading.root,
                           {options.threads > 0 ? options.threads : core_count(), stop_on_signals(),
                            log ? &*log : nullptr, options.shard.value_or(lab::Shard{})});
    std::error_code ignored;
    std::filesystem::remove(*folder, ignored);  // Only if no game is in it.
    if (!tuning) return tuning.error();
    print(*request, *tuning, source, options.json);
    if (!tuning->is_complete) {
        if (log && !log->has_failed())
            std::cerr << "sortie: the same command will go on from here\n";
        return exit_after_signal();
    }
    if (draft != nullptr && !tuning->is_met()) std::cerr << "sortie: nothing was written\n";
    if (draft != nullptr && tuning->is_met()) {
        const auto changes = lab::all_changes(*request, tuning->search.suggestions.front());
        if (auto error = write_changes(*draft, changes)) return *error;
    }
    // A shard has done its part whatever the answer is, and the others may still need the log.
    if (options.shard) return Exit::success;
    std::filesystem::remove_all(*folder, ignored);
    return tuning->is_met() || request->task == lab::TuneRequest::Task::rank ? Exit::success
                                                                             : Exit::fault;
}

Result<Exit> tune_pack(const TuneOptions& options) {
    if (options.writes) {
        auto draft = Draft::open(options.request.pack);
        return draft ? tune_source(options, PackSource(draft->source()), &*draft) : draft.error();
    }
    const auto source = find_pack(options.request.pack);
    return source ? tune_source(options, *source, nullptr) : source.error();
}

}  // namespace

Exit tune(const TuneOptions& options) {
    const auto exit = tune_pack(options);
    if (exit) return *exit;
    report(exit.error());
    const std::string& code = exit.error().code;
    return code == "bad-override" || code == "bad-target" ? Exit::wrong_command_line : Exit::fault;
}

Exit check_targets(const std::string& pack, const Node& root) {
    const lab::TuneRequest request{pack, targets_of(root), lab::TuneRequest::Task::measure};
    if (request.targets.empty()) return Exit::success;
    std::cout.flush();
    const auto tuning = tune_with_progress(request, root, {core_count(), stop_on_signals()});
    if (!tuning) return report(tuning.error());
    if (!tuning->is_complete) return exit_after_signal();
    std::cout << lab::measurement_table(tuning->goals, tuning->before) << std::flush;
    std::string last;
    for (std::size_t i = 0; i < tuning->before.size(); ++i) {
        const std::string& id = tuning->goals.goals[i].target;
        if (tuning->before[i].holds() || std::exchange(last, id) == id) continue;
        const Fault missed{root.find("targets")->find(id)->key_place,
                           "the target " + in_quotes(id) +
                               " is missed; 'sortie tune' can look for a change that meets it"};
        std::cerr << missed.text() << '\n';
    }
    if (tuning->is_met()) std::cout << "The pack meets its targets.\n";
    return tuning->is_met() ? Exit::success : Exit::fault;
}

}  // namespace sortie::cli
