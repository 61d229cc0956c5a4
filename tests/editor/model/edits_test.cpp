#include <fmt/core.h>
#include <gmock/gmock.h>

#include "editor/draft/drafts.hpp"
#include "editor/model/additions.hpp"
#include "editor/model/outline.hpp"
#include "editor/model/renaming.hpp"
#include "lab/checks.hpp"
#include "rulesets/grid/editor/model/board_edits.hpp"
#include "support/yard.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

Draft copy_of(const ScratchFolder& folder, const std::string& shipped) {
    return open_draft(folder.copy_shipped(shipped));
}

std::string faults_in(const Draft& draft) { return fault_list(read_source(draft.source()).faults); }

/// A check's failure, or a lesson's.
std::string first_failure(const Draft& draft) {
    const Pack pack = read_source(draft.source()).pack;
    for (const auto& results : {lab::run_checks(pack), lab::run_lessons(pack)}) {
        for (const lab::CheckResult& result : results) {
            if (result.failure) return result.failure->text();
        }
    }
    return "";
}

class ShippedPack : public ::testing::TestWithParam<const char*> {
protected:
    /// The paths, of this length, of the tables in the pack. Of many, only some of each kind.
    std::vector<KeyPath> tables(std::size_t length, int most_of_a_kind) const {
        std::vector<KeyPath> paths;
        std::map<const Form*, int> counts;
        walk(draft.root(), [&](const KeyPath& path, const Node& node, const Form* form) {
            if (path.size() == length && node.type == Node::Type::table &&
                ++counts[form] <= most_of_a_kind)
                paths.push_back(path);
        });
        return paths;
    }

    ScratchFolder folder;
    Draft draft = copy_of(folder, GetParam());
};

TEST_P(ShippedPack, StillPassesItsChecksWithItsThingsRenamed) {
    for (const KeyPath& part : tables(4, 6)) {
        const std::string id = editor::model::text_in(find_node(draft.root(), part), "id");
        if (!id.empty()) must(editor::model::rename_part(draft, part, "ж-" + id));
    }
    for (const KeyPath& entry : tables(2, 6))
        must(editor::model::rename_entry(draft, entry, "é-" + editor::model::key_at(entry, 1)));
    ASSERT_EQ(faults_in(draft), "");
    EXPECT_EQ(first_failure(draft), "");
}

TEST_P(ShippedPack, TakesACopyOfEachKindOfThingAndGivesItBackWhole) {
    for (const KeyPath& entry : tables(2, 1)) {
        const auto copy = editor::model::duplicate(draft, entry);
        ASSERT_TRUE(copy) << path_text(entry);
        EXPECT_EQ(faults_in(draft), "") << path_text(entry);
        must(draft.erase(*copy));
        EXPECT_FALSE(draft.is_dirty()) << path_text(entry);
    }
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedPack,
                         ::testing::Values("convoy", "frontier", "quarry-beacon", "cookbook",
                                           "arena-cookbook", "barrow"));

TEST(Renaming, GoesByAWordsPlaceInAStepAndNotByItsSpelling) {
    const std::string pack =
        replaced(replaced(yard_pack, "id = \"me\"", "id = \"east\""), "attack me", "attack east");
    const auto rename = [](Draft& draft) {
        return editor::model::rename_part(draft, keys("encounters.yard.pieces.0"), "me");
    };
    EXPECT_EQ(after_edit(pack, rename), yard_pack);
}

TEST(Renaming, TellsTheNamesInAnExpressionApart) {
    const auto pack = [](const std::string& unit, const std::string& status,
                         const std::string& counter) {
        return fmt::format(R"toml({3}
[units.{0}]
hp = 1
[statuses]
{1} = {{}}
rage-high = {{}}
[counters]
{2} = {{}}
[traits.wild]
modifiers = [{{ stat = "move", add = "min(is(self, {0}), {2})-self.{1}-self.rage-high-{2}" }}]
)toml",
                           unit, status, counter, yard_pack);
    };
    const auto renamed = [&](const char* entry) {
        return after_edit(pack("rage", "rage", "rage"), [&](Draft& draft) {
            return editor::model::rename_entry(draft, keys(entry), "fury");
        });
    };
    EXPECT_EQ(renamed("units.rage"), pack("fury", "rage", "rage"));
    EXPECT_EQ(renamed("statuses.rage"), pack("rage", "fury", "rage"));
    EXPECT_EQ(renamed("counters.rage"), pack("rage", "rage", "fury"));
}

TEST(Renaming, RefusesAnIdThatIsTakenOrMalformed) {
    for (const char* id : {"Brute", "two words", ""})
        EXPECT_EQ(after_edit(yard_pack,
                             [&](Draft& draft) {
                                 return editor::model::rename_entry(draft, keys("units.hero"), id);
                             }),
                  "bad-id");
}

TEST(BoardEdits, AMapIsResizedInItsOwnLayout) {
    const auto resize = [](Draft& draft) {
        return editor::model::resize_map(draft, keys("encounters.yard.map"), 5, 2);
    };
    EXPECT_THAT(after_edit(replaced(yard_pack, "  . . . .\n", "  . # . .\n"), resize),
                HasSubstr("map = \"\"\"\n  . # . . .\n  . . . . .\n\"\"\""));
}

TEST(BoardEdits, ACellIsCutOutOfABlock) {
    const auto cut = [](Draft& draft) {
        return editor::model::set_cells(
            draft, keys("encounters.yard.smoke"),
            grid::CellSet::rectangle(3, 3) - grid::CellSet(grid::Cell(1, 1)));
    };
    EXPECT_THAT(after_edit(replaced(yard_pack, "turns = 3", "smoke = \"a1:c3\""), cut),
                HasSubstr(R"(smoke = ["a1:c1", "a2", "c2", "a3:c3"])"));
}

}  // namespace
}  // namespace sortie::testing
