#include "apps/editor/launch.hpp"

#include <csignal>

#include "apps/editor/editor.hpp"

namespace sortie::editor {
namespace {

volatile std::sig_atomic_t is_told_to_end = 0;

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
    editor.frame(0);
    while (editor.is_open() && is_told_to_end == 0) editor.frame(window.wait(editor.is_at_rest()));
    if (editor.is_open()) editor.keep_unsaved_work();
    return std::nullopt;
}

}  // namespace sortie::editor
