#include <iostream>

#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/saves.hpp"
#include "apps/cli/window.hpp"
#include "engine/pack_files.hpp"
#include "engine/replies.hpp"
#include "engine/report.hpp"
#include "storage/saves/output.hpp"

namespace sortie::cli {
namespace {

void print_json(const grid::Puzzle& puzzle, const grid::PuzzleChoice& choice) {
    Json reply = state_reply(match_of(puzzle));
    reply["grade"] = keyword(choice.grade);
    reply["seed"] = choice.seed;
    reply["solution"] = action_texts(puzzle.scenario, puzzle.solution);
    reply["sampled_plans"] = grid::sampled_plans;
    reply["lossless_samples"] = puzzle.lossless_samples;
    std::cout << json_text(reply) << '\n';
}

void print_text(const grid::Puzzle& puzzle, bool shows_solution) {
    const grid::Scenario& scenario = puzzle.scenario;
    std::cout << picture(scenario, start(scenario)) << '\n'
              << scenario.setup.description << '\n'
              << fmt::format(
                     "A plan that does so is proven to exist. greedy misses it, and {} of {} "
                     "random plans reach it.\n",
                     puzzle.lossless_samples, grid::sampled_plans);
    if (!shows_solution) return;
    std::cout << "\nSolution:\n";
    for (const grid::Action& action : puzzle.solution)
        std::cout << action_text(scenario, action) << '\n';
}

}  // namespace

Exit puzzle(const PuzzleOptions& options) {
    const auto pack = load_pack(options.pack);
    if (!pack) return report(pack.error());
    const auto found = grid::find_puzzle(*pack, options.choice);
    if (!found) return report(found.error());
    if (options.save) {
        if (const auto error =
                write_marked_save(*options.save, Output::puzzle, grid::match_of(*found)))
            return report(*error);
    }
    if (options.plays) {
        auto own = OwnGame::at(options.pack);
        Slot slot = saves_of(own).new_slot(options.save.value_or(""));
        return open_window(OpenGame{grid::match_of(*found), std::move(slot)}, std::move(own));
    }
    if (options.json) {
        print_json(*found, options.choice);
    } else {
        print_text(*found, options.shows_solution);
    }
    return Exit::success;
}

}  // namespace sortie::cli
