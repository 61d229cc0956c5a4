#include <iostream>

#include <fmt/core.h>

#include "api/replies.hpp"
#include "cli/commands.hpp"
#include "cli/saves.hpp"
#include "cli/terminal/picture.hpp"
#include "cli/window.hpp"
#include "formats/output.hpp"
#include "formats/pack_files.hpp"

namespace sortie::cli {
namespace {

void print_json(const ai::Puzzle& puzzle, const api::PuzzleChoice& choice) {
    api::Json reply = api::state_reply(puzzle.scenario, start(puzzle.scenario));
    reply["grade"] = keyword(choice.grade);
    reply["seed"] = choice.seed;
    reply["solution"] = api::action_list(puzzle.scenario, puzzle.solution);
    reply["sampled_plans"] = ai::sampled_plans;
    reply["lossless_samples"] = puzzle.lossless_samples;
    std::cout << formats::json_text(reply) << '\n';
}

void print_text(const ai::Puzzle& puzzle, bool shows_solution) {
    const grid::Scenario& scenario = puzzle.scenario;
    std::cout << picture(scenario, start(scenario)) << '\n'
              << scenario.setup.description << '\n'
              << fmt::format(
                     "A plan that does so is proven to exist. greedy misses it, and {} of {} "
                     "random plans reach it.\n",
                     puzzle.lossless_samples, ai::sampled_plans);
    if (!shows_solution) return;
    std::cout << "\nSolution:\n";
    for (const grid::Action& action : puzzle.solution)
        std::cout << formats::action_text(scenario, action) << '\n';
}

}  // namespace

Exit puzzle(const PuzzleOptions& options) {
    const auto pack = formats::load_pack(options.pack);
    if (!pack) return report(pack.error());
    const auto found = api::find_puzzle(*pack, options.choice);
    if (!found) return report(found.error());
    if (options.save) {
        if (const auto error = formats::write_marked_save(*options.save, formats::Output::puzzle,
                                                          api::match_of(*found)))
            return report(*error);
    }
    if (options.plays) {
        auto own = own_game(options.pack);
        storage::Slot slot = saves_of(own).new_slot(options.save.value_or(""));
        return open_window(storage::OpenGame{api::match_of(*found), std::move(slot)},
                           std::move(own));
    }
    if (options.json) {
        print_json(*found, options.choice);
    } else {
        print_text(*found, options.shows_solution);
    }
    return Exit::success;
}

}  // namespace sortie::cli
