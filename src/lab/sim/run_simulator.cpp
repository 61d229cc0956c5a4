#include "lab/sim/run_simulator.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/pick.hpp"
#include "formats/run/notation.hpp"
#include "run/battlefield.hpp"
#include "run/driver.hpp"

namespace sortie::lab {
namespace {

using namespace run;

class RunSimulator {
public:
    RunSimulator(const RunSetup& run_setup, std::uint64_t seed, const Crew& crew)
        : world_(*run_setup.world),
          journey_(set_out(world_, run_setup.squad, run_setup.difficulty, seed)),
          crew_(crew),
          choices_(Random::derived_from({crew.tie_seed})) {
        record_.seed = seed;
    }

    GameRecord run(const std::atomic<bool>& stop) && {
        audit("the start");
        while (!journey_.is_over() && !record_.incident) {
            if (journey_.stage == Stage::battle) {
                fight(stop);
            } else {
                travel();
            }
        }
        count_run();
        return std::move(record_);
    }

private:
    void violate(const std::string& when, std::string_view what) {
        record_.incident =
            Incident{{std::string(broken_invariant_code), fmt::format("on {}, {}", when, what)},
                     std::nullopt};
    }

    void audit(const std::string& when) {
        if (const auto breach = broken_invariant(world_, journey_)) return violate(when, *breach);
        const bool is_waiting = !journey_.is_over() && journey_.stage != Stage::battle;
        if (is_waiting && legal_actions(world_, journey_).empty())
            violate(when, "the run is at a dead end");
    }

    void travel() {
        const BotChoices chosen =
            crew_.drives_at_random
                ? BotChoices{{pick(legal_actions(world_, journey_), choices_)}, {}}
                : choose_between_battles(world_, journey_, choices_);
        for (const Trial& trial : chosen.trials)
            trials_.emplace(world_[trial.ware].id, trial.is_bought);
        for (const Action& action : chosen.actions) {
            const std::string when = in_quotes(formats::action_text(world_, journey_, action));
            if (check(world_, journey_, action))
                return violate(when, "the engine chose an illegal action");
            apply(world_, journey_, action);
            audit(when);
            if (record_.incident) return;
        }
    }

    void fight(const std::atomic<bool>& stop) {
        grid::Scenario scenario = battle_at(world_, journey_, journey_.stop());
        const std::uint64_t seed = std::exchange(scenario.setup.seed, 0);
        const auto tie_seed = static_cast<std::uint32_t>(choices_.next());
        grid::State last;
        GameRecord battle = play_game<grid::Rules>({crew_.game, &scenario, tie_seed}, seed, {},
                                                   crew_.player, stop, &last);
        record_.incident = std::move(battle.incident);
        if (record_.incident) return;

        const Statistics before = journey_.statistics;
        settle(world_, journey_, scenario, last);
        count_battle(battle);
        Fights& fights = record_.tally.layouts[scenario.setup.id];
        ++fights.battles;
        fights.lost += last.outcome == grid::Outcome::lost ? 1 : 0;
        fights.cargo_lost += static_cast<Count>(journey_.statistics.cargo_lost - before.cargo_lost);
        fights.bonuses += static_cast<Count>(journey_.statistics.bonuses - before.bonuses);
        audit("the end of " + scenario.setup.id);
    }

    void count_battle(GameRecord& battle) {
        Tally deeds;
        deeds.units = std::move(battle.tally.units);
        deeds.abilities = std::move(battle.tally.abilities);
        deeds.deaths = std::move(battle.tally.deaths);
        deeds.fairness = battle.tally.fairness;
        add_to(record_.tally, deeds);
        record_.turns += battle.turns;
        record_.fingerprint = mix_bits(record_.fingerprint + battle.fingerprint);
        for (const auto sum : {&Casualties::damage_dealt, &Casualties::damage_taken,
                               &Casualties::kills, &Casualties::losses})
            record_.casualties.*sum += battle.casualties.*sum;
    }

    void count_run() {
        const bool won = !record_.incident && journey_.stage == Stage::won;
        close_record(record_, keyword(journey_.stage), won);
        for (const auto& [ware, is_bought] : trials_) {
            Trials& trials = record_.tally.wares[ware];
            (is_bought ? trials.bought : trials.passed) = 1;
            (is_bought ? trials.bought_wins : trials.passed_wins) = record_.tally.wins;
        }
    }

    const World& world_;
    Journey journey_;
    const Crew& crew_;
    Random choices_;
    std::map<std::string, bool> trials_;
    GameRecord record_;
};

}  // namespace

GameRecord play_run(const RunSetup& run_setup, std::uint64_t seed, const Crew& crew,
                    const std::atomic<bool>& stop) {
    return RunSimulator(run_setup, seed, crew).run(stop);
}

}  // namespace sortie::lab
