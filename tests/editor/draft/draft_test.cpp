#include <filesystem>

#include "base/characters.hpp"
#include "editor/draft/drafts.hpp"
#include "storage/folder_lock.hpp"

namespace sortie::testing {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

class DraftOfFolder : public ::testing::Test {
protected:
    std::string text(std::size_t file) const { return draft.source().files.at(file).text; }
    Draft reopened() const { return open_draft(folder.path("pack")); }
    void set(const std::string& path, const std::string& value) {
        must(draft.set(keys(path), toml_value(value)));
    }

    ScratchFolder folder;
    std::string first = folder.write("pack/a.toml", "[units.a]\nhp = 1\n");
    std::string second = folder.write("pack/b.toml", "[Units.b]\r\nhp = 2\r\n");
    std::string heading = folder.write("pack/pack.toml", "format = 1\n");
    std::string drafts = folder.path("data/drafts");
    Draft draft = reopened();
};

TEST(DraftOpen, RefusesAShippedOrMissingPack) {
    const auto shipped = Draft::open("convoy");
    ASSERT_FALSE(shipped);
    EXPECT_NE(shipped.error().message.find("`sortie new`"), std::string::npos);
    EXPECT_EQ(Draft::open("no-such-pack").error().code, "no-pack");
}

TEST_F(DraftOfFolder, EditsTheFileThatHoldsTheEntryOrTheLastOfItsKind) {
    set("units.a.move", "3");
    set("units.c.hp", "4");
    set("ai.kill", "5");
    EXPECT_EQ(text(0), "[units.a]\nhp = 1\nmove = 3\n");
    EXPECT_EQ(text(1), "[Units.b]\nhp = 2\n\n[Units.c]\nhp = 4\n");
    EXPECT_EQ(text(2), "format = 1\n\n[ai]\nkill = 5\n");
    EXPECT_EQ(code_of(draft.rename(keys("units.a"), "B")), "key-taken");
    EXPECT_EQ(draft.saved_source().files[0].text, "[units.a]\nhp = 1\n");
}

TEST_F(DraftOfFolder, EditsATableInAllOfItsFilesOrInNone) {
    const auto revision = draft.revision();
    EXPECT_EQ(code_of(draft.set(keys("units"), toml_value("{ a.hp = 7, b = {k = 1, K = 2} }"))),
              "bad-edit");
    EXPECT_EQ(draft.revision(), revision);
    set("units", "{ b.hp = 7 }");
    EXPECT_EQ(text(0) + "|" + text(1), "|[Units.b]\nhp = 7\n");
    draft.roll_back();
    must(draft.rename(keys("units"), "u"));
    EXPECT_EQ(text(0) + text(1), "[u.a]\nhp = 1\n[u.b]\nhp = 2\n");
}

TEST_F(DraftOfFolder, WorksAroundASyntaxError) {
    folder.write("pack/a.toml", "[units.lost]\nhp = \n");
    draft = reopened();
    set("units.b.hp", "3");
    set("units.new.hp", "3");
    EXPECT_EQ(code_of(draft.set(keys("units.lost.hp"), toml_value("1"))), "syntax-error");
    EXPECT_EQ(code_of(draft.rename(keys("units.b"), "lost")), "syntax-error");
    must(draft.replace_text(0, "[units.lost]\nhp = 8\n"));
    EXPECT_EQ(find_node(draft.root(), keys("units.lost.hp"))->text, "8");
    EXPECT_EQ(code_of(draft.replace_text(3, "")), "bad-edit");
}

TEST_F(DraftOfFolder, UndoesAllEditsSinceACommitAsOne) {
    set("units.a.hp", "1");
    draft.commit("Nothing");
    EXPECT_EQ(draft.undo_label(), "");
    set("units.a.hp", "5");
    set("units.b.hp", "6");
    draft.commit("Both");
    set("units.a.hp", "7");
    const auto revision = draft.revision();
    EXPECT_TRUE(draft.undo());
    EXPECT_GT(draft.revision(), revision);
    EXPECT_EQ(draft.undo_label(), "Both");
    EXPECT_TRUE(draft.undo());
    EXPECT_FALSE(draft.is_dirty());
    EXPECT_FALSE(draft.undo());

    set("units.a.hp", "9");
    EXPECT_FALSE(draft.redo());
    draft.roll_back();
    EXPECT_EQ(draft.redo_label(), "Both");
    EXPECT_TRUE(draft.redo());
    EXPECT_EQ(text(0), "[units.a]\nhp = 5\n");
    set("units.a.hp", "9");
    draft.commit("Other");
    EXPECT_EQ(draft.redo_label(), "");
}

TEST_F(DraftOfFolder, SavesOnlyEditedFilesAndKeepsLinksAndPermissions) {
    const std::string real = folder.path("real.toml");
    fs::rename(first, real);
    fs::create_symlink(real, first);
    fs::permissions(second, fs::perms::owner_all);
    folder.write("pack/pack.toml", "format = 2\n");
    set("units.a.hp", "5");
    set("units.b.hp", "6");
    must(draft.save());
    EXPECT_FALSE(draft.is_dirty());
    EXPECT_TRUE(fs::is_symlink(first));
    EXPECT_EQ(read_file(real) + read_file(second), "[units.a]\nhp = 5\n[Units.b]\r\nhp = 6\r\n");
    EXPECT_EQ(fs::status(second).permissions(), fs::perms::owner_all);
    EXPECT_EQ(draft.changed_on_disk(), Paths{heading});
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path("pack")), {}), 3);
}

