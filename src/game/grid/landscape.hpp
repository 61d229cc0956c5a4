#pragma once

#include <string>

#include "core/text.hpp"
#include "ui/theme.hpp"

namespace sortie::game {

/// The look of a region.
struct Landscape {
    std::string_view name;
    ui::Colour cliff;
    ui::Colour light;  ///< Falls on the backdrop.

    /// `ground-1` as `tiles/marsh/ground-1`.
    std::string tile(std::string_view picture) const {
        return "tiles/" + std::string(name) + "/" + std::string(picture);
    }
};

/// The desert, unless the `art` key names another.
inline Landscape landscape_named(std::string_view art) {
    using ui::Colour;
    if (same_word(art, "marsh")) return {"marsh", Colour::hex(0x3d3a2a), Colour::hex(0x4f8f88)};
    if (same_word(art, "cinder")) return {"cinder", Colour::hex(0x3a2a30), Colour::hex(0x84505c)};
    return {"desert", ui::palette::cliff, ui::palette::haze.toward(ui::palette::ink, 0.1F)};
}

}  // namespace sortie::game
