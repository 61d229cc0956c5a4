#include "apps/game/app.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "run/format/link.hpp"
#include "run/view/screens.hpp"
#include "view/battle/lessons.hpp"

// The part of `App` that does in a web page what files and flags do on the desktop.

namespace sortie {

void App::open_file(const std::string& path) {
    quiet_for_ = 0;
    const auto text = read_text_file(path, max_save_bytes);
    const auto tree = text ? save_tree(*text) : text.error();
    const Node* kind = tree ? tree->find("sortie") : nullptr;
    if (kind != nullptr && kind->text == "progress") {
        const auto error = storage_.profile.restore_progress(*text);
        notify(error
                   ? tr("that progress cannot be restored: {reason}", {{"reason", error->message}})
                   : tr("the progress in that file is added to yours"));
        if (is_at_title_) open_title();
        return settle();
    }
    auto loaded = tree ? parse_any_save(*text) : tree.error();
    if (!loaded)
        return notify(tr("{file} cannot be opened: {reason}",
                         {{"file", in_quotes(path)}, {"reason", loaded.error().message}}));
    OpenedGame& save = *loaded;
    // The screens of a run refer to it, and must be gone before it is replaced.
    open_title();
    settle();
    open_game({std::move(save.game), storage_.saves.new_slot(), save.notice});
    settle();
}

void App::follow_storage() {
    quiet_for_ = 0;
    const bool is_full_screen = settings().full_screen;
    storage_.profile.reload();
    follow_full_screen(is_full_screen);
    apply_look();
    apply_language();
    if (!is_at_title_ || &top() != &screens_.first()) return;
    open_title();
    settle();
    screens_.skip_wipe();
}

void App::follow_full_screen(bool is_on) {
    quiet_for_ = 0;
    Settings changed = settings();
    changed.full_screen = is_on;
    change(changed);
}

void App::follow_link(std::string_view query) {
    if (const Pack* guest = guest_titled(run::game_in_link(query))) visit(guest);
    run::open_link(*this, query);
    settle();
}

}  // namespace sortie
