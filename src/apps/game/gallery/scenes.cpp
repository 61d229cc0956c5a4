#include "apps/game/gallery/scenes.hpp"

#include "apps/game/fault_screen.hpp"
#include "apps/game/saves_screen.hpp"
#include "base/translation.hpp"
#include "engine/bots.hpp"
#include "rulesets/grid/puzzles.hpp"
#include "run/format/opening.hpp"
#include "run/rules/run_bot.hpp"
#include "run/view/records.hpp"

namespace sortie {
namespace {

using Script = std::function<void(const ScriptedPlayer&)>;
using Wanted = std::function<bool(const run::Run&)>;

template <class Act>
void play_greedy_turn(const Match<grid::Rules>& match, Act act) {
    for (const grid::Action& action : greedy_plan(match.scenario(), match.state(), Random(0)))
        act(action);
    if (!match.is_over()) act(grid::End{});
}

/// Lets a bot play one seed after another, until a run comes to a point that is wanted.
run::Run run_at(const ScriptedPlayer& player, const Wanted& is_wanted) {
    const auto world = run::world_of(player.app().packs().front());
    for (std::uint64_t seed = 1;; ++seed) {
        const run::SquadId squad(seed % world->campaign.squads.size());
        run::Run run(world, set_out(*world, squad, *run::find_difficulty(*world, {}), seed));
        Random random(seed);
        while (!is_wanted(run) && !run.journey().is_over()) {
            if (run.is_in_battle()) {
                play_greedy_turn(run.battle(), [&](const grid::Action& action) {
                    static_cast<void>(run.fight(action));
                });
                continue;
            }
            for (const run::Action& action :
                 choose_between_battles(*world, run.journey(), random).actions)
                run.act(action);
        }
        if (is_wanted(run)) return run;
    }
}

void show_run_at(const ScriptedPlayer& player, const Wanted& is_wanted) {
    run::Run run = run_at(player, is_wanted);
    // Or the picture would be of the notices.
    for (const run::AchievementId id : run.journey().achievements)
        player.app().complete(run::achievement_key(player.app(), run.world(), id));
    player.app().start_run(std::move(run));
    player.settle();
}

void list_saved_games(const ScriptedPlayer& player) {
    const auto& packs = player.app().packs();
    std::vector<ListedGame> games;
    const auto add = [&](Game game, int minutes) {
        games.push_back({{"", std::chrono::minutes(minutes)}, OpenGame{std::move(game)}});
    };
    add(run_at(player,
               [](const run::Run& run) { return run.is_in_battle() && run.journey().region == 1; }),
        0);
    add(*open_battle(packs.back(), "crossfire", 0), 25);
    add(run_at(player, [](const run::Run& run) { return run.journey().stage == run::Stage::shop; }),
        200);
    add(*open_battle(packs.front(), "powder-keg", 0), 3'000);
    player.app().show(saves_screen(player.app(), std::move(games), {}));
    player.settle();
}

Script at_stage(run::Stage stage, std::size_t region = 0) {
    return [=](const ScriptedPlayer& player) {
        show_run_at(player, [=](const run::Run& run) {
            return run.journey().stage == stage && run.journey().region >= region;
        });
    };
}

/// On a boss's second turn, with a piece selected.
Script at_boss(std::size_t region) {
    return [=](const ScriptedPlayer& player) {
        show_run_at(player, [=](const run::Run& run) {
            return run.is_in_battle() && run.journey().region == region &&
                   run.journey().stop().kind == run::StopKind::boss &&
                   run.battle().state().turn == 2;
        });
        player.press(Command::next_unit, Device::gamepad);
        player.wait(0.6F);
    };
}

Script by_clicks(std::vector<std::string_view> clicks, std::string_view pointed = "") {
    return [clicks = std::move(clicks), pointed](const ScriptedPlayer& player) {
        for (const std::string_view name : clicks) player.click(name);
        if (pointed.empty()) return;
        player.point_at(pointed);
        player.wait(0.65F);
    };
}

Script in_order(std::vector<Script> scripts) {
    return [scripts = std::move(scripts)](const ScriptedPlayer& player) {
        for (const Script& script : scripts) script(player);
    };
}

/// Only a compact window has them on a page of their own.
void open_details(const ScriptedPlayer& player) {
    if (player.sees("Details")) player.click("Details");
}

/// In the first of the shipped games that have a look of their own.
Script as_guest(const Script& script) {
    return [=](const ScriptedPlayer& player) {
        player.click("Play " + player.app().guests().front()->title());
        script(player);
    };
}

void win_dry_gulch(const ScriptedPlayer& player) {
    auto match = *(open_battle(player.app().packs().front(), "dry-gulch", 0))->as<grid::Rules>();
    while (!match.is_over())
        play_greedy_turn(match,
                         [&](const grid::Action& action) { static_cast<void>(match.act(action)); });
    player.app().open_battle(match);
    player.settle();
}

void solve_a_puzzle(const ScriptedPlayer& player) {
    const grid::Puzzle puzzle =
        *grid::find_puzzle(player.app().packs().front(), {grid::Grade::easy, 3});
    auto match = grid::match_of(puzzle);
    for (const grid::Action& action : puzzle.solution) static_cast<void>(match.act(action));
    static_cast<void>(match.act(grid::End{}));
    player.app().open_battle(match);
    player.settle();
}

ui::Vec2 in_arena(const ScriptedPlayer& player, float across, float down) {
    const ui::Rect arena = player.area_of("Arena");
    return arena.at(arena.width * across, arena.height * down);
}

/// A first tap shows a stop's briefing, in any window.
void tap_a_stop(const ScriptedPlayer& player) {
    player.app().handle(platform::Tapped{player.area_of("Stop 1a").centre()});
    player.wait(0.6F);
}

/// The shop's wares come after its buttons to leave and to repair.
void choose_a_ware(const ScriptedPlayer& player) {
    const std::vector<Spot> spots = player.app().top().spots();
    const auto leave = std::find_if(spots.begin(), spots.end(),
                                    [](const Spot& each) { return each.name == tr("Drive on"); });
    player.click(leave[2].name);
}

void show_faults(const ScriptedPlayer& player) {
    static Faults faults;
    faults.assign(6, {{}, tr("no road leads straight there from where you are")});
    player.app().push(fault_screen(player.app(), faults));
    player.settle();
}

std::vector<Scene> menu_scenes() {
    return {
        {"title", by_clicks({})},
        {"settings", by_clicks({"Settings"})},
        {"controls", by_clicks({"Settings", "Controls"})},
        {"saves", list_saved_games},
        {"lessons", by_clicks({"Learn to play"})},
        {"puzzles", by_clicks({"Puzzles"})},
        {"notice",
         [](const ScriptedPlayer& player) { player.app().notify(tr("a gamepad is connected")); }},
        {"faults", show_faults},
        {"muster", by_clicks({"New Convoy run", "Seed", "7", "Done"})},
        {"keypad", by_clicks({"New Convoy run", "Seed", "7"})},
        {"map", at_stage(run::Stage::map, 1)},
        {"map-stop", in_order({at_stage(run::Stage::map, 1), tap_a_stop})},
        {"shop", at_stage(run::Stage::shop, 1)},
        {"shop-fitting", in_order({at_stage(run::Stage::shop, 1), choose_a_ware})},
        {"shop-demo",
         [](const ScriptedPlayer& player) {
             at_stage(run::Stage::shop)(player);
             for (int i = 0; i < 100 && player.app().top().spots().back().is_hidden; ++i)
                 player.app().handle(platform::Scrolled{1});
             player.point_at(player.app().top().spots().back().area.centre());
             player.wait(0.8F);
         }},
        {"salvage", at_stage(run::Stage::salvage)},
        {"repair", at_stage(run::Stage::repair)},
        {"event", at_stage(run::Stage::event)},
        {"level", at_stage(run::Stage::level)},
        {"records", in_order({at_stage(run::Stage::lost), by_clicks({"New run", "Records"})})},
        {"guest-title", as_guest(by_clicks({}))},
        {"guest-muster", as_guest(by_clicks({"New run", "Seed", "7", "Done"}))},
        {"guest-map", as_guest(at_stage(run::Stage::map, 1))},
        {"guest-shop", as_guest(at_stage(run::Stage::shop))},
        {"guest-rest", as_guest(at_stage(run::Stage::repair))},
        {"guest-boss", as_guest(at_boss(2))},
        {"guest-ending", as_guest(at_stage(run::Stage::won))},
        {"ending-won", at_stage(run::Stage::won)},
        {"ending-lost", at_stage(run::Stage::lost)},
    };
}

std::vector<Scene> grid_scenes() {
    return {
        {"lesson", by_clicks({"Learn to play", "Push It Aside", "b5", "b3"}, "c3")},
        {"puzzle", by_clicks({"Puzzles", "Medium 1"})},
        {"puzzle-solved", solve_a_puzzle},
        {"puzzle-review", in_order({solve_a_puzzle, by_clicks({"Review"})})},
        {"deployment", at_stage(run::Stage::battle)},
        {"battle", by_clicks({"Broken Span", "d2", "b4"}, "f4")},
        {"inspector", by_clicks({"Powder Keg"}, "d5")},
        {"details", in_order({by_clicks({"Broken Span", "d2"}, "d2"), open_details})},
        {"enemy-reach", by_clicks({"Dry Gulch"}, "d6")},
        {"hint", by_clicks({"Broken Span", "Hint", "More", "More"})},
        {"warning", by_clicks({"Dry Gulch", "End Turn"})},
        {"log", by_clicks({"Powder Keg", "End Turn", "End Anyway", "Log"})},
        {"pause", by_clicks({"Dry Gulch", "Menu"})},
        {"restart", by_clicks({"Dry Gulch", "d4", "e4", "Menu", "Restart"})},
        {"desert-boss", at_boss(0)},
        {"marsh-boss", at_boss(1)},
        {"cinder-boss", at_boss(2)},
        {"flat", in_order({at_boss(2),
                           [](const ScriptedPlayer& player) {
                               player.press(Command::ruler, Device::gamepad);
                           }})},
        {"zoomed", by_clicks({"Broken Span", "zoom-in"})},
        {"victory", win_dry_gulch},
        {"lesson-learnt", in_order({aim_push_chain, by_clicks({"d4"})})},
        {"review", in_order({win_dry_gulch, by_clicks({"Review", "Turn 2"})})},
    };
}

std::vector<Scene> arena_scenes() {
    return {
        {"arena",
         [](const ScriptedPlayer& player) {
             player.click("Quarry Beacon");
             player.point_at(in_arena(player, 0.34F, 0.3F));
         }},
        {"arena-inspector", by_clicks({"Quarry Beacon"}, "guard")},
        {"arena-details", in_order({by_clicks({"Quarry Beacon"}, "guard"), open_details})},
        {"arena-hint", by_clicks({"Quarry Beacon", "Hint", "More", "More"})},
        {"arena-lesson",
         [](const ScriptedPlayer& player) {
             by_clicks({"Learn to play", "Hold the Beacon"}, "guard")(player);
             player.press(Command::up);
             for (int i = 0; i < 12; ++i) player.press(Command::left);
         }},
        {"arena-defeat", by_clicks({"Quarry Beacon", "End Turn", "End Anyway"})},
        {"arena-review", by_clicks({"Quarry Beacon", "End Turn", "End Anyway", "Review"})},
    };
}

Script point_in_arena(float across, float down) {
    return [=](const ScriptedPlayer& player) {
        player.point_at(in_arena(player, across, down));
        player.wait(0.65F);
    };
}

Script click_in_arena(float across, float down) {
    return [=](const ScriptedPlayer& player) { player.click(in_arena(player, across, down)); };
}

std::vector<Scene> frontier_scenes() {
    const auto in = [](std::string_view encounter, const auto&... scripts) {
        return in_order({by_clicks({"Campaign", encounter, "Begin"}), scripts...});
    };
    const auto steer_by_pad = [](const ScriptedPlayer& player) {
        player.press(Command::next_unit, Device::gamepad);
        player.wait(0.1F);
        for (int i = 0; i < 9; ++i) player.press(Command::right, Device::gamepad);
    };
    return {
        {"campaign", by_clicks({"Campaign"})},
        {"briefing", by_clicks({"Campaign", "Crossfire"})},
        {"frontier-path", in("Standing Stones", point_in_arena(0.43F, 0.36F))},
        {"frontier-waypoint", in("The Ford", by_clicks({"Waypoint"}), click_in_arena(0.28F, 0.7F),
                                 point_in_arena(0.42F, 0.62F))},
        {"frontier-push", in("Crossfire", click_in_arena(0.545F, 0.2F), by_clicks({}, "cannon-1"))},
        {"frontier",
         in("Last Claim", by_clicks({"grenadier", "Attack 1"}), point_in_arena(0.44F, 0.69F))},
        {"frontier-ability", in("Fuel Dump", by_clicks({"grenadier"}, "Attack 1"))},
        {"frontier-foresight", in("Last Claim", by_clicks({}, "End Turn"))},
        {"frontier-ruler", in("Sandbag Line", by_clicks({"Zoom in", "Zoom in", "Ruler"}),
                              point_in_arena(0.42F, 0.4F))},
        {"frontier-gamepad", in("Three Relays", steer_by_pad)},
        {"frontier-hint", in("The Long Drop", by_clicks({"Hint", "More", "More"}))},
        {"frontier-two-players",
         by_clicks({"Campaign", "Two players", "Fuel Dump", "End Turn", "End Anyway"}, "ranger")},
    };
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it takes a std::function for a leak.

}  // namespace

void reach_in(const std::string& language, const Scene& scene,
              const std::function<App&(const std::string&)>& launch) {
    ScriptedPlayer::Cues cues;
    const auto play = [&](const std::string& code) {
        const ScriptedPlayer player(launch(code), &cues);
        player.settle();
        scene.reach(player);
        cues.are_followed = true;
    };
    play("en");
    if (language != "en") play(language);
}

std::vector<Scene> all_scenes() {
    std::vector<Scene> all;
    for (const std::vector<Scene>& some :
         {menu_scenes(), grid_scenes(), arena_scenes(), frontier_scenes()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

void aim_push_chain(const ScriptedPlayer& player) {
    by_clicks({"Learn to play", "Chain Reaction"}, "f4")(player);
    by_clicks({"a4", "Attack 1"}, "d4")(player);
}

}  // namespace sortie
