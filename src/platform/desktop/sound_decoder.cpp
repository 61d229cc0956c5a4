#include <chrono>
#include <future>
#include <numeric>

#include "media/decoders/sound_file.hpp"
#include "platform/recording.hpp"

namespace sortie::platform {
namespace {

std::vector<float> decode_compressed(std::string_view bytes, int sample_rate) {
    const SoundFile file(bytes);
    const SF_INFO& info = file.info;
    if (file.handle == nullptr) return {};

    // More than the longest that a pack may have. A damaged file can be longer than it says.
    constexpr std::size_t most_samples = 120'000'000;
    const auto channels = static_cast<std::size_t>(info.channels);
    std::vector<float> block(4'096 * channels);
    std::vector<float> mono;
    while (mono.size() < most_samples) {
        const sf_count_t count =
            sf_read_float(file.handle, block.data(), static_cast<sf_count_t>(block.size()));
        if (count <= 0) break;
        for (auto frame = block.begin(); frame < block.begin() + count; frame += info.channels)
            mono.push_back(std::accumulate(frame, frame + info.channels, 0.0F) /
                           static_cast<float>(channels));
    }
    return resampled(mono, info.samplerate, sample_rate);
}

}  // namespace

Decoding decode_sound(const std::shared_ptr<const std::string>& bytes, int sample_rate) {
    const auto decode = [bytes, sample_rate] {
        return std::make_shared<const std::vector<float>>(
            is_wav(*bytes) ? decode_wav(*bytes, sample_rate)
                           : decode_compressed(*bytes, sample_rate));
    };
    return [samples = std::async(std::launch::async, decode).share()] {
        return samples.wait_for(std::chrono::seconds(0)) == std::future_status::ready
                   ? samples.get()
                   : nullptr;
    };
}

}  // namespace sortie::platform
