#include <filesystem>

#include <gmock/gmock.h>

#include "rulesets/grid/format/dialect.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "support/battles.hpp"
#include "support/effort.hpp"
#include "support/files.hpp"
#include "support/random_scenarios.hpp"

// What the cookbook's checks cannot say: the order of events, the enemies' choices, and faults.

namespace sortie::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

const std::string own_rules = R"(
[traits.thorny]
triggers = [{ on = "damaged", effects = [{ do = "hit", area = "other", damage = 1 }] }]
[traits.splits]
triggers = [{ on = "death", effects = [{ do = "summon", area = "sides", unit = "drop" }] }]
[traits.feeds]
triggers = [{ on = "kill", effects = [{ do = "apply", status = "venom" }] }]
[statuses.venom]
max_stacks = 3
triggers = [{ on = "turn-end", effects = [{ do = "hit", damage = "stacks" }] }]
[tiles.nails]
letter = "^"
triggers = [{ on = "stop", effects = [{ do = "hit", damage = 2 }] }]
[abilities.prod]
kind = "melee"
damage = 1
[abilities.sting]
kind = "melee"
effects = [{ do = "apply", status = "venom", stacks = 2 }]
[units.drop]
hp = 1
[units.urchin]
hp = 5
traits = ["thorny"]
abilities = ["prod"]
[units.slime]
hp = 1
traits = ["splits"]
[units.eater]
hp = 3
traits = ["feeds"]
abilities = ["prod"]
[units.prowler]
hp = 3
move = 3
abilities = ["prod"]
[units.wasp]
hp = 3
abilities = ["prod", "sting"]
[units.pillar]
hp = 9
)";

GridMatch battle_with_rules(const std::string& map, const std::vector<std::string>& pieces,
                            bool enemies_plan) {
    return grid_battle(map, pieces, (enemies_plan ? "" : "opening_plan = false\n") + own_rules);
}

TEST(Mechanics, APieceThatIsSummonedInDeploymentCanActOnTheFirstTurn) {
    GridMatch match = grid_battle("...\n...", {"me caller squad a1", "foe pillar enemy c2"},
                                  "deploy = \"a1:b1\"\n" + own_rules + R"([units.caller]
hp = 1
traits = ["calls"]
[traits.calls]
triggers = [{ on = "touch", effects = [{ do = "summon", area = "sides", unit = "drop" }] }]
)");
    EXPECT_THAT(play(match, {"move me b1"}), Contains("summon drop-s1"));
    play(match, {"end"});
    EXPECT_FALSE(match.state().any_piece([](const grid::Piece& piece) { return piece.acted; }));
}

TEST(Mechanics, TwoPiecesThatAnswerEachOtherDoSoOnceEach) {
    GridMatch match =
        battle_with_rules("..\n..", {"me urchin squad a1", "foe urchin enemy b1"}, false);
    EXPECT_THAT(play(match, {"attack me prod east"}),
                ElementsAre("attack me", "damage foe", "trigger foe", "damage me", "trigger me",
                            "damage foe"));
}

TEST(Mechanics, AKillAndADeathFireByPieceAndBeforeTheOutcome) {
    GridMatch match =
        battle_with_rules("...\n...", {"foe slime enemy b1", "me eater squad b2"}, false);
    EXPECT_THAT(play(match, {"attack me prod north"}),
                ElementsAre("attack me", "damage foe", "die foe", "trigger foe", "summon drop-s1",
                            "summon drop-s2", "trigger me", "status me"));
    EXPECT_FALSE(match.is_over());
}

TEST(Mechanics, APieceFallsWhenAnothersFallOpensItsGround) {
    GridMatch match = grid_battle(
        "...\n...", {"pal drop neutral a1", "me digger squad b1", "foe pillar enemy c1"},
        "opening_plan = false\n" + own_rules + R"([units.digger]
hp = 1
traits = ["digs"]
abilities = ["prod"]
[traits.digs]
triggers = [
  { on = "hit", instant = true, effects = [{ do = "terrain", area = "other", terrain = "chasm" }] },
  { on = "kill", instant = true, effects = [{ do = "terrain", area = "around", terrain = "chasm" }] },
]
)");
    EXPECT_THAT(play(match, {"attack me prod east"}), Contains("fall pal"));
}

