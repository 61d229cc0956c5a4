#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace sortie::audio {

constexpr int sample_rate = 44'100;

enum class Wave : std::uint8_t { sine, triangle, saw, square, noise };

/// One note, or one part of a sound effect. Times are in seconds and pitches in hertz.
struct Tone {
    Wave wave = Wave::sine;
    float from = 440;  ///< For noise, the filter's cut-off.
    float to = from;
    float length = 0.1F;  ///< After its attack, it dies away over this long.
    float gain = 0.3F;
    float delay = 0;
    float attack = 0.004F;
};

/// Plays tones. It never allocates, so an audio thread can run it.
class Synth {
public:
    /// With every voice in use, the tone is left out.
    void start(const Tone& tone);
    /// Adds the next samples to `out`.
    void add_to(std::span<float> out, float volume);

private:
    struct Voice {
        Wave wave = Wave::sine;
        int waiting = 0;  ///< This and the next two are in samples.
        int rising = 0;
        int falling = 0;
        float phase = 0;
        float pitch = 0;  ///< In cycles a sample.
        float glide = 1;
        float level = 0;
        float rise = 0;
        float fall = 1;
        std::array<float, 2> filtered{};
    };

    float next_sample(Voice& voice);

    std::array<Voice, 40> voices_;
    std::uint32_t noise_ = 1;
};

}  // namespace sortie::audio
