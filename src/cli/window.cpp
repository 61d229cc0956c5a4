#include "cli/window.hpp"

#include <iostream>

#ifdef SORTIE_WITH_SDL
#include "game/font_warnings.hpp"
#include "game/gallery/gallery.hpp"
#include "game/launch.hpp"
#endif

namespace sortie::cli {

#ifdef SORTIE_WITH_SDL

std::optional<Error> play_in_window(game::Start start, std::optional<game::OwnGame>& own,
                                    const std::string& battle_file) {
    return game::launch(std::move(start), battle_file, own);
}

Exit screenshots(const ScreenshotOptions& options) {
    game::Shoot shoot{options.folder, options.only, options.width, options.height, {}};
    shoot.settings.large_text = options.large_text;
    shoot.settings.colour_blind = options.colour_blind;
    const auto paths = options.film ? game::shoot_film(shoot) : game::shoot_screens(shoot);
    if (!paths) return report(paths.error());
    for (const std::string& path : *paths) std::cout << printable(path) << '\n';
    return Exit::success;
}

formats::Faults font_warnings(const formats::Reading& reading) {
    return game::font_warnings(reading);
}

#else

std::optional<Error> play_in_window(game::Start /*start*/, std::optional<game::OwnGame>& /*own*/,
                                    const std::string& /*battle_file*/) {
    return Error{"no-display", "this build has no window"};
}

Exit screenshots(const ScreenshotOptions& /*options*/) {
    return report({"no-display", "this build has no window"});
}

formats::Faults font_warnings(const formats::Reading& /*reading*/) { return {}; }

#endif

std::optional<game::OwnGame> own_game(const std::optional<std::string>& pack) {
    return pack ? game::OwnGame::at(*pack) : std::nullopt;
}

Exit open_window(game::Start start, std::optional<game::OwnGame> own) {
    const auto obstacle = play_in_window(std::move(start), own);
    return obstacle ? report({obstacle->code, "this needs a window, and " + obstacle->message})
                    : Exit::success;
}

}  // namespace sortie::cli
