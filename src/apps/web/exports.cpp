#include <nlohmann/json.hpp>

#include "apps/game/app.hpp"
#include "apps/game/gallery/scenes.hpp"
#include "apps/web/page.hpp"
#include "base/translation.hpp"
#include "engine/pack_files.hpp"
#include "platform/own_media.hpp"
#include "ui/legibility.hpp"

// What `web/game.js` calls. The page owns the main loop, and mirrors `data_folder` to storage.

namespace sortie::web {
namespace {

const std::string data_folder = "/data";
const ControlNames control_names{platform::is_key_name, platform::is_button_name};

std::unique_ptr<platform::Window> window;
Page page;
std::unique_ptr<App> app;

void launch(std::vector<Pack> packs, Storage storage) {
    storage.browser = &page;
    storage.system_languages = platform::preferred_languages();
    app.reset();
    app = std::make_unique<App>(*window, std::move(packs), std::move(storage), TitleStart{});
}

/// It lasts until the next reply.
const char* reply(std::string text) {
    static std::string kept;
    return (kept = std::move(text)).c_str();
}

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
    auto opened = packs ? platform::Window::open(title, "title/icon") : packs.error();
    if (!opened) return reply(opened.error().message);
    window = std::move(*opened);
    launch(std::move(*packs),
           {.profile = {data_folder, control_names}, .saves = SavedGames(data_folder)});
    app->follow_link(query);
    return nullptr;
}

void sortie_frame(float seconds) { app->frame(seconds); }

void sortie_notify(const char* text) { app->notify(text); }

void sortie_open_file(const char* path) { app->open_file(path); }

void sortie_follow_fonts() {
    platform::reload_fonts();
    app->wake();
}

void sortie_follow_storage() { app->follow_storage(); }

void sortie_follow_full_screen(int is_on) { app->follow_full_screen(is_on != 0); }

/// One of the page's own messages, with its arguments not yet filled in.
const char* sortie_translate(const char* english) {
    Message message("");
    message.id = english;
    return reply(tr_in("page", message));
}

/// Settings or progress that two tabs have both changed.
const char* sortie_merge(const char* base, const char* ours, const char* theirs) {
    return reply(merged_profile_file(base, ours, theirs, control_names));
}

// The rest is for whatever drives the game without seeing it. Each answers in JSON.

const char* sortie_screen() {
    const ui::Vec2 size = window->size();
    Json screen{{"size", {size.x, size.y}},
                {"busy", !app->top().is_ready()},
                {"notices", app->notices().waiting()},
                {"spots", Json::array()}};
    for (const auto& [name, area, is_slider, is_hidden, is_on_board] : app->top().spots())
        screen["spots"].push_back({{"name", name},
                                   {"hidden", is_hidden},
                                   {"on_board", is_on_board},
                                   {"area", {area.x, area.y, area.width, area.height}}});
    return reply(json_text(screen));
}

const char* sortie_writing() {
    const auto marks = marks_of(*window, *app);
    Json lines = Json::array();
    for (const platform::Mark& mark : marks) {
        if (mark.kind == platform::Mark::Kind::text)
            lines.push_back({{"text", mark.text}, {"size", mark.font_size}});
    }
    return reply(json_text({{"lines", lines}, {"faults", ui::text_faults(marks, window->size())}}));
}

/// Shows that screen of `sortie screenshots`, if there is one, in a new game that keeps nothing.
/// Returns the names of them all.
const char* sortie_show(const char* name) {
    Json names = Json::array();
    for (const Scene& scene : all_scenes()) {
        names.push_back(scene.name);
        if (scene.name != name) continue;
        reach_in("en", scene, [](const std::string& language) -> App& {
            launch(shipped_packs(), {.language = language});
            return *app;
        });
    }
    return reply(json_text(names));
}

}  // extern "C"

}  // namespace sortie::web
