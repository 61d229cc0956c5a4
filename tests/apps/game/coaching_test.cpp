#include "apps/game/hidden_game.hpp"
#include "engine/advisor.hpp"
#include "engine/play.hpp"
#include "rulesets/grid/puzzles.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "support/files.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Coaching : public HiddenGame {
protected:
    void give(GridMatch& match, const grid::Action& action) const {
        for (int i = 0; i < 2; ++i) app().handle(platform::RightClicked{});
        const auto place_of = [&](PieceId id) { return place_text(match.state().get(id).at); };
        if (const auto* move = std::get_if<grid::Move>(&action)) {
            click({place_of(move->id), place_text(move->to)});
        } else if (const auto* attack = std::get_if<grid::Attack>(&action)) {
            const grid::Piece from = match.state().get(attack->id);
            click({place_of(attack->id), "Attack 1",
                   place_text(target_cell(match.scenario(), match.state(), from, attack->aim))});
        } else {
            end_turn();
        }
        EXPECT_TRUE(match.act(action));
    }

    void give(GridlessMatch& match, const gridless::Action& action) const {
        if (const auto* move = std::get_if<gridless::Move>(&action)) {
            const ui::Rect arena = player().area_of("Arena");
            const float scale = arena.width / static_cast<float>(match.scenario().setup.arena.x);
            // A player is not exact, and need not be.
            player().click(arena.at(static_cast<float>(move->to.x) * scale - 14,
                                    static_cast<float>(move->to.y) * scale + 9));
        } else if (const auto* shot = std::get_if<gridless::Shoot>(&action)) {
            click({match.scenario().name_of(shot->target)});
        } else if (const auto* attack = std::get_if<gridless::Attack>(&action)) {
            click({match.scenario().name_of(std::get<PieceId>(attack->aim))});
        } else {
            end_turn();
        }
        EXPECT_TRUE(match.act(action));
    }

    void end_turn() const {
        click({"End Turn"});
        if (player().sees("End Anyway")) click({"End Anyway"});
    }

    template <class R>
    void take_lesson(const PackOf<R>& pack, const Lesson<R>& lesson) const {
        const typename R::Scenario scenario{pack.content, lesson};
        Match<R> match(scenario, opponent_for(scenario));
        click({lesson.title()});
        for (const LessonStep& step : lesson.steps) {
            ASSERT_THAT(words(), HasSubstr(app().prompts().filled(step.say).substr(0, 20)))
                << lesson.id;
            EXPECT_THAT(words(), Not(HasSubstr("{")));
            if (!step.action.empty()) {
                give(match, *legal_action(match, step.action));
            } else if (step.target == end_turn_target) {
                player().point_at("End Turn");
            } else if constexpr (std::is_same_v<R, grid::Rules>) {
                player().point_at(
                    place_text(match.state().get(*find_piece(scenario, step.target)).at));
            } else {
                player().point_at(step.target);
            }
        }
        EXPECT_THAT(words(), HasSubstr("Lesson learnt")) << lesson.id;
        EXPECT_EQ(player().sees("Next lesson"), lesson.id != "any-angle") << lesson.id;
        click({"All lessons"});
    }

    Storage storage() const {
        return {{folder_.path(), {platform::is_key_name, platform::is_button_name}}};
    }

    ScratchFolder folder_;
};

TEST_F(Coaching, AHintComesInThreeStepsAndFollowsItsPlan) {
    open(crate_in_danger("a3", 1));
    click({"Hint"});
    EXPECT_THAT(words(), HasSubstr("There is a turn that loses no cargo HP"));
    EXPECT_THAT(words(), Not(HasSubstr("Start with")));
    click({"More"});
    EXPECT_THAT(words(), HasSubstr("Start with Hero."));
    click({"More"});
    EXPECT_THAT(words(), HasSubstr("Next, Hero moves to a2. This plan is proven best."));
    click({"a3", "a2"});
    EXPECT_THAT(words(), HasSubstr("Next, Hero uses punch on Biter at b2."));
    click({"Undo"});
    EXPECT_THAT(words(), Not(HasSubstr("Next,")));
}

TEST_F(Coaching, AHintSaysWhenEveryTurnLosesAndWhenItHasNoProof) {
    open(crate_in_danger("h3", 2));
    click({"Hint"});
    EXPECT_THAT(words(), HasSubstr("It is proven that every turn from here has a loss"));
    open(quarry_beacon());
    click({"Hint"});
    EXPECT_THAT(words(), HasSubstr("there is no proof"));
    click({"More", "More"});
    EXPECT_THAT(words(), HasSubstr("There is no proof that this plan is the best"));
}