TEST(Mechanics, ABigEnemyThatShrinksKeepsAnAimThatIsNowOutOfItsRange) {
    GridMatch match = grid_battle("....\n....", {"foe ogre enemy a1", "me witch squad d1"},
                                  R"([abilities.spit]
kind = "ranged"
range = [2, 2]
damage = 1
[abilities.shrink]
kind = "projectile"
effects = [{ do = "become", unit = "imp" }]
[units.ogre]
hp = 3
size = 2
abilities = ["spit"]
[units.imp]
hp = 3
abilities = ["spit"]
[units.witch]
hp = 3
abilities = ["shrink"]
)");
    play(match, {"attack me shrink west"});
    EXPECT_EQ(broken_invariant(match.scenario(), match.state()), std::nullopt);
    EXPECT_THAT(play(match, {"end"}), Contains("damage me"));
}

TEST(Mechanics, AnEnemyGoesRoundATileThatHurts) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const GridMatch match = grid_battle(
            ".^.\n...", {"me pillar squad a1", "foe prowler enemy c1"}, own_rules, seed);
        EXPECT_THAT(texts_of(match.scenario(), match.opening()),
                    ElementsAre("move foe a2", "announce foe prod north", "ready"));
    }
}

TEST(Mechanics, EnemiesAndBotsSeeWhatAStatusWillDo) {
    const GridMatch stung =
        battle_with_rules("..\n..", {"me pillar squad a1", "foe wasp enemy b1"}, true);
    EXPECT_THAT(texts_of(stung.scenario(), stung.opening()), Contains("announce foe sting west"));

    const GridMatch stinging =
        battle_with_rules("..\n..", {"me wasp squad a1", "foe pillar enemy b1"}, false);
    EXPECT_THAT(texts_of(stinging.scenario(), sensible_turn(stinging)),
                Contains("attack me sting east"));
}

TEST(Mechanics, APackCanSayWhatAStatusIsWorth) {
    std::string rules = own_rules;
    rules.insert(rules.find("max_stacks"), "worth = 0\n");
    const GridMatch match =
        grid_battle("..\n..", {"me pillar squad a1", "foe wasp enemy b1"}, rules);
    EXPECT_THAT(texts_of(match.scenario(), match.opening()), Contains("announce foe prod west"));
}

TEST(Mechanics, ARuleWithoutADescriptionGetsOne) {
    const GridMatch match =
        battle_with_rules("..\n..", {"me pillar squad a1", "foe pillar enemy b1"}, false);
    const grid::Content& content = match.scenario().content;
    EXPECT_EQ(described(content, content.traits[grid::standard::traits.size()]),
              "When it is hurt: 1 damage to the other.");
}

TEST(Mechanics, ADescriptionHasItsExpressionsInWords) {
    const auto words = [](const std::string& condition) {
        const GridMatch match =
            grid_battle("..\n..", {"me pillar squad a1", "foe pillar enemy b1"},
                        own_rules + "[traits.t]\nmodifiers = [{ stat = 'damage', add = 1, if = '" +
                            condition + "' }]");
        return described(match.scenario().content, match.scenario().content.traits.back());
    };
    EXPECT_EQ(words("other.thorny and self.hp * 2 <= self.max_hp"),
              "+1 damage if the other is thorny and its HP x 2 is at most its full HP.");
    EXPECT_EQ(words("not (other.venom or on(self, nails))"),
              "+1 damage if the other has no venom and it is not on nails.");
    EXPECT_EQ(words("distance(self, other) > 2"),
              "+1 damage if the distance from it to the other is over 2.");
    EXPECT_EQ(words("count(foes(self, it)) == 1"), "+1 damage if the number of foes is 1.");
    EXPECT_EQ(words("count(it.enemy) == 0"), "+1 damage if no enemy is left.");
    EXPECT_EQ(words("count(it.squad and it.venom) >= 1"),
              "+1 damage if some squad piece has venom.");
    EXPECT_EQ(words("count(it.enemy and it.hp < 2) > 2"),
              "+1 damage if the number of enemies where each one's HP is under 2 is over 2.");
}

