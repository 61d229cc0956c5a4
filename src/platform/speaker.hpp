#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace sortie::platform {

/// A WAV file's sound, in mono at this rate. Empty if it cannot be decoded. It needs no device.
std::vector<float> decode_wav(std::string_view bytes, int sample_rate);

/// The audio device, in mono. Where there is none it stays silent, and that is no error.
/// It must not outlive the window.
class Speaker {
public:
    /// `fill` is called on another thread, but never during a `change`.
    Speaker(int sample_rate, std::function<void(std::span<float>)> fill);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Runs `work` while `fill` is held off. Without a device it does nothing.
    void change(const std::function<void()>& work) const;
    void pause(bool is_paused) const;

private:
    std::function<void(std::span<float>)> fill_;
    std::uint32_t device_ = 0;
};

}  // namespace sortie::platform