TEST_F(Coaching, AGridlessHintCanBeFollowedWithoutAnExactHand) {
    GridlessMatch match = quarry_beacon();
    open(match);
    click({"Hint", "More", "More"});
    const auto owned = advisor_for(match.scenario(), match.state(), Horizon::battle);
    Advisor<gridless::Rules>& advisor = *owned;
    while (!advisor.is_finished()) advisor.advance(1'000);
    ASSERT_FALSE(advisor.advice().plan.empty());
    for (const gridless::Action& action : advisor.advice().plan) give(match, action);
    EXPECT_EQ(state_hash(kept<gridless::Rules>()), state_hash(match));
    EXPECT_THAT(words(), HasSubstr("End the turn now."));
}

TEST_F(Coaching, AReviewComparesATurnWithTheBestAndPracticeChangesNothing) {
    GridMatch match = crate_in_danger("a3", 1);
    open(match);
    end_turn();
    click({"Review"});
    // Of the two crates' 4 HP, doing nothing loses 2, and a punch loses none.
    EXPECT_THAT(words(),
                ::testing::ContainsRegex(
                    "Your turn.*Cargo HP 2.*Better than yours, and proven best.*Cargo HP 4"));

    click({"Try again"});
    EXPECT_THAT(words(), HasSubstr("Practice"));
    for (const char* action : {"move me a2", "attack me punch east", "end"})
        give(match, *legal_action(match, action));
    EXPECT_THAT(words(), HasSubstr("with 4 of 4 cargo HP"));
    EXPECT_EQ(kept().steps().size(), 1U);

    open(match);
    click({"Review"});
    EXPECT_THAT(words(), HasSubstr("Yours is proven best"));
    player().click(player().area_of("Timeline").at(player().area_of("Timeline").width * 0.35F, 20));
    EXPECT_THAT(words(), HasSubstr("Hero moves to a2"));
}

TEST_F(Coaching, AReviewShowsATradeAsATradeAndFindsAMistakeBehindOne) {
    const auto review_of = [&](const std::vector<std::string>& actions) {
        GridMatch match = kill_or_dodge(1);
        play(match, actions);
        open(match);
        click({"Review"});
        return words();
    };
    EXPECT_THAT(review_of({"attack me jab east", "end"}),
                ::testing::AllOf(HasSubstr("A trade"), Not(HasSubstr("Better than yours"))));
    // Beside the dodge this is a trade too, but the same 1 HP would have bought a kill.
    EXPECT_THAT(review_of({"move me b2", "attack me jab south", "end"}),
                ::testing::ContainsRegex("Better than yours.*Squad HP 2 Enemies 1 Enemy HP 3"));
    EXPECT_THAT(review_of({"move me a1", "end"}), HasSubstr("Yours is proven best"));
}

TEST_F(Coaching, AHintInARunPlaysForTheRun) {
    run::Run run = short_run();
    play(run, {"go 1a", "end"});
    app().start_run(std::move(run));
    player().settle();
    click({"Hint", "More", "More"});
    EXPECT_THAT(words(), HasSubstr("the best for winning the run"));
}

TEST_F(Coaching, EveryShippedLessonCanBePlayedAsItSaysAndIsRemembered) {
    launch(storage());
    click({"Learn to play"});
    for (const Pack& pack : app().packs()) {
        with_pack(pack, [&](const auto& each) {
            ASSERT_FALSE(each.lessons.empty());
            for (const auto& lesson : each.lessons) take_lesson(each, lesson);
        });
    }
    launch(storage());
    click({"Learn to play"});
    EXPECT_THAT(words(), ::testing::ContainsRegex("(Done.*){6}"));
}

TEST_F(Coaching, ALessonRefusesAnotherAction) {
    click({"Learn to play", "Push It Aside", "b5"});
    app().handle(platform::Clicked{player().area_of("c5").centre()});
    EXPECT_THAT(words(), HasSubstr("Not yet."));
    EXPECT_THAT(words(), HasSubstr("drive it up beside"));
}

TEST_F(Coaching, APuzzleIsSolvedOnlyWithoutLossAndThenTheNextIsOffered) {
    launch(storage());
    const grid::Puzzle puzzle = *grid::find_puzzle(app().packs().front(), {grid::Grade::easy, 1});
    click({"Puzzles", "Easy 1"});
    player().point_at("End Turn");
    EXPECT_THAT(words(), HasSubstr("This does not solve the puzzle."));
    end_turn();
    EXPECT_THAT(words(), HasSubstr("Not quite"));
    click({"Try again"});
    GridMatch match = grid::match_of(puzzle);
    for (const grid::Action& action : puzzle.solution) give(match, action);
    if (!match.is_over()) end_turn();
    EXPECT_THAT(words(), HasSubstr("Solved"));
    click({"Next puzzle"});
    EXPECT_THAT(words(), HasSubstr("Easy puzzle 2"));

    launch(storage());
    click({"Puzzles"});
    EXPECT_TRUE(player().sees("Easy 2") && player().sees("Medium 1"));
    click({"Puzzle of the day"});
    EXPECT_THAT(words(), HasSubstr("Puzzle of the day In one turn"));
}

TEST_F(Coaching, EndTurnAsksFirstInAPuzzleOnlyWhileItIsUnsolved) {
    const auto end_at_once = [&](const GridMatch& match) {
        grid::Scenario puzzle = match.scenario();
        puzzle.setup.id = "easy-1";
        grid::GridPack pack;
        pack.content = puzzle.content;
        launch({}, {pack});
        open(grid::match_of({puzzle, grid::Grade::easy, {}, 0}));
        click({"End Turn"});
    };
    end_at_once(crate_in_danger("a2", 1));
    EXPECT_TRUE(player().sees("End Anyway"));

    // The Hero is as idle, but the attack falls on an empty cell.
    end_at_once(grid_battle(
        "....\n....",
        {"me hero squad a1", "foe gunner enemy c2 punch north", "load crate neutral d1"},
        "opening_plan = false\nturns = 1"));
    EXPECT_THAT(words(), HasSubstr("Solved"));
}

TEST_F(Coaching, DamagedSettingsGiveTheDefaultsAndANotice) {
    folder_.write(
        "settings.json",
        R"({"sortie": "settings", "format": 1, "large_text": true, "keyboard": {"undo": "Nope"}})");
    launch(storage());
    EXPECT_EQ(app().settings(), Settings());
    EXPECT_THAT(words(), HasSubstr("the default settings apply"));
    EXPECT_THAT(words(), HasSubstr("'Nope'"));
}

}  // namespace
}  // namespace sortie::testing
