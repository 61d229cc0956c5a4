#include "audio/clips.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "audio/mixer.hpp"

namespace sortie::testing {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;

audio::Clip clip_of(std::vector<float> samples) {
    return std::make_shared<const std::vector<float>>(std::move(samples));
}

template <class Player>
std::vector<float> next_of(Player& player, std::size_t count) {
    std::vector<float> out(count);
    player.add_to(out, 0.5F);
    return out;
}

TEST(Clips, OverlapAndEachPlaysOnce) {
    audio::ClipPlayer player;
    player.start(clip_of({2, 4, 6}));
    EXPECT_THAT(next_of(player, 2), ElementsAre(1, 2));
    player.start(clip_of({20, 40}));
    EXPECT_THAT(next_of(player, 3), ElementsAre(13, 20, 0));
}

TEST(Clips, TheSeventeenthTakesThePlaceOfTheOldest) {
    audio::ClipPlayer player;
    player.start(clip_of({0, 1'000}));
    next_of(player, 1);
    for (int i = 0; i < 16; ++i) player.start(clip_of({2}));
    EXPECT_THAT(next_of(player, 1), ElementsAre(16));
}

TEST(Clips, ALoopGoesRoundUndisturbedUntilItIsStopped) {
    audio::Loop loop;
    const audio::Clip music = clip_of({2, 4, 6});
    loop.keep_playing(music);
    EXPECT_THAT(next_of(loop, 4), ElementsAre(1, 2, 3, 1));
    loop.keep_playing(music);
    EXPECT_THAT(next_of(loop, 1), ElementsAre(2));
    for (const audio::Clip& silence : {clip_of({}), audio::Clip()}) {
        loop.keep_playing(silence);
        EXPECT_THAT(next_of(loop, 2), Each(0));
    }
}

TEST(Clips, TakeThePlaceOfTheSynthesiser) {
    const auto mixer = std::make_unique<audio::Mixer>();
    mixer->set_volumes(1, 1);
    mixer->loop(clip_of({0}));
    mixer->replace(audio::Sound::hit, clip_of({0.5F}));
    mixer->play(audio::Sound::hit);
    std::vector<float> out(audio::sample_rate);
    mixer->fill(out);
    EXPECT_GT(out[0], 0.1);
    EXPECT_EQ(std::count(out.begin(), out.end(), 0.0F), out.size() - 1);
}

}  // namespace
}  // namespace sortie::testing
