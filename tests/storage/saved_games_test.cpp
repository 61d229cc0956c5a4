#include <filesystem>

#include <gmock/gmock.h>

#include "engine/pack_files.hpp"
#include "sortie/parts/hash.hpp"
#include "support/battles.hpp"
#include "support/runs.hpp"
#include "support/saves.hpp"

namespace sortie::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

GridlessMatch& scouting(OpenGame& open) {
    return *std::get<AnyBattle>(open.game).as<gridless::Rules>();
}

/// Returns the hash of what it kept.
std::string keep_after(OpenGame& open, const std::vector<std::string>& actions) {
    if (auto* run = std::get_if<run::Run>(&open.game)) {
        play(*run, actions);
    } else {
        play(scouting(open), actions);
    }
    EXPECT_EQ(open.slot.keep(open.game).value_or(Error{}).message, "");
    return hash_of(open.game);
}

class Store : public ::testing::Test {
protected:
    OpenGame new_run(const std::string& file = "") const {
        return {short_run(), saves.new_slot(file)};
    }
    OpenGame new_battle() const { return {quarry_beacon(), saves.new_slot()}; }
    OpenGame last_played() const { return std::move(*saves.list().at(0).open()); }

    /// Returns the pack's store.
    SavedGames saves_of(const std::string& pack) const {
        return {data, folder.path(pack), *load_pack(folder.path(pack))};
    }
    void write_pack(const std::string& name, const std::string& first_line = "") const {
        folder.write(name + "/pack.toml",
                     first_line + read_file(test_file("frozen/run-1/pack.toml")));
    }
    std::string keep_a_run_of(const std::string& pack) const {
        OpenGame open{*run::open_run(folder.path(pack), {}, 0), saves_of(pack).new_slot()};
        return keep_after(open, {"go 1a"});
    }
    /// Puts a file of the release's data folder into this one. Returns the hash of its game.
    std::string put_released(const std::string& name, const std::string& as) const {
        const std::string text = read_file(test_file("frozen/autosave-1/" + name));
        folder.write("sortie/" + as, text);
        return hash_of(parse_any_save(text)->game);
    }

    ScratchFolder folder;
    std::string data = folder.path("sortie");
    SavedGames saves{data};
};

TEST_F(Store, EveryGameHasASlotOfItsOwnOnceSomethingIsDone) {
    OpenGame first = new_run();
    OpenGame second = new_run();
    OpenGame battle = new_battle();
    for (OpenGame* each : {&first, &second, &battle}) keep_after(*each, {});
    EXPECT_THAT(saves.list(), IsEmpty());

    const std::vector kept{keep_after(first, {"go 1a"}), keep_after(second, {"go 1a", "end"}),
                           keep_after(battle, {"move scout 6 6"})};
    EXPECT_THAT(hashes_in(saves), ::testing::UnorderedElementsAreArray(kept));
    EXPECT_EQ(fs::status(data).permissions(), fs::perms::owner_all);

    scouting(battle).undo();
    keep_after(battle, {});
    EXPECT_THAT(hashes_in(saves), UnorderedElementsAre(kept[0], kept[1]));
}

TEST_F(Store, AGameGoesOnInItsSlotUnderItsName) {
    OpenGame first = new_battle();
    keep_after(first, {"move scout 6 6"});
    const std::string name = saves.list().at(0).name();
    OpenGame again = last_played();
    const std::string further = keep_after(again, {"move scout 10 6"});
    EXPECT_THAT(hashes_in(saves), ElementsAre(further));
    EXPECT_EQ(saves.list().at(0).name(), name);

    keep_after(again, {"end", "shoot scout guard", "shoot scout guard", "end"});
    EXPECT_THAT(saves.list(), IsEmpty());
}

TEST_F(Store, TheLastPlayedComesFirst) {
    OpenGame old = new_run();
    OpenGame recent = new_battle();
    const std::vector hashes{keep_after(recent, {"move scout 6 6"}), keep_after(old, {"go 1a"})};
    fs::last_write_time(old.slot.path(),
                        fs::last_write_time(old.slot.path()) - std::chrono::hours(49));
    EXPECT_EQ(hashes_in(saves), hashes);
    EXPECT_EQ(saves.list().back().age_text(), "2 days ago");
}

