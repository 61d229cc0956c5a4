#include <iostream>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "base/columns.hpp"
#include "lab/recording.hpp"

namespace sortie::cli {

namespace {

void print_log(const AnyBattle& battle) {
    std::vector<Row> rows;
    const auto add = [&](const LoggedStep& step) {
        rows.push_back(
            {std::to_string(rows.size()), rows.empty() ? "(start)" : step.action,
             step.replies.empty() ? "" : fmt::format("then: {}", fmt::join(step.replies, ", "))});
    };
    add(battle->opening());
    for (const LoggedStep& step : battle->log()) add(step);
    std::cout << fmt::format("{} ({} rules, seed {})\n", battle->encounter().id, battle->ruleset(),
                             battle->seed())
              << align_columns(rows)
              << fmt::format("Every hash matches. Turn {}, outcome {}, hash {}\n", battle->turn(),
                             battle->outcome(), battle->state_hash());
}

}  // namespace

Exit replay(const std::string& path, bool as_check) {
    const auto opened = load_any_save(path);
    if (!opened) return report(opened.error());
    if (!opened->notice.empty()) return report({"diverged", opened->notice});
    const auto battle = battle_in(opened->game);
    if (as_check) {
        const auto pack =
            battle ? lab::recorded_pack(*battle)
                   : Error{"no-battle",
                           "this run is not in a battle, so there is none to turn into a check"};
        if (!pack) return report(pack.error());
        std::cout << *pack;
        return Exit::success;
    }
    if (battle) print_log(*battle);
    if (const auto* run = std::get_if<run::Run>(&opened->game))
        std::cout << fmt::format("The run is sound. Seed {}, stage {}, hash {}\n",
                                 run->journey().seed, keyword(run->journey().stage),
                                 state_hash(*run));
    return Exit::success;
}

}  // namespace sortie::cli
