#include "apps/game/pack_assets.hpp"

#include "base/text.hpp"
#include "view/landscape.hpp"
#include "view/looks/sheets.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {
namespace {

using platform::Fit;

constexpr float screen_aspect = 16.0F / 9;

platform::Bytes bytes_of(const Presentation& own, const std::string& path) {
    const auto file = own.files.find(path);
    return file != own.files.end() ? platform::Bytes(file->second, &file->second->bytes) : nullptr;
}

void cut_into_frames(std::map<std::string, platform::OwnImage>& images, const Presentation& own) {
    for (const SpriteSheet& sheet : own.sheets) {
        for (const std::string folder : {"units/", "arena/", "icons/"}) {
            const auto found = images.find(folder + sheet.picture);
            if (found == images.end()) continue;
            platform::OwnImage& image = found->second;
            image.columns = sheet.columns;
            image.rows = sheet.rows;
            image.usual_frame = sheet.idle.empty() ? 0 : sheet.idle.front() - 1;
        }
    }
}

/// A pack's pictures, under the names that the game draws them by.
std::map<std::string, platform::OwnImage> pictures_of(const Presentation& own,
                                                      const std::string& money_art = "") {
    std::map<std::string, platform::OwnImage> images;
    const auto add = [&](const std::string& name, const std::string& path, Fit fit,
                         float aspect = 1, const std::string& base = "") {
        const auto found = own.files.find(path);
        if (found == own.files.end() || !found->second->is_picture) return;
        platform::OwnImage& image = images[name] = image_of(*found->second, bytes_of(own, path));
        image.fit = fit;
        image.frame_aspect = aspect;
        image.base = base;
    };
    add("title/own-logo", own.logo, Fit::trimmed, logo_aspect);
    add("title/icon", own.icon, Fit::trimmed);
    add("title/own-backdrop", own.backdrop, Fit::covering, screen_aspect);
    add("arena/own-floor", own.floor, Fit::covering);
    add("icons/scrap", money_art, Fit::centred);
    for (const auto& [name, path] : own.icons) add("icons/" + name, path, Fit::centred);
    for (const OwnLandscape& landscape : own.landscapes) {
        const std::string folder = own_tiles(landscape.id);
        add(folder + "skyline", landscape.backdrop, Fit::covering, screen_aspect);
        add(folder + "ground", landscape.ground, Fit::tile, 1,
            "tiles/" + landscape.like + "/ground-1");
        add(folder + "rock", landscape.rock, Fit::standing);
        add(folder + "crag", landscape.crag, Fit::standing);
        add(folder + "forest", landscape.forest, Fit::standing);
    }
    // Any picture may be anything's `art`, and none is drawn unless it is.
    for (const auto& [path, file] : own.files) {
        if (!file->is_picture) continue;
        const bool keeps_convention = file->is_svg && file->width == 128 && file->height == 128;
        add("units/" + path, path, keeps_convention ? Fit::whole : Fit::standing);
        add("arena/" + path, path, keeps_convention ? Fit::whole : Fit::centred);
        add("icons/" + path, path, Fit::centred);
        add("tiles/mark-" + path, path, keeps_convention ? Fit::whole : Fit::tile);
        add(own_tiles(path) + "skyline", path, Fit::covering, screen_aspect);
    }
    cut_into_frames(images, own);
    return images;
}

void use_media(platform::Window& window, const std::map<std::string, platform::OwnImage>& images,
               const platform::OwnFonts& fonts) {
    const int version = platform::own_media_version();
    platform::set_own_media(images, fonts);
    if (platform::own_media_version() != version) window.set_icon("title/icon");
}

}  // namespace

platform::OwnImage image_of(const MediaFile& file, platform::Bytes bytes) {
    const double shape = file.is_svg ? std::clamp(file.width / file.height, 0.001, 1000.0) : 0;
    return {std::move(bytes), static_cast<float>(shape), Fit::whole, 1, "", file.path,
            file.is_shipped};
}

platform::OwnFonts fonts_of(const Presentation& own) {
    return {bytes_of(own, own.font), bytes_of(own, own.bold_font),
            bytes_of(own, own.fallback_font)};
}

void apply_pack_assets(platform::Window& window, const Pack& pack) {
    const Presentation& own = pack->presentation;
    const RulesetView* view = RulesetView::find(pack->ruleset);
    OwnScenery scenery = view != nullptr ? view->scenery_of(pack) : OwnScenery();
    use_media(window, pictures_of(own, scenery.money_art), fonts_of(own));
    for (const OwnLandscape& landscape : own.landscapes)
        scenery.likes[folded(landscape.id)] = landscape.like;
    set_own_scenery(std::move(scenery));
    looks::set_sheets(own.sheets);
}

void clear_pack_assets(platform::Window& window, const std::vector<Pack>& shipped) {
    std::map<std::string, platform::OwnImage> images;
    std::vector<SpriteSheet> sheets;
    for (const Pack& pack : shipped) {
        const Presentation& own = pack->presentation;
        images.merge(pictures_of(own));
        sheets.insert(sheets.end(), own.sheets.begin(), own.sheets.end());
    }
    use_media(window, images, {});
    set_own_scenery(std::nullopt);
    looks::set_sheets(std::move(sheets));
}

}  // namespace sortie
