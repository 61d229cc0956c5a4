#include "editor/model/additions.hpp"

#include <filesystem>
#include <set>

#include <gmock/gmock.h>

#include "editor/draft/drafts.hpp"
#include "editor/model/outline.hpp"
#include "support/runs.hpp"
#include "support/yard.hpp"

namespace sortie::testing {
namespace {

/// Wherever the editor has an Add or a `+` within `scope`, for one value of each form.
std::vector<KeyPath> offers_in(const Node& root, const KeyPath& scope) {
    std::vector<KeyPath> offers;
    std::set<std::pair<const Form*, bool>> seen;
    const auto consider = [&](const KeyPath& path, const Node* node, const Form& form) {
        if (editor::model::is_within(path, scope) && editor::model::can_add_to(form, node) &&
            seen.emplace(&form, node == nullptr).second)
            offers.push_back(path);
    };
    const auto visit = [&](const KeyPath& path, const Node& node, const Form* form) {
        if (form == nullptr) return;
        consider(path, &node, *form);
        if (form->type != Form::Type::table) return;
        for (const Form& field : form->parts) {
            if (node.find(field.key) != nullptr || !editor::model::applies_in(field, &node))
                continue;
            if (!path.empty() || field.type != Form::Type::table) {
                consider(editor::model::operator/(path, field.key), nullptr, field);
                continue;
            }
            // A top-level table has its page before it is written.
            for (const Form& part : field.parts) consider({field.key, part.key}, nullptr, part);
        }
    };
    visit({}, root, &form_of_pack(root));
    walk(root, visit);
    return offers;
}

/// Where the rules leave no valid value.
bool may_be_refused(const KeyPath& offer, const std::string& why) {
    const auto says = [&](const char* part) { return why.find(part) != std::string::npos; };
    return editor::model::key_at(offer, offer.size() - 1) == "intent" || says("needs one shape") ||
           says("after the last turn") || says("more abilities than the run's 'slots'") ||
           says("'berths' needs a cell for each") || says("'deploy' has too few free cells") ||
           says("have no 'area'") || says("the pack has no encounters");
}

std::string fault_text(const Draft& draft) {
    return fault_list(read_source(draft.source()).faults);
}

/// Presses each twice, and then each Add of what that made.
void press_every_add(const Draft& before, const KeyPath& scope, int depth) {
    for (const KeyPath& offer : offers_in(before.root(), scope)) {
        SCOPED_TRACE(path_text(offer));
        Draft draft = before;
        const Form& form = *form_at(draft.root(), offer);
        for (int press = 0;
             press < 2 && editor::model::can_add_to(form, find_node(draft.root(), offer));
             ++press) {
            const std::uint64_t revision = draft.revision();
            const auto added = editor::model::add_to(draft, offer);
            EXPECT_EQ(draft.revision() != revision, static_cast<bool>(added));
            if (!added) {
                EXPECT_TRUE(may_be_refused(offer, added.error().message)) << added.error().message;
                break;
            }
            EXPECT_NE(find_node(draft.root(), *added), nullptr);
            EXPECT_EQ(fault_text(draft), "");
            if (press == 0 && depth > 0) press_every_add(draft, *added, depth - 1);
        }
    }
}

class Adding : public ::testing::Test {
protected:
    Draft draft_of(const std::string& toml) const {
        return open_draft(folder.write("pack.toml", toml));
    }

    Draft shipped(const std::string& name) const { return open_draft(folder.copy_shipped(name)); }

