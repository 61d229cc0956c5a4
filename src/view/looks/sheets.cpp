#include "view/looks/sheets.hpp"

#include <algorithm>
#include <array>

#include "platform/own_media.hpp"
#include "ui/tween.hpp"

namespace sortie::looks {
namespace {

std::vector<SpriteSheet> current_sheets;

/// Where two name one picture, it is cut up as the last says.
const SpriteSheet* find_sheet(std::string_view art) {
    const auto found = std::find_if(
        current_sheets.rbegin(), current_sheets.rend(),
        [&](const SpriteSheet& sheet) { return !art.empty() && sheet.picture == art; });
    return found != current_sheets.rend() ? &*found : nullptr;
}

const std::vector<int>& frames_for(const SpriteSheet& sheet, Pose pose) {
    constexpr std::array by_pose{&SpriteSheet::idle, &SpriteSheet::move, &SpriteSheet::attack,
                                 &SpriteSheet::die};
    return sheet.*by_pose[static_cast<std::size_t>(pose)];
}

bool has_death(const std::string& art) {
    const SpriteSheet* sheet = find_sheet(art);
    return sheet != nullptr && !sheet->die.empty();
}

}  // namespace

void set_sheets(std::vector<SpriteSheet> sheets) { current_sheets = std::move(sheets); }

float death_seconds(const std::string& art) { return has_death(art) ? 0.8F : 0.3F; }

void pose_death(const std::string& art, float progress, platform::ImageStyle& style) {
    style.tint.alpha = 1 - ui::stretch(progress, has_death(art) ? 0.85F : 0, 1);
    if (has_death(art)) return;
    style.flash = 1;
    style.scale = 1 + 0.2F * progress;
}

std::string frame_of(const std::string& picture, Pose pose, float clock, float progress) {
    // A picture's name is a folder and then the unit's `art`.
    const SpriteSheet* sheet = find_sheet(std::string_view(picture).substr(picture.find('/') + 1));
    if (sheet == nullptr) return picture;
    if (frames_for(*sheet, pose).empty()) pose = Pose::idle;
    const std::vector<int>& frames = frames_for(*sheet, pose);
    if (frames.empty()) return picture;
    const std::size_t index =
        pose <= Pose::move
            ? static_cast<std::size_t>(clock * static_cast<float>(sheet->fps)) % frames.size()
            : std::min(static_cast<std::size_t>(progress * static_cast<float>(frames.size())),
                       frames.size() - 1);
    return platform::frame_name(picture, frames[index] - 1);
}

}  // namespace sortie::looks
