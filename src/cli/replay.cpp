#include <iostream>

#include <fmt/core.h>

#include "api/battle.hpp"
#include "cli/commands.hpp"
#include "formats/columns.hpp"
#include "formats/play.hpp"
#include "lab/recording.hpp"

namespace sortie::cli {
namespace {

template <Ruleset R>
void print_log(const Match<R>& match, const std::string& hash) {
    const auto& scenario = match.scenario();
    const auto replies_text = [&](const std::vector<typename R::Action>& replies) {
        std::string text;
        for (const auto& reply : replies)
            text += (text.empty() ? "then: " : ", ") + formats::action_text(scenario, reply);
        return text;
    };
    std::vector<formats::Row> rows{{"0", "(start)", replies_text(match.opening())}};
    for (const auto& step : match.steps()) {
        rows.push_back({std::to_string(rows.size()), formats::action_text(scenario, step.action),
                        replies_text(step.replies)});
    }
    std::cout << fmt::format("{} ({} rules, seed {})\n", scenario.setup.id, R::name,
                             scenario.setup.seed)
              << formats::align_columns(rows)
              << fmt::format("Every hash matches. Turn {}, outcome {}, hash {}\n",
                             match.state().turn, keyword(match.state().outcome), hash);
}

/// A save whose log plays through.
Result<api::Game> replayed(const std::string& path) {
    auto loaded = formats::load_any_save(path);
    if (!loaded) return loaded.error();
    api::OpenedGame opened = api::opened(std::move(*loaded));
    if (!opened.notice.empty()) return Error{"diverged", opened.notice};
    return std::move(opened.game);
}

}  // namespace

Exit replay_as_check(const std::string& path) {
    const auto game = replayed(path);
    if (!game) return report(game.error());
    const auto* run = std::get_if<run::Run>(&*game);
    if (run != nullptr && !run->is_in_battle())
        return report(
            {"no-battle", "this run is not in a battle, so there is none to turn into a check"});
    const auto pack = lab::recorded_pack(run != nullptr ? api::Battle(run->battle())
                                                        : std::get<api::Battle>(*game));
    if (!pack) return report(pack.error());
    std::cout << *pack;
    return Exit::success;
}

Exit replay(const std::string& path) {
    const auto game = replayed(path);
    if (!game) return report(game.error());
    visit_cases(
        *game,
        [](const api::Battle& battle) {
            std::visit([&](const auto& match) { print_log(match, api::state_hash(battle)); },
                       battle);
        },
        [](const run::Run& run) {
            if (run.is_in_battle()) print_log(run.battle(), api::state_hash(run.battle()));
            std::cout << fmt::format("The run is sound. Seed {}, stage {}, hash {}\n",
                                     run.journey().seed, keyword(run.journey().stage),
                                     api::state_hash(run));
        });
    return Exit::success;
}

}  // namespace sortie::cli
