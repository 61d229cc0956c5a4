#include "platform/speaker.hpp"

#include <algorithm>
#include <cmath>

#include "platform/owned.hpp"

namespace sortie::platform {

std::vector<float> decode_wav(std::string_view bytes, int sample_rate) {
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(open_stream(bytes), 1, &spec, &data, &size) == nullptr) return {};
    const Owned<Uint8, SDL_FreeWAV> recorded(data);
    const Owned<SDL_AudioStream, SDL_FreeAudioStream> stream(
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, 1, sample_rate));
    if (!stream || SDL_AudioStreamPut(stream.get(), data, static_cast<int>(size)) != 0) return {};
    SDL_AudioStreamFlush(stream.get());
    const int ready = SDL_AudioStreamAvailable(stream.get());
    std::vector<float> samples(static_cast<std::size_t>(ready) / sizeof(float));
    if (!samples.empty()) SDL_AudioStreamGet(stream.get(), samples.data(), ready);
    // A file of floats can hold anything, and one bad sample would spoil all that it is mixed with.
    for (float& sample : samples) sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
    return samples;
}

Speaker::Speaker(int sample_rate, std::function<void(std::span<float>)> fill)
    : fill_(std::move(fill)) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || SDL_GetNumAudioDevices(0) == 0) return;
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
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
