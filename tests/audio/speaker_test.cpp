#include "platform/speaker.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <optional>

#include <SDL.h>
#include <gtest/gtest.h>

#include "support/process.hpp"

namespace sortie::testing {
namespace {

/// SDL's disk driver plays into a file, which stands for the device.
class SoundDevice : public ::testing::Test {
protected:
    SoundDevice() {
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", folder.path("socket/device").c_str(), 1);
    }
    ~SoundDevice() override {
        speaker_.reset();
        SDL_Quit();
        for (const char* name : {"SDL_AUDIODRIVER", "SDL_DISKAUDIOFILE", "ALSA_CONFIG_PATH"})
            unsetenv(name);
    }

    void switch_on() {
        speaker_.emplace(44'100, [this](std::span<float> out) {
            std::fill(out.begin(), out.end(), 0.3F);
            has_played = true;
        });
    }
    void plug_in() const { folder.write("socket/device", ""); }
    bool is_heard() {
        speaker_->keep_open();
        return read_file(folder.path("socket/device")).find_first_not_of('\0') != std::string::npos;
    }

    ScratchFolder folder;
    std::atomic<bool> has_played = false;

private:
    std::optional<platform::Speaker> speaker_;
};

TEST_F(SoundDevice, ThatIsPluggedInLaterIsPlayedOn) {
    switch_on();
    plug_in();
    EXPECT_FALSE(has_played);
    wait_until("the sound", [&] { return is_heard(); });
}

TEST_F(SoundDevice, TakesThePlaceOfOneThatFailed) {
    std::filesystem::create_directory(folder.path("socket"));
    std::filesystem::create_symlink("/dev/full", folder.path("socket/device"));
    switch_on();
    std::filesystem::remove(folder.path("socket/device"));
    plug_in();
    wait_until("the sound", [&] { return is_heard(); });
}

TEST_F(SoundDevice, ThatIsTheDefaultIsPlayedOnThoughNoneIsCounted) {
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("ALSA_CONFIG_PATH",
           folder.write("alsa", "pcm.default { type null hint.show off }").c_str(), 1);
    switch_on();
    ASSERT_EQ(SDL_GetNumAudioDevices(0), 0);
    wait_until("the sound", [&] { return has_played.load(); });
}

}  // namespace
}  // namespace sortie::testing
