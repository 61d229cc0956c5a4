#include "apps/game/gallery/gallery.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "apps/game/gallery/scenes.hpp"
#include "engine/words.hpp"
#include "storage/saves/output.hpp"

namespace sortie {
namespace {

using Paths = std::vector<std::string>;

Storage storage_for(const ScreenshotRequest& shoot) {
    Storage storage;
    static_cast<void>(
        storage.profile.change(shoot.settings));  // It is kept nowhere, so cannot fail.
    return storage;
}

std::optional<Error> take_picture(platform::Window& window, const App& app,
                                  const ScreenshotRequest& shoot, std::string_view name,
                                  Paths& paths) {
    app.draw(window.begin_frame());
    const auto bytes = window.png();
    if (!bytes) return bytes.error();
    std::error_code ignored;
    std::filesystem::create_directories(shoot.folder, ignored);
    paths.push_back((std::filesystem::path(shoot.folder) / fmt::format("{}.png", name)).string());
    return write_screenshot(paths.back(), *bytes);
}

}  // namespace

Result<Paths> shoot_screens(const ScreenshotRequest& shoot) {
    std::vector<Scene> scenes = all_scenes();
    if (shoot.only) {
        std::vector<std::string_view> names;
        names.reserve(scenes.size());
        for (const Scene& scene : scenes) names.push_back(scene.name);
        const auto index = find_id("screen", names, *shoot.only);
        if (!index) return index.error();
        scenes = {scenes[*index]};
    }
    const auto window = platform::Window::open_hidden(shoot.width, shoot.height);
    if (!window) return window.error();
    const std::vector<Pack> packs = shipped_packs();
    Paths paths;
    for (const Scene& scene : scenes) {
        App app(**window, packs, storage_for(shoot), TitleStart{});
        const ScriptedPlayer player(app);
        player.settle();
        scene.reach(player);
        if (const auto error = take_picture(**window, app, shoot, scene.name, paths)) return *error;
    }
    return paths;
}

Result<Paths> shoot_film(const ScreenshotRequest& shoot) {
    constexpr float frame_seconds = 0.05F;
    constexpr std::size_t aiming_frames = 28;
    const auto window = platform::Window::open_hidden(shoot.width, shoot.height);
    if (!window) return window.error();
    App app(**window, shipped_packs(), storage_for(shoot), TitleStart{});
    const ScriptedPlayer player(app);
    player.settle();
    aim_push_chain(player);
    Paths paths;
    while (!app.top().is_overlay()) {
        const std::string name = fmt::format("film-{:03}", paths.size() + 1);
        if (const auto error = take_picture(**window, app, shoot, name, paths)) return *error;
        if (paths.size() == aiming_frames) app.handle(platform::Clicked{app.top().pointer()});
        app.advance(frame_seconds);
    }
    return paths;
}

}  // namespace sortie
