#include "apps/game/app.hpp"
#include "base/translation.hpp"
#include "view/battle/names.hpp"

// The part of `App` that opens the player's own packs from the title screen.

namespace sortie {

bool App::may_open_packs() const {
    return own_pack() == nullptr && browser() == nullptr && !storage_.saves.folder().empty();
}

void App::list_own_packs() {
    constexpr std::size_t most_listed = 4;
    std::vector<DialogButton> buttons;
    for (const PackHome& home : known_homes(storage_.saves.folder())) {
        if (buttons.size() == most_listed) break;
        buttons.push_back({abridged(printable(home.pack_title)), "play",
                           [this, path = home.pack_path] { open_own_pack(path); }});
    }
    buttons.push_back({tr("Back"), "undo", [] {}, Command::back});
    push(dialog(*this,
                {tr("Your games"),
                 tr("To play a game that you made or were sent, drop its folder on this window."),
                 "home", ui::palette::amber},
                std::move(buttons)));
}

void App::open_own_pack(const std::string& path) {
    PackWatcher watcher(path);
    auto pack = watcher.read();
    if (!pack) return notify(pack.error().front().text());
    static_cast<void>(find_home(storage_.saves.folder(), watcher.path(), *pack).make());
    switch_ = {{std::move(watcher), std::move(*pack)}, TitleStart{}, pressed_at_};
    close();
}

}  // namespace sortie
