#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace sortie::audio {

void Mixer::set_volumes(float effects, float music) {
    // Squared, so that a slider's steps sound about even.
    effects_gain_ = 1.6F * effects * effects;
    music_gain_ = 1.6F * music * music;
}

void Mixer::play(Sound sound) {
    std::uint64_t& free_from = free_from_[static_cast<std::size_t>(sound)];
    if (effects_gain_ <= 0 || samples_played_ < free_from) return;
    free_from = samples_played_ + sample_rate / 25;
    if (const Clip& clip = recordings_[static_cast<std::size_t>(sound)]) return clips_.start(clip);
    for (const Tone& tone : tones_of(sound)) effects_.start(tone);
}

void Mixer::fill(std::span<float> out) {
    std::fill(out.begin(), out.end(), 0.0F);
    samples_played_ += out.size();
    // Recordings are mostly at full scale, and the synthesiser is far below it.
    constexpr float recording_gain = 0.5F;
    if (music_gain_ > 0 && !loop_.is_playing()) music_.add_to(out, music_gain_);
    loop_.add_to(out, music_gain_ * recording_gain);
    clips_.add_to(out, effects_gain_ * recording_gain);
    effects_.add_to(out, effects_gain_);
    // A chain of blasts is squeezed, where it would otherwise clip.
    for (float& sample : out) sample /= std::sqrt(1 + sample * sample);
}

}  // namespace sortie::audio
