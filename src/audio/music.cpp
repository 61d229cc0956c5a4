#include "audio/music.hpp"

#include <algorithm>
#include <cmath>

namespace sortie::audio {
namespace {

struct Arrangement {
    float tonic;                ///< In hertz.
    std::array<int, 7> mode;    ///< In semitones.
    std::array<int, 4> chords;  ///< The degree that each bar's is built on.
    float beat_seconds;
    Wave lead;
    bool has_drum;
};

constexpr std::array dorian{0, 2, 3, 5, 7, 9, 10};
constexpr std::array aeolian{0, 2, 3, 5, 7, 8, 10};
constexpr std::array phrygian{0, 1, 3, 5, 7, 8, 10};
constexpr std::array mixolydian{0, 2, 4, 5, 7, 9, 10};

constexpr std::array<Arrangement, 5> arrangements{{
    {146.83F, mixolydian, {0, 6, 3, 0}, 0.52F, Wave::triangle, false},
    {146.83F, dorian, {0, 3, 0, 6}, 0.46F, Wave::triangle, true},
    {130.81F, aeolian, {0, 5, 2, 6}, 0.60F, Wave::sine, false},
    {123.47F, phrygian, {0, 1, 0, 6}, 0.40F, Wave::triangle, true},
    {110.00F, aeolian, {0, 0, 5, 3}, 0.48F, Wave::sine, true},
}};

const Arrangement& arrangement_of(Theme theme) {
    return arrangements[static_cast<std::size_t>(theme)];
}

float pitch_of(const Arrangement& piece, int degree) {
    const int semitones = piece.mode[static_cast<std::size_t>(degree % 7)] + 12 * (degree / 7);
    return piece.tonic * std::exp2(static_cast<float>(semitones) / 12);
}

}  // namespace

void Music::choose(Theme theme) {
    if (theme != theme_) beat_ = 0;
    theme_ = theme;
}

void Music::vary_phrase() {
    for (int i = 0; i < 2; ++i) {
        int& note = phrase_[static_cast<std::size_t>(random_.below(phrase_.size()))];
        note = random_.below(2) == 0 ? -1 : static_cast<int>(random_.below(6));
    }
}

void Music::play_beat() {
    const Arrangement& piece = arrangement_of(theme_);
    const int bar = beat_ / beats_in_a_bar;
    const int beat = beat_++ % beats_in_a_bar;
    const int root = piece.chords[static_cast<std::size_t>(bar) % piece.chords.size()];
    const float bar_seconds = piece.beat_seconds * beats_in_a_bar;
    if (beat == 0) {
        if (bar % 2 == 0) vary_phrase();
        for (const int degree : {0, 2, 4}) {
            const float pitch = pitch_of(piece, (root + degree) % 7) * 2;
            synth_.start(
                {Wave::sine, pitch, pitch, bar_seconds * 1.6F, 0.055F, 0, bar_seconds / 3});
        }
    }
    if (beat == 0 || beat == 5) {
        const float pitch = pitch_of(piece, root) / 2;
        synth_.start(
            {Wave::triangle, pitch, pitch, bar_seconds, beat == 0 ? 0.16F : 0.09F, 0, 0.03F});
    }
    // The drum and the tune each sit out some bars, so that a long battle does not grate.
    if (piece.has_drum && bar % 16 >= 4 && beat % 2 == 0)
        synth_.start(beat % 4 == 0 ? Tone{Wave::sine, 95, 48, 0.25F, 0.12F}
                                   : Tone{Wave::noise, 5000, 3500, 0.07F, 0.02F});
    const int note = phrase_[static_cast<std::size_t>(beat)];
    if (note < 0 || bar % 12 >= 10 || bar == 0) return;
    // The chord's own notes and its ninth, so that any phrase fits any bar.
    constexpr std::array degrees{0, 2, 4, 7, 8, 9};
    const float pitch = pitch_of(piece, root % 7 + degrees[static_cast<std::size_t>(note)]) * 2;
    synth_.start({piece.lead, pitch, pitch, 1.6F, 0.07F, 0, 0.012F});
}

void Music::add_to(std::span<float> out, float volume) {
    std::array<float, 256> dry{};
    while (!out.empty()) {
        if (until_beat_ == 0) {
            play_beat();
            until_beat_ =
                static_cast<std::size_t>(arrangement_of(theme_).beat_seconds * sample_rate);
        }
        const std::size_t count = std::min({out.size(), dry.size(), until_beat_});
        dry.fill(0);
        synth_.add_to(std::span(dry).first(count), 1);
        for (std::size_t i = 0; i < count; ++i) {
            float& echoed = echo_[echo_at_];
            echoed = dry[i] + 0.35F * echoed;
            out[i] += echoed * volume;
            if (++echo_at_ == echo_.size()) echo_at_ = 0;
        }
        until_beat_ -= count;
        out = out.subspan(count);
    }
}

}  // namespace sortie::audio
