#include "editor/draft/drafts.hpp"

namespace sortie::testing {
namespace {

TEST(KeyPath, FindsInAnyCaseAndCountsFromOne) {
    const Node root = toml_value("{ Units = { ram = { list = [4, 5] }, RAM = 1 } }");
    EXPECT_EQ(find_node(root, keys("units.ram.LIST.1"))->text, "5");
    EXPECT_EQ(find_node(root, keys("units.RAM"))->text, "1");
    EXPECT_EQ(find_node(root, {}), &root);
    for (const char* absent : {"units.0", "units.ram.list.2", "units.ram.list.x", "no.such"})
        EXPECT_EQ(find_node(root, keys(absent)), nullptr) << absent;
    EXPECT_EQ(path_text(keys("units.ram.abilities.0")), "units.ram.abilities.1");
}

TEST(DraftSet, ChangesOnlyTheValue) {
    EXPECT_EQ(
        after_set("[ Units . 'ram' ]\n\t\"H\\u0050\"\u00a0=  3   # é\n", "units.RAM.hp", "4.10"),
        "[ Units . 'ram' ]\n\t\"H\\u0050\"\u00a0=  4.10   # é\n");
    EXPECT_EQ(after_set("a.b = {c=1,d.e=2}", "a.b.d.e", "true"), "a.b = {c=1,d.e=true}");
    EXPECT_EQ(after_set("[[a.b]]\nc = 1\n[[a.b]]\nc = 1\n[a.b.d]\ne = 1\n", "a.b.1.d.e", "2"),
              "[[a.b]]\nc = 1\n[[a.b]]\nc = 1\n[a.b.d]\ne = 2\n");
}

TEST(DraftSet, KeepsWhatTheReaderToleratesAsItIsTyped) {
    EXPECT_EQ(after_set("[units.Ёж]\n\u3000hp\u3000= 1\u3000\ncargo = True\n", "units.ёж.hp", "2"),
              "[units.Ёж]\n\u3000hp\u3000= 2\u3000\ncargo = True\n");
    EXPECT_EQ(after_set("seed = 1", "seed", "18446744073709551615"), "seed = 18446744073709551615");
}

TEST(DraftSet, LeavesAnEqualValueAsItIsWritten) {
    const std::string text = "a = { x = [0x10, 3.0, 1_000, 41e-1], Y = '''b''' }\n";
    EXPECT_EQ(after_set(text, "a", "{ y = 'b', x = [16, 3, 1000, 4.10] }"), text);
    EXPECT_EQ(after_set("a = 0.00000001", "a", "0.00000002"), "a = 0.00000002");
}

TEST(DraftSet, AddsAKeyLikeItsNeighbours) {
    EXPECT_EQ(after_set("[a]\n  b = 1 # one\n\n# next\n[c]\n", "a.d", "2"),
              "[a]\n  b = 1 # one\n  d = 2\n\n# next\n[c]\n");
    EXPECT_EQ(after_set("[a]\nb = 1", "a.c d", "2"), "[a]\nb = 1\n\"c d\" = 2");
    EXPECT_EQ(after_set("a . b.c = 1\nz = 1\n", "a.b.d", "2"), "a . b.c = 1\na . b.d = 2\nz = 1\n");
    EXPECT_EQ(after_set("a = { b = 1 }\n", "a.c.d", "2"), "a = { b = 1, c = { d = 2 } }\n");
    EXPECT_EQ(after_set("a = {}\n", "a.b", "2"), "a = { b = 2 }\n");
    EXPECT_EQ(after_set("# on a\n[a]\n", "name", "'x'"), "name = \"x\"\n\n# on a\n[a]\n");
    EXPECT_EQ(after_set("[a.b.c]\n", "a.b.d", "1"), "[a.b]\nd = 1\n\n[a.b.c]\n");
    EXPECT_EQ(after_set("", "format", "1"), "format = 1\n");
}

TEST(DraftSet, WritesNewEntriesLikeTheShippedPacks) {
    EXPECT_EQ(after_set("[Units.a]\nhp = 1\n# move = 2\n\n[ai]\n", "units.b.hp", "2"),
              "[Units.a]\nhp = 1\n# move = 2\n\n[Units.b]\nhp = 2\n\n[ai]\n");
    EXPECT_EQ(after_set("format = 1\n", "ai.kill", "3"), "format = 1\n\n[ai]\nkill = 3\n");
    EXPECT_EQ(
        after_set("format = 1\n", "encounters.e",
                  R"({ map = "..\n.O\n", at = [1, 2], pieces = [{ id = "a", i = { d = 1 } }] })"),
        R"(format = 1

[encounters.e]
map = """
..
.O
"""
at = [1, 2]
pieces = [
  { id = "a", i = { d = 1 } },
]
)");
}

TEST(DraftSet, AppendsToEveryLayoutOfList) {
    EXPECT_EQ(after_set("a = [1, 2]", "a.2", "3"), "a = [1, 2, 3]");
    EXPECT_EQ(after_set("a = [ 1,2, ]", "a.2", "3"), "a = [ 1,2,3, ]");
    EXPECT_EQ(after_set("a = [\n\t1 # one\n]", "a.1", "2"), "a = [\n\t1, # one\n\t2\n]");
    EXPECT_EQ(after_set("a = [\n  1,\n  # end\n]", "a.1", "2"), "a = [\n  1,\n  2,\n  # end\n]");
    EXPECT_EQ(after_set("a = [ # none\n]", "a.0", "1"), "a = [ # none\n  1,\n]");
    EXPECT_EQ(after_set("a = []", "a.0", "{ b = 1 }"), "a = [\n  { b = 1 },\n]");
    EXPECT_EQ(after_set("[t]\n", "t.a.0", "'x'"), "[t]\na = [\"x\"]\n");
    EXPECT_EQ(after_set("[[t.a]]\nb = 1\n\n[u]\n", "t.a.1", "{ b = 2 }"),
              "[[t.a]]\nb = 1\n\n[[t.a]]\nb = 2\n\n[u]\n");
    EXPECT_EQ(after_set("[t]\n[[t.a]]\nb = 1\n", "t.a.1", "2"),
              "[t]\na = [\n  { b = 1 },\n  2,\n]\n");
}

TEST(DraftSet, ChangesOnlyThePartsThatDiffer) {
    EXPECT_EQ(after_set("a = [\n 'w', # W\n 'x', # X\n 'y', # Y\n 'z', # Z\n]", "a",
                        "['x', 'y', 'z', 'new']"),
              "a = [\n 'x', # X\n 'y', # Y\n 'z', # Z\n \"new\",\n]");
    EXPECT_EQ(after_set("[a]\nb=1 # B\nc=2\nd=[1,2] # D\n", "a", "{ e = 5, D = [1, 3], b = 1 }"),
              "[a]\nb=1 # B\nd=[1,3] # D\ne = 5\n");
    EXPECT_EQ(after_set("a = \"\"\"\nx\\u00e9 \\\n   y\nz\"\"\"", "a", R"("Xé y\nZ")"),
              "a = \"\"\"\nX\\u00e9 \\\n   y\nZ\"\"\"");
}

TEST(DraftSet, KeepsTheQuotesWhileTheyCanHoldTheText) {
    EXPECT_EQ(after_set("a = 'x'", "a", R"('y\z')"), R"(a = 'y\z')");
    EXPECT_EQ(after_set("a = 'x'", "a", R"("it's")"), R"(a = "it's")");
    EXPECT_EQ(after_set("a = '''\nx\n'''", "a", R"("y'\n")"), "a = '''\ny'\n'''");
    EXPECT_EQ(after_set("a = '''x'''", "a", R"("\ny")"), "a = '''\n\ny'''");
    EXPECT_EQ(after_set(R"(a = "x")", "a", R"("x\ny")"), "a = \"\"\"\nx\ny\"\"\"");
    EXPECT_EQ(after_set(R"(a = "x\n")", "a", R"("x\ny")"), R"(a = "x\ny")");
    EXPECT_EQ(after_set(R"(a = """x""")", "a", R"('x"""y')"), R"(a = """x""\"y""")");
    EXPECT_EQ(after_set(R"(a = "")", "a", R"("\r\u0001\"")"), R"(a = "\r\u0001\"")");
}

TEST(DraftSet, RefusesWhatItCannotWrite) {
    const std::string text = "a = [1]\nb = 2\n";
    for (const char* path : {"", "a.2", "a.x", "b.c", "b.0", "c.1", "0"})
        EXPECT_EQ(after_set(text, path, "3"), "bad-edit") << path;
    EXPECT_EQ(after_set(text, "b", "{ k = 1, K = 2 }"), "bad-edit");
    const auto with = [&](const Node& value) {
        return after_edit(text, [&](auto& draft) { return draft.set(keys("b"), value); });
    };
    for (const char* digits : {"", "1,5", "3\nc = 4", "3 # c", "true", "]"})
        EXPECT_EQ(with(Node::of(Node::Type::number, digits)), "bad-edit") << digits;
    EXPECT_EQ(with(Node()), "bad-edit");
    EXPECT_EQ(with(Node::of_text("\xff")), "bad-edit");
    EXPECT_EQ(
        after_edit(text,
                   [](auto& draft) { return draft.set(KeyPath(100'000, "k"), toml_value("1")); }),
        "bad-edit");
}

TEST(DraftSet, TakesAValueFromItsOwnRoot) {
    const auto copy = [](auto& draft) { return draft.set(keys("a.1"), *draft.root().find("a")); };
    EXPECT_EQ(after_edit("a = [1]", copy), "a = [1, [1]]");
}

}  // namespace
}  // namespace sortie::testing
