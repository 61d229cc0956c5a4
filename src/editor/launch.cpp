#include "editor/launch.hpp"

#include "editor/editor.hpp"
#include "formats/files.hpp"

namespace sortie::editor {

std::optional<Error> launch(formats::Draft draft) {
    const auto opened = platform::Window::open("Sortie workshop", "title/icon");
    if (!opened) return opened.error();
    platform::Window& window = **opened;
    const std::string folder = formats::data_folder();
    const formats::Profile profile(folder, {platform::is_key_name, platform::is_button_name});
    Editor editor(window, std::move(draft), folder.empty() ? "" : folder + "/drafts",
                  profile.settings());
    editor.frame(0);
    while (editor.is_open()) editor.frame(window.wait(editor.is_at_rest()));
    return std::nullopt;
}

}  // namespace sortie::editor
