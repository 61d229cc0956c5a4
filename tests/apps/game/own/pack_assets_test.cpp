#include "apps/game/pack_assets.hpp"

#include "apps/game/font_warnings.hpp"
#include "apps/game/own/own_game.hpp"
#include "apps/game/sound_system.hpp"
#include "base/translation.hpp"
#include "engine/language.hpp"
#include "support/process.hpp"
#include "support/runs.hpp"
#include "ui/legibility.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST_F(OwnPack, TheTitleScreenHasThePacksNameLineAndBackdrop) {
    folder.write("sky.svg", svg_with(R"(<rect width="100" height="50" fill="#00ff00"/>)"));
    start(std::string("tagline = 'Один на один.'\nbackdrop = 'sky.svg'\n") + duel_pack);
    EXPECT_THAT(words(), AllOf(HasSubstr("Duel"), HasSubstr("Один на один."), HasSubstr("The Yard"),
                               Not(HasSubstr("Convoy")), Not(HasSubstr("New run"))));
    EXPECT_GT(count_of(lime), 1'280 * 720 / 8);

    launch();
    EXPECT_EQ(game_title(), "Sortie");
    EXPECT_EQ(count_of(lime), 0);
}

TEST_F(OwnPack, ALogoTakesThePlaceOfTheName) {
    folder.write("logo.png", plain_png(8, 2, lime));
    start(std::string("logo = 'logo.png'\n") + duel_pack);
    EXPECT_THAT(words(), Not(HasSubstr("Duel")));
    EXPECT_NEAR(count_of(lime), 640 * 160, 5'000);
}

TEST_F(OwnPack, ALandscapesGroundIsLaidOnEveryTile) {
    folder.write("grass.png", plain_png(2, 2, lime));
    start("landscapes.meadow.ground = 'grass.png'\n" +
          replaced(duel_pack, "map =", "art = 'Meadow'\nmap ="));
    click({"The Yard"});
    EXPECT_GT(count_of(lime), 10'000);
}

TEST_F(OwnPack, EveryEncounterIsOnSomePageOfTheTitle) {
    const std::string duel = duel_pack;
    std::string toml = duel;
    for (const std::string name : {"B", "C", "D", "E"})
        toml += replaced(replaced(duel.substr(duel.find("[encounters")), "yard", name), "The Yard",
                         "Yard " + name);
    start(toml);
    EXPECT_FALSE(player().sees("Yard E"));
    EXPECT_THAT(ui::text_faults(marks(), platform::least_logical_size), IsEmpty());
    click({"Next page", "Yard E"});
    EXPECT_EQ(kept().scenario().setup.id, "E");
}

TEST_F(OwnPack, NoScreenOfARunHasAWordThatThePackHasReplaced) {
    folder.write("words.toml", R"([text]
scrap = "gold"
cargo = "relic"
squad = "party"
vehicle = "knight"
drive = "ride"
shop = "Market")");
    start(read_file(short_run_pack()));
    std::string seen;
    const auto read = [&] {
        seen += words();
        EXPECT_THAT(ui::text_faults(marks(), platform::least_logical_size), IsEmpty());
    };
    read();
    click({"New run"});
    read();
    run::Run run = short_run();
    for (const char* action :
         {"go 1a", "end", "end", "end", "go 2a", "choose 3", "go 3a", "choose 2", "go 4a", "end",
          "end", "end", "leave", "go 5a", "leave", "go 6a", "end", "end", "end"}) {
        play(run, {action});
        app().start_run(run);
        player().settle();
        read();
    }
    EXPECT_THAT(seen, AllOf(HasSubstr("Market"), HasSubstr("PARTY"), HasSubstr("Ride on"),
                            HasSubstr("The expedition is through")));
    for (const std::string word : {"scrap", "cargo", "squad", "vehicle", "drive", "convoy"}) {
        const std::size_t at = folded(seen).find(word);
        EXPECT_EQ(at, std::string::npos) << seen.substr(std::min(at, seen.size()), 60);
    }
}

TEST_F(OwnPack, OnlyWholeWordsAreReplacedAndNeverThePacksNames) {
    start("text = { scrap = 'cargo', cargo = 'ore' }\n" +
          replaced(duel_pack, "rat = {", "rat = { name = 'Cargo Rat',"));
    EXPECT_EQ(tr("Scrap, CARGO and scrapers"), "Cargo, ORE and scrapers");
    EXPECT_EQ(tr("{name} hits the cargo", {{"name", "Cargo Rat"}}), "Cargo Rat hits the ore");
}

TEST_F(OwnPack, EachLetterIsSetInTheFirstFontThatHasIt) {
    const auto width_of = [&](const char* text) {
        return window().begin_frame().text_width(text, {20});
    };
    const float usual_a = width_of("A");
    const float usual_b = width_of("B");
    folder.write("a.ttf", one_letter_font(U'A'));
    folder.write("b.ttf", one_letter_font(U'B'));
    folder.write("wolf.ttf", one_letter_font(U'狼'));
    start(std::string("font = 'a.ttf'\nfallback_font = 'b.ttf'\n") + duel_pack);
    const float block = width_of("A");
    EXPECT_NEAR(block, 40, 1);  // Subpixel placing may add one.
    EXPECT_EQ(width_of("ABA"), block + usual_b + block);

    edit("pack.toml", std::string("fallback_font = 'wolf.ttf'\n") + duel_pack);
    EXPECT_EQ(width_of("A狼"), usual_a + block);
}

TEST_F(OwnPack, AVariableFontIsRegularInTextAndBoldInHeadings) {
    folder.write("a.ttf", variable_font(U'A'));
    start(std::string("font = 'a.ttf'\n") + duel_pack);
    ui::Canvas& canvas = window().begin_frame();
    EXPECT_NEAR(canvas.text_width("A", {20, platform::Weight::medium}), 40 + 3 * 5, 1);
    EXPECT_NEAR(canvas.text_width("A", {20, platform::Weight::bold}), 40 + 6 * 5, 1);
}

TEST_F(OwnPack, LettersThatNoFontHasAreWarnedOf) {
    folder.write("wolf.ttf", one_letter_font(U'늑'));
    const auto warnings_with = [&](const std::string& keys) {
        folder.write("pack.toml",
                     keys + replaced(duel_pack, "rat = {", "rat = { name = 'Éж 늑 왕늑',"));
        return font_warnings(*read_sound_pack(folder.path()));
    };
    const Faults plain = warnings_with("");
    ASSERT_EQ(plain.size(), 1);
    EXPECT_EQ(plain[0].place.line, 7);
    EXPECT_THAT(plain[0].message, HasSubstr("no font has '늑 왕'"));
    EXPECT_THAT(warnings_with("fallback_font = 'wolf.ttf'\n").at(0).message,
                HasSubstr("no font has '왕'"));
}

/// Waits out the one sample of silence that stands in for it.
audio::Clip once_decoded(const std::function<audio::Clip()>& ask) {
    audio::Clip clip;
    wait_until("the decoder", [&] {
        clip = ask();
        return !clip || clip->size() != 1;
    });
    return clip;
}

TEST_F(OwnPack, OggAndMp3KeepTheirLengthPitchAndLevel) {
    for (const std::string name : {"tone.ogg", "tone-opus.ogg", "tone.mp3"}) {
        SCOPED_TRACE(name);
        folder.write(name, read_file(test_file("sounds/" + name)));
        start("music = '" + name + "'\n" + duel_pack);
        Recordings recordings;
        recordings.take((*app().own_pack())->presentation);
        const std::vector<float> samples = *once_decoded([&] { return recordings.music({}); });
        // So it loops with no gap.
        ASSERT_NEAR(static_cast<double>(samples.size()), audio::sample_rate, 20);
        int waves = 0;
        float peak = 0;
        for (std::size_t i = samples.size() / 4; i < samples.size() * 3 / 4; ++i) {
            waves += samples[i] < 0 && samples[i + 1] >= 0 ? 1 : 0;
            peak = std::max(peak, samples[i]);
        }
        EXPECT_NEAR(waves, 220, 1);
        EXPECT_NEAR(peak, 0.4, 0.03);
    }
}

TEST_F(OwnPack, EachRecordingPlaysWhereItsKeySays) {
    folder.write("hit.wav", level_wav(8'000, 16'384));
    folder.write("menu.wav", level_wav(16'000, 1));
    folder.write("fight.wav", level_wav(24'000, 1));
    folder.write("bog.wav", level_wav(32'000, 1));
    start(std::string(R"(sounds.HIT = "hit.wav"
music = "menu.wav"
battle_music = "fight.wav"
landscapes.bog.music = "bog.wav"
)") + duel_pack);
    Recordings recordings;
    recordings.take((*app().own_pack())->presentation);
    const auto seconds = [](const audio::Clip& clip) {
        return clip ? std::lround(static_cast<double>(clip->size()) / audio::sample_rate) : 0;
    };
    const audio::Clip hit = once_decoded([&] { return recordings.effect(audio::Sound::hit); });
    ASSERT_EQ(seconds(hit), 1);
    EXPECT_NEAR(hit->at(audio::sample_rate / 2), 0.5, 0.05);
    EXPECT_EQ(recordings.effect(audio::Sound::bump), nullptr);
    const auto music = [&](const Mood& mood) {
        return once_decoded([&] { return recordings.music(mood); });
    };
    EXPECT_EQ(seconds(music({audio::Theme::title})), 2);
    EXPECT_EQ(seconds(music({audio::Theme::marsh, "marsh"})), 3);
    EXPECT_EQ(seconds(music({audio::Theme::desert, "Bog"})), 4);
}

}  // namespace
}  // namespace sortie::testing