    ScratchFolder folder;
};

TEST_F(Adding, AnythingToAnEmptyPackLeavesItValid) {
    for (const std::string ruleset : {"grid", "gridless"})
        press_every_add(draft_of("format = 1\nruleset = '" + ruleset + "'\n"), {}, 2);
}

TEST_F(Adding, AnythingToASmallPackLeavesItValid) { press_every_add(draft_of(yard_pack), {}, 2); }

TEST_F(Adding, AnythingToTheStarterLeavesItValid) { press_every_add(shipped("starter"), {}, 0); }

TEST_F(Adding, AnythingToAGrowingRunLeavesItValid) {
    press_every_add(draft_of(growing_run_pack()), {}, 0);
}

TEST_F(Adding, AnythingToTheFirstConvoyLeavesItValid) {
    std::filesystem::copy(test_file("packs/first-convoy"), folder.path("convoy"),
                          std::filesystem::copy_options::recursive);
    press_every_add(open_draft(folder.path("convoy")), {}, 0);
}

TEST_F(Adding, AnythingToAShippedArenaLeavesItValid) {
    for (const char* name : {"frontier", "quarry-beacon"}) press_every_add(shipped(name), {}, 0);
}

TEST_F(Adding, AFirstEffectKeepsWhatTheShortFormDid) {
    Draft draft = draft_of(replaced(yard_pack, "damage = 1 }", "damage = 2, push = 'forward' }"));
    ASSERT_TRUE(editor::model::add_to(draft, keys("abilities.punch.effects")));
    const Node& effects = *find_node(draft.root(), keys("abilities.punch.effects"));
    ASSERT_EQ(effects.children.size(), 3);
    EXPECT_EQ(editor::model::text_in(&effects.children.at(0), "damage"), "2");
    EXPECT_EQ(editor::model::text_in(&effects.children.at(1), "way"), "forward");
}

TEST_F(Adding, AnotherVerbDropsTheKeysThatItHasNoUseFor) {
    Draft draft = draft_of(yard_pack);
    ASSERT_TRUE(editor::model::add_to(draft, keys("abilities.punch.effects")));
    const KeyPath effect = keys("abilities.punch.effects.0");
    ASSERT_FALSE(draft.set(effect / "area", Node::of_text("row")));
    ASSERT_FALSE(editor::model::change(draft, effect / "do", Node::of_text("shield")));
    EXPECT_EQ(find_node(draft.root(), effect / "damage"), nullptr);
    EXPECT_EQ(editor::model::text_in(find_node(draft.root(), effect), "area"), "row");
}

TEST_F(Adding, AnIntentAimsAnEnemysOwnAbilityAndIsRefusedToTheSquad) {
    for (const char* kind : {"melee", "artillery"}) {
        Draft draft = draft_of(replaced(yard_pack, "bite = { kind = \"melee",
                                        std::string("bite = { kind = \"") + kind));
        EXPECT_THAT(
            editor::model::add_to(draft, keys("encounters.yard.pieces.0.intent")).error().message,
            ::testing::HasSubstr("'me' is no enemy"));
        const auto added = editor::model::add_to(draft, keys("encounters.yard.pieces.1.intent"));
        ASSERT_TRUE(added) << added.error().message;
        EXPECT_EQ(editor::model::text_in(find_node(draft.root(), *added), "ability"), "bite");
        EXPECT_EQ(fault_text(draft), "");
    }
}

TEST_F(Adding, AnIntentInAnArenaTakesAnAnnouncedAbility) {
    Draft draft = draft_of(R"(format = 1
ruleset = "gridless"
abilities.shot = { kind = "shot", range = 5 }
abilities.shell = { kind = "lob", range = 5, announced = true }
units.gun = { hp = 1, ap = 1, move = 0, range = 0, damage = 0, abilities = ["shot", "shell"] }
[encounters.range]
arena = [9, 9]
objectives = []
pieces = [{ id = "gun", unit = "gun", side = "red", at = [8, 8] }]
)");
    const auto added = editor::model::add_to(draft, keys("encounters.range.pieces.0.intent"));
    ASSERT_TRUE(added) << added.error().message;
    EXPECT_EQ(editor::model::text_in(find_node(draft.root(), *added), "ability"), "shell");
}

TEST_F(Adding, CargoToAPackWithNoRunMakesAWholeRun) {
    Draft draft = draft_of(yard_pack);
    ASSERT_TRUE(editor::model::add_to(draft, keys("run.cargo")));
    EXPECT_EQ(fault_text(draft), "");
}

}  // namespace
}  // namespace sortie::testing
