#include "window/sdl/speaker.hpp"

#include <SDL.h>

#include <memory>

namespace multum::detail {

Speaker::Speaker() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec format = {};
    format.freq = Mixer::samples_per_second;
    format.format = AUDIO_F32SYS;
    format.channels = 1;
    format.samples = 1024;
    format.userdata = &mixer_;
    format.callback = [](void* mixer, Uint8* bytes, int count) {
        static_cast<Mixer*>(mixer)->take({reinterpret_cast<float*>(bytes), count / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (device_ == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ == 0) return;
    SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(std::span<const float> samples, int samples_per_second) {
    if (device_ == 0) return;
    // SDL's own thread reads the mixer, except while the device is locked.
    const auto unlock = [](const std::uint32_t* device) { SDL_UnlockAudioDevice(*device); };
    SDL_LockAudioDevice(device_);
    const std::unique_ptr<const std::uint32_t, decltype(unlock)> lock(&device_, unlock);
    mixer_.add(samples, samples_per_second);
}

}  // namespace multum::detail
