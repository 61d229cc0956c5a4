#include "schema/excerpts.hpp"

#include <gmock/gmock.h>

namespace sortie::testing {
namespace {

Place at(int line, int column) {
    return {std::make_shared<const std::string>("a.toml"), line, column};
}

std::string excerpt(const std::string& text, int line, int column) {
    Excerpts excerpts;
    excerpts.add("a.toml", text);
    return excerpts.of(at(line, column));
}

TEST(Excerpts, ShowTheLineWithACaretInAnyOrder) {
    Excerpts excerpts;
    excerpts.add("a.toml", "hp = 0\nmove = far\n");
    EXPECT_EQ(excerpts.with_message({at(2, 8), "no"}, "warning"),
              "a.toml:2:8: warning: no\n"
              "    2 | move = far\n"
              "      |        ^\n");
    EXPECT_EQ(excerpts.of(at(1, 1)), "    1 | hp = 0\n      | ^\n");
    EXPECT_EQ(excerpts.of(at(9, 1)), "");
}

TEST(Excerpts, TheCaretAllowsForTabsAndWideOrCombiningLetters) {
    EXPECT_EQ(excerpt("a\tb", 1, 3), "    1 | a   b\n      |     ^\n");
    EXPECT_EQ(excerpt("戦車 x", 1, 4), "    1 | 戦車 x\n      |      ^\n");
    EXPECT_EQ(excerpt("e\u0301 x", 1, 4), "    1 | e\u0301 x\n      |   ^\n");
}

TEST(Excerpts, ControlCharactersDoNotReachTheTerminal) {
    EXPECT_EQ(excerpt("\x1b[2J", 1, 2), "    1 | \\x1b[2J\n      |     ^\n");
}

TEST(Excerpts, ALongLineIsCutAroundTheCaret) {
    const std::string shown =
        excerpt(std::string(5000, 'a') + "X" + std::string(5000, 'b'), 1, 5001);
    const std::size_t second_line = shown.find('\n') + 1;
    EXPECT_LT(second_line, 120U);
    EXPECT_EQ(shown.find('^') - second_line, shown.find('X'));
}

}  // namespace
}  // namespace sortie::testing
