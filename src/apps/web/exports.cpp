#include <nlohmann/json.hpp>

#include "apps/game/app.hpp"
#include "apps/web/page.hpp"
#include "engine/pack_files.hpp"
#include "platform/own_media.hpp"

// What `web/game.js` calls. The page owns the main loop, and mirrors `data_folder` to storage.

namespace sortie::web {
namespace {

const std::string data_folder = "/data";
const ControlNames control_names{platform::is_key_name, platform::is_button_name};

struct Running {
    Running(std::unique_ptr<platform::Window> opened, std::vector<Pack> packs)
        : window(std::move(opened)),
          app(*window, std::move(packs),
              {.profile = {data_folder, control_names},
               .saves = SavedGames(data_folder),
               .browser = &page,
               .system_languages = platform::preferred_languages()},
              TitleStart{}) {}

    std::unique_ptr<platform::Window> window;
    Page page;
    App app;
};

std::optional<Running> running;

Result<std::vector<Pack>> packs_in(const std::string& folder, const char* title) {
    if (folder.empty()) return shipped_packs();
    auto pack = load_pack(folder);
    if (!pack) return pack.error();
    // The site's title is the pack's name, or its folder's if it has none.
    pack->while_loading().name = title;
    return std::vector{std::move(*pack)};
}

}  // namespace

extern "C" {

/// With no folder, it is the shipped game. Returns null, or why it could not start.
const char* sortie_start(const char* title, const char* pack_folder, const char* query) {
    auto packs = packs_in(pack_folder, title);
    auto window = packs ? platform::Window::open(title, "title/icon") : packs.error();
    if (!window) {
        static const std::string cause = window.error().message;
        return cause.c_str();
    }
    running.emplace(std::move(*window), std::move(*packs)).app.follow_link(query);
    return nullptr;
}

void sortie_frame(float seconds) { running->app.frame(seconds); }

void sortie_notify(const char* text) { running->app.notify(text); }

void sortie_open_file(const char* path) { running->app.open_file(path); }

void sortie_follow_fonts() {
    platform::reload_fonts();
    running->app.wake();
}

void sortie_follow_storage() { running->app.follow_storage(); }

void sortie_follow_full_screen(int is_on) { running->app.follow_full_screen(is_on != 0); }

/// Settings or progress that two tabs have both changed. It lasts until the next call.
const char* sortie_merge(const char* base, const char* ours, const char* theirs) {
    static std::string text;
    text = merged_profile_file(base, ours, theirs, control_names);
    return text.c_str();
}

/// For whatever drives the game without seeing it, as JSON. It lasts until the next call.
const char* sortie_screen() {
    static std::string text;
    const App& app = running->app;
    const ui::Vec2 size = running->window->size();
    Json screen{{"size", {size.x, size.y}},
                {"busy", !app.top().is_ready()},
                {"notices", app.notices().waiting()},
                {"spots", Json::array()}};
    for (const auto& [name, area, is_slider, is_hidden, is_on_board] : app.top().spots())
        screen["spots"].push_back({{"name", name},
                                   {"hidden", is_hidden},
                                   {"on_board", is_on_board},
                                   {"area", {area.x, area.y, area.width, area.height}}});
    text = json_text(screen);
    return text.c_str();
}

}  // extern "C"

}  // namespace sortie::web
