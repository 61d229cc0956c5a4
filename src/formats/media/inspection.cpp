#include "formats/media/inspection.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/keyword.hpp"
#include "formats/encoding.hpp"
#include "formats/media/svg.hpp"

namespace sortie::formats {
namespace {

using Objection = std::optional<std::string>;

constexpr const char* cut_short = "is cut short or damaged";

/// Empty past the end.
std::string_view bytes_at(std::string_view bytes, std::size_t at, std::size_t count) {
    return at <= bytes.size() ? bytes.substr(at, count) : std::string_view();
}

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t count = 4) {
    std::uint32_t value = 0;
    for (const char byte : bytes_at(bytes, at, count))
        value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count = 4) {
    const std::string_view part = bytes_at(bytes, at, count);
    return big_endian(std::string(part.rbegin(), part.rend()), 0, count);
}

std::uint32_t png_checksum(std::string_view bytes) {
    static const auto table = [] {
        std::array<std::uint32_t, 256> made{};
        for (std::uint32_t i = 0; i < made.size(); ++i) {
            made[i] = i;
            for (int bit = 0; bit < 8; ++bit)
                made[i] = (made[i] >> 1U) ^ ((made[i] & 1U) * 0xedb88320U);
        }
        return made;
    }();
    std::uint32_t sum = ~0U;
    for (const char byte : bytes)
        sum = table[(sum ^ static_cast<unsigned char>(byte)) & 0xffU] ^ (sum >> 8U);
    return ~sum;
}

Objection inspect_png(MediaFile& file) {
    const std::string_view bytes = file.bytes;
    if (bytes.starts_with("\xff\xd8\xff")) return "is a JPEG picture: save it as PNG";
    if (!bytes.starts_with("\x89PNG\r\n\x1a\n")) return "is not a PNG picture";
    const std::uint32_t width = big_endian(bytes, 16);
    const std::uint32_t height = big_endian(bytes, 20);
    if (bytes_at(bytes, 12, 4) != "IHDR" || width == 0 || height == 0) return cut_short;
    if (std::max(width, height) > max_picture_side) {
        return fmt::format("is {}x{} pixels, over the limit of {} a side", width, height,
                           max_picture_side);
    }
    file.width = width;
    file.height = height;
    bool has_pixels = false;
    for (std::size_t at = 8; at + 12 <= bytes.size();) {
        const std::size_t size = big_endian(bytes, at);
        if (size > bytes.size() - at - 12) break;
        const std::string_view chunk = bytes.substr(at + 4, size + 4);
        if (png_checksum(chunk) != big_endian(bytes, at + 8 + size)) break;
        if (chunk.starts_with("IEND") && has_pixels) return std::nullopt;
        has_pixels = has_pixels || chunk.starts_with("IDAT");
        at += size + 12;
    }
    return cut_short;
}

Objection inspect_svg(MediaFile& file) {
    if (file.bytes.starts_with("\x1f\x8b")) return "is compressed: save it as plain SVG";
    file.bytes = decode_text(file.bytes);
    const auto survey = survey_svg(file.bytes);
    if (!survey) return survey.error();
    file.is_svg = true;
    file.width = survey->width;
    file.height = survey->height;
    return std::nullopt;
}

Objection inspect_font(std::string_view bytes) {
    if (bytes.starts_with("wOF")) return "is a web font: use its TTF or OTF form";
    // Of a collection, the first font is used.
    const std::size_t start = bytes.starts_with("ttcf") ? big_endian(bytes, 12) : 0;
    const std::string_view kind = bytes_at(bytes, start, 4);
    if (big_endian(bytes, start) != 0x10000 && kind != "OTTO" && kind != "true")
        return "is not a TrueType or OpenType font";
    std::set<std::string_view> tables;
    for (std::size_t i = 0; i < big_endian(bytes, start + 4, 2); ++i) {
        const std::size_t entry = start + 12 + 16 * i;
        const std::uint64_t end =
            std::uint64_t{big_endian(bytes, entry + 8)} + big_endian(bytes, entry + 12);
        if (entry + 16 > bytes.size() || end > bytes.size()) return cut_short;
        tables.insert(bytes.substr(entry, 4));
    }
    for (const std::string_view needed : {"cmap", "head", "hhea", "hmtx", "maxp"}) {
        if (!tables.contains(needed)) return cut_short;
    }
    if (!tables.contains("glyf") && !tables.contains("CFF ") && !tables.contains("CFF2"))
        return "has no outlines, so it cannot be drawn at every size";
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

Objection measure_samples(std::string_view format, std::size_t size, MediaFile& file) {
    constexpr std::uint32_t extensible = 0xfffe;
    const std::uint32_t tag = little_endian(format, 0, 2);
    const std::uint32_t channels = little_endian(format, 2, 2);
    const std::uint32_t rate = little_endian(format, 4);
    const std::uint32_t bits = little_endian(format, 14, 2);
    if (format.size() < 16 || little_endian(format, 12, 2) == 0) return cut_short;
    if (!is_playable(tag == extensible ? little_endian(format, 24, 2) : tag, bits))
        return "has an encoding that the game cannot play: save it as 16-bit PCM";
    if (channels < 1 || channels > 8) return fmt::format("has {} channels, not 1 to 8", channels);
    if (rate < 4'000 || rate > 192'000)
        return fmt::format("has {} samples a second, not 4000 to 192000", rate);
    file.seconds = 8.0 * static_cast<double>(size) / (bits * channels * rate);
    return std::nullopt;
}

Objection inspect_wav(MediaFile& file) {
    const std::string_view bytes = file.bytes;
    if (!bytes.starts_with("RIFF") || bytes_at(bytes, 8, 4) != "WAVE") return "is not a WAV sound";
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

}  // namespace

std::span<const std::string_view> endings_of(Medium medium) {
    static constexpr auto pictures = keyword_list(".svg", ".png");
    static constexpr auto fonts = keyword_list(".ttf", ".otf", ".ttc");
    static constexpr auto sounds = keyword_list(".wav");
    if (medium == Medium::picture) return pictures;
    if (medium == Medium::font) return fonts;
    return sounds;
}

bool has_ending(std::string_view path, std::string_view ending) {
    return folded(path).ends_with(ending);
}

std::optional<std::string> inspect(Medium medium, MediaFile& file) {
    if (file.bytes.empty()) return "is empty";
    if (medium == Medium::font) return inspect_font(file.bytes);
    if (medium != Medium::picture) return inspect_wav(file);
    return has_ending(file.path, ".svg") ? inspect_svg(file) : inspect_png(file);
}

}  // namespace sortie::formats
