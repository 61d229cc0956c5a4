#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "media/presentation.hpp"
#include "storage/files.hpp"

// Judges a media file, without a window.

namespace sortie {

enum class Medium : std::uint8_t { picture, font, sound, music, translation };

constexpr std::size_t max_media_file_bytes = 32 * megabyte;
constexpr std::size_t max_media_bytes = 128 * megabyte;
constexpr std::size_t max_svg_bytes = 8 * megabyte;  ///< The renderers' XML parser stops at 10 MB.
constexpr int max_svg_depth = 200;
constexpr std::uint32_t max_picture_side = 4'096;
constexpr int max_sound_seconds = 10;
constexpr int max_music_seconds = 600;

/// In lower case, with the dot.
std::span<const std::string_view> endings_of(Medium medium);
bool has_ending(std::string_view path, std::string_view ending);

constexpr const char* cut_short = "is cut short or damaged";

/// Fills in the measures of a file that has its path and bytes. If the game could
/// not use it, returns the rest of a sentence that starts with its name.
std::optional<std::string> inspect(Medium medium, MediaFile& file);

/// Does that for all but SVG and translations. `media/decoders` sets it, in the program alone: the
/// library shows and plays nothing, and a browser gets only what `export` has judged.
inline decltype(&inspect) media_decoder = nullptr;

}  // namespace sortie
