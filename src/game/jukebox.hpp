#pragma once

#include <memory>

#include "audio/mixer.hpp"
#include "formats/settings.hpp"
#include "platform/speaker.hpp"

namespace sortie::game {

/// The game's sound: a mixer, and the device that it plays on.
class Jukebox {
public:
    /// Opens the device, which can be slow. Until then all else does nothing.
    void switch_on();
    /// Brings the stream into line with these. It stops while nobody could want it.
    void follow(const formats::Settings& settings, audio::Theme theme, bool is_minimised);
    void play(audio::Sound sound);

private:
    std::unique_ptr<audio::Mixer> mixer_;
    std::unique_ptr<platform::Speaker> speaker_;
    bool is_paused_ = false;
};

}  // namespace sortie::game
