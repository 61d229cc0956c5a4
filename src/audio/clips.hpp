#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

// Plays recordings. `add_to` neither allocates nor frees, so an audio thread can run it.

namespace sortie::audio {

/// In mono, at `sample_rate`.
using Clip = std::shared_ptr<const std::vector<float>>;

class ClipPlayer {
public:
    /// With every voice in use, it takes the place of the one that started first.
    void start(const Clip& clip);
    void add_to(std::span<float> out, float volume);

private:
    struct Voice {
        Clip clip;
        std::size_t at = 0;

        bool is_free() const { return !clip || at == clip->size(); }
    };

    std::array<Voice, 16> voices_;
};

class Loop {
public:
    /// The clip that is playing already goes on undisturbed. Null stops it.
    void keep_playing(const Clip& clip);
    bool is_playing() const { return clip_ && !clip_->empty(); }
    void add_to(std::span<float> out, float volume);

private:
    Clip clip_;
    std::size_t at_ = 0;
};

}  // namespace sortie::audio
