#include "engine/save.hpp"

#include <filesystem>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "schema/checksum.hpp"
#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

GridlessMatch second_round() {
    GridlessMatch match = quarry_beacon();
    play(match, {"move scout 6 6", "move scout 10 6", "end", "shoot scout guard"});
    return match;
}

std::string refusal_of(const std::string& text) {
    const auto loaded = parse_save(text);
    return loaded ? "accepted" : loaded.error().message;
}

/// A save that was changed on purpose, with a checksum to match.
template <class Edit>
std::string forged(const AnyBattle& battle, const Edit& edit) {
    Json save = Json::parse(*save_text(battle));
    edit(save);
    EXPECT_FALSE(add_checksum(save));
    return save.dump();
}

TEST(Save, CutShortAnywhereItIsRefused) {
    const std::string text = *save_text(second_round(), Spacing::one_line);
    for (std::size_t size = 0; size < text.size(); ++size)
        ASSERT_FALSE(parse_save(text.substr(0, size))) << size;
}

TEST(Save, WithAnyOneByteChangedItIsRefused) {
    const std::string text = *save_text(second_round(), Spacing::one_line);
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string damaged = text;
        damaged[at] = static_cast<char>(static_cast<unsigned char>(damaged[at]) ^ 1U);
        ASSERT_FALSE(parse_save(damaged)) << text.substr(at, 30);
    }
}

TEST(Save, SurvivesBeingReformatted) {
    const GridMatch match = convoy("dry-gulch", UINT64_MAX);
    const std::string sorted = replaced(nlohmann::json::parse(*save_text(match)).dump(8),
                                        "\"turns\": 4", "\"turns\": 0.4e1");
    const auto loaded =
        load_battle(ScratchFolder().write("save", "\xef\xbb\xbf" + sorted + "\r\n"));
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_EQ(state_hash(loaded->battle), state_hash(match));
    EXPECT_EQ((*loaded->battle.as<grid::Rules>()).scenario().setup.seed, UINT64_MAX);
}

TEST(Save, EachKindOfWrongSaveIsNamed) {
    const GridlessMatch match = second_round();
    EXPECT_THAT(refusal_of("{}"), HasSubstr("not a saved Sortie battle"));
    EXPECT_EQ(refusal_of("Dear diary"), "this is not a saved Sortie game");
    EXPECT_EQ(refusal_of(save_text(match)->substr(0, 900)),
              "the save is damaged: it is cut short, or has been changed");
    EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("nests more than"));
    EXPECT_THAT(refusal_of(forged(match, [](Json& save) { save["format"] = 2; })),
                HasSubstr("newer version"));
    EXPECT_THAT(refusal_of(forged(match, [](Json& save) { save.erase("log"); })),
                HasSubstr("'log' is missing"));
    EXPECT_THAT(refusal_of(forged(match, [](Json& save) { save["log"][1]["hash"] = "0"; })),
                HasSubstr("step 2, 'move scout 10 6', does not give the stored hash"));
    EXPECT_THAT(refusal_of(forged(
                    match, [](Json& save) { save["log"][2]["replies"][0] = "move guard 1 1"; })),
                HasSubstr("step 3, 'end', is not legal"));
    EXPECT_THAT(refusal_of(forged(match, [](Json& save) { save["state"]["pieces"][0]["hp"] = 3; })),
                HasSubstr("HP"));
    EXPECT_THAT(refusal_of(forged(match, [](Json& save) { save["state"]["pieces"][0]["hp"] = 2; })),
                HasSubstr("does not lead to the stored state"));
}

TEST(Save, ReplaysTheEnemysDecisionsAfterThePlannerIsRetuned) {
    GridMatch match = convoy("powder-keg", 3);
    const std::string first_hash = state_hash(match);
    play(match, {"end"});
    auto loaded = parse_save(forged(match, [](Json& save) {
        for (Json& weight : save["pack"]["ai"]) weight = 0;
    }));
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_EQ(state_hash(loaded->battle), state_hash(match));
    (*loaded->battle.as<grid::Rules>()).restart();
    EXPECT_EQ(state_hash(loaded->battle), first_hash);
}

TEST(Save, UnderCorrectedRulesItGoesOnFromItsLastState) {
    GridMatch grid = convoy("dry-gulch");
    play(grid, {"end"});
    for (const AnyBattle& battle : {AnyBattle(grid), AnyBattle(second_round())}) {
        auto loaded = parse_save(forged(battle, [](Json& save) {
            save["rules"] = 0;
            save["log"][0]["hash"] = "what the old rules gave";
        }));
        ASSERT_TRUE(loaded) << loaded.error().message;
        EXPECT_THAT(loaded->divergence, HasSubstr("step 1"));
        EXPECT_EQ(state_hash(loaded->battle), state_hash(battle));

        ASSERT_TRUE(loaded->battle->act("end"));
        const auto again = parse_save(*save_text(loaded->battle));
        ASSERT_TRUE(again) << again.error().message;
        EXPECT_EQ(again->divergence, "");
        EXPECT_EQ(state_hash(again->battle), state_hash(loaded->battle));
    }
}

TEST(Save, AnOutcomeThatWasNotEarnedIsRefusedUnderAnyRules) {
    const auto with = [](const char* key, const Json& value) {
        return [=](Json& save) {
            save["rules"] = 0;
            save["state"][key] = value;
        };
    };
    EXPECT_THAT(refusal_of(forged(convoy("dry-gulch"), with("outcome", "won"))),
                HasSubstr("won before its mission is done"));
    EXPECT_THAT(refusal_of(forged(second_round(), with("outcome", "red"))),
                HasSubstr("does not fit the score"));
}

TEST(Save, ReplacesAFileWholeAndLeavesNothingBesideIt) {
    const ScratchFolder folder;
    const std::string path = folder.write("save", "old");
    // A second name for the old content shows whether it was ever written over in place.
    std::filesystem::create_hard_link(path, folder.path("witness"));
    EXPECT_FALSE(save_battle(second_round(), path));
    EXPECT_TRUE(load_battle(path));
    EXPECT_EQ(read_file(folder.path("witness")), "old");
    EXPECT_THAT(folder.names(), ::testing::UnorderedElementsAre("save", "witness"));
}

TEST(Save, APathThatCannotBeWrittenIsNamed) {
    const ScratchFolder folder;
    folder.write("inner/file", "");
    const auto error_at = [](const std::string& path) {
        return save_battle(second_round(), path).value_or(Error{}).message;
    };
    EXPECT_THAT(error_at(folder.path("inner")), HasSubstr("it is a folder"));
    EXPECT_THAT(error_at(folder.path("missing/save")), HasSubstr("missing/save"));
    EXPECT_THAT(folder.names(), ElementsAre("inner"));
}

}  // namespace
}  // namespace sortie::testing
