#include "formats/edit/drafts.hpp"
#include "formats/encoding.hpp"

namespace sortie::testing {
namespace {

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit / 256 : unit % 256);
        bytes += static_cast<char>(big_endian ? unit % 256 : unit / 256);
    }
    return bytes;
}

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

TEST(DraftEncoding, KeepsUtf16) {
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(after_set(utf16_bytes(u"\ufeff# 😀\r\na = 'é'\r\n", big_endian), "b", "'車🚚'"),
                  utf16_bytes(u"\ufeff# 😀\r\na = 'é'\r\nb = \"車🚚\"\r\n", big_endian));
        EXPECT_EQ(after_set(utf16_bytes(u"a = 'é'", big_endian) + "!", "a", "'è'"),
                  utf16_bytes(u"a = 'è'", big_endian) + "!");
    }
}

TEST(DraftEncoding, EscapesWhatWindows1252Lacks) {
    EXPECT_EQ(after_set("a = 'x' # \xe9\x81\n", "a", "'€è'"), "a = '\x80\xe8' # \xe9\x81\n");
    EXPECT_EQ(after_set("a = '\xe9'\n", "a", "'é車🚚'"), "a = \"\xe9\\u8ECA\\U0001F69A\"\n");
    // These two bytes would be read as the UTF-8 for é.
    EXPECT_EQ(after_set("a = '\xe9'\n", "a", "'Ã©'"), "a = \"\\u00C3\xa9\"\n");
}

TEST(DraftEncoding, KeepsUtf8ThatWasPastedIntoWindows1252) {
    const std::string bytes = "# \xe9\na = '車'\nb = 1\n";
    EXPECT_EQ(after_set(bytes, "b", "2"), "# \xe9\na = '車'\nb = 2\n");
    EXPECT_EQ(after_typing(bytes, "# é\na = '車'\nb = 2\n"), "# \xe9\na = '車'\nb = 2\n");
}

TEST(DraftEncoding, HoldsForFreeEditingToo) {
    EXPECT_EQ(after_typing("a = 1\r\nb = 2\nc = 3\r\n", "a = [\nb = 2\nc = 4\nd\n"),
              "a = [\r\nb = 2\nc = 4\r\nd\r\n");
    EXPECT_EQ(after_typing("a = \"\xe9\"", "a = \"é車\""), "a = \"\xe9\\u8ECA\"");
    EXPECT_EQ(after_typing("a = '\xe9'", "a = 'é車'"), "bad-edit");
}

}  // namespace
}  // namespace sortie::testing
