#include <fmt/core.h>

#include "apps/game/hidden_game.hpp"
#include "rulesets/grid/view/attack_lines.hpp"
#include "rulesets/grid/view/board_painter.hpp"
#include "rulesets/grid/view/nameplate.hpp"
#include "rulesets/grid/view/stage.hpp"
#include "support/runs.hpp"
#include "ui/legibility.hpp"

// A grid can be read without pointing at anything.

namespace sortie::testing {
namespace {

using grid::Perspective;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

std::string open_square(int side) {
    std::string map;
    for (int row = 0; row < side; ++row)
        map += std::string(static_cast<std::size_t>(side), '.') + "\n";
    return map;
}

/// 48 pieces, shoulder to shoulder, of which 46 are about to hit the next one to the west.
GridMatch packed_board(int side) {
    std::vector<std::string> pieces{"me hero squad a1", "load crate neutral a2"};
    for (int i = 0; i < 46; ++i)
        pieces.push_back(fmt::format("e{} gunner enemy {}{} punch west", i,
                                     static_cast<char>('b' + i % 7), 1 + i / 7));
    return grid_battle(open_square(side), pieces, "opening_plan = false");
}

/// Attacks 1 and 2 both run west along row 1, and 3 is aimed at the second crate.
GridMatch row_of_shots() {
    return grid_battle(open_square(5),
                       {"me hero squad a1", "load crate neutral a5", "more crate neutral c3",
                        "one gunner enemy c1 bolt west", "two glarer enemy e1 glare west",
                        "three gunner enemy d3 punch west"},
                       R"(opening_plan = false
[abilities.glare]
kind = "beam"
damage = 1
[units.glarer]
hp = 3
abilities = ["glare"])");
}

class OnTheBoard : public HiddenGame {
protected:
    static grid::BoardProjection view_of(const GridMatch& match,
                                         Perspective perspective = Perspective::isometric) {
        return grid::GridStage{{{1280, 720}}, perspective}.view_of(match.state().board);
    }

    /// What is written in the room of the piece on this cell.
    std::vector<std::string> plate_at(grid::Cell cell) const {
        const ui::Rect room = view_of(kept()).label_room(grid::centre_of(cell), 1);
        std::vector<std::string> texts;
        for (const platform::Mark& mark : marks()) {
            if (mark.kind == platform::Mark::Kind::text && room.contains(mark.area.centre()))
                texts.push_back(mark.text);
        }
        return texts;
    }

    ui::Vec2 at(const char* cell) const { return player().area_of(cell).centre(); }
    float diagonal() const { return (at("h8") - at("b2")).length(); }

