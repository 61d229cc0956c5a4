#include "storage/profile.hpp"

#include <gmock/gmock.h>

#include "storage/files.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

bool is_control(std::string_view name) { return !name.empty() && name != "Nope"; }
constexpr ControlNames any_controls{is_control, is_control};

std::string settings_with(const std::string& keys) {
    return R"({"sortie": "settings", "format": 1, )" + keys + "}";
}

TEST(Profile, KeepsThePastRunsOfTwoCopiesOnceEachAndOnlyTheLatestThousand) {
    const ScratchFolder folder;
    const auto run = [](int id) {
        return PastRun{"game", std::to_string(id), "a", "b", "7", false, 2, "Lost."};
    };
    Profile first(folder.path(), any_controls);
    Profile second(folder.path(), any_controls);
    EXPECT_FALSE(first.remember(run(1)));
    EXPECT_FALSE(second.remember(run(2)));
    EXPECT_FALSE(first.remember(run(2)));
    const Profile later(folder.path(), any_controls);
    ASSERT_EQ(later.past_runs().size(), 2U);
    EXPECT_EQ(later.past_runs()[1].id, "2");
    EXPECT_EQ(later.past_runs()[1].story, "Lost.");

    Profile full;
    for (int id = 1; id <= 1'000; ++id) static_cast<void>(full.remember(run(id)));
    Profile stale = full;
    EXPECT_FALSE(full.remember(run(1'001)));
    EXPECT_FALSE(stale.restore_progress(full.progress_text()));
    EXPECT_EQ(stale.past_runs().front().id, "2");
    EXPECT_EQ(stale.past_runs().back().id, "1001");
}

TEST(Profile, KeepsSettingsAndProgress) {
    const ScratchFolder folder;
    Settings settings{5, 10, 15, Pace::instant, true, true, true, true, false};
    settings.keyboard.bind(Command::undo, "É");
    settings.gamepad.bind(Command::confirm, "b");
    Profile first(folder.path("new"), any_controls);
    Profile second(folder.path("new"), any_controls);
    EXPECT_FALSE(first.change(settings));
    EXPECT_FALSE(first.complete("one"));
    EXPECT_FALSE(second.complete("two"));

    const Profile later(folder.path("new"), any_controls);
    EXPECT_THAT(later.notices(), ::testing::IsEmpty());
    EXPECT_EQ(later.settings(), settings);
    EXPECT_EQ(later.settings().gamepad[Command::back], "a");
    EXPECT_TRUE(later.has_completed("one") && later.has_completed("two"));
}

TEST(Profile, AKeyThatIsLeftOutHasItsDefaultAndNoCommandIsLeftUnbound) {
    const auto settings =
        parse_settings(settings_with(R"("Volume": "30", "keyboard": {"hint": "z"})"), any_controls);
    ASSERT_TRUE(settings);
    EXPECT_EQ(settings->volume, 30);
    EXPECT_EQ(settings->music_volume, Settings().music_volume);
    EXPECT_EQ(settings->keyboard.command_of("Z"), Command::hint);
    EXPECT_EQ(settings->keyboard[Command::undo], "H");
}

TEST(Profile, ADamagedFileIsSetAsideWithItsCause) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "settings.json"},
             {"[]", "a table"},
             {"\x80\xff\x01", "settings.json"},
             {settings_with(R"("volume": 3)").substr(0, 40), "settings.json"},
             {settings_with(R"("volume": 101)"), "'volume'"},
             {settings_with(R"("volum": 1)"), "'volume'"},
             {settings_with(R"("gamepad": {"up": "Nope"})"), "'Nope'"},
             {settings_with(R"("keyboard": {"hint": "K", "undo": "k"})"),
              "bound to both 'undo' and 'hint'"}}) {
        const ScratchFolder folder;
        folder.write("settings.json", text);
        Profile profile(folder.path(), any_controls);
        EXPECT_EQ(profile.settings(), Settings());
        EXPECT_THAT(profile.notices(), ::testing::ElementsAre(::testing::HasSubstr(cause)));
        EXPECT_FALSE(profile.change({}));
        EXPECT_EQ(read_file(folder.path("settings.damaged.json")), text);
    }
}

TEST(Profile, AFileFromANewerVersionIsLeftAlone) {
    const ScratchFolder folder;
    const std::string newer = R"({"sortie": "settings", "format": 2, "sparkle": true})";
    folder.write("settings.json", newer);
    Profile profile(folder.path(), any_controls);
    EXPECT_THAT(profile.notices(), ::testing::ElementsAre(::testing::HasSubstr("newer version")));
    EXPECT_TRUE(profile.change({5}));
    EXPECT_EQ(profile.settings().volume, 5);
    EXPECT_EQ(read_file(folder.path("settings.json")), newer);
}

TEST(Profile, SoIsOneThatAppearsDuringPlay) {
    const ScratchFolder folder;
    Profile profile(folder.path(), any_controls);
    const std::string newer = R"({"sortie": "progress", "format": 3})";
    folder.write("progress.json", newer);
    EXPECT_TRUE(profile.complete("one"));
    EXPECT_EQ(read_file(folder.path("progress.json")), newer);
}

TEST(Profile, TwoCopiesOfTheGameKeepEachOthersChanges) {
    const ScratchFolder folder;
    Profile first(folder.path(), any_controls);
    Profile second(folder.path(), any_controls);
    Settings quiet;
    quiet.volume = 5;
    Settings rebound;
    rebound.keyboard.bind(Command::undo, "Q");
    EXPECT_FALSE(first.change(quiet));
    EXPECT_FALSE(second.change(rebound));

    Settings both = rebound;
    both.volume = 5;
    EXPECT_EQ(Profile(folder.path(), any_controls).settings(), both);
}

TEST(Frozen, AProfileOpensWhole) {
    const ScratchFolder folder;
    for (const std::string name : {"settings.json", "progress.json"})
        folder.write(name, read_file(test_file("frozen/profile-1/" + name)));
    const Profile profile(folder.path(), any_controls);
    EXPECT_THAT(profile.notices(), ::testing::IsEmpty());
    Settings expected{55, 70, 0, Pace::fast, true, true, true, true, false};
    expected.keyboard.bind(Command::undo, "Backspace");
    expected.gamepad.bind(Command::confirm, "b");
    EXPECT_EQ(profile.settings(), expected);
    EXPECT_TRUE(profile.has_completed("Convoy/lesson/push") &&
                profile.has_completed("Convoy/puzzle/easy-1"));
}

TEST(Frozen, ProgressKeepsItsAchievementsAndPastRuns) {
    const ScratchFolder folder;
    folder.write("progress.json", read_file(test_file("frozen/profile-2/progress.json")));
    const Profile profile(folder.path(), any_controls);
    EXPECT_TRUE(profile.has_completed("Convoy/achievement/off-the-flats"));
    EXPECT_THAT(profile.past_runs(),
                ::testing::ElementsAre(::testing::FieldsAre(
                    "Convoy", "5d1c0e7a9b3f2468", "Tow Gang", "Normal", "7", false, 4,
                    "The last of the cargo was destroyed.", ::testing::IsEmpty())));
}

TEST(Frozen, APastRunKeepsItsStoryInEachLanguage) {
    const ScratchFolder folder;
    folder.write("progress.json", read_file(test_file("frozen/profile-3/progress.json")));
    const Profile profile(folder.path(), any_controls);
    EXPECT_THAT(
        profile.past_runs().at(0).translations,
        ::testing::ElementsAre(::testing::FieldsAre("de", "Die letzte Fracht ging verloren.")));
}

}  // namespace
}  // namespace sortie::testing
