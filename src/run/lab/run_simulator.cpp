#include "run/lab/run_simulator.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/pick.hpp"
#include "lab/lab_of.hpp"
#include "run/format/notation.hpp"
#include "run/format/opening.hpp"
#include "run/rules/battlefield.hpp"
#include "run/rules/run_bot.hpp"

namespace sortie::lab {
namespace {

using namespace run;

class RunSimulator {
public:
    RunSimulator(const SimRules<grid::Rules>& rules, const World& world, Journey journey,
                 const GameStart& with)
        : rules_(rules),
          world_(world),
          journey_(std::move(journey)),
          with_(with),
          choices_(Random::derived_from({with.tie_seed})) {
        record_.seed = with.seed;
    }

    GameRecord run() && {
        verify("the start");
        while (!journey_.is_over() && !record_.incident) {
            if (journey_.stage == Stage::battle) {
                fight();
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
            GameFailure{{std::string(broken_invariant_code), fmt::format("on {}, {}", when, what)},
                        std::nullopt};
    }

    void verify(const std::string& when) {
        if (const auto breach = broken_invariant(world_, journey_)) return violate(when, *breach);
        const bool is_waiting = !journey_.is_over() && journey_.stage != Stage::battle;
        if (is_waiting && legal_actions(world_, journey_).empty())
            violate(when, "the run is at a dead end");
    }

    void travel() {
        const BotChoices chosen =
            with_.program == nullptr && with_.bot == Bot::random
                ? BotChoices{{pick(legal_actions(world_, journey_), choices_)}, {}}
                : choose_between_battles(world_, journey_, choices_);
        for (const Trial& trial : chosen.trials) trials_.emplace(trial.id, trial.is_taken);
        for (const Action& action : chosen.actions) {
            const std::string when = in_quotes(action_text(world_, journey_, action));
            if (check(world_, journey_, action))
                return violate(when, "the engine chose an illegal action");
            apply(world_, journey_, action);
            verify(when);
            if (record_.incident) return;
        }
    }

    void fight() {
        grid::Scenario scenario = battle_at(world_, journey_, battle_stop(world_, journey_));
        const std::uint64_t seed = std::exchange(scenario.setup.seed, 0);
        const auto tie_seed = static_cast<std::uint32_t>(choices_.next());
        const GameStart with{with_.game,    seed,       tie_seed,    with_.bot,
                             with_.program, with_.stop, Horizon::run};
        const EncounterMap unmapped;
        GameLoop<grid::Rules> loop(rules_, scenario, unmapped, with);
        GameRecord battle = loop.run();
        const grid::State& last = loop.state();
        record_.incident = std::move(battle.incident);
        if (record_.incident) return;

        const Statistics before = journey_.statistics;
        settle(world_, journey_, scenario, last);
        count_battle(battle);
        LayoutTally& fights = record_.tally.layouts[scenario.setup.id];
        ++fights.battles;
        fights.lost += last.outcome == grid::Outcome::lost ? 1 : 0;
        fights.cargo_lost += static_cast<Count>(journey_.statistics.cargo_lost - before.cargo_lost);
        fights.bonuses += static_cast<Count>(journey_.statistics.bonuses - before.bonuses);
        verify("the end of " + scenario.setup.id);
    }

    void count_battle(GameRecord& battle) {
        Tally totals;
        totals.units = std::move(battle.tally.units);
        totals.abilities = std::move(battle.tally.abilities);
        totals.deaths = std::move(battle.tally.deaths);
        totals.fairness = battle.tally.fairness;
        add_to(record_.tally, totals);
        record_.turns += battle.turns;
        record_.fingerprint = mix_bits(record_.fingerprint + battle.fingerprint);
        for (const auto sum : {&Casualties::damage_dealt, &Casualties::damage_taken,
                               &Casualties::kills, &Casualties::losses})
            record_.casualties.*sum += battle.casualties.*sum;
    }

    void count_run() {
        const bool won = !record_.incident && journey_.stage == Stage::won;
        close_record(record_, keyword(journey_.stage), won);
        record_.region = journey_.region;
        for (const auto& [ware, is_bought] : trials_) {
            PurchaseTally& trials = record_.tally.wares[ware];
            (is_bought ? trials.bought : trials.passed) = 1;
            (is_bought ? trials.bought_wins : trials.passed_wins) = record_.tally.wins;
        }
    }

    const SimRules<grid::Rules>& rules_;
    const World& world_;
    Journey journey_;
    const GameStart& with_;
    Random choices_;
    std::map<std::string, bool> trials_;
    GameRecord record_;
};

}  // namespace

Result<std::vector<Playable>> add_grid_runs(const SimRules<grid::Rules>& rules, const Pack& pack,
                                            const Pack& main, const RunChoice& choice,
                                            Study& study) {
    const auto opened = open_world(pack);
    if (!opened) return opened.error();
    const World& world = **opened;
    const auto difficulty = find_difficulty(world, choice.difficulty);
    if (!difficulty) return difficulty.error();
    study.difficulty = world[*difficulty].id;

    std::vector<std::string> squads;
    for (const Squad& squad : main.as<grid::GridPack>()->campaign.squads)
        squads.push_back(squad.id);
    if (choice.squad) squads = {*choice.squad};
    Variant& variant = study.variants.back();
    std::vector<Playable> games;
    for (const std::string& id : squads) {
        const auto squad = find_squad(world, id);
        if (!squad) return squad.error();
        variant.encounters.push_back({world[*squad].id, world[*squad].title(), {}, 0, {}});
        games.emplace_back([&rules, kept = *opened, squad = *squad,
                            difficulty = *difficulty](const GameStart& with) {
            return RunSimulator(rules, *kept, set_out(*kept, squad, difficulty, with.seed), with)
                .run();
        });
    }
    if (games.empty()) return Error{"no-run", "the pack has no run to compare"};

    name_content(world.content, variant);
    variant.ware_names = trial_names(world);
    variant.layout_names = names_of(world.campaign.layouts);
    Hasher content;
    content.text("pack", json_text(pack_json(world)));
    variant.content.sum = content.digest();
    return games;
}

}  // namespace sortie::lab
