#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/pack_files.hpp"
#include "run/format/picture.hpp"
#include "run/format/save.hpp"
#include "run/format/summaries.hpp"
#include "run/rules/effects.hpp"
#include "run/rules/run_bot.hpp"
#include "run/rules/wares.hpp"
#include "support/battles.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using namespace run;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

using Edits = std::vector<std::pair<std::string, std::string>>;

std::string growing_pack(const Edits& edits) {
    std::string text = growing_run_pack();
    for (const auto& [old, with] : edits) text = replaced(text, old, with);
    return text;
}

std::shared_ptr<const World> growing_world(const Edits& edits = {}) {
    const auto pack = parse_pack({{"pack.toml", growing_pack(edits)}});
    if (!pack) throw std::runtime_error(fault_list(pack.error()));
    return world_of(*pack);
}

run::Run growing_run(const Edits& edits = {}, std::size_t squad = 0, std::size_t difficulty = 0) {
    const auto world = growing_world(edits);
    return {world, set_out(*world, SquadId(squad), DifficultyId(difficulty), 0)};
}

/// Ends the deployment, and has `ace` shoot along the lane.
void shoot_the_rat(run::Run& run) {
    play(run, {"end"});
    const auto& pieces = run.battle().scenario().setup.pieces;
    const grid::Cell from = pieces.front().at;
    const grid::Cell to = pieces.back().at;
    const char* const across = to.x > from.x ? "east" : "west";
    const char* const down = to.y > from.y ? "south" : "north";
    play(run, {std::string("attack ace shot ") + (from.y == to.y ? across : down)});
}

/// With 7 gold and 3 torches, and `mate` on 1 HP.
run::Run at_the_hermit(const Edits& edits = {}) {
    run::Run run = growing_run(edits);
    play(run, {"go 1a"});
    shoot_the_rat(run);
    play(run, {"go 2a"});
    return run;
}

std::vector<std::string> ids_of(const run::Run& run, const std::vector<WareId>& wares) {
    std::vector<std::string> ids;
    ids.reserve(wares.size());
    for (const WareId id : wares) ids.push_back(run.world()[id].id);
    return ids;
}

int torches_of(const run::Run& run) { return run.journey().resources[1]; }

TEST(GrowingRun, WoundsLastAndTheFallenComeBackWithOneHp) {
    run::Run run = at_the_hermit();
    EXPECT_EQ(run.journey().members[1].wounds, 1);
    EXPECT_EQ(run.journey().scrap, 4 + 3);
    EXPECT_EQ(torches_of(run), 5 - 2);
    play(run, {"choose 3"});
    EXPECT_EQ(run.battle().state().get(PieceId(1)).hp, 1);
    shoot_the_rat(run);
    EXPECT_EQ(run.journey().members[1].wounds, 1);
    EXPECT_EQ(run.journey().members[1].xp, 1) << "the fallen earn nothing";
    EXPECT_EQ(run.journey().statistics.wrecks, 1);
}

TEST(GrowingRun, APackChoosesWhatLasts) {
    EXPECT_EQ(at_the_hermit({{"wounds_last = true", ""}}).journey().members[1].wounds, 0);

    run::Run run =
        at_the_hermit({{"wounds_last = true", "wounds_last = true\ndeaths_last = true"}});
    play(run, {"choose 3"});
    shoot_the_rat(run);
    ASSERT_EQ(run.journey().members.size(), 1U);
    EXPECT_EQ(run.world()[run.journey().members[0].unit].id, "ace");
}

TEST(GrowingRun, ADefeatNeedNotEndItButThenPaysNothingAndForfeitsThePrize) {
    const std::pair<std::string, std::string> must_kill{"turns = 2",
                                                        "turns = 1\nwin = 'count(it.enemy) == 0'"};
    run::Run strict = growing_run({must_kill});
    play(strict, {"go 1a", "end", "end"});
    EXPECT_TRUE(strict.has_lost_battle());

    run::Run run = growing_run({must_kill, {"wreck_cost = 0", "defeat_ends = false"}});
    play(run, {"go 1a", "end", "end", "go 2a", "choose 3", "end", "end"});
    EXPECT_EQ(run.journey().stage, Stage::map);
    EXPECT_EQ(run.journey().scrap, 4);
    EXPECT_THAT(run.journey().gifts, IsEmpty());
    play(run, {"go 3a", "end", "end", "go 4a", "end", "end"});
    EXPECT_EQ(run.journey().stage, Stage::lost) << "a boss must be beaten";
}