TEST_F(Store, ARunThatEndsStaysUntilItsEndIsSeen) {
    OpenGame open = new_run();
    auto& run = std::get<run::Run>(open.game);
    for (Random random(1); !run.journey().is_over(); keep_after(open, {}))
        play_at_random(run, random);
    EXPECT_THAT(hashes_in(saves), ElementsAre(hash_of(open.game)));
    open.slot.leave(open.game);
    EXPECT_THAT(saves.list(), IsEmpty());
}

TEST_F(Store, TwoCopiesThatGoOnWithOneGameEachKeepTheirOwn) {
    OpenGame first = new_battle();
    keep_after(first, {"move scout 6 6"});
    OpenGame second = last_played();
    OpenGame third = last_played();
    const std::vector kept{keep_after(second, {"move scout 7 6"}),
                           keep_after(first, {"move scout 8 6"}),
                           keep_after(third, {"move scout 9 6"})};
    EXPECT_THAT(hashes_in(saves), ::testing::UnorderedElementsAreArray(kept));
}

TEST_F(Store, ANamedFileThatSomethingElseTookIsLeftAloneAndTheGameGetsASlot) {
    const std::string newer = replaced(*save_text(short_run()), R"("format": 1)", R"("format": 2)");
    OpenGame open = new_run(folder.path("mine.json"));
    keep_after(open, {"go 1a"});
    EXPECT_THAT(saves.list(), IsEmpty());

    folder.write("mine.json", newer);
    play(std::get<run::Run>(open.game), {"end"});
    EXPECT_THAT(open.slot.keep(open.game).value_or(Error{}).message,
                AllOf(HasSubstr("newer version"), HasSubstr("kept among the saved games")));
    EXPECT_EQ(read_file(folder.path("mine.json")), newer);
    EXPECT_THAT(hashes_in(saves), ElementsAre(hash_of(open.game)));
}

TEST_F(Store, AReleasedDataFolderMovesInWhole) {
    const std::vector games{
        put_released("run.json", "run.json"),
        put_released("run.replaced.json", "run.replaced.json"),
        put_released("battle.json", "battle.json"),
        put_released("run.json", "packs/mine-0123456789abcdef/run.copy-2.json")};
    put_released("run.previous.json", "run.previous.json");
    const std::string newer = R"({"sortie": "run", "format": 2})";
    folder.write("sortie/run.unread.json", newer);

    for (int time = 0; time < 2; ++time)
        EXPECT_THAT(hashes_in(saves), ::testing::UnorderedElementsAreArray(games));
    EXPECT_FALSE(fs::exists(data + "/run.previous.json"));
    EXPECT_EQ(read_file(data + "/run.unread.json"), newer);
}

TEST_F(Store, TheSpareCopyOfADamagedRunIsKeptAndSoIsTheDamagedFile) {
    const std::string spare = put_released("run.previous.json", "run.previous.json");
    folder.write("sortie/run.json", R"({"sortie": "run", "for)");
    ASSERT_EQ(saves.list().size(), 2U);
    EXPECT_EQ(hash_of(saves.find([](const OpenGame&) { return true; }).value().game), spare);
}

TEST_F(Store, APackFindsItsReleasedRunsInBothPlaces) {
    write_pack("mine");
    Hasher hasher;
    hasher.text("pack", fs::canonical(folder.path("mine")).string());
    const std::vector games{put_released("run.json", "run.json"),
                            put_released("run.replaced.json",
                                         "packs/mine-" + hash_text(hasher.digest()) + "/run.json")};
    put_released("battle.json", "battle.json");
    EXPECT_THAT(hashes_in(saves_of("mine")), ::testing::UnorderedElementsAreArray(games));
}

TEST_F(Store, APackKeepsItsHomeWhenItMovesOrGainsAnId) {
    write_pack("here");
    const std::string run = keep_a_run_of("here");
    write_pack("twin");
    EXPECT_THAT(saves_of("twin").list(), IsEmpty());

    fs::rename(folder.path("here"), folder.path("there"));
    EXPECT_THAT(hashes_in(saves_of("there")), ElementsAre(run));
    write_pack("there", "game_id = 'one'\n");
    EXPECT_THAT(hashes_in(saves_of("there")), ElementsAre(run));
    write_pack("elsewhere", "game_id = 'one'\n");
    EXPECT_THAT(hashes_in(saves_of("elsewhere")), ElementsAre(run));
    write_pack("there", "game_id = 'two'\n");
    EXPECT_THAT(saves_of("there").list(), IsEmpty());
    EXPECT_THAT(hashes_in(saves), ElementsAre(run));
}

}  // namespace
}  // namespace sortie::testing
