#include "media/sound_files.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include <fmt/core.h>

#include "media/byte_order.hpp"

namespace sortie {
namespace {

std::optional<std::string> judge_stream(std::uint32_t channels, std::uint32_t rate) {
    if (channels < 1 || channels > 8) return fmt::format("has {} channels, not 1 to 8", channels);
    if (rate < 4'000 || rate > 192'000)
        return fmt::format("has {} samples a second, not 4000 to 192000", rate);
    return std::nullopt;
}

/// Those that SDL decodes: integers, floats, A-law, mu-law and the two usual kinds of ADPCM.
bool is_playable(std::uint32_t encoding, std::uint32_t bits) {
    switch (encoding) {
        case 1: return bits == 8 || bits == 16 || bits == 24 || bits == 32;
        case 3: return bits == 32;
        case 6:
        case 7: return bits == 8;
        case 2:
        case 17: return bits == 4;
        default: return false;
    }
}

std::optional<std::string> measure_samples(std::string_view format, std::size_t size,
                                           MediaFile& file) {
    constexpr std::uint32_t extensible = 0xfffe;
    const std::uint32_t tag = little_endian(format, 0, 2);
    const std::uint32_t channels = little_endian(format, 2, 2);
    const std::uint32_t rate = little_endian(format, 4);
    const std::uint32_t bits = little_endian(format, 14, 2);
    if (format.size() < 16 || little_endian(format, 12, 2) == 0) return cut_short;
    if (!is_playable(tag == extensible ? little_endian(format, 24, 2) : tag, bits))
        return "has an encoding that the game cannot play: save it as 16-bit PCM";
    if (auto objection = judge_stream(channels, rate)) return objection;
    file.seconds = 8.0 * static_cast<double>(size) / (bits * channels * rate);
    return std::nullopt;
}

std::optional<std::string> inspect_wav(MediaFile& file) {
    const std::string_view bytes = file.bytes;
    std::string_view format;
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view name = bytes.substr(at, 4);
        const std::size_t left = bytes.size() - at - 8;
        // A program that wrote to a pipe could not go back to fill in the size.
        const bool is_open_ended = name == "data" && little_endian(bytes, at + 4) >= 0x7fff0000U;
        const std::size_t size = is_open_ended ? left : little_endian(bytes, at + 4);
        if (size > left) break;
        if (name == "data") return measure_samples(format, size, file);
        if (name == "fmt ") format = bytes.substr(at + 8, size);
        at += 8 + size + size % 2;
    }
    return cut_short;
}

constexpr std::size_t ogg_header_size = 27;

/// The size of each segment of the page at `at`.
std::string_view ogg_segments(std::string_view bytes, std::size_t at) {
    return bytes_at(bytes, at + ogg_header_size, big_endian(bytes, at + ogg_header_size - 1, 1));
}

/// Each page says how many samples there are up to its end.
std::optional<std::string> inspect_ogg(MediaFile& file) {
    const std::string_view bytes = file.bytes;
    const std::string_view head =
        bytes_at(bytes, ogg_header_size + ogg_segments(bytes, 0).size(), 16);
    const bool is_opus = head.starts_with("OpusHead");
    if (head.size() < 16) return cut_short;
    if (!is_opus && !head.starts_with("\x01vorbis"))
        return "has an encoding that the game cannot play: save it as Ogg Vorbis";
    const std::uint32_t rate = is_opus ? 48'000 : little_endian(head, 12);
    if (auto objection = judge_stream(big_endian(head, is_opus ? 9 : 11, 1), rate))
        return objection;

    std::uint64_t samples = 0;
    for (std::size_t at = 0; bytes_at(bytes, at, 4) == "OggS";) {
        constexpr std::uint64_t unknown = ~std::uint64_t{0};
        const std::uint64_t so_far =
            std::uint64_t{little_endian(bytes, at + 10)} << 32U | little_endian(bytes, at + 6);
        if (so_far != unknown && bytes_at(bytes, at + 14, 4) == bytes_at(bytes, 14, 4))
            samples = std::max(samples, so_far);
        const std::string_view segments = ogg_segments(bytes, at);
        at += ogg_header_size + segments.size();
        for (const char size : segments) at += static_cast<unsigned char>(size);
        if (at > bytes.size()) return cut_short;
    }
    if (samples == 0) return cut_short;
    const double lead_in = is_opus ? little_endian(head, 10, 2) : 0;
    file.seconds = (static_cast<double>(samples) - lead_in) / rate;
    return std::nullopt;
}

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
    const std::uint32_t header = big_endian(bytes, at);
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
std::size_t id3_size_at(std::string_view bytes, std::size_t at) {
    if (bytes_at(bytes, at, 3) != "ID3") return 0;
    std::size_t size = 0;
    for (const char byte : bytes_at(bytes, at + 6, 4))
        size = size << 7U | (static_cast<unsigned char>(byte) & 0x7fU);
    return 10 + size;
}

/// Decoders differ in which tags and padding they can skip, so only the frames are kept.
std::optional<std::string> inspect_mp3(MediaFile& file) {
    constexpr int fewest_in_a_row = 3;  // Other data often has what looks like one.
    const std::string_view bytes = file.bytes;
    std::string frames;
    for (std::size_t at = id3_size_at(bytes, 0); at < bytes.size();) {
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

}  // namespace

std::optional<std::string> inspect_sound(MediaFile& file) {
    if (file.bytes.starts_with("RIFF") && bytes_at(file.bytes, 8, 4) == "WAVE")
        return inspect_wav(file);
    return file.bytes.starts_with("OggS") ? inspect_ogg(file) : inspect_mp3(file);
}

}  // namespace sortie