TEST(GrowingRun, ItsOwnConditionsEndItAndSayWhy) {
    run::Run run = at_the_hermit({{"start = 5", "start = 2"}});
    EXPECT_EQ(run.journey().stage, Stage::lost);
    EXPECT_FALSE(run.has_lost_battle());
    EXPECT_THAT(picture(run.world(), run.journey()), HasSubstr("The last torch went out."));
    EXPECT_EQ(parse_run_save(*save_text(run))->run.journey(), run.journey());

    run::Run early = growing_run({{"wreck_cost = 0", "win = 'gold >= 7'"}});
    play(early, {"go 1a"});
    shoot_the_rat(early);
    EXPECT_EQ(early.journey().stage, Stage::won);
    EXPECT_EQ(early.journey().achievements.size(), 2U);
}

TEST(GrowingRun, ACounterCarriesItsResourceIntoABattleAndOut) {
    run::Run run = growing_run();
    play(run, {"go 1a", "end"});
    EXPECT_EQ(run.battle().state().counters[0], 4);
    play(run, {"attack ace pickpocket", "end", "end"});
    EXPECT_EQ(run.journey().scrap, 4 + 2 + 3);
}

TEST(GrowingRun, RelicsChangeTheSquadTheEnemiesAndTheRun) {
    run::Run keen = growing_run({}, 1);
    play(keen, {"go 1a"});
    shoot_the_rat(keen);
    EXPECT_EQ(keen.journey().statistics.wrecks, 1) << "the beam does 2 to mate";

    run::Run cursed = growing_run({}, 0, 1);
    play(cursed, {"go 1a"});
    EXPECT_EQ(cursed.battle().state().get(PieceId(2)).hp, 2);
    EXPECT_EQ(cursed.battle().state().get(PieceId(0)).hp, 3);

    const run::Run rich = growing_run({{R"(["whetstone"])", R"(["purse"])"}}, 1);
    const auto pay_at = [&](std::size_t stop) {
        return as_offered(rich.world(), rich.journey(), rich.journey().map()[stop]).pay;
    };
    EXPECT_EQ(pay_at(0), 3 + 1);
    EXPECT_EQ(pay_at(2), (3 + 2 + 1) * 2);
}

TEST(GrowingRun, AShopSellsRelicsAtTheirModifiedPriceAndHealsTheSquad) {
    run::Run run = growing_run({{R"(["whetstone"])", R"(["purse"])"},
                                {R"([["battle"], ["battle"], )", R"([["battle"], ["shop"], )"},
                                {R"(pins = [{ stop = "2a", event = "hermit" }])", ""}},
                               1);
    play(run, {"go 1a"});
    shoot_the_rat(run);
    play(run, {"go 2a"});
    EXPECT_THAT(ids_of(run, run.journey().stock), UnorderedElementsAre("whetstone", "charm"));
    EXPECT_EQ(refusal_of(run, "buy charm"), "bad-action");
    EXPECT_EQ(refusal_of(run, "buy whetstone ace"), "bad-action");
    play(run, {"buy whetstone", "buy charm mate", "repair"});
    EXPECT_EQ(run.journey().scrap, 4 + 4 - 2 - 1 - 2);
    EXPECT_EQ(fitted_unit(run.world(), run.journey(), run.journey().members[1]).hp, 4);
    EXPECT_EQ(fitted_unit(run.world(), run.journey(), run.journey().members[0]).hp, 3);
    EXPECT_EQ(refusal_of(run, "repair"), "no-damage");
}

TEST(GrowingRun, ABattleComesFirstThenPerksAndThenThePrize) {
    run::Run run = at_the_hermit();
    play(run, {"choose 3"});
    ASSERT_TRUE(run.is_in_battle());
    shoot_the_rat(run);
    ASSERT_EQ(run.journey().stage, Stage::level);
    EXPECT_THAT(ids_of(run, run.journey().stock), UnorderedElementsAre("stout", "nimble"));
    const std::string perk = ids_of(run, run.journey().stock)[1];
    play(run, {"choose 2"});
    EXPECT_THAT(ids_of(run, run.journey().members[0].fittings), ElementsAre(perk));
    EXPECT_EQ(run.journey().members[0].level, 2);
    EXPECT_THAT(legal_texts(run), ElementsAre("buy purse", "leave"));
    EXPECT_EQ(run.journey().scrap, 7 + 3);
}

