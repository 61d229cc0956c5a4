#include "apps/game/sound_system.hpp"

#include "base/text.hpp"
#include "media/names.hpp"

namespace sortie {

static_assert(effect_names.size() == audio::sound_count);

void Recordings::take(const Presentation& own) {
    own_ = own;
    std::erase_if(decoded_, [&](const auto& entry) {
        return std::none_of(own.files.begin(), own.files.end(),
                            [&](const auto& file) { return file.second == entry.first; });
    });
    for (const auto& [effect, path] : own.sounds) clip(path);
}

audio::Clip Recordings::clip(const std::string& path) {
    const auto file = own_.files.find(path);
    if (file == own_.files.end()) return nullptr;
    static const audio::Clip silence = std::make_shared<const std::vector<float>>(1);
    platform::Decoding& decoding = decoded_[file->second];
    if (!decoding)
        decoding = platform::decode_sound({file->second, &file->second->bytes}, audio::sample_rate);
    const audio::Clip found = decoding();
    return found ? found : silence;
}

audio::Clip Recordings::effect(audio::Sound sound) {
    const std::string key(effect_names[static_cast<std::size_t>(sound)].key);
    const auto path = own_.sounds.find(key);
    return path != own_.sounds.end() ? clip(path->second) : nullptr;
}

audio::Clip Recordings::music(const Mood& mood) {
    const bool is_in_menus = mood.theme == audio::Theme::title;
    std::string path = is_in_menus || own_.battle_music.empty() ? own_.music : own_.battle_music;
    for (const OwnLandscape& landscape : own_.landscapes) {
        if (same_word(landscape.id, mood.landscape) && !landscape.music.empty())
            path = landscape.music;
    }
    // A minute takes 10 MB once it is decoded, so no other music is kept. To drop one that is not
    // done yet would mean to wait for it.
    const auto file = own_.files.find(path);
    std::erase_if(decoded_, [&](const auto& entry) {
        const auto is_it = [&](const auto& effect) {
            const auto found = own_.files.find(effect.second);
            return found != own_.files.end() && found->second == entry.first;
        };
        return std::none_of(own_.sounds.begin(), own_.sounds.end(), is_it) &&
               (file == own_.files.end() || file->second != entry.first) && entry.second();
    });
    return clip(path);
}

void SoundSystem::switch_on() {
    mixer_ = std::make_unique<audio::Mixer>();
    speaker_ = std::make_unique<platform::Speaker>(
        audio::sample_rate, [&mixer = *mixer_](std::span<float> out) { mixer.fill(out); });
}

void SoundSystem::follow(const Settings& settings, const Mood& mood, bool is_minimised) {
    if (!speaker_) return;
    const auto share = [&](int volume) {
        return static_cast<float>(settings.volume * volume) / 10'000;
    };
    speaker_->keep_open();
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

void SoundSystem::play(audio::Sound sound) {
    if (!speaker_ || is_paused_) return;
    const audio::Clip own = recordings_.effect(sound);
    speaker_->change([&] {
        mixer_->replace(sound, own);
        mixer_->play(sound);
    });
}

}  // namespace sortie
