#include "platform/speaker.hpp"

#include <SDL.h>

namespace sortie::platform {

Speaker::Speaker(int sample_rate, std::function<void(std::span<float>)> fill)
    : fill_(std::move(fill)) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || SDL_GetNumAudioDevices(0) == 0) return;
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
        static_cast<Speaker*>(self)->fill_(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    pause(false);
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

void Speaker::pause(bool is_paused) const {
    if (device_ != 0) SDL_PauseAudioDevice(device_, is_paused ? 1 : 0);
}

}  // namespace sortie::platform
