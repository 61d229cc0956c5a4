#include "platform/speaker.hpp"

#include <algorithm>
#include <utility>

#include "platform/owned.hpp"

namespace sortie::platform {

namespace {

constexpr std::uint64_t first_wait_ms = 1'000;

}  // namespace

Speaker::Speaker(int sample_rate, std::function<void(std::span<float>)> fill)
    : sample_rate_(sample_rate), fill_(std::move(fill)) {
    open();
}

void Speaker::keep_open() {
    if (SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED) return;
    const int count = SDL_GetNumAudioDevices(0);
    const bool has_changed = std::exchange(devices_counted_, count) != count;
    if (has_changed) wait_ms_ = 0;
    // A try can be slow, and ALSA prints a page for each that fails. So they grow rarer, and with
    // nothing plugged in they wait for something to be.
    if (has_changed || ((count != 0 || device_ != 0) && SDL_GetTicks64() >= next_try_ms_)) open();
}

/// The default device may well work where none is counted.
void Speaker::open() {
    wait_ms_ = std::max(2 * wait_ms_, first_wait_ms);
    next_try_ms_ = SDL_GetTicks64() + wait_ms_;
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
    // A connection to a sound server does not outlast the server.
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    devices_counted_ = SDL_GetNumAudioDevices(0);
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate_;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
#ifdef __EMSCRIPTEN__
    wanted.samples = 2048;  // It is filled between frames, and must outlast a slow one.
#else
    wanted.samples = 1024;
#endif
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
        static_cast<Speaker*>(self)->fill_(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    pause(is_paused_);
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::change(const std::function<void()>& work) const {
    if (device_ == 0) return;
    SDL_LockAudioDevice(device_);
    work();
    SDL_UnlockAudioDevice(device_);
}

void Speaker::pause(bool is_paused) {
    is_paused_ = is_paused;
    if (device_ != 0) SDL_PauseAudioDevice(device_, is_paused ? 1 : 0);
}

}  // namespace sortie::platform
