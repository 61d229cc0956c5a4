#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "audio/synth.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::audio {

enum class Theme : std::uint8_t { title, desert, marsh, cinder, quarry };

/// Composes as it plays: slow chords, a bass, and a sparse tune that varies a phrase of its own.
class Music {
public:
    /// What is sounding rings out under the new theme.
    void choose(Theme theme);
    void add_to(std::span<float> out, float volume);

private:
    static constexpr int beats_in_a_bar = 8;

    void play_beat();
    void vary_phrase();

    Theme theme_ = Theme::title;
    Synth synth_;
    Random random_{1};
    std::array<int, beats_in_a_bar> phrase_{4, -1, 2, -1, -1, 3, -1, -1};  ///< -1 is a rest.
    std::array<float, sample_rate * 3 / 8> echo_{};
    std::size_t echo_at_ = 0;
    std::size_t until_beat_ = 0;
    int beat_ = 0;
};

}  // namespace sortie::audio
