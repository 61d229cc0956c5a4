#include <fstream>

#include <gmock/gmock.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

#include "editor/draft/drafts.hpp"
#include "storage/profile.hpp"
#include "support/process.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

/// From here on, what this process mounts is seen by itself and its children alone.
bool take_own_mounts() {
    const std::string user = "0 " + std::to_string(getuid()) + " 1";
    const std::string group = "0 " + std::to_string(getgid()) + " 1";
    if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) return false;
    std::ofstream("/proc/self/setgroups") << "deny";
    std::ofstream("/proc/self/uid_map") << user;
    std::ofstream("/proc/self/gid_map") << group;
    return true;
}

enum class Trouble : bool { full, read_only };

/// A real file system of 1 MB, as permissions would not stop root.
class Disk : public ::testing::TestWithParam<Trouble> {
protected:
    void SetUp() override {
        static const bool may_mount = take_own_mounts();
        if (!may_mount || mount("disk", folder.path().c_str(), "tmpfs", 0, "size=1m") != 0)
            GTEST_SKIP() << "this machine allows no private mounts";
    }
    void TearDown() override { umount2(folder.path().c_str(), MNT_DETACH); }

    void remount(unsigned long flags) const {
        ASSERT_EQ(mount("disk", folder.path().c_str(), "tmpfs", MS_REMOUNT | flags, "size=1m"), 0);
    }
    void start_trouble() const {
        if (GetParam() == Trouble::read_only) return remount(MS_RDONLY);
        std::ofstream(folder.path("ballast")) << std::string(2 * megabyte, 'x');
    }
    void end_trouble() const {
        remount(0);
        unlink(folder.path("ballast").c_str());
    }
    static auto names_the_cause() {
        return HasSubstr(GetParam() == Trouble::full ? "No space left" : "Read-only file system");
    }

    ScratchFolder folder;
};

TEST_P(Disk, TheGameSaysSoAndItsLastSaveStays) {
    const std::string save = folder.path("run.json");
    ASSERT_EQ(
        run_sortie({"play", short_run_pack(), "--text", "--run", "--save", save}, "go 1a\n").status,
        0);
    const std::string before = read_file(save);
    const Arguments go_on{"play", "--text", "--continue", "--save", save};
    start_trouble();
    const Finished troubled = run_sortie(go_on, "end\n");
    EXPECT_NE(troubled.status, 0);
    EXPECT_THAT(troubled.errors, names_the_cause());
    EXPECT_EQ(read_file(save), before);

    end_trouble();
    EXPECT_EQ(run_sortie(go_on, "end\n").status, 0);
    EXPECT_THAT(folder.names(), ::testing::ElementsAre("run.json"));
}

TEST_P(Disk, SettingsStayAndAreSavedOnceItIsOver) {
    const auto is_any = [](std::string_view /*name*/) { return true; };
    const auto stored_volume = [&] {
        return Profile(folder.path(), {is_any, is_any}).settings().volume;
    };
    Profile profile(folder.path(), {is_any, is_any});
    must(profile.change({5}));
    start_trouble();
    EXPECT_THAT(profile.change({10}).value_or(Error{}).message, names_the_cause());
    EXPECT_EQ(stored_volume(), 5);

    end_trouble();
    must(profile.change({10}));
    EXPECT_EQ(stored_volume(), 10);
}

TEST_P(Disk, TheEditorKeepsItsEditsAndTheFilesStay) {
    const std::string first = folder.write("pack.toml", "[units.a]\nhp = 1\n");
    const std::string second = folder.write("more.toml", "[units.b]\nhp = 1\n");
    Draft draft = open_draft(folder.path());
    for (const char* path : {"units.a.hp", "units.b.hp"})
        must(draft.set(keys(path), toml_value("2")));
    start_trouble();
    EXPECT_THAT(draft.save().value_or(Error{}).message, names_the_cause());
    EXPECT_TRUE(draft.is_dirty());
    EXPECT_EQ(read_file(first) + read_file(second), "[units.a]\nhp = 1\n[units.b]\nhp = 1\n");

    end_trouble();
    must(draft.save());
    EXPECT_EQ(read_file(first) + read_file(second), "[units.a]\nhp = 2\n[units.b]\nhp = 2\n");
    EXPECT_THAT(folder.names(), ::testing::UnorderedElementsAre("pack.toml", "more.toml"));
}

INSTANTIATE_TEST_SUITE_P(That, Disk, ::testing::Values(Trouble::full, Trouble::read_only),
                         [](const auto& each) {
                             return each.param == Trouble::full ? "IsFull" : "IsReadOnly";
                         });

}  // namespace
}  // namespace sortie::testing
