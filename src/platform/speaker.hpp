#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace sortie::platform {

/// The audio device, in mono. While there is none it is silent, and that is no error.
/// It must not outlive the window.
class Speaker {
public:
    /// `fill` is called on another thread, but never during a `change`.
    Speaker(int sample_rate, std::function<void(std::span<float>)> fill);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// For each frame. It opens a device that has come, or one in place of a device that has gone.
    void keep_open();
    /// Runs `work` while `fill` is held off. Without a device it does nothing.
    void change(const std::function<void()>& work) const;
    void pause(bool is_paused);

private:
    void open();

    int sample_rate_;
    std::function<void(std::span<float>)> fill_;
    std::uint32_t device_ = 0;
    bool is_paused_ = false;
    int devices_counted_ = -1;  ///< -1 while there is no driver.
    std::uint64_t wait_ms_ = 0;
    std::uint64_t next_try_ms_ = 0;
};

}  // namespace sortie::platform
