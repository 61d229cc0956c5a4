#include "platform/hit_test.hpp"

#include <map>
#include <utility>

#include "platform/own_media.hpp"
#include "platform/pixels.hpp"
#include "platform/texture_cache.hpp"

namespace sortie::platform {
namespace {

/// Coarse, so that the gaps between a picture's thin parts count as the picture.
constexpr int mask_width = 24;

const Pixels& mask_of(const std::string& picture) {
    static std::map<std::string, Pixels> masks;
    static int version = 0;
    if (std::exchange(version, own_media_version()) != own_media_version()) masks.clear();
    const auto [entry, is_new] = masks.try_emplace(picture);
    if (is_new) entry->second = Pixels(rasterise(picture, mask_width).get());
    return entry->second;
}

}  // namespace

bool is_solid_at(const std::string& picture, const Rect& area, bool is_mirrored, Vec2 point) {
    if (!area.contains(point)) return false;
    const Pixels& mask = mask_of(picture);
    if (mask.is_empty()) return false;
    const auto index = [](float share, int size) {
        return std::clamp(static_cast<int>(share * static_cast<float>(size)), 0, size - 1);
    };
    const float across = (point.x - area.x) / area.width;
    return mask.at(index(is_mirrored ? 1 - across : across, mask.width()),
                   index((point.y - area.y) / area.height, mask.height()))[3] > 40;
}

}  // namespace sortie::platform
