#pragma once

#include <cstdint>
#include <vector>

#include "audio/synth.hpp"

namespace sortie::audio {

enum class Sound : std::uint8_t {
    tick,
    select,
    back,
    refuse,
    warning,
    undo,
    hint,
    purchase,
    move,
    swing,
    shot,
    lob,
    beam,
    spend,
    fizzle,
    rumble,
    hit,
    clang,
    repair,
    ignite,
    shield,
    freeze,
    web,
    release,
    splash,
    crumble,
    slide,
    leap,
    bump,
    fall,
    wreck,
    blast,
    announce,
    emerge,
    block,
    phase,
    turn,
    score,
    victory,
    defeat,
};
constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::defeat) + 1;

/// An attack's tones wait out the wind-up of its animation.
std::vector<Tone> tones_of(Sound sound);

}  // namespace sortie::audio