TEST_F(DraftOfFolder, NeverOverwritesAnotherEditorSilently) {
    Draft other = reopened();
    must(other.set(keys("units.b.hp"), toml_value("9")));
    must(other.save());
    set("units.a.hp", "5");
    set("units.b.hp", "6");
    EXPECT_EQ(code_of(draft.save()), "changed-on-disk");
    EXPECT_EQ(read_file(first), "[units.a]\nhp = 1\n");
    {
        const FolderLock saving(folder.path("pack"));
        EXPECT_EQ(code_of(draft.save(Draft::Clash::overwrite)), "busy");
    }
    must(draft.save(Draft::Clash::overwrite));
    EXPECT_EQ(read_file(second + ".theirs"), "[Units.b]\r\nhp = 9\r\n");
    EXPECT_EQ(reopened().source().files.size(), 3U);
    EXPECT_EQ(other.changed_on_disk(), (Paths{first, second}));
}

TEST_F(DraftOfFolder, ReloadsAsAStepAndSparesEdits) {
    set("units.a.hp", "5");
    folder.write("pack/a.toml", "[units.a]\nhp = 2\n");
    fs::remove(second);
    const std::string added = folder.write("pack/c.toml", "[units.c]\n");
    EXPECT_EQ(draft.changed_on_disk(), (Paths{first, second, added}));
    must(draft.take_from_disk(false));
    EXPECT_EQ(text(0) + text(1), "[units.a]\nhp = 5\n[units.c]\n");
    EXPECT_EQ(draft.changed_on_disk(), Paths{first});
    must(draft.take_from_disk(true));
    EXPECT_FALSE(draft.is_dirty());

    EXPECT_TRUE(draft.undo() && draft.undo());
    EXPECT_EQ(draft.changed_on_disk(), (Paths{first, second, added}));
    EXPECT_EQ(code_of(draft.save()), "changed-on-disk");
    must(draft.save(Draft::Clash::overwrite));
    EXPECT_EQ(draft.changed_on_disk(), Paths{});
    EXPECT_EQ(read_file(second), "[Units.b]\r\nhp = 2\r\n");
    EXPECT_FALSE(fs::exists(added));
    EXPECT_EQ(read_file(added + ".theirs"), "[units.c]\n");
}

