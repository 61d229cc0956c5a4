#include <algorithm>
#include <array>
#include <memory>

#include <fmt/core.h>
#include <freetype/freetype.h>
#include <png.h>

#include "media/decoders/mp3.hpp"
#include "media/decoders/sound_file.hpp"
#include "media/inspection.hpp"

// Judges pictures, fonts and sounds by having a library open them.

namespace sortie {

namespace {

using Objection = std::optional<std::string>;

Objection inspect_png(MediaFile& file) {
    if (file.bytes.starts_with("\xff\xd8\xff")) return "is a JPEG picture: save it as PNG";
    if (!file.bytes.starts_with("\x89PNG")) return "is not a PNG picture";
    // libpng calls a picture that is far too large damaged, so the size is judged before it.
    constexpr std::size_t size_at = 16;
    if (file.bytes.size() < size_at + 8) return cut_short;
    const auto* size = reinterpret_cast<png_const_bytep>(file.bytes.data() + size_at);
    const png_uint_32 width = png_get_uint_32(size);
    const png_uint_32 height = png_get_uint_32(size + 4);
    if (std::max(width, height) > max_picture_side)
        return fmt::format("is {}x{} pixels, over the limit of {} a side", width, height,
                           max_picture_side);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&image, png_image_free);
    if (png_image_begin_read_from_memory(&image, file.bytes.data(), file.bytes.size()) == 0 ||
        image.width != width || image.height != height)
        return cut_short;
    file.width = width;
    file.height = height;
    image.format = PNG_FORMAT_RGBA;
    std::vector<char> pixels(std::size_t{4} * image.width * image.height);
    return png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0 ? Objection()
                                                                                  : cut_short;
}

Objection inspect_font(std::string_view bytes) {
    if (bytes.starts_with("wOF")) return "is a web font: use its TTF or OTF form";
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) return "cannot be read";
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(
        library, FT_Done_FreeType);  // Of its faces too.
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0 ||
        !FT_IS_SFNT(face))
        return "is not a TrueType or OpenType font, or " + std::string(cut_short);
    return FT_IS_SCALABLE(face) ? Objection()
                                : "has no outlines, so it cannot be drawn at every size";
}

/// libsndfile reads what there is of a WAV that is cut short, and says so only in its log.
bool lacks_samples(SNDFILE* sound) {
    SF_CHUNK_INFO data{"data", 4, 0, nullptr};
    const SF_CHUNK_ITERATOR* chunk = sf_get_chunk_iterator(sound, &data);
    // A program that wrote to a pipe could not go back to fill in the size.
    if (chunk == nullptr || sf_get_chunk_size(chunk, &data) != 0 || data.datalen >= 0x7fff0000U)
        return false;
    std::string log(4'096, '\0');
    sf_command(sound, SFC_GET_LOG_INFO, log.data(), static_cast<int>(log.size()));
    return log.find(fmt::format("data : {} (should be", data.datalen)) != std::string::npos;
}

/// Whatever its name says that it is.
Objection inspect_sound(MediaFile& file) {
    const bool is_ogg = file.bytes.starts_with("OggS");
    if (!is_ogg && !file.bytes.starts_with("RIFF")) return inspect_mp3(file);
    const SoundFile sound(file.bytes);
    const SF_INFO& info = sound.info;
    // Those that both SDL and browsers decode.
    constexpr std::array playable{SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16,   SF_FORMAT_PCM_24,
                                  SF_FORMAT_PCM_32, SF_FORMAT_FLOAT,    SF_FORMAT_ALAW,
                                  SF_FORMAT_ULAW,   SF_FORMAT_MS_ADPCM, SF_FORMAT_IMA_ADPCM,
                                  SF_FORMAT_VORBIS, SF_FORMAT_OPUS};
    if (sound.handle == nullptr || std::find(playable.begin(), playable.end(),
                                             info.format & SF_FORMAT_SUBMASK) == playable.end())
        return fmt::format("{}, or has an encoding that the game cannot play: save it as {}",
                           cut_short, is_ogg ? "Ogg Vorbis" : "16-bit PCM");
    if (is_ogg ? info.frames == 0 || info.frames == SF_COUNT_MAX : lacks_samples(sound.handle))
        return cut_short;
    if (info.channels > 8) return fmt::format("has {} channels, not 1 to 8", info.channels);
    if (info.samplerate < 4'000 || info.samplerate > 192'000)
        return fmt::format("has {} samples a second, not 4000 to 192000", info.samplerate);
    file.seconds = static_cast<double>(info.frames) / info.samplerate;
    return std::nullopt;
}

Objection decode(Medium medium, MediaFile& file) {
    if (medium == Medium::font) return inspect_font(file.bytes);
    return medium == Medium::picture ? inspect_png(file) : inspect_sound(file);
}

[[maybe_unused]] const bool is_registered = (media_decoder = decode) != nullptr;

}  // namespace

}  // namespace sortie
