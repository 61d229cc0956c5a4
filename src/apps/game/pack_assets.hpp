#pragma once

#include "engine/pack.hpp"
#include "platform/own_media.hpp"
#include "platform/window.hpp"

namespace sortie {

/// From its next frame, the window draws with the pack's pictures, fonts and words. This is cheap
/// when none of them has changed, and the pack may have faults.
void apply_pack_assets(platform::Window& window, const Pack& pack);
/// Goes back to the shipped game's, with the pictures that its packs bring.
void clear_pack_assets(platform::Window& window, const std::vector<Pack>& shipped = {});

/// The whole of a picture. `bytes` are the file's.
platform::OwnImage image_of(const MediaFile& file, platform::Bytes bytes);
platform::OwnFonts fonts_of(const Presentation& own);

}  // namespace sortie
