#include "editor/draft/drafts.hpp"

namespace sortie::testing {
namespace {

std::string after_rename(const std::string& text, const std::string& path, const std::string& key) {
    return after_edit(text, [&](auto& draft) { return draft.rename(keys(path), key); });
}

std::string after_duplicate(const std::string& text, const std::string& path,
                            const std::string& key) {
    return after_edit(text, [&](auto& draft) { return draft.duplicate(keys(path), key); });
}

std::string after_move(const std::string& text, std::size_t from, std::size_t to) {
    return after_edit(text, [&](auto& draft) { return draft.move(keys("a"), from, to); });
}

TEST(DraftErase, TakesAKeysLineAndLeavesTheCommentAbove) {
    EXPECT_EQ(after_erase("[a]\n# stats\nb = 1 # B\nc = 2\n", "a.b"), "[a]\n# stats\nc = 2\n");
    EXPECT_EQ(after_erase("a = 1\nb = 2", "b"), "a = 1");
    EXPECT_EQ(after_erase("a = 1\n", "b"), "bad-edit");
    EXPECT_EQ(after_erase("a = 1\n", ""), "bad-edit");
}

TEST(DraftErase, KeepsCommasRight) {
    EXPECT_EQ(after_erase("a = [1, 2, 3]", "a.0"), "a = [2, 3]");
    EXPECT_EQ(after_erase("a = [ 1, 2, 3 ]", "a.2"), "a = [ 1, 2 ]");
    EXPECT_EQ(after_erase("a = [1, 2, # c\n  3]", "a.1"), "a = [1, # c\n  3]");
    EXPECT_EQ(after_erase("a = [\n  1, # A\n  2 # B\n]", "a.1"), "a = [\n  1 # A\n]");
    EXPECT_EQ(after_erase("a = [\n  1,\n]", "a.0"), "a = []");
    EXPECT_EQ(after_erase("a = { b.x = 1, c = 2, b.y = 3 }", "a.b"), "a = { c = 2 }");
}

TEST(DraftErase, TakesATableWithItsSubtablesAndComments) {
    EXPECT_EQ(after_erase("# top\n\n# on b\n[a.b]\nx = 1\n\n# on c\n[a.c]\n\n[[a.b.d]]\n", "a.b"),
              "# top\n\n# on c\n[a.c]\n");
    EXPECT_EQ(after_erase("[a.b]\n\n[a.c]\n", "a.b"), "[a.c]\n");
    EXPECT_EQ(after_erase("[a]\n# on b\nb = { x = 1 }\nc = 1\n", "a.b"), "[a]\nc = 1\n");
    EXPECT_EQ(after_erase("map = '''\n# .\n# .'''\n[a]\n", "a"), "map = '''\n# .\n# .'''\n");
}

TEST(DraftErase, LeavesWhatHeldTheValue) {
    EXPECT_EQ(after_erase("[a.b]\nc.d = 1\n", "a.b.c.d"), "[a.b]\nc = {}\n");
    EXPECT_EQ(after_erase("[a.b]\n\n[[a.b.c]]\n", "a.b.c.0"), "[a.b]\nc = []\n");
    EXPECT_EQ(after_erase("a.b.c = 1\n", "a.b.c"), "[a.b]\n");
    EXPECT_EQ(after_erase("x = 1\n\n[a.b]\n", "a.b"), "x = 1\n");
}

TEST(DraftRename, ChangesEveryMentionAndKeepsItsQuotes) {
    EXPECT_EQ(
        after_rename("[a]\nb.x = 1\n'b'.y = 'b'\n[a.\"b\".z]\n[[ a.b.l ]]\n[b]\n", "a.B", "c"),
        "[a]\nc.x = 1\n'c'.y = 'b'\n[a.\"c\".z]\n[[ a.c.l ]]\n[b]\n");
    EXPECT_EQ(after_rename("a = [{ b = 1 }]", "a.0.b", "c.d"), "a = [{ \"c.d\" = 1 }]");
}

TEST(DraftRename, RefusesATakenKeyButNotItsOwn) {
    EXPECT_EQ(after_rename("a = 1\nb = 2\n", "a", "B"), "key-taken");
    EXPECT_EQ(after_rename("a = 1\nb = 2\n", "a", "A"), "A = 1\nb = 2\n");
    EXPECT_EQ(after_rename("a = 1\n", "a", " "), "bad-edit");
    EXPECT_EQ(after_rename("a = [1]\n", "a.0", "b"), "bad-edit");
    EXPECT_EQ(after_rename("[u.a]\n[u.A]\n", "u.A", "b"), "[u.a]\n[u.b]\n");
}

TEST(DraftDuplicate, CopiesAnEntryWithItsComments) {
    EXPECT_EQ(
        after_duplicate("# on b\n[a.b]\nx = 1 # X\n\n[a.b.y]\n\n[a.z]\n", "a.b", "c"),
        "# on b\n[a.b]\nx = 1 # X\n\n[a.b.y]\n\n# on b\n[a.c]\nx = 1 # X\n\n[a.c.y]\n\n[a.z]\n");
    EXPECT_EQ(after_duplicate("[a]\nb.x = 1\nb.y = 2\nz = 3", "a.b", "c"),
              "[a]\nb.x = 1\nb.y = 2\nc.x = 1\nc.y = 2\nz = 3");
    EXPECT_EQ(after_duplicate("a = { b = {x=1}, z = 3 }", "a.b", "c"),
              "a = { b = {x=1}, c = {x=1}, z = 3 }");
    EXPECT_EQ(after_duplicate("[a.b]\n", "a.b", "B"), "key-taken");
}

TEST(DraftMove, CarriesCommentsAlong) {
    EXPECT_EQ(after_move("a = [1, 'b', 3.0]", 2, 0), "a = [3.0, 1, 'b']");
    EXPECT_EQ(after_move("a = [\n  # first\n  1, # A\n  2,\n  3 # C\n]", 0, 2),
              "a = [\n  2,\n  3, # C\n  # first\n  1 # A\n]");
    EXPECT_EQ(after_move("# one\n[[a]]\nx = 1\n[a.y]\n\n[[a]]\nx = 2\n", 0, 1),
              "[[a]]\nx = 2\n\n# one\n[[a]]\nx = 1\n[a.y]\n");
    EXPECT_EQ(after_move("a = [1]", 0, 1), "bad-edit");
    EXPECT_EQ(after_move("a = { b = 1 }", 0, 0), "bad-edit");
}

}  // namespace
}  // namespace sortie::testing
