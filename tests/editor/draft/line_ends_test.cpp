#include "editor/draft/drafts.hpp"

namespace sortie::testing {
namespace {

std::string after_typing(const std::string& bytes, const std::string& text) {
    return after_edit(bytes, [&](auto& draft) { return draft.replace_text(0, text); });
}

TEST(DraftEncoding, KeepsEachLinesEndAndGivesNewOnesTheCommonest) {
    EXPECT_EQ(after_set("\xef\xbb\xbf[t]\r\na = 1\nb = 2\rc = 3\r\n", "t", "{a=4, b=2, c=5, d=6}"),
              "\xef\xbb\xbf[t]\r\na = 4\nb = 2\rc = 5\r\nd = 6\r\n");
    EXPECT_EQ(after_set("m = '''\r\n..\n..\r\n'''\r\n", "m", R"(".O\n..\n##\n")"),
              "m = '''\r\n.O\n..\r\n##\r\n'''\r\n");
    EXPECT_EQ(after_erase("a = 1\rb = 2\n\nc = 3\n", "b"), "a = 1\r\r\nc = 3\n");
}

TEST(DraftEncoding, HoldsForFreeEditingToo) {
    EXPECT_EQ(after_typing("a = 1\r\nb = 2\nc = 3\r\n", "a = [\nb = 2\nc = 4\nd\n"),
              "a = [\r\nb = 2\nc = 4\r\nd\r\n");
}

TEST(DraftEncoding, AFileThatIsNotUtf8IsNeverWrittenTo) {
    EXPECT_EQ(after_typing("a = '\xe9'", "a = 'e'"), "bad-edit");
    EXPECT_EQ(after_set("a = '\xe9'\nb = 1\n", "b", "2"), "syntax-error");
}

}  // namespace
}  // namespace sortie::testing