TEST(GrowingRun, ChoicesAreHiddenOrRefusedAndFlagsLeadOn) {
    run::Run poor = at_the_hermit({{"start = 4", "start = 2"}});
    EXPECT_EQ(act(poor, "choose 1").error().message, "that costs more gold than the 5 you have");
    EXPECT_EQ(refusal_of(poor, "choose 4"), "no-choice");

    run::Run run = at_the_hermit();
    EXPECT_THAT(picture(run.world(), run.journey()), HasSubstr("The Hermit: Go away.\nOr stay.\n"));
    EXPECT_EQ(summary(run.world(), run.journey(), Choose{0}), "-6 gold");
    EXPECT_EQ(summary(run.world(), run.journey(), Choose{1}), "25%: +10 gold\n75%: -9 HP for ace");
    play(run, {"choose 1"});
    EXPECT_EQ(run.journey().news, "He bites the coin.");
    EXPECT_EQ(refusal_of(run, "choose 2"), "unmet");
    play(run, {"choose 1", "go 3a"});
    EXPECT_EQ(run.battle().scenario().name_of(PieceId(2)), "hound");

    run::Run full = at_the_hermit({{R"(unit = "hound")", R"(unit = "mate")"}});
    play(full, {"choose 1"});
    EXPECT_EQ(refusal_of(full, "choose 1"), "no-room");
}

TEST(GrowingRun, ACurseMustBeTakenAndAnOwnedGiftPaysItsPrice) {
    const Edits with_stone{{R"(pair = { units = ["ace", "mate"])",
                            R"(pair = { relics = ["whetstone"], units = ["ace", "mate"])"}};
    run::Run run = at_the_hermit(with_stone);
    play(run, {"choose 4"});
    EXPECT_EQ(refusal_of(run, "leave"), "must-take");
    play(run, {"buy thick-hides"});
    EXPECT_THAT(ids_of(run, run.journey().relics), ElementsAre("thick-hides"));

    run::Run twice = at_the_hermit(with_stone);
    play(twice, {"choose 1"});
    EXPECT_EQ(summary(twice.world(), twice.journey(), Choose{2}), "+3 gold");
    play(twice, {"choose 3"});
    EXPECT_EQ(twice.journey().scrap, 7 - 6 + 3);
}

TEST(GrowingRun, OddsAreWhatIsShownAndReloadingChangesNothing) {
    const run::Run first = at_the_hermit();
    int sixes = 0;
    for (std::uint64_t seed = 0; seed < 1'000; ++seed) {
        Journey journey = first.journey();
        journey.seed = seed;
        run::Run run(first.shared_world(), journey);
        std::optional<run::Run> reloaded;
        if (seed < 10) reloaded = parse_run_save(*save_text(run))->run;
        play(run, {"choose 2"});
        const bool is_lucky = run.journey().news == "Sixes.";
        sixes += is_lucky ? 1 : 0;
        ASSERT_EQ(run.journey().scrap, is_lucky ? 17 : 7);
        ASSERT_EQ(run.journey().members[0].wounds, is_lucky ? 0 : 2) << "never the last HP";
        if (!reloaded) continue;
        play(*reloaded, {"choose 2"});
        EXPECT_EQ(reloaded->journey(), run.journey());
    }
    EXPECT_NEAR(sixes, 250, 41);  // Three standard deviations.
}

TEST(GrowingRun, APrizeIsNeverOwnedLockedOrACurse) {
    const auto world = growing_world();
    const WareId charm(2);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Journey journey = set_out(*world, {}, {}, seed, {charm});
        std::vector<std::string> prizes;
        while (const auto prize = as_offered(*world, journey, journey.map()[2]).prize) {
            prizes.push_back((*world)[*prize].id);
            fit(*world, journey, *prize, nullptr);
            ASSERT_LE(prizes.size(), 2U);
        }
        EXPECT_THAT(prizes, UnorderedElementsAre("whetstone", "purse"));
    }
}

