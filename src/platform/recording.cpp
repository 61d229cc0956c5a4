#include "platform/recording.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "platform/owned.hpp"

namespace sortie::platform {
namespace {

/// All at once, as `SDL_AudioStream` loses samples at each block and at the end.
std::vector<float> converted(std::span<const std::byte> bytes, const SDL_AudioSpec& spec,
                             int wanted_rate) {
    SDL_AudioCVT conversion{};
    if (bytes.empty() || SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq,
                                           AUDIO_F32SYS, 1, wanted_rate) < 0)
        return {};
    std::vector<float> samples(
        bytes.size() * static_cast<std::size_t>(conversion.len_mult) / sizeof(float) + 1);
    std::memcpy(samples.data(), bytes.data(), bytes.size());
    conversion.buf = reinterpret_cast<Uint8*>(samples.data());
    conversion.len = static_cast<int>(bytes.size());
    if (SDL_ConvertAudio(&conversion) != 0) return {};
    samples.resize(static_cast<std::size_t>(conversion.len_cvt) / sizeof(float));
    samples.shrink_to_fit();
    // A file of floats can hold anything, and one bad sample would spoil all that it is mixed with.
    for (float& sample : samples) sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
    return samples;
}

}  // namespace

std::vector<float> decode_wav(std::string_view bytes, int sample_rate) {
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(open_stream(bytes), 1, &spec, &data, &size) == nullptr) return {};
    const Owned<Uint8, SDL_FreeWAV> recorded(data);
    return converted(std::as_bytes(std::span(data, size)), spec, sample_rate);
}

std::vector<float> resampled(std::span<const float> samples, int rate, int wanted_rate) {
    SDL_AudioSpec spec{};
    spec.format = AUDIO_F32SYS;
    spec.channels = 1;
    spec.freq = rate;
    return converted(std::as_bytes(samples), spec, wanted_rate);
}

}  // namespace sortie::platform
