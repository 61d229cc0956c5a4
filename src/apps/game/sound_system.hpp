#pragma once

#include <map>
#include <memory>
#include <string>

#include "audio/mixer.hpp"
#include "media/presentation.hpp"
#include "platform/recording.hpp"
#include "platform/speaker.hpp"
#include "storage/settings.hpp"

namespace sortie {

/// What the music is to suit.
struct Mood {
    audio::Theme theme = audio::Theme::title;
    std::string landscape = {};
};

/// A pack's recordings, which are decoded in the background: effects at once, and music when it
/// is wanted.
class Recordings {
public:
    /// Keeps what it has decoded of the files that this has too.
    void take(const Presentation& own);

    // Null where the pack has none, and silent until it has been decoded.
    audio::Clip effect(audio::Sound sound);
    audio::Clip music(const Mood& mood);

private:
    audio::Clip clip(const std::string& path);

    Presentation own_;
    std::map<std::shared_ptr<const MediaFile>, platform::Decoding> decoded_;
};

/// The game's sound: a mixer, and the device that it plays on.
class SoundSystem {
public:
    /// Opens the device, which can be slow. Until then all else does nothing.
    void switch_on();
    void use(const Presentation& own) { recordings_.take(own); }
    /// Brings the stream into line with these. It stops while nobody could want it.
    void follow(const Settings& settings, const Mood& mood, bool is_minimised);
    void play(audio::Sound sound);

private:
    Recordings recordings_;
    std::unique_ptr<audio::Mixer> mixer_;
    std::unique_ptr<platform::Speaker> speaker_;
    bool is_paused_ = false;
};

}  // namespace sortie
