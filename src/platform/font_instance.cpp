#include "platform/font_instance.hpp"

#include <cmath>
#include <limits>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H

#include "platform/owned.hpp"

namespace sortie::platform {
namespace {

/// How far a style is from upright, of normal width and of this weight. Each axis counts by the
/// share of its range.
double distance_from_plain(const FT_MM_Var& font, const FT_Var_Named_Style& style, int weight) {
    constexpr FT_Fixed one = 0x10000;
    double distance = 0;
    for (FT_UInt i = 0; i < font.num_axis; ++i) {
        const FT_Var_Axis& axis = font.axis[i];
        FT_Fixed wanted = axis.def;
        if (axis.tag == FT_MAKE_TAG('w', 'g', 'h', 't')) wanted = weight * one;
        if (axis.tag == FT_MAKE_TAG('w', 'd', 't', 'h')) wanted = 100 * one;
        distance += std::abs(static_cast<double>(style.coords[i]) - static_cast<double>(wanted)) /
                    (static_cast<double>(axis.maximum) - static_cast<double>(axis.minimum) + 1);
    }
    return distance;
}

}  // namespace

long font_instance(std::string_view bytes, int weight) {
    FT_Library opened = nullptr;
    if (FT_Init_FreeType(&opened) != 0) return 0;
    const Owned<FT_LibraryRec_, FT_Done_FreeType> library(opened);  // It closes its faces too.
    FT_Face face = nullptr;
    FT_MM_Var* font = nullptr;
    if (FT_New_Memory_Face(opened, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0 ||
        FT_Get_MM_Var(face, &font) != 0)
        return 0;
    long nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (FT_UInt i = 0; i < font->num_namedstyles; ++i) {
        const double distance = distance_from_plain(*font, font->namedstyle[i], weight);
        if (distance >= least) continue;
        least = distance;
        nearest = static_cast<long>(i) + 1;
    }
    FT_Done_MM_Var(opened, font);
    return nearest * 0x10000;
}

}  // namespace sortie::platform
