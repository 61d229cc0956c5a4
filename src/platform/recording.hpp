#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Sound files as samples in mono. None of this needs a device.

namespace sortie::platform {

/// Gives null until the samples are ready, and no samples if the file cannot be decoded.
using Decoding = std::function<std::shared_ptr<const std::vector<float>>()>;

/// Starts on a WAV, Ogg or MP3 file, and does not wait for it.
Decoding decode_sound(const std::shared_ptr<const std::string>& bytes, int sample_rate);

inline bool is_wav(std::string_view bytes) { return bytes.starts_with("RIFF"); }
/// With SDL, as browsers lack some of its encodings.
std::vector<float> decode_wav(std::string_view bytes, int sample_rate);

std::vector<float> resampled(std::span<const float> samples, int rate, int wanted_rate);

}  // namespace sortie::platform
