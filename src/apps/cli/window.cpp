#include "apps/cli/window.hpp"

#include <iostream>

#include "engine/language.hpp"

#ifdef SORTIE_WITH_SDL
#include "apps/game/font_warnings.hpp"
#include "apps/game/gallery/gallery.hpp"
#include "apps/game/launch.hpp"
#include "apps/game/pack_assets.hpp"
#include "media/inspection.hpp"
#include "platform/desktop/exported_art.hpp"
#include "system/system.hpp"
#endif

namespace sortie::cli {

#ifdef SORTIE_WITH_SDL

std::optional<Error> play_in_window(Start start, std::optional<OwnGame>& own,
                                    const LaunchOptions& options) {
    return launch(std::move(start), options, own);
}

Exit screenshots(const ScreenshotOptions& options) {
    ScreenshotRequest shoot{options.folder, options.only, options.width, options.height, {}};
    shoot.settings.large_text = options.large_text;
    shoot.settings.colour_blind = options.colour_blind;
    const auto language = choose_language(options.language, {});
    if (!language) return report(language.error());
    shoot.settings.language = *language;
    const auto paths = options.film ? shoot_film(shoot) : shoot_screens(shoot);
    if (!paths) return report(paths.error());
    for (const std::string& path : *paths) std::cout << printable(path) << '\n';
    return Exit::success;
}

std::string icon_pixels(const MediaFile& picture, int side) {
    return platform::icon_pixels(image_of(picture, std::make_shared<std::string>(picture.bytes)),
                                 side);
}

std::string bytes_for_windows(const MediaFile& file) {
    if (!file.is_svg || os::is_windows) return file.bytes;
    const std::string drawn = platform::predrawn_svg(
        image_of(file, std::make_shared<std::string>(file.bytes)), file.width, file.height);
    return drawn.empty() || drawn.size() > max_svg_bytes - megabyte ? file.bytes : drawn;
}

Faults window_warnings(const PackReading& reading) { return font_warnings(reading); }

#else

std::optional<Error> play_in_window(Start /*start*/, std::optional<OwnGame>& /*own*/,
                                    const LaunchOptions& /*options*/) {
    return Error{"no-display", "this build has no window"};
}

Exit screenshots(const ScreenshotOptions& /*options*/) {
    return report({"no-display", "this build has no window"});
}

std::string icon_pixels(const MediaFile& /*picture*/, int /*side*/) { return ""; }

std::string bytes_for_windows(const MediaFile& file) { return file.bytes; }

Faults window_warnings(const PackReading& /*reading*/) { return {}; }

#endif

Exit open_window(Start start, std::optional<OwnGame> own, const std::string& language) {
    const auto obstacle = play_in_window(std::move(start), own, {"", language});
    return obstacle ? report({obstacle->code, "this needs a window, and " + obstacle->message})
                    : Exit::success;
}

}  // namespace sortie::cli