TEST(GrowingRun, AnEventThatCannotHappenGivesWayAndALoopEnds) {
    run::Run run =
        at_the_hermit({{R"(stop = "2a", event = "hermit")", R"(stop = "2a", event = "hut")"}});
    EXPECT_EQ(run.world()[open_event(run.world(), run.journey()).value_or(EventId())].id,
              "crossroads");
    for (int i = 0; i <= max_follow_ups; ++i) play(run, {"choose 1"});
    EXPECT_EQ(run.journey().stage, Stage::map);
}

TEST(GrowingRun, BotsWeighOddsAndNeverTakeAChoiceThatLoses) {
    const run::Run run = at_the_hermit({{R"({ do = "battle", layout = "lane" })",
                                         R"({ do = "set", counter = "torches", amount = 0 })"}});
    Random random(1);
    std::array<int, 3> taken{};
    for (int i = 0; i < 200; ++i)
        ++taken[std::get<Choose>(
                    choose_between_battles(run.world(), run.journey(), random).actions[0])
                    .index];
    // Paying 6 leads to a recruit. Dicing is worth 2.5 gold less 3 for the HP, and is only tried.
    EXPECT_GT(taken[0], 150);
    EXPECT_GT(taken[1], 0);
    EXPECT_EQ(taken[2], 0);
}

TEST(GrowingRun, EveryStateOfRandomPlayIsSoundAndSurvivesASave) {
    std::set<Stage> stages;
    for (const auto& world : {growing_world(), world_of(shipped_pack("starter"))}) {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            run::Run run(world,
                         set_out(*world, SquadId(seed % world->campaign.squads.size()), {}, seed));
            while (!run.journey().is_over()) {
                const Journey before = run.journey();
                play_at_random(run, random);
                if (run.journey() == before) continue;
                stages.insert(run.journey().stage);
                const auto loaded = parse_run_save(*save_text(run));
                ASSERT_TRUE(loaded) << loaded.error().message;
                ASSERT_EQ(state_hash(loaded->run), state_hash(run));
            }
        }
    }
    for (const Stage stage : {Stage::salvage, Stage::event, Stage::level, Stage::won})
        EXPECT_TRUE(stages.contains(stage)) << keyword(stage);
}

TEST(GrowingRun, EachFaultNamesItsKeyAndItsCause) {
    const std::vector<std::array<std::string, 3>> cases{
        {"chance = 25", "chance = 20", "add up to 95, not 100"},
        {"levels = [2, 100]", "levels = [2, 2]", "'levels' must rise"},
        {"torches == 0", "torchs == 0", "did you mean 'torches'?"},
        {"torches == 0", "self.hp == 0", "names 'self', and the run has none"},
        {"met-hermit = {}", "met-hermit = {}\nboss = {}", "expressions have that word already"},
        {"met-hermit = {}", "met-hermit = {}\npurse = {}", "'purse' is defined twice"},
        {"stout = { hp = 1 }", "charm = { hp = 1 }", "'charm' is defined twice"},
        {"stout = { hp = 1 }", "stout = {}", "it would do nothing"},
        {R"(stop = "2a")", R"(stop = "2b")", "'stop' is not on the map"},
        {R"(event = "hermit" })", R"(event = "hermit", layout = "lane" })", "give one"},
        {R"(give", relic = "purse")", R"(give", relic = "stout")", "unknown relic 'stout'"},
        {R"(give", relic = "purse")", R"(give")", "needs one of 'ware', 'relic' and 'perk'"},
        {R"(area = "strongest")", R"(area = "self")",
         "the 'area' is 'self', and a choice has none"},
        {R"("add", counter = "torches", amount = -1)", R"("prize")", "is for an event's choices"},
        {R"(pair = { )", R"(pair = { unlock = "home", )", "cannot lock the first squad"},
        {"soft = {}", R"(soft = { unlock = "home" })", "cannot lock the usual difficulty"},
        {R"({ text = "Round again", )", R"({ text = "Round again", if = "won", )",
         "a run could be stuck"},
        {R"(if = "torches >= 6", )", "", "'needs' puts an 'if' into words"},
        {R"(deploy = "a1:c1")", R"(deploy = "a1:b1")", "with any recruits"},
    };
    for (const auto& [old, with, cause] : cases)
        EXPECT_THAT(faults_of(growing_pack({{old, with}})), ElementsAre(HasSubstr(cause)));
}

}  // namespace
}  // namespace sortie::testing