TEST_F(DraftOfFolder, FinishesASaveThatStoppedBetweenRenames) {
    const auto bytes = [](const char* text) { return std::make_shared<const std::string>(text); };
    folder.write("pack/.sortie-saving",
                 edit::work_bytes({{"a.toml", bytes("old"), bytes("[units.a]\nhp = 1\n")},
                                   {"pack.toml", bytes("format = 1\n"), bytes("x = 1")}}));
    draft = reopened();
    EXPECT_TRUE(draft.is_dirty());
    must(draft.save());
    EXPECT_EQ(read_file(heading), "x = 1");
    EXPECT_FALSE(fs::exists(folder.path("pack/.sortie-saving")));

    folder.write("pack/.sortie-saving",
                 edit::work_bytes({{"../outside.toml", nullptr, bytes("x = 1")}}));
    EXPECT_FALSE(reopened().is_dirty());
}

TEST_F(DraftOfFolder, RecoversUnsavedWorkByAnyPath) {
    set("units.b.hp", "6");
    must(draft.keep_recovery(drafts));
    draft = open_draft(folder.path("data/../pack/"));
    must(draft.keep_recovery(drafts));
    ASSERT_TRUE(draft.has_recovery(drafts));
    must(draft.recover(drafts));
    EXPECT_EQ(draft.undo_label(), "Recover unsaved work");
    must(draft.save());
    EXPECT_EQ(read_file(second), "[Units.b]\r\nhp = 6\r\n");
    must(draft.keep_recovery(drafts));
    EXPECT_FALSE(draft.has_recovery(drafts));
    EXPECT_EQ(code_of(draft.recover(drafts)), "no-recovery");
}

TEST_F(DraftOfFolder, KnowsWhatChangedOnDiskSinceTheCrash) {
    set("units.a.hp", "5");
    must(draft.keep_recovery(drafts));
    folder.write("pack/a.toml", "[units.a]\nhp = 2\n");
    for (int crash = 0; crash < 2; ++crash) {
        draft = reopened();
        must(draft.recover(drafts));
        must(draft.keep_recovery(drafts));
        EXPECT_EQ(draft.changed_on_disk(), Paths{first});
        EXPECT_EQ(code_of(draft.save()), "changed-on-disk");
    }
    EXPECT_TRUE(draft.undo());
    EXPECT_FALSE(draft.is_dirty());
    EXPECT_EQ(draft.changed_on_disk(), Paths{});
}

TEST_F(DraftOfFolder, KeepsTheWorkOfTwoEditorsApart) {
    Draft other = reopened();
    must(other.set(keys("units.b.hp"), toml_value("9")));
    must(other.keep_recovery(drafts));
    set("units.a.hp", "5");
    must(draft.keep_recovery(drafts));
    draft.drop_recovery(drafts);
    draft = reopened();
    must(draft.recover(drafts));
    EXPECT_EQ(text(0) + text(1), "[units.a]\nhp = 1\n[Units.b]\nhp = 9\n");
}

TEST_F(DraftOfFolder, RefusesAndLeavesADamagedOrNewerRecovery) {
    set("units.a.hp", "5");
    must(draft.keep_recovery(drafts));
    const std::string name = fs::directory_iterator(drafts)->path().filename().string();
    const std::string sound = read_file(drafts + "/" + name);
    draft = reopened();
    for (const std::string& bytes : {replaced(sound, "hp = 5", "hp = 6"), sound.substr(0, 40),
                                     replaced(sound, "draft 1", "draft 2"), std::string()}) {
        const std::string path = folder.write("data/drafts/" + name, bytes);
        EXPECT_EQ(code_of(draft.recover(drafts)), "bad-recovery");
        must(draft.keep_recovery(drafts));
        EXPECT_EQ(read_file(path), bytes);
        EXPECT_FALSE(draft.is_dirty());
    }
    draft.drop_recovery(drafts);
    EXPECT_FALSE(draft.has_recovery(drafts));
}

}  // namespace
}  // namespace sortie::testing
