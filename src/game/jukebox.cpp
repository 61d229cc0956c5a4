#include "game/jukebox.hpp"

#include "formats/media/names.hpp"

namespace sortie::game {

static_assert(formats::effect_names.size() == audio::sound_count);

void Recordings::take(const formats::Presentation& own) {
    own_ = own;
    std::erase_if(decoded_, [&](const auto& entry) {
        return std::none_of(own.files.begin(), own.files.end(),
                            [&](const auto& file) { return file.second == entry.first; });
    });
}

audio::Clip Recordings::clip(const std::string& path) {
    const auto file = own_.files.find(path);
    if (file == own_.files.end()) return nullptr;
    audio::Clip& found = decoded_[file->second];
    if (!found)
        found = std::make_shared<const std::vector<float>>(
            platform::decode_wav(file->second->bytes, audio::sample_rate));
    return found;
}

audio::Clip Recordings::effect(audio::Sound sound) {
    const std::string key(formats::effect_names[static_cast<std::size_t>(sound)].key);
    const auto path = own_.sounds.find(key);
    return path != own_.sounds.end() ? clip(path->second) : nullptr;
}

audio::Clip Recordings::music(const Mood& mood) {
    for (const formats::OwnLandscape& landscape : own_.landscapes) {
        if (same_word(landscape.id, mood.landscape) && !landscape.music.empty())
            return clip(landscape.music);
    }
    const bool is_in_menus = mood.theme == audio::Theme::title;
    return clip(is_in_menus || own_.battle_music.empty() ? own_.music : own_.battle_music);
}

void Jukebox::switch_on() {
    mixer_ = std::make_unique<audio::Mixer>();
    speaker_ = std::make_unique<platform::Speaker>(
        audio::sample_rate, [&mixer = *mixer_](std::span<float> out) { mixer.fill(out); });
}

void Jukebox::follow(const formats::Settings& settings, const Mood& mood, bool is_minimised) {
    if (!speaker_) return;
    const auto share = [&](int volume) {
        return static_cast<float>(settings.volume * volume) / 10'000;
    };
    const audio::Clip music = recordings_.music(mood);
    speaker_->change([&] {
        mixer_->set_volumes(share(settings.effects_volume), share(settings.music_volume));
        mixer_->choose(mood.theme);
        mixer_->loop(music);
    });
    const bool pauses = is_minimised || settings.volume == 0;
    if (pauses != is_paused_) speaker_->pause(pauses);
    is_paused_ = pauses;
}

void Jukebox::play(audio::Sound sound) {
    if (!speaker_ || is_paused_) return;
    const audio::Clip own = recordings_.effect(sound);
    speaker_->change([&] {
        mixer_->replace(sound, own);
        mixer_->play(sound);
    });
}

}  // namespace sortie::game