TEST(Mechanics, AStatusAndATileAreToldOfAsTheirPieceFeelsThem) {
    const GridMatch match =
        battle_with_rules("..\n..", {"me pillar squad a1", "foe pillar enemy b1"}, false);
    const grid::Content& content = match.scenario().content;
    EXPECT_EQ(described(content, content.statuses.back()),
              "When it ends a turn: takes 1 damage for each stack.");
    EXPECT_EQ(described(content, content.tiles.back()), "When a piece stops here: takes 2 damage.");
}

TEST(Mechanics, AMissionWithoutAGoalSaysHowItIsWonAndLost) {
    const GridMatch match =
        grid_battle("..\n..", {"me pillar squad a1", "foe pillar enemy b1"},
                    "turns = 3\nwin = 'count(it.enemy) == 0'\nlose = 'turn > 2'\n" + own_rules);
    EXPECT_EQ(mission_text(match.scenario().content, match.scenario().setup, false),
              "you have 3 turns, and win when no enemy is left; you lose if the turn is over 2");
}

TEST(Mechanics, AnInstantAttackedTriggerStrikesBeforeTheBlow) {
    GridMatch match = grid_battle("..\n..", {"me prowler squad a1", "foe fencer enemy b1"},
                                  "opening_plan = false\n" + own_rules + R"([units.fencer]
hp = 3
traits = ["quick"]
[traits.quick]
triggers = [{ on = "attacked", instant = true, effects = [{ do = "hit", area = "other", damage = 1 }] }]
)");
    EXPECT_THAT(play(match, {"attack me prod east"}),
                ElementsAre("attack me", "trigger foe", "damage me", "damage foe"));
}

TEST(Mechanics, TheOriginOfALeaveTriggerIsTheCellThatWasLeft) {
    GridMatch match = grid_battle("...\n...", {"me snail squad a1", "foe pillar enemy c2"},
                                  "opening_plan = false\n" + own_rules + R"([units.snail]
hp = 3
move = 2
traits = ["trail"]
[traits.trail]
triggers = [{ on = "leave", effects = [{ do = "ignite", area = "origin" }] }]
)");
    play(match, {"move me c1"});
    EXPECT_TRUE(match.state().board.fire == grid::CellSet(grid::Cell{0, 0}));
}

TEST(Mechanics, AnEnemyChargesAMeterAndCastsASlowCurse) {
    const auto opening_with = [](const std::string& abilities) {
        const GridMatch match = grid_battle("..\n..", {"me pillar squad a1", "foe adept enemy b1"},
                                            own_rules + R"([statuses.power]
max_stacks = 3
[statuses.doom]
turns = 5
triggers = [{ on = "expire", effects = [{ do = "hit", damage = 9 }] }]
[abilities.gather]
kind = "self"
effects = [{ do = "apply", status = "power" }]
[abilities.unleash]
kind = "melee"
damage = 5
if = "self.power >= 3"
[abilities.curse]
kind = "melee"
effects = [{ do = "apply", status = "doom" }]
[units.adept]
hp = 3
abilities = )" + abilities);
        return texts_of(match.scenario(), match.opening());
    };
    EXPECT_THAT(opening_with("['gather', 'unleash']"), Contains("announce foe gather"));
    EXPECT_THAT(opening_with("['prod', 'curse']"), Contains("announce foe curse west"));
}

TEST(Mechanics, TheManualHasTheStandardRulesAsTheyAre) {
    EXPECT_THAT(read_file(test_file("../docs/mechanics.md")),
                HasSubstr(read_file(test_file("../src/rulesets/grid/standard.toml"))));
}