    void expect_plates_apart(const GridMatch& match, Perspective perspective) const {
        const grid::BoardProjection view = view_of(match, perspective);
        std::vector<grid::PieceSprite> sprites;
        for (const grid::Piece& piece : match.state().pieces)
            sprites.push_back(sprite_of(match.scenario(), piece, 0));
        const std::vector<ui::Rect> plates =
            draw_nameplates(window().begin_frame(), view, match.scenario(), sprites,
                            {{}, total_of(threats_on_ending(match.scenario(), match.state()))}, 0);
        ASSERT_EQ(plates.size(), 48U);
        for (std::size_t i = 0; i < plates.size(); ++i) {
            EXPECT_TRUE(view.cell_at(plates[i].centre()) == sprites[i].piece.at) << i;
            for (std::size_t other = 0; other < i; ++other)
                EXPECT_FALSE(plates[i].overlaps(plates[other])) << i << " and " << other;
        }
    }
};

TEST_F(OnTheBoard, EachPlateIsOnItsOwnCellAndOverlapsNoOther) {
    for (const int side : {8, 12, 16}) {
        SCOPED_TRACE(side);
        expect_plates_apart(packed_board(side), Perspective::isometric);
        expect_plates_apart(packed_board(side), Perspective::flat);
    }
}

TEST_F(OnTheBoard, NoTextIsCutOrCoveredInEitherViewAtAnyZoom) {
    for (const int side : {8, 16}) {
        open(packed_board(side));
        for (int view = 0; view < 2; ++view) {
            for (int zoom = 0; zoom < 4; ++zoom) {
                for (const float scale : {1.0F, 3.0F})
                    EXPECT_THAT(ui::text_faults(marks(scale), platform::least_logical_size),
                                IsEmpty())
                        << side << " " << view << " " << zoom;
                click({"zoom-in"});
            }
            player().press(Command::ruler);
        }
    }
}

TEST_F(OnTheBoard, AnAttackerWearsItsNumberAndATargetWearsItsLoss) {
    open(row_of_shots());
    EXPECT_THAT(plate_at({3, 2}), UnorderedElementsAre("B", "3"));
    EXPECT_THAT(plate_at({2, 2}), UnorderedElementsAre("B", "−1"));
    EXPECT_THAT(words(), HasSubstr("Crate B −1"));
    EXPECT_THAT(plate_at({0, 4}), ElementsAre("A"));
    // The bolt and the beam each take 1 from the hero, and the beam passes through the gunner.
    EXPECT_THAT(plate_at({0, 0}), ElementsAre("−2"));
    EXPECT_THAT(plate_at({2, 0}), UnorderedElementsAre("A", "1", "−1"));
}

TEST_F(OnTheBoard, AttacksAlongOneRowKeepApart) {
    const GridMatch match = row_of_shots();
    const auto threats = threats_as_aimed(match.scenario(), match.state());
    for (const Perspective perspective : {Perspective::isometric, Perspective::flat}) {
        const auto lines = attack_lines(view_of(match, perspective), match.scenario(), threats);
        const ui::Path& first = lines.at(0).path;
        const ui::Vec2 across = (first.back() - first.front()).unit().across();
        EXPECT_GT(std::abs((lines.at(1).path.back() - first.back()).dot(across)), 12);
    }
}

TEST_F(OnTheBoard, TheHeadOfAPieceOnTheBackCornerIsClearOfTheTopBar) {
    for (const int side : {2, 4, 6, 8}) {
        const GridMatch match =
            grid_battle(open_square(side), {"me hero squad a1", "foe dummy enemy b2"});
        const grid::BoardProjection view = view_of(match);
        EXPECT_GE(sprite_area(view, sprite_of(match.scenario(), match.state().pieces[0], 0)).y,
                  BattleLayout::bar_height);
    }
}

TEST_F(OnTheBoard, EveryRowAndColumnIsNamed) {
    open(crate_in_danger("d3", 3));
    EXPECT_THAT(words(), HasSubstr("a b c d e f g h 1 2 3 "));
}

TEST_F(OnTheBoard, TheWheelZoomsAboutThePointerADragPansAndRestartUndoesBoth) {
    open(convoy("dry-gulch"));
    const ui::Vec2 before = at("d4");
    const float whole = diagonal();
    player().point_at(before);
    for (int i = 0; i < 2; ++i) app().handle(platform::Scrolled{-1});
    EXPECT_NEAR(diagonal(), 2 * whole, 0.1);
    EXPECT_NEAR((at("d4") - before).length(), 0, 0.1);
    app().handle(platform::PointerMoved{before + ui::Vec2{50, -20}, true});
    EXPECT_NEAR((at("d4") - before - ui::Vec2{50, -20}).length(), 0, 0.1);
    click({"d4", "e4"});
    EXPECT_TRUE(kept().state().pieces[0].at == grid::Cell(4, 3));
    click({"Menu", "Restart", "Restart"});
    EXPECT_NEAR((at("d4") - before).length(), 0, 0.1);
}

TEST_F(OnTheBoard, TheCursorOfKeysAndPadsTakesTheViewAlong) {
    for (const Device device : {Device::keyboard, Device::gamepad}) {
        launch();
        open(packed_board(16));
        player().press(Command::down, device);
        for (int i = 0; i < 3; ++i) player().press(Command::zoom_in, device);
        const ui::Rect stage = BattleLayout{{1280, 720}}.stage();
        EXPECT_FALSE(stage.contains(at("p16")));
        for (int i = 0; i < 15; ++i) {
            player().press(Command::down, device);
            player().press(Command::right, device);
        }
        EXPECT_THAT(words(), HasSubstr("On p16"));
        EXPECT_TRUE(stage.contains(at("p16")));
    }
}

TEST_F(OnTheBoard, TheFlatViewHasNorthAtTheTopCanBePlayedAndIsKept) {
    open(convoy("dry-gulch"));
    click({"flat"});
    EXPECT_EQ(at("a1").y, at("h1").y);
    EXPECT_EQ(at("a1").x, at("a8").x);
    EXPECT_LT(at("a1").y, at("a8").y);
    click({"d4", "e4"});
    EXPECT_TRUE(kept().state().pieces[0].at == grid::Cell(4, 3));
    open(row_of_shots());
    EXPECT_EQ(at("a1").y, at("e1").y);
}

TEST(Facing, APieceGoesOnFacingTheWayThatItAttacked) {
    GridMatch match =
        grid_battle("...\n...", {"me hero squad c1", "foe gunner enemy b1 punch south"},
                    "opening_plan = false");
    grid::Facings facings;
    const auto events = match.act(grid::Attack{PieceId(0), {AbilityId(0), grid::Dir::west, {}}});
    for (const grid::Event& event : *events) turn_by(event, facings);
    const auto facing = [&](std::size_t index) {
        return sprite_of(match.scenario(), match.state().pieces[index], 0, facings).facing;
    };
    EXPECT_TRUE(facing(0) == grid::offset_of(grid::Dir::west));
    EXPECT_TRUE(facing(1) == grid::offset_of(grid::Dir::south));
}

class OnTheRoad : public HiddenGame {
protected:
    void show(const run::Run& run) const {
        app().start_run(run);
        player().settle();
    }
};

TEST_F(OnTheRoad, AChoiceThatWouldBuyNothingSaysSo) {
    const Pack pack = pack_from(replaced(
        read_file(short_run_pack()), R"({ text = "Wait" })",
        R"({ text = "Pay", scrap = -1, cargo = 2 }, { text = "Beg", scrap = 1, cargo = 2 })"));
    const auto world = run::world_of(pack);
    run::Run run(world, set_out(*world, run::SquadId(0), run::DifficultyId(0), 0));
    play(run, {"go 1a", "end", "end", "end", "go 2a"});
    show(run);
    EXPECT_THAT(words(),
                AllOf(HasSubstr("Pay This costs 1 scrap and buys nothing: the cargo is unhurt."),
                      HasSubstr("The HP would be wasted: the cargo is unhurt.")));
}

TEST_F(OnTheRoad, VictoryCountsTheCargoAsTheMapDoes) {
    // Of two wagons with 3 HP each, the crash takes 3.
    run::Run run = short_run();
    play(run, {"go 1a", "end", "end", "end", "go 2a", "choose 1", "go 3a", "choose 2", "go 4a",
               "end", "end"});
    show(run);
    click({"End Turn", "End Anyway"});
    EXPECT_THAT(words(), HasSubstr("with 3 of 6 cargo HP"));
}

}  // namespace
}  // namespace sortie::testing
