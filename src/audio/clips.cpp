#include "audio/clips.hpp"

#include <algorithm>

namespace sortie::audio {

void ClipPlayer::start(const Clip& clip) {
    const auto is_more_needed = [](const Voice& a, const Voice& b) {
        return a.is_free() != b.is_free() ? b.is_free() : a.at < b.at;
    };
    *std::max_element(voices_.begin(), voices_.end(), is_more_needed) = {clip, 0};
}

void ClipPlayer::add_to(std::span<float> out, float volume) {
    for (Voice& voice : voices_) {
        for (std::size_t i = 0; i < out.size() && !voice.is_free(); ++i)
            out[i] += volume * (*voice.clip)[voice.at++];
    }
}

void Loop::keep_playing(const Clip& clip) {
    if (clip == clip_) return;
    clip_ = clip;
    at_ = 0;
}

void Loop::add_to(std::span<float> out, float volume) {
    if (!is_playing()) return;
    for (float& sample : out) {
        sample += volume * (*clip_)[at_];
        at_ = (at_ + 1) % clip_->size();
    }
}

}  // namespace sortie::audio