TEST(Mechanics, ACopyOfTheStandardRulesPlaysAsTheyDo) {
    const Node copy =
        *parse_toml(read_file(test_file("../src/rulesets/grid/standard.toml")), "copy");
    int compared = 0;
    for (std::uint64_t seed = 0; seed < effort(40, 2'000); ++seed) {
        Random random(seed);
        const grid::Scenario usual = rich_scenario(random);
        Node written = *parse_json(json_text(pack_json(usual)));
        written.children.insert(written.children.end(), copy.children.begin(), copy.children.end());
        Reader reader;
        const Pack pack = read_pack(written, reader);
        if (!reader.faults().empty()) continue;
        ++compared;
        const grid::Scenario own{pack.as<grid::GridPack>()->content, usual.setup};
        ASSERT_TRUE(own.has_rules());
        for (grid::State state = start(usual); state.outcome == grid::Outcome::ongoing;) {
            auto actions = grid::Rules::opponent_to_act(state)
                               ? grid::Planner().respond(usual, state)
                               : legal_actions(usual, state);
            if (!grid::Rules::opponent_to_act(state))
                actions = {actions[random.below(actions.size())]};
            grid::State other = state;
            for (const grid::Action& action : actions) {
                ASSERT_FALSE(check(own, other, action)) << "seed " << seed;
                apply(usual, state, action);
                apply(own, other, action);
            }
            ASSERT_TRUE(other == state) << "seed " << seed;
        }
    }
    EXPECT_GE(compared, 10);
}

/// Of a pack that has these tables and nothing else.
std::string only_fault(const std::string& tables, const std::string& keys = "") {
    const auto faults = faults_of("format = 1\nruleset = 'grid'\n" + tables + R"(
[units.post]
hp = 1
[encounters.test]
map = "..\n.."
pieces = [{ id = "a", unit = "post", side = "squad", at = "a1" }, { id = "b", unit = "post", side = "enemy", at = "b1" }]
)" + keys);
    EXPECT_EQ(faults.size(), 1U) << tables << ::testing::PrintToString(faults);
    return faults.empty() ? "" : faults.front();
}

std::string fault_of_trigger(const std::string& keys) {
    return only_fault("[traits.t]\ntriggers = [{ " + keys + " }]");
}

TEST(Mechanics, AMisspellingIsLocatedAndGetsItsNearestWord) {
    EXPECT_THAT(fault_of_trigger("on = 'damagd', effects = []"),
                ::testing::AllOf(HasSubstr("pack.toml:4:"), HasSubstr("damaged")));
    EXPECT_THAT(fault_of_trigger("on = 'stop', if = 'self.flyng', effects = []"),
                HasSubstr("'flying'"));
    EXPECT_THAT(fault_of_trigger("on = 'stop', effects = [{ do = 'apply', status = 'sheild' }]"),
                HasSubstr("'shield'"));
    EXPECT_THAT(only_fault("[tiles.t]\nletter = '^'\nart = 'spike'"), HasSubstr("'spikes'"));
    EXPECT_THAT(fault_of_trigger("on = 'stop', effects = [{ do = 'mend' }]"),
                HasSubstr("repair, shield"));
}

TEST(Mechanics, ARuleThatCouldNeverActIsAFault) {
    EXPECT_THAT(fault_of_trigger("on = 'turn-end', if = 'other.hp', effects = []"),
                HasSubstr("names 'other'"));
    EXPECT_THAT(fault_of_trigger("on = 'stop', effects = [{ do = 'hit', damage = 'stacks' }]"),
                HasSubstr("names 'stacks'"));
    EXPECT_THAT(fault_of_trigger("on = 'death', effects = [{ do = 'repair', hp = 1 }]"),
                HasSubstr("gone by then"));
    EXPECT_THAT(fault_of_trigger("on = 'stop', effects = [{ do = 'dash' }]"),
                HasSubstr("a trigger cannot"));
    EXPECT_THAT(fault_of_trigger("on = 'struck', effects = []"), HasSubstr("is for a tile"));
    EXPECT_THAT(fault_of_trigger("on = 'stop', instant = true, effects = [{ do = 'push' }]"),
                HasSubstr("an instant trigger cannot"));
    EXPECT_THAT(
        fault_of_trigger("on = 'leave', instant = true, effects = [{ do = 'repair', hp = 1 }]"),
        HasSubstr("'leave' trigger cannot be instant"));
    EXPECT_THAT(
        fault_of_trigger("on = 'kill', effects = [{ do = 'hit', area = 'other', damage = 1 }]"),
        HasSubstr("'other' is gone"));
    EXPECT_THAT(only_fault("[statuses.s]\ntriggers = [{ on = 'expire', effects = [] }]"),
                HasSubstr("has no 'turns'"));
    EXPECT_THAT(only_fault("[tiles.t]\nletter = '^'\nterrain = 'rock'\n"
                           "triggers = [{ on = 'stop', effects = [] }]"),
                HasSubstr("no piece can be on"));
    EXPECT_THAT(only_fault("[traits.t]\nmodifiers = [{ stat = 'damage', times = '3/2' }]"),
                HasSubstr("divide last"));
    EXPECT_THAT(only_fault("[traits.t]\nmodifiers = [{ stat = 'flying', add = 1 }]"),
                HasSubstr("only a status"));
    EXPECT_THAT(only_fault("", "win = 'count(on(it, zone)) > 0'"), HasSubstr("there is none"));
    EXPECT_THAT(only_fault("[tiles.water]\nletter = 'w'"), HasSubstr("keeps its 'letter'"));
    EXPECT_THAT(fault_of_trigger("on = 'expire', effects = []"), HasSubstr("is for a status"));
    EXPECT_THAT(fault_of_trigger("on = 'stop', within = 2, effects = []"),
                HasSubstr("'within' needs 'of'"));
    EXPECT_THAT(only_fault("[traits.t]\nmodifiers = [{ stat = 'move' }]"),
                HasSubstr("'add' or 'times'"));
    EXPECT_THAT(only_fault("[traits.t]\nmodifiers = [{ stat = 'max-hp', add = 'self.hp' }]"),
                HasSubstr("cannot depend"));
}

TEST(Mechanics, NamesAndLettersMustBeToldApart) {
    EXPECT_THAT(only_fault("[statuses.hp]"), HasSubstr("cannot be called 'hp'"));
    EXPECT_THAT(only_fault("[traits.fire]"), HasSubstr("cannot be called 'fire'"));
    EXPECT_THAT(only_fault("[counters.turn]"), HasSubstr("cannot be called 'turn'"));
    EXPECT_THAT(only_fault("[statuses.wet]\n[traits.wet]"), HasSubstr("both a status and a trait"));
    EXPECT_THAT(only_fault("[tiles.pit]\nletter = 'o'"), HasSubstr("already stands for"));
}

TEST(Mechanics, StatusesPastTheirBitsAreRefused) {
    std::string statuses;
    for (int i = 0; i < 11; ++i) statuses += fmt::format("[statuses.s{}]\nmax_stacks = 255\n", i);
    // The standard ones take 10 of the first word's 32 bits, so two fit there and four in each
    // other.
    EXPECT_THAT(only_fault(statuses), HasSubstr("'s10' does not fit"));
}

TEST(Mechanics, EveryBuiltInPictureThatARuleMayNameExists) {
    const auto exists = [](const std::string& name) {
        return std::filesystem::exists(test_file("../assets/art/" + name + ".svg"));
    };
    for (const std::string_view name : built_in_icons)
        EXPECT_TRUE(exists("icons/" + std::string(name))) << name;
    for (const std::string_view name : grid::built_in_tiles)
        EXPECT_TRUE(exists("tiles/mark-" + std::string(name))) << name;
}

}  // namespace
}  // namespace sortie::testing
