#include "audio/mixer.hpp"

#include <cmath>
#include <memory>
#include <set>

#include <gtest/gtest.h>

namespace sortie::testing {
namespace {

using audio::Mixer;
using audio::Sound;
using Samples = std::vector<float>;

Samples listen_to(Mixer& mixer, std::size_t seconds) {
    Samples samples(seconds * audio::sample_rate);
    mixer.fill(samples);
    return samples;
}

float peak_of(const Samples& samples) {
    float peak = 0;
    for (const float sample : samples)
        peak = std::isfinite(sample) ? std::max(peak, std::abs(sample)) : INFINITY;
    return peak;
}

std::unique_ptr<Mixer> mixer_at(float effects, float music) {
    auto mixer = std::make_unique<Mixer>();
    mixer->set_volumes(effects, music);
    return mixer;
}

TEST(Synth, AToneHasItsPitch) {
    audio::Synth synth;
    synth.start({audio::Wave::sine, 440, 440, 2});
    Samples samples(audio::sample_rate);
    synth.add_to(samples, 1);
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        cycles += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    EXPECT_NEAR(cycles, 440, 1);
}

TEST(Mixer, EverySoundIsAudibleIsItsOwnAndEnds) {
    std::set<Samples> heard;
    for (std::size_t i = 0; i < audio::sound_count; ++i) {
        const auto mixer = mixer_at(1, 0);
        mixer->play(static_cast<Sound>(i));
        const Samples samples = listen_to(*mixer, 4);
        EXPECT_GT(peak_of(samples), 0.05) << i;
        EXPECT_TRUE(heard.insert(samples).second) << i;
        EXPECT_EQ(peak_of(listen_to(*mixer, 1)), 0) << i;
    }
}

TEST(Mixer, EverythingAtOnceDoesNotClipAndNoVolumeIsSilence) {
    for (const float volume : {1.0F, 0.0F}) {
        const auto mixer = mixer_at(volume, volume);
        for (std::size_t i = audio::sound_count; i-- > 0;) mixer->play(static_cast<Sound>(i));
        const float peak = peak_of(listen_to(*mixer, 2));
        EXPECT_LT(peak, 1);
        EXPECT_EQ(peak > 0, volume > 0);
    }
}

TEST(Mixer, EachThemeIsItsOwnAndQuieterThanAHit) {
    const auto effects = mixer_at(0.8F, 0);
    effects->play(Sound::hit);
    const float hit = peak_of(listen_to(*effects, 1));
    std::set<Samples> heard;
    for (const auto theme : {audio::Theme::title, audio::Theme::desert, audio::Theme::marsh,
                             audio::Theme::cinder, audio::Theme::quarry}) {
        const auto mixer = mixer_at(0, 0.5F);
        mixer->choose(theme);
        const Samples samples = listen_to(*mixer, 30);
        EXPECT_GT(peak_of(samples), 0.02);
        EXPECT_LT(peak_of(samples), hit / 2);
        EXPECT_TRUE(heard.insert(samples).second);
    }
}

}  // namespace
}  // namespace sortie::testing
