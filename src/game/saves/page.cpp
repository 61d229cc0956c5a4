#include "api/link.hpp"
#include "core/text.hpp"
#include "game/app.hpp"
#include "game/learn/screens.hpp"

// The part of `App` that does in a web page what files and flags do on the desktop.

namespace sortie::game {

void App::open_file(const std::string& path) {
    quiet_for_ = 0;
    const auto text = formats::read_text_file(path, formats::max_save_bytes);
    const auto tree = text ? formats::save_tree(*text) : text.error();
    const formats::Node* kind = tree ? tree->find("sortie") : nullptr;
    if (kind != nullptr && kind->text == "progress") {
        const auto error = storage_.profile.restore_progress(*text);
        notify(error ? "that progress cannot be restored: " + error->message
                     : "the progress in that file is added to yours");
        if (is_at_title_) open_title();
        return settle();
    }
    auto loaded = tree ? formats::parse_any_save(*text) : tree.error();
    if (!loaded) return notify(in_quotes(path) + " cannot be opened: " + loaded.error().message);
    api::OpenedGame save = api::opened(std::move(*loaded));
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
    if (!is_at_title_ || &top() != &screens_.first()) return;
    open_title();
    settle();
    screens_.skip_wipe();
}

void App::follow_full_screen(bool is_on) {
    quiet_for_ = 0;
    formats::Settings changed = settings();
    changed.full_screen = is_on;
    change(changed);
}

void App::follow_link(std::string_view query) {
    const auto link = api::parse_link(query);
    if (!link) return notify(link.error().message);
    if (const auto* puzzle = std::get_if<api::PuzzleChoice>(&*link)) {
        const auto has_puzzles = [](const formats::Pack& pack) {
            return static_cast<bool>(api::start_puzzle_search(pack, {}));
        };
        if (std::none_of(packs_.begin(), packs_.end(), has_puzzles))
            return notify("the link is to a puzzle, and this game has none");
        show(puzzles_screen(*this, *puzzle));
    } else if (const auto* run = std::get_if<api::RunSeed>(&*link)) {
        const auto pack = std::find_if(packs_.begin(), packs_.end(), [](const formats::Pack& each) {
            return formats::world_of(each) != nullptr;
        });
        if (pack == packs_.end()) return notify("the link is to a run, and this game has none");
        open_muster(formats::world_of(*pack), run->seed);
    }
    settle();
}

}  // namespace sortie::game
