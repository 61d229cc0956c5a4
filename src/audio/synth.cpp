#include "audio/synth.hpp"

#include <algorithm>
#include <cmath>

namespace sortie::audio {
namespace {

constexpr auto rate = static_cast<float>(sample_rate);
/// What is left of a tone when it stops, which is too little to click.
constexpr float last_share = 0.002F;

int samples_in(float seconds) { return std::max(1, static_cast<int>(seconds * rate)); }

/// Within a thousandth of a sine, at a fraction of the cost.
float sine_at(float phase) {
    const float x = 2 * phase - 1;
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

}  // namespace

void Synth::start(const Tone& tone) {
    for (Voice& voice : voices_) {
        if (voice.falling > 0) continue;
        voice = {tone.wave, samples_in(tone.delay), samples_in(tone.attack),
                 samples_in(tone.length)};
        voice.pitch = tone.from / rate;
        voice.glide =
            std::pow(tone.to / tone.from, 1 / static_cast<float>(voice.rising + voice.falling));
        voice.rise = tone.gain / static_cast<float>(voice.rising);
        voice.fall = std::pow(last_share, 1 / static_cast<float>(voice.falling));
        return;
    }
}

float Synth::next_sample(Voice& voice) {
    voice.pitch *= voice.glide;
    voice.phase += voice.pitch;
    if (voice.phase >= 1) voice.phase -= 1;
    if (voice.wave == Wave::sine) return sine_at(voice.phase);
    if (voice.wave == Wave::triangle) return 4 * std::abs(voice.phase - 0.5F) - 1;

    // The rest are harsh until they are filtered.
    float raw = 2 * voice.phase - 1;
    float openness = std::min(voice.pitch * 40, 0.6F);
    if (voice.wave == Wave::square) raw = raw < 0 ? -0.7F : 0.7F;
    if (voice.wave == Wave::noise) {
        noise_ = noise_ * 1'664'525U + 1'013'904'223U;
        openness = std::min(voice.pitch * 6, 0.9F);
        // A narrow filter lets little through, so that is made up for.
        raw = (static_cast<float>(noise_ >> 8U) / 8'388'608 - 1) / std::sqrt(openness);
    }
    voice.filtered[0] += openness * (raw - voice.filtered[0]);
    voice.filtered[1] += openness * (voice.filtered[0] - voice.filtered[1]);
    return voice.filtered[1];
}

void Synth::add_to(std::span<float> out, float volume) {
    for (Voice& voice : voices_) {
        const int skipped = std::min(voice.waiting, static_cast<int>(out.size()));
        voice.waiting -= skipped;
        for (float& sample : out.subspan(static_cast<std::size_t>(skipped))) {
            if (voice.falling == 0) break;
            if (voice.rising > 0) {
                --voice.rising;
                voice.level += voice.rise;
            } else {
                --voice.falling;
                voice.level *= voice.fall;
            }
            sample += next_sample(voice) * voice.level * volume;
        }
    }
}

}  // namespace sortie::audio
