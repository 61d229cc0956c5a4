#include "media/inspection.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/keyword.hpp"
#include "base/text.hpp"
#include "media/byte_order.hpp"
#include "media/sound_files.hpp"
#include "media/svg_document.hpp"

namespace sortie {
namespace {

using Objection = std::optional<std::string>;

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

}  // namespace

std::span<const std::string_view> endings_of(Medium medium) {
    static constexpr auto pictures = keyword_list(".svg", ".png");
    static constexpr auto fonts = keyword_list(".ttf", ".otf", ".ttc");
    static constexpr auto sounds = keyword_list(".wav", ".ogg", ".mp3");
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
    if (medium != Medium::picture) return inspect_sound(file);
    return has_ending(file.path, ".svg") ? normalise_svg(file) : inspect_png(file);
}

}  // namespace sortie
