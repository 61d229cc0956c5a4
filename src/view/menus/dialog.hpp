#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "view/battle/hud.hpp"
#include "view/host.hpp"

namespace sortie {

/// One of a dialog's buttons.
struct DialogButton {
    std::string text;
    std::string_view icon;
    std::function<void()> take;
    std::optional<Command> shortcut = {};
    bool keeps_dialog = false;  ///< To come back to, from the screen that it opens.
};

/// A message over the screen. The first button is the main one, and the rest go under it.
std::unique_ptr<Screen> dialog(Host& host, Verdict message, std::vector<DialogButton> buttons);

/// Asks before something that cannot be taken back. Keeping things as they are is the main button.
std::unique_ptr<Screen> question(Host& host, std::string title, std::string text,
                                 DialogButton go_ahead);

struct Pause {
    std::string note;
    std::vector<DialogButton> more;  ///< After Resume and Settings.
};
/// It asks again at every frame, as Settings can change the language.
std::unique_ptr<Screen> pause_menu(Host& host, std::function<Pause()> content);

DialogButton title_button(Host& host);
/// In a browser only. `game` is the `written_title` of the pack that the query is about.
DialogButton share_button(Host& host, const std::string& query, const std::string& game);

}  // namespace sortie
