#include "audio/sounds.hpp"

namespace sortie::audio {

std::vector<Tone> tones_of(Sound sound) {
    constexpr Wave sine = Wave::sine;
    constexpr Wave triangle = Wave::triangle;
    constexpr Wave saw = Wave::saw;
    constexpr Wave square = Wave::square;
    constexpr Wave noise = Wave::noise;
    switch (sound) {
        case Sound::tick: return {{sine, 1500, 1300, 0.04F, 0.07F}};
        case Sound::select:
            return {{triangle, 660, 660, 0.09F, 0.2F}, {triangle, 990, 990, 0.14F, 0.16F, 0.05F}};
        case Sound::back:
            return {{triangle, 590, 590, 0.08F, 0.17F}, {triangle, 440, 440, 0.14F, 0.15F, 0.05F}};
        case Sound::refuse:
            return {{square, 170, 160, 0.13F, 0.2F}, {square, 140, 128, 0.22F, 0.2F, 0.09F}};
        case Sound::warning:
            return {{triangle, 740, 740, 0.22F, 0.22F}, {triangle, 523, 523, 0.4F, 0.22F, 0.13F}};
        case Sound::undo:
            return {{sine, 880, 330, 0.22F, 0.2F, 0, 0.04F},
                    {noise, 3000, 700, 0.16F, 0.08F, 0, 0.05F}};
        case Sound::hint:
            return {{sine, 1047, 1047, 0.5F, 0.13F},
                    {sine, 1319, 1319, 0.5F, 0.11F, 0.07F},
                    {sine, 1760, 1760, 0.7F, 0.08F, 0.14F}};
        case Sound::purchase:
            return {{sine, 1976, 1976, 0.2F, 0.13F},
                    {sine, 2637, 2637, 0.6F, 0.13F, 0.07F},
                    {noise, 900, 300, 0.14F, 0.2F, 0.16F}};
        case Sound::move:
            return {{saw, 70, 104, 0.55F, 0.2F, 0, 0.08F},
                    {noise, 420, 260, 0.5F, 0.13F, 0, 0.08F}};
        case Sound::swing: return {{noise, 500, 2600, 0.16F, 0.22F, 0.14F, 0.16F}};
        case Sound::shot:
            return {{sine, 300, 620, 0.04F, 0.06F, 0, 0.12F},
                    {saw, 980, 130, 0.26F, 0.3F, 0.16F},
                    {noise, 5000, 900, 0.16F, 0.25F, 0.16F}};
        case Sound::lob:
            return {{sine, 190, 60, 0.28F, 0.5F, 0.27F},
                    {noise, 900, 200, 0.2F, 0.25F, 0.27F},
                    {sine, 1700, 950, 0.25F, 0.04F, 0.4F, 0.25F}};
        case Sound::beam:
            return {{saw, 220, 236, 0.5F, 0.18F, 0.12F, 0.07F},
                    {sine, 1320, 1400, 0.5F, 0.1F, 0.12F, 0.07F}};
        case Sound::spend: return {{square, 1200, 900, 0.04F, 0.08F}};
        case Sound::fizzle:
            return {{noise, 3600, 500, 0.45F, 0.16F, 0, 0.03F}, {triangle, 330, 190, 0.35F, 0.12F}};
        case Sound::rumble:
            return {{noise, 320, 70, 1.3F, 0.6F, 0, 0.05F}, {sine, 62, 38, 0.9F, 0.35F}};
        case Sound::hit: return {{noise, 2600, 350, 0.2F, 0.42F}, {sine, 170, 55, 0.22F, 0.45F}};
        case Sound::clang:
            return {{sine, 1130, 1130, 0.45F, 0.16F},
                    {sine, 1710, 1710, 0.3F, 0.12F},
                    {noise, 6000, 3000, 0.05F, 0.15F}};
        case Sound::repair:
            return {{triangle, 523, 523, 0.2F, 0.16F},
                    {triangle, 659, 659, 0.2F, 0.16F, 0.07F},
                    {triangle, 784, 784, 0.4F, 0.16F, 0.14F}};
        case Sound::ignite: return {{noise, 300, 2400, 0.5F, 0.26F, 0, 0.1F}};
        case Sound::shield:
            return {{sine, 392, 784, 0.45F, 0.17F, 0, 0.06F},
                    {sine, 588, 1176, 0.45F, 0.1F, 0, 0.06F}};
        case Sound::freeze:
            return {{sine, 2794, 2794, 0.3F, 0.08F},
                    {sine, 2217, 2217, 0.3F, 0.09F, 0.05F},
                    {sine, 3322, 3322, 0.5F, 0.07F, 0.1F},
                    {noise, 7000, 5000, 0.3F, 0.05F}};
        case Sound::web:
            return {{triangle, 240, 520, 0.12F, 0.2F}, {noise, 1500, 3500, 0.16F, 0.1F, 0.03F}};
        case Sound::release: return {{sine, 520, 780, 0.14F, 0.09F}};
        case Sound::splash:
            return {{noise, 3200, 700, 0.5F, 0.2F, 0, 0.03F}, {sine, 380, 820, 0.12F, 0.1F, 0.06F}};
        case Sound::crumble:
            return {{noise, 1100, 200, 0.36F, 0.24F}, {noise, 1600, 400, 0.14F, 0.14F, 0.09F}};
        case Sound::slide: return {{noise, 1300, 380, 0.3F, 0.24F, 0, 0.03F}};
        case Sound::leap:
            return {{sine, 210, 640, 0.35F, 0.2F, 0, 0.04F},
                    {noise, 500, 150, 0.16F, 0.26F, 0.42F}};
        case Sound::bump:
            return {{sine, 130, 58, 0.2F, 0.55F, 0.08F},
                    {square, 210, 150, 0.08F, 0.16F, 0.08F},
                    {noise, 900, 300, 0.1F, 0.24F, 0.08F}};
        case Sound::fall:
            return {{sine, 820, 130, 0.9F, 0.24F, 0, 0.05F}, {noise, 200, 80, 0.5F, 0.25F, 0.6F}};
        case Sound::wreck: return {{noise, 1900, 140, 0.6F, 0.42F}, {saw, 190, 48, 0.5F, 0.22F}};
        case Sound::blast: return {{noise, 2800, 90, 1.1F, 0.62F}, {sine, 105, 32, 0.8F, 0.55F}};
        case Sound::announce:
            return {{square, 311, 311, 0.09F, 0.11F}, {square, 415, 415, 0.14F, 0.11F, 0.07F}};
        case Sound::emerge:
            return {{noise, 160, 900, 0.35F, 0.3F, 0, 0.14F},
                    {saw, 60, 130, 0.35F, 0.16F, 0, 0.1F}};
        case Sound::block: return {{square, 120, 96, 0.2F, 0.25F}, {sine, 90, 60, 0.25F, 0.35F}};
        case Sound::phase: return {{sine, 110, 98, 0.45F, 0.22F, 0, 0.02F}};
        case Sound::turn:
            return {{triangle, 440, 440, 0.35F, 0.17F}, {triangle, 659, 659, 0.7F, 0.17F, 0.11F}};
        case Sound::score:
            return {{sine, 784, 784, 0.4F, 0.2F}, {sine, 1175, 1175, 0.8F, 0.17F, 0.1F}};
        case Sound::victory:
            return {{triangle, 392, 392, 0.5F, 0.2F},
                    {triangle, 523, 523, 0.5F, 0.2F, 0.14F},
                    {triangle, 659, 659, 0.5F, 0.2F, 0.28F},
                    {triangle, 784, 784, 2, 0.2F, 0.44F},
                    {saw, 131, 131, 2.2F, 0.12F, 0.44F, 0.05F}};
        case Sound::defeat:
            return {{triangle, 330, 330, 0.8F, 0.2F},
                    {triangle, 262, 262, 0.8F, 0.2F, 0.28F},
                    {triangle, 220, 208, 2.2F, 0.22F, 0.58F},
                    {saw, 55, 52, 2.4F, 0.16F, 0.58F, 0.1F}};
    }
    return {};
}

}  // namespace sortie::audio
