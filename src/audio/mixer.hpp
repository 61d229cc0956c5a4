#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "audio/clips.hpp"
#include "audio/music.hpp"
#include "audio/sounds.hpp"

namespace sortie::audio {

/// Music and sound effects, as one stream of samples between -1 and 1.
class Mixer {
public:
    /// Each from 0 to 1, as a slider has it.
    void set_volumes(float effects, float music);
    void choose(Theme theme) { music_.choose(theme); }
    /// Plays this over and over in place of the theme. Null goes back to the theme.
    void loop(const Clip& music) { loop_.keep_playing(music); }
    /// Null goes back to the synthesised one.
    void replace(Sound sound, Clip clip) {
        recordings_[static_cast<std::size_t>(sound)] = std::move(clip);
    }
    /// A sound that has only just been started is not doubled.
    void play(Sound sound);
    void fill(std::span<float> out);

private:
    Synth effects_;
    Music music_;
    ClipPlayer clips_;
    Loop loop_;
    std::array<Clip, sound_count> recordings_;
    std::array<std::uint64_t, sound_count> free_from_{};
    std::uint64_t samples_played_ = 0;
    float effects_gain_ = 0;
    float music_gain_ = 0;
};

}  // namespace sortie::audio
