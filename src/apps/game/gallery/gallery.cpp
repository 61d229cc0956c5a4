#include "apps/game/gallery/gallery.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "apps/game/gallery/scenes.hpp"
#include "engine/words.hpp"
#include "storage/saves/output.hpp"

namespace sortie {
namespace {

using Paths = std::vector<std::string>;

Storage storage_for(const ScreenshotRequest& request, const std::string& language) {
    Storage storage;
    storage.language = language;
    // It is kept nowhere, so cannot fail.
    static_cast<void>(storage.profile.change(request.settings));
    return storage;
}

std::optional<Error> take_picture(platform::Window& window, const App& app,
                                  const ScreenshotRequest& request, std::string_view name,
                                  Paths& paths) {
    app.draw(window.begin_frame());
    const auto bytes = window.png();
    if (!bytes) return bytes.error();
    std::error_code ignored;
    std::filesystem::create_directories(request.folder, ignored);
    paths.push_back((std::filesystem::path(request.folder) / fmt::format("{}.png", name)).string());
    return write_screenshot(paths.back(), *bytes);
}

}  // namespace

Result<Paths> shoot_screens(const ScreenshotRequest& request) {
    std::vector<Scene> scenes = all_scenes();
    if (request.only) {
        std::vector<std::string_view> names;
        names.reserve(scenes.size());
        for (const Scene& scene : scenes) names.push_back(scene.name);
        const auto index = find_id("screen", names, *request.only);
        if (!index) return index.error();
        scenes = {scenes[*index]};
    }
    const auto window = platform::Window::open_hidden(request.width, request.height);
    if (!window) return window.error();
    const std::vector<Pack> packs = shipped_packs();
    Paths paths;
    for (const Scene& scene : scenes) {
        std::optional<App> app;
        reach_in(request.settings.language, scene, [&](const std::string& language) -> App& {
            return app.emplace(**window, packs, storage_for(request, language), TitleStart{});
        });
        if (const auto error = take_picture(**window, *app, request, scene.name, paths))
            return *error;
    }
    return paths;
}

Result<Paths> shoot_film(const ScreenshotRequest& request) {
    constexpr float frame_seconds = 0.05F;
    constexpr std::size_t aiming_frames = 28;
    const auto window = platform::Window::open_hidden(request.width, request.height);
    if (!window) return window.error();
    App app(**window, shipped_packs(), storage_for(request, request.settings.language),
            TitleStart{});
    const ScriptedPlayer player(app);
    player.settle();
    aim_push_chain(player);
    Paths paths;
    while (!app.top().is_overlay()) {
        const std::string name = fmt::format("film-{:03}", paths.size() + 1);
        if (const auto error = take_picture(**window, app, request, name, paths)) return *error;
        if (paths.size() == aiming_frames) app.handle(platform::Clicked{app.top().pointer()});
        app.advance(frame_seconds);
    }
    return paths;
}

}  // namespace sortie
