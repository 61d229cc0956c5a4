#include "apps/editor/launch.hpp"

#include <csignal>

#include "apps/editor/editor.hpp"
#include "schema/reader.hpp"

namespace sortie::editor {
namespace {

volatile std::sig_atomic_t is_told_to_end = 0;

/// A file that cannot be read only costs the zoom.
int stored_zoom(const std::string& path) {
    const auto text = read_text_file(path, megabyte);
    const auto root = parse_json(text ? *text : "");
    const Node* zoom = root ? root->find("zoom") : nullptr;
    const auto number = zoom != nullptr ? number_in(*zoom) : std::nullopt;
    return number ? static_cast<int>(std::clamp<std::int64_t>(number->whole(), 0, 1'000)) : 100;
}

}  // namespace

std::optional<Error> launch(Draft draft) {
    // SDL would take these for the window's close button, and nobody may be there to answer.
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { is_told_to_end = 1; });
    const auto opened = platform::Window::open("Sortie editor", "title/icon");
    if (!opened) return opened.error();
    platform::Window& window = **opened;
    const std::string folder = data_folder();
    const Profile profile(folder, {platform::is_key_name, platform::is_button_name});
    Editor editor(window, std::move(draft), folder.empty() ? "" : folder + "/drafts",
                  profile.settings());
    const std::string preferences = folder + "/editor.json";
    if (!folder.empty()) editor.set_zoom(stored_zoom(preferences));
    const int first_zoom = editor.zoom();
    editor.frame(0);
    while (editor.is_open() && is_told_to_end == 0) editor.frame(window.wait(editor.is_at_rest()));
    if (editor.is_open()) editor.keep_unsaved_work();
    if (!folder.empty() && editor.zoom() != first_zoom && !make_private_folder(folder))
        static_cast<void>(write_file_atomically(
            preferences, "{\"zoom\": " + std::to_string(editor.zoom()) + "}\n"));
    return std::nullopt;
}

}  // namespace sortie::editor
