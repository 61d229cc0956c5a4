#include "media/decoders/mp3.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace sortie {

namespace {

struct Mp3Frame {
    std::size_t size = 0;  ///< 0 where there is no whole frame.
    double seconds = 0;
};

Mp3Frame mp3_frame_at(std::string_view bytes, std::size_t at) {
    constexpr std::array<std::uint32_t, 16> mpeg1_kilobits{0,   32,  40,  48,  56,  64,  80,  96,
                                                           112, 128, 160, 192, 224, 256, 320, 0};
    constexpr std::array<std::uint32_t, 16> mpeg2_kilobits{0,  8,  16, 24,  32,  40,  48,  56,
                                                           64, 80, 96, 112, 128, 144, 160, 0};
    // By version: MPEG 2.5, none, MPEG 2 and MPEG 1.
    constexpr std::array<std::array<std::uint32_t, 4>, 4> rates{
        {{11'025, 12'000, 8'000}, {}, {22'050, 24'000, 16'000}, {44'100, 48'000, 32'000}}};
    constexpr std::uint32_t sync_and_layer = 0xffe60000;
    constexpr std::uint32_t of_layer_3 = 0xffe20000;
    std::uint32_t header = 0;
    for (const char byte : bytes.substr(at, 4))
        header = header << 8U | static_cast<unsigned char>(byte);
    if ((header & sync_and_layer) != of_layer_3) return {};
    const std::uint32_t version = header >> 19U & 3U;
    const std::uint32_t rate = rates[version][header >> 10U & 3U];
    const std::uint32_t kilobits =
        (version == 3 ? mpeg1_kilobits : mpeg2_kilobits)[header >> 12U & 15U];
    if (rate == 0 || kilobits == 0) return {};
    const std::uint32_t samples = version == 3 ? 1'152 : 576;
    const std::size_t size = samples * 125 * kilobits / rate + (header >> 9U & 1U);
    if (size > bytes.size() - at) return {};
    return {size, static_cast<double>(samples) / rate};
}

/// 0 where no ID3v2 tag starts.
std::size_t id3_size(std::string_view bytes) {
    if (bytes.size() < 10 || !bytes.starts_with("ID3")) return 0;
    std::size_t size = 0;
    for (const char byte : bytes.substr(6, 4))
        size = size << 7U | (static_cast<unsigned char>(byte) & 0x7fU);
    return 10 + size;
}

}  // namespace

std::optional<std::string> inspect_mp3(MediaFile& file) {
    constexpr int fewest_in_a_row = 3;  // Other data often has what looks like one.
    const std::string_view bytes = file.bytes;
    std::string frames;
    for (std::size_t at = id3_size(bytes); at < bytes.size();) {
        Mp3Frame run;
        int count = 0;
        for (Mp3Frame next = mp3_frame_at(bytes, at); next.size > 0; ++count) {
            run = {run.size + next.size, run.seconds + next.seconds};
            next = mp3_frame_at(bytes, at + run.size);
        }
        if (count < fewest_in_a_row) run = {};
        frames += bytes.substr(at, run.size);
        file.seconds += run.seconds;
        at += std::max<std::size_t>(run.size, 1);
    }
    if (frames.empty()) return "is not a WAV, Ogg or MP3 sound";
    file.bytes = std::move(frames);
    return std::nullopt;
}

}  // namespace sortie
