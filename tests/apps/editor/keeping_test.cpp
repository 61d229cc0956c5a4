#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>

#include "apps/editor/designer.hpp"
#include "engine/pack_files.hpp"
#include "support/effort.hpp"
#include "support/kills.hpp"
#include "support/yard.hpp"

// Neither the designer's work nor anybody else's is lost.

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

class Keeping : public Designer {
protected:
    void edit_yard() {
        write_outside(yard_pack);
        open();
        click("units.brute");
        type("units.brute.hp", "5");
    }
    void write_outside(const std::string& text) const { folder.write("mön jeu/pack.toml", text); }
    /// Waits for the window of `sortie edit`, and presses these keys in it.
    void press_in_program(Arguments pressed) const {
        server.wait_for_window("^Yard");
        pressed.insert(pressed.begin(), {"mousemove", "640", "20", "key"});
        EXPECT_TRUE(server.xdotool(pressed));
    }
    std::string on_disk() const { return read_file(pack_file("pack.toml")); }

    const std::string mine = replaced(yard_pack, "hp = 2", "hp = 5");
    const std::string theirs = replaced(yard_pack, "turns = 3", "turns = 9");
};

TEST_F(Keeping, AFileThatChangedOnDiskIsOverwrittenOnlyWhenAskedAndIsKept) {
    edit_yard();
    write_outside(theirs);
    key("ctrl+s");
    EXPECT_EQ(on_disk(), theirs);
    click("answer Decide later");
    click("Save");
    EXPECT_EQ(on_disk(), theirs);
    click("answer Save mine");
    EXPECT_EQ(on_disk(), mine);
    EXPECT_EQ(read_file(pack_file("pack.toml.theirs")), theirs);
}

TEST_F(Keeping, TakingTheOtherVersionCanBeUndone) {
    edit_yard();
    write_outside(theirs);
    let_pass(2);
    click("answer Take the other");
    EXPECT_EQ(value("encounters.yard.turns") + value("units.brute.hp"), "92");
    key("ctrl+z");
    EXPECT_EQ(value("encounters.yard.turns") + value("units.brute.hp"), "35");
    EXPECT_EQ(on_disk(), theirs);
}

TEST_F(Keeping, AFileWithoutEditsIsSimplyReadAgain) {
    write_outside(yard_pack);
    open();
    write_outside(theirs);
    let_pass(2);
    EXPECT_EQ(value("encounters.yard.turns"), "9");
    EXPECT_FALSE(project().draft().is_dirty());
}

TEST_F(Keeping, APictureThatAppearsOnDiskMendsItsFault) {
    write_outside(replaced(yard_pack, "hp = 2", "hp = 2\nart = \"brute.svg\""));
    open();
    EXPECT_FALSE(project().is_sound());
    folder.write("mön jeu/brute.svg", read_file(test_file("frozen/workshop-1/art/knight.svg")));
    let_pass(2);
    EXPECT_TRUE(project().is_sound());
}

TEST_F(Keeping, ClosingAsksAboutUnsavedWork) {
    edit_yard();
    ask_to_close();
    click("answer Cancel");
    EXPECT_TRUE(editor().is_open());
    ask_to_close();
    click("answer Throw them away");
    EXPECT_FALSE(editor().is_open());
    EXPECT_EQ(on_disk(), yard_pack);

    edit_yard();
    ask_to_close();
    click("answer Save");
    EXPECT_FALSE(editor().is_open());
    EXPECT_EQ(on_disk(), mine);
}

TEST_F(Keeping, WorkSurvivesTheProgramBeingKilled) {
    write_outside(yard_pack);
    Process program_run({"env", "XDG_DATA_HOME=" + folder.path(), program(), "edit", pack_path()},
                        "", server.display());
    press_in_program({"ctrl+d"});
    wait_until("the work to be kept", [&] {
        std::error_code absent;
        const std::filesystem::directory_iterator files(folder.path("sortie/drafts"), absent);
        return std::any_of(begin(files), end(files),
                           [](const auto& file) { return file.path().extension() == ".draft"; });
    });
    program_run.send_signal(SIGKILL);
    EXPECT_EQ(program_run.wait(), -1);
    EXPECT_EQ(on_disk(), yard_pack);

    open();
    key("Escape");
    EXPECT_EQ(value("encounters.yard-2.turns"), "absent");
    open();
    click("answer Restore");
    click("Save");
    EXPECT_THAT(on_disk(), HasSubstr("[encounters.yard-2]"));
    open();
    EXPECT_FALSE(project().has_lost_work());
}

TEST_F(Keeping, KilledInASaveThePackOpensWithEverySaveBefore) {
    Random random(1);
    for (auto kills = effort(2, 200); kills > 0 && !HasFailure(); --kills) {
        std::filesystem::remove_all(pack_path());
        write_outside(yard_pack);
        Process program_run({program(), "edit", pack_path()}, "", server.display());
        const std::uint64_t finished = random.below(3);
        auto kill = kill_in_a_write(program_run, pack_path(), finished, random);
        // Each save has one more copy of the encounter.
        press_in_program({"ctrl+d", "ctrl+s", "ctrl+d", "ctrl+s", "ctrl+d", "ctrl+s"});
        kill.get();
        ASSERT_EQ(program_run.wait(), -1);

        const auto pack = load_pack(pack_path());
        ASSERT_TRUE(pack) << pack.error().message;
        EXPECT_GE(pack->boards("encounters").size(), 1 + finished);
    }
}

TEST(EditCommand, SaysWhyItCannotOpen) {
    const Finished shipped = run_sortie({"edit", "convoy"});
    EXPECT_EQ(shipped.status, 1);
    EXPECT_THAT(shipped.errors, HasSubstr("sortie new my-game --from convoy"));
    const ScratchFolder folder;
    EXPECT_THAT(run_sortie({"edit", folder.path("none")}).errors, HasSubstr("none"));
    EXPECT_THAT(run_sortie({"edit", folder.write("yard.toml", yard_pack)}).errors,
                HasSubstr("needs a window"));
}

}  // namespace
}  // namespace sortie::testing
