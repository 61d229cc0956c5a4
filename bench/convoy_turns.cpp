#include "convoy_turns.hpp"

#include "engine/bots.hpp"
#include "engine/pack_files.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "run/format/opening.hpp"
#include "run/rules/driver.hpp"

namespace sortie::bench {
namespace {

void play_greedy_turn(run::Run& run, Random& random) {
    const run::Fight& battle = run.battle();
    std::vector<grid::Action> plan;
    if (battle.state().phase == grid::Phase::squad)
        plan = plan_turn<grid::Rules>(Bot::greedy, battle.scenario(), battle.state(),
                                      Random(random.next()));
    plan.emplace_back(grid::End{});
    for (const grid::Action& action : plan) {
        if (run.is_in_battle()) static_cast<void>(run.fight(action));
    }
}

std::vector<ConvoyTurn> sample_convoy_turns() {
    const auto squads = run::world_of(shipped_pack("convoy"))->campaign.squads;
    std::vector<ConvoyTurn> turns;
    std::size_t seen = 0;
    for (std::uint64_t seed = 0; turns.size() < convoy_turn_count; ++seed) {
        auto run = run::open_run("convoy", {squads[seed % squads.size()].id, std::nullopt}, seed);
        Random random(seed);
        while (!run->journey().is_over()) {
            if (!run->is_in_battle()) {
                const auto chosen =
                    run::choose_between_battles(run->world(), run->journey(), random);
                for (const run::Action& action : chosen.actions) run->act(action);
                continue;
            }
            if (run->battle().state().phase == grid::Phase::squad && ++seen % 5 == 0)
                turns.push_back({run->battle().scenario(), run->battle().state()});
            play_greedy_turn(*run, random);
        }
    }
    return turns;
}

}  // namespace

const std::vector<ConvoyTurn>& convoy_turns() {
    static const std::vector<ConvoyTurn> turns = sample_convoy_turns();
    return turns;
}

}  // namespace sortie::bench
