#include "run/lab/run_simulator.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/pick.hpp"
#include "lab/lab_of.hpp"
#include "run/format/notation.hpp"
#include "run/format/opening.hpp"
#include "run/lab/run_log.hpp"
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
        record_.number = with.game + 1;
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
        log_.close();
        return std::move(record_);
    }

    /// One battle on the layout. For a fresh squad, it is the run's `trial_battle`.
    GameRecord try_layout(LayoutId layout, bool is_seasoned) && {
        const std::size_t home = home_region(world_, layout);
        if (is_seasoned) walk_to(home, world_.campaign.regions[home].boss == layout);
        if (record_.incident) {
            close_record(record_, "", false);
            return std::move(record_);
        }
        Stop stop;
        if (journey_.stage == Stage::battle && is_seasoned) stop = battle_stop(world_, journey_);
        stop.layout = layout;
        journey_.region = home;
        grid::State last;
        GameRecord battle = play(stop, battle_at(world_, journey_, stop), last);
        battle.seed = with_.seed;
        return battle;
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
        for (const Trial& trial : chosen.trials) log_.offered(trial);
        for (const Action& action : chosen.actions) {
            const std::string when = in_quotes(action_text(world_, journey_, action));
            if (check(world_, journey_, action))
                return violate(when, "the engine chose an illegal action");
            log_.chose(action);
            apply(world_, journey_, action);
            verify(when);
            if (record_.incident) return;
        }
    }

    /// Goes to the region's start or its boss, winning every battle on the way without a fight. It
    /// stops short of any step that would end the run.
    void walk_to(std::size_t region, bool is_to_boss) {
        const auto has_arrived = [&] {
            if (journey_.region < region) return false;
            if (!is_to_boss) return journey_.stage == Stage::map;
            return journey_.stage == Stage::battle &&
                   battle_stop(world_, journey_).kind == StopKind::boss;
        };
        while (!journey_.is_over() && !has_arrived() && !record_.incident) {
            Journey before = journey_;
            journey_.stage == Stage::battle ? walk_over() : travel();
            if (!journey_.is_over()) continue;
            journey_ = std::move(before);
            return;
        }
    }

    void walk_over() {
        const grid::Scenario scenario = battle_at(world_, journey_, battle_stop(world_, journey_));
        grid::State last = start(scenario);
        const auto is_enemy = [](const grid::Piece& piece) {
            return piece.side == grid::Side::enemy;
        };
        while (grid::Piece* enemy = last.pieces.find(is_enemy)) last.remove(*enemy);
        last.turn = scenario.setup.turns;
        last.outcome = grid::Outcome::won;
        settle(world_, journey_, scenario, last);
    }

    /// The record's heat is on the layout as it is written, however the run has turned it.
    GameRecord play(const Stop& stop, grid::Scenario scenario, grid::State& last) {
        const std::uint64_t seed = std::exchange(scenario.setup.seed, 0);
        const auto tie_seed = static_cast<std::uint32_t>(choices_.next());
        const GameStart with{with_.game,    seed,       tie_seed,     with_.bot,
                             with_.program, with_.stop, Horizon::run, with_.keeps_battles};
        const EncounterMap turned = rules_.map_of(scenario.setup);
        GameLoop<grid::Rules> loop(rules_, scenario, turned, with);
        GameRecord battle = loop.run();
        last = loop.state();

        const Heat heat = std::exchange(battle.tally.heat, {});
        Count written = 0;
        world_[stop.layout.value_or(LayoutId())].board.for_each_cell([&](grid::Cell cell) {
            const Count played = turned.cell_of(turned_cell(world_, journey_, stop, cell));
            for (const auto map : {&Heat::stood, &Heat::hurt, &Heat::killed}) {
                if ((heat.*map).contains(played))
                    (battle.tally.heat.*map)[written] = (heat.*map).at(played);
            }
            ++written;
        });
        return battle;
    }

    void fight() {
        const Journey before = journey_;
        const Stop stop = battle_stop(world_, journey_);
        const grid::Scenario scenario = battle_at(world_, journey_, stop);
        grid::State last;
        GameRecord battle = play(stop, scenario, last);
        record_.incident = std::move(battle.incident);
        if (record_.incident) return;
        settle(world_, journey_, scenario, last);
        log_.fought(scenario.setup.id, std::move(battle), before);
        verify("the end of " + scenario.setup.id);
    }

    const SimRules<grid::Rules>& rules_;
    const World& world_;
    Journey journey_;
    const GameStart& with_;
    Random choices_;
    GameRecord record_;
    RunLog log_{world_, journey_, record_};
};

void describe_world(const World& world, Variant& variant) {
    name_content(world.content, variant);
    Hasher content;
    content.text("pack", json_text(pack_json(world)));
    variant.content.sum = content.digest();
}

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

    describe_world(world, variant);
    variant.ware_names = trial_names(world);
    variant.layout_names = names_of(world.campaign.layouts);
    for (const Layout& layout : world.campaign.layouts)
        variant.layouts.push_back(rules.map_of(layout));
    for (const Region& region : world.campaign.regions) {
        variant.region_names.push_back(region.title());
        if (!holds(region.layouts, region.boss))
            variant.layout_names[world[region.boss].id] = world[region.boss].title() + " (boss)";
    }
    return games;
}

Result<std::vector<Playable>> add_grid_layout(const SimRules<grid::Rules>& rules, const Pack& pack,
                                              std::size_t index, const Party& party, Study& study) {
    const auto opened = open_world(pack);
    if (!opened) return opened.error();
    const World& world = **opened;
    const auto difficulty = find_difficulty(world, party.difficulty);
    if (!difficulty) return difficulty.error();
    const auto squad = find_squad(world, party.squad);
    if (!squad) return squad.error();
    study.party = fmt::format("{} ({}) on {}", world[*squad].title(),
                              party.is_seasoned ? "seasoned" : "fresh", world[*difficulty].id);
    describe_world(world, study.variants.back());
    study.variants.back().encounters.push_back(rules.map_of(world[LayoutId(index)]));
    const Playable game = [&rules, kept = *opened, squad = *squad, difficulty = *difficulty, index,
                           is_seasoned = party.is_seasoned](const GameStart& with) {
        return RunSimulator(rules, *kept, set_out(*kept, squad, difficulty, with.seed), with)
            .try_layout(LayoutId(index), is_seasoned);
    };
    return std::vector{game};
}

}  // namespace sortie::lab
