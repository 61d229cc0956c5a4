#include "game/jukebox.hpp"

namespace sortie::game {

void Jukebox::switch_on() {
    mixer_ = std::make_unique<audio::Mixer>();
    speaker_ = std::make_unique<platform::Speaker>(
        audio::sample_rate, [&mixer = *mixer_](std::span<float> out) { mixer.fill(out); });
}

void Jukebox::follow(const formats::Settings& settings, audio::Theme theme, bool is_minimised) {
    if (!speaker_) return;
    const auto share = [&](int volume) {
        return static_cast<float>(settings.volume * volume) / 10'000;
    };
    speaker_->change([&] {
        mixer_->set_volumes(share(settings.effects_volume), share(settings.music_volume));
        mixer_->choose(theme);
    });
    const bool pauses = is_minimised || settings.volume == 0;
    if (pauses != is_paused_) speaker_->pause(pauses);
    is_paused_ = pauses;
}

void Jukebox::play(audio::Sound sound) {
    if (speaker_ && !is_paused_) speaker_->change([&] { mixer_->play(sound); });
}

}  // namespace sortie::game
