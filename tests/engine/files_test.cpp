#include "storage/files.hpp"

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(AtomicFile, WritesThroughALinkEvenIfItsFileIsNotThereYet) {
    const ScratchFolder folder;
    folder.write("saves/other", "");
    std::filesystem::create_symlink("saves/game", folder.path("inner"));
    std::filesystem::create_symlink("inner", folder.path("outer"));
    for (const char* bytes : {"first", "second"}) {
        EXPECT_FALSE(write_file_atomically(folder.path("outer"), bytes));
        EXPECT_EQ(read_file(folder.path("saves/game")), bytes);
    }
    for (const char* link : {"inner", "outer"})
        EXPECT_TRUE(std::filesystem::is_symlink(folder.path(link)));
}

TEST(AtomicFile, ALinkThatLeadsNowhereIsAnErrorAndStays) {
    const ScratchFolder folder;
    std::filesystem::create_symlink("unplugged/game", folder.path("lost"));
    std::filesystem::create_symlink("circle", folder.path("circle"));
    for (const char* link : {"lost", "circle"}) {
        const auto error = write_file_atomically(folder.path(link), "new");
        EXPECT_THAT(error.value_or(Error{}).message, HasSubstr(link));
        EXPECT_TRUE(std::filesystem::is_symlink(folder.path(link)));
    }
}

TEST(AtomicFile, AKillBeforeTheCommitLeavesTheOldFileAndNothingElse) {
    const ScratchFolder folder;
    const std::string path = folder.write("game", "old");
    const auto be_killed = [&] {
        AtomicFile file(path);
        file.append(std::string(megabyte, 'x'));
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(be_killed(), ::testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(read_file(path), "old");
    EXPECT_THAT(folder.names(), ElementsAre("game"));
}

TEST(AtomicFile, WhatAKilledWriterLeftIsSweptAwayOnceItIsOld) {
    const ScratchFolder folder;
    const std::string old = folder.write(".sortie-1-1.tmp", "{");
    std::filesystem::last_write_time(old,
                                     std::filesystem::last_write_time(old) - std::chrono::hours(2));
    folder.write(".sortie-2-1.tmp", "{");
    EXPECT_FALSE(write_file_atomically(folder.path("game"), "new"));
    EXPECT_THAT(folder.names(), ::testing::UnorderedElementsAre("game", ".sortie-2-1.tmp"));
}

TEST(DataFolder, IsClosedToOthersButTheFoldersAboveItAreLeftAsTheyAre) {
    using std::filesystem::perms;
    const ScratchFolder folder;
    folder.write("share/sortie/settings.json", "");
    for (const char* open : {"share", "share/sortie"})
        std::filesystem::permissions(folder.path(open), perms::all);
    const auto make_drafts = [&] {
        setenv("XDG_DATA_HOME", folder.path("share").c_str(), 1);
        std::_Exit(make_private_folder(data_folder() + "/a/b") ? 1 : 0);
    };
    EXPECT_EXIT(make_drafts(), ::testing::ExitedWithCode(0), "");
    for (const char* own : {"share/sortie", "share/sortie/a", "share/sortie/a/b"})
        EXPECT_EQ(std::filesystem::status(folder.path(own)).permissions(), perms::owner_all) << own;
    EXPECT_EQ(std::filesystem::status(folder.path("share")).permissions(), perms::all);
    EXPECT_TRUE(make_private_folder(folder.path("share/sortie/settings.json")));
}

}  // namespace
}  // namespace sortie::testing
