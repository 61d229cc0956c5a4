#include <gmock/gmock.h>

#include "engine/pack_files.hpp"
#include "rulesets/grid/view/ability_demos.hpp"
#include "rulesets/grid/view/forecast.hpp"
#include "rulesets/grid/view/orders.hpp"
#include "rulesets/grid/view/panels.hpp"
#include "rulesets/grid/view/projection.hpp"
#include "rulesets/gridless/view/orders.hpp"
#include "support/battles.hpp"
#include "view/battle/timeline.hpp"

namespace sortie::testing {
namespace {

using gridless::metre;

constexpr const char* open_ground = ".....\n.....\n.....\n.....";
constexpr ui::Rect stage{100, 50, 800, 600};

TEST(BoardProjection, EveryCornerOfACellPicksThatCell) {
    grid::Board board;
    board.width = 16;
    board.height = 3;
    const grid::BoardProjection view(board, stage);
    board.for_each_cell([&](grid::Cell cell) {
        for (const ui::Vec2 corner : view.top_of(cell, 0.95F)) {
            EXPECT_TRUE(view.cell_at(corner) == cell);
            EXPECT_TRUE(stage.contains(corner));
        }
    });
    EXPECT_FALSE(view.cell_at(view.to_screen(grid::Cell{16, 0})));
}

TEST(Forecast, AThreatFollowsAPushedEnemy) {
    GridMatch match = grid_battle(
        open_ground,
        {"me hero squad a1", "foe gunner enemy b1", "load crate neutral b2", "ally dummy enemy c2"},
        "[ai]\nsquad_damage = 0");
    ASSERT_TRUE(threats_on_ending(match.scenario(), match.state()).at(0).target ==
                grid::Cell(1, 1));
    play(match, {"attack me shove east"});
    const grid::Threat threat = threats_on_ending(match.scenario(), match.state()).at(0);
    EXPECT_TRUE(threat.target == grid::Cell(2, 1));
    EXPECT_EQ(forecasts_text(match.scenario(), threat.forecasts), "Dummy destroyed");
}

TEST(Forecast, NamesEachCauseOfDamageButAPlainHit) {
    GridMatch match = grid_battle("..#\n...", {"me hero squad a1", "foe dummy enemy b1"});
    const auto events = *match.act(grid::Attack{PieceId(0), {AbilityId(0), grid::Dir::east, {}}});
    EXPECT_EQ(forecasts_text(match.scenario(), forecasts_of(events)), "Dummy −2 (hit, bump)");
}

TEST(Forecast, AnEnemyReachesWhatItCanHitFromWhereItCanWalk) {
    // Walled into the top row, a ripper's 3 steps take it to d1, from where it bites e1.
    const auto pack = *shipped_pack("convoy").as<grid::GridPack>();
    grid::Scenario scenario{pack.content, {}};
    scenario.setup.board.width = 7;
    scenario.setup.board.height = 2;
    for (int x = 0; x < 7; ++x) scenario.setup.board.rock.insert({x, 1});
    const UnitId ripper(*find_by_id("unit", pack.content.units, "ripper"));
    scenario.setup.pieces = {{"rip", ripper, grid::Side::enemy, {0, 0}}};
    const grid::State state = start(scenario);
    const grid::EnemyReach reach = reach_of(scenario, state, state.get(PieceId(0)));
    EXPECT_THAT(grid::cell_names(reach.moves), ::testing::ElementsAre("b1", "c1", "d1"));
    EXPECT_THAT(grid::cell_names(reach.strikes), ::testing::ElementsAre("b1", "c1", "d1", "e1"));
}

/// Whether the event is one that an effect with this verb makes.
bool shows(grid::Verb verb, const grid::Event& event) {
    using grid::Verb;
    if (verb == Verb::hit) return std::holds_alternative<grid::Damaged>(event);
    if (verb == Verb::swap) return std::holds_alternative<grid::Swapped>(event);
    if (verb == Verb::repair) return std::holds_alternative<grid::Repaired>(event);
    if (verb == Verb::summon) return std::holds_alternative<grid::Summoned>(event);
    if (verb == Verb::turn) return std::holds_alternative<grid::Altered>(event);
    if (verb == Verb::shield || verb == Verb::freeze || verb == Verb::apply)
        return std::holds_alternative<grid::StatusChanged>(event);
    return verb >= Verb::ignite ? std::holds_alternative<grid::TileChanged>(event)
                                : std::holds_alternative<grid::Displaced>(event);
}

TEST(DemoPlayer, ShowsEveryEffectOfEveryShippedAbilityForEitherSide) {
    const grid::Content content = convoy("dry-gulch").scenario().content;
    for (std::size_t i = 0; i < 2 * content.abilities.size(); ++i) {
        const grid::Ability& ability = content.abilities[i / 2];
        const grid::Side side = i % 2 == 0 ? grid::Side::squad : grid::Side::enemy;
        const auto demos = ability_demos_of(content, UnitId(0), side, {AbilityId(i / 2)});
        std::vector<grid::Event> events;
        for (const auto& demo : demos)
            events.insert(events.end(), demo.events.begin(), demo.events.end());
        for (const grid::Effect& effect : ability.effects) {
            const bool does_nothing =
                (effect.verb == grid::Verb::hit && effect.amount.fixed == 0) ||
                (effect.verb == grid::Verb::push && effect.way == grid::PushKind::none) ||
                // The squad has no announced attack, and an `if` may be for enemies only.
                (side == grid::Side::enemy &&
                 (effect.verb == grid::Verb::turn || !effect.condition.empty()));
            const auto is_shown = [&](const grid::Event& event) {
                return shows(effect.verb, event);
            };
            EXPECT_TRUE(does_nothing || std::any_of(events.begin(), events.end(), is_shown))
                << ability.id << " " << keyword(effect.verb);
        }
    }
}

TEST(DemoPlayer, FindsSomethingToAimAtForEveryAbilityOfTheCookbook) {
    const grid::Content content = shipped_pack("cookbook").as<grid::GridPack>()->content;
    for (std::size_t i = 0; i < content.abilities.size(); ++i) {
        EXPECT_FALSE(
            ability_demos_of(content, UnitId(0), grid::Side::squad, {AbilityId(i)}).empty())
            << content.abilities[i].id;
    }
}

const std::string leader_rules = R"(opening_plan = false
[traits.command]
modifiers = [{ stat = "damage", add = 1, to = "allies", within = 1 }]
[units.captain]
hp = 3
traits = ["command"]
[tiles.ice]
letter = "i"
triggers = [{ on = "stop", effects = [{ do = "push", way = "onward" }] }]
)";

TEST(Inspector, NamesAnAuraOnThePiecesThatItReaches) {
    const GridMatch match = grid_battle(
        "....\n....",
        {"boss captain squad a1", "near hero squad b1", "far hero squad d1", "foe dummy enemy d2"},
        leader_rules);
    const auto mentions = [&](grid::Cell cell) {
        const InspectorCard card = about_cell(match.scenario(), match.state(), cell);
        return std::count_if(card.paragraphs.begin(), card.paragraphs.end(), [](const auto& each) {
            return each.text == "Command, from Captain: +1 damage.";
        });
    };
    EXPECT_EQ(mentions({1, 0}), 1);
    EXPECT_EQ(mentions({3, 0}), 0);
}

TEST(Forecast, NamesTheRuleThatMovesAPiece) {
    GridMatch match =
        grid_battle(".i.\n...", {"me hero squad a1", "foe dummy enemy c2"}, leader_rules);
    const auto events = *match.act(grid::Move{PieceId(0), {1, 0}});
    EXPECT_EQ(forecasts_text(match.scenario(), forecasts_of(events)), "Hero pushed (ice)");
}

TEST(GridOrders, AClickAfterAMoveSelectsASquadmateUnlessTheAttackWasChosen) {
    GridMatch match =
        grid_battle(open_ground, {"me hero squad a1", "pal hero squad c1", "foe dummy enemy b2"});
    grid::GridOrders orders(match.scenario(), match.state());
    orders.choose(PieceId(0));
    const auto move = orders.action_at({1, 0});
    ASSERT_TRUE(move && match.act(*move));
    orders.follow(move);
    EXPECT_TRUE(orders.action_at({1, 1}));
    EXPECT_FALSE(orders.action_at({2, 0}));
    orders.toggle_ability(0);
    EXPECT_TRUE(orders.action_at({2, 0}));
}

TEST(GridlessOrders, APointBeyondReachOffersTheFarthestOnItsLine) {
    const GridlessMatch match = quarry_beacon();
    const gridless::ArenaProjection view(match.scenario().setup.arena, stage);
    const gridless::GridlessOrders orders(match.scenario(), match.state());
    // From (2, 6), (8, 1.5) is 7.5 m away along a 3-4-5 triangle.
    const gridless::PlannedMove* course = orders.move_to(view, view.to_screen(ui::Vec2{8, 1.5F}));
    ASSERT_NE(course, nullptr);
    EXPECT_TRUE(course->beyond);
    EXPECT_TRUE(course->move.to == gridless::Point({5'200'000, 3'600'000}));
    EXPECT_EQ(gridless::metres_text(4 * metre + 1), "4.01 m");
}

TEST(Timeline, PlaysOneEventAtATime) {
    GridMatch match = grid_battle(open_ground, {"me hero squad a1", "foe dummy enemy b1"});
    Timeline<grid::Rules> timeline(match.scenario());
    const grid::State before = match.state();
    timeline.play(before,
                  *match.act(grid::Attack{PieceId(0), {AbilityId(0), grid::Dir::east, {}}}));
    const auto one_second_each = [](const grid::Event&) { return 1.0F; };

    timeline.advance(2.5F, one_second_each);
    EXPECT_NE(timeline.showing<grid::Displaced>(), nullptr);
    EXPECT_FLOAT_EQ(timeline.progress(), 0.5F);
    EXPECT_EQ(timeline.scene().get(PieceId(1)).hp, 2);
    EXPECT_TRUE(timeline.scene().get(PieceId(1)).at == grid::Cell(1, 0));

    timeline.advance(0.5F, one_second_each);
    EXPECT_FALSE(timeline.is_playing());
    EXPECT_TRUE(timeline.scene() == match.state());
}

}  // namespace
}  // namespace sortie::testing
