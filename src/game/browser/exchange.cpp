#include "api/link.hpp"
#include "game/app.hpp"
#include "game/learn/screens.hpp"
#include "game/menus/dialog.hpp"

// The part of `App` that does in a web page what files and flags do on the desktop.

namespace sortie::game {

void App::recall_battle() {
    if (!storage_.battle_save || !formats::is_plain_file(*storage_.battle_save)) return;
    auto loaded = formats::load_battle(*storage_.battle_save);
    if (loaded) {
        battle_ = std::move(loaded->battle);
        return;
    }
    const auto text = formats::read_text_file(*storage_.battle_save, formats::max_save_bytes);
    // If that fails too, nothing more can be done for the file.
    if (!text || !formats::is_newer_save(*text))
        static_cast<void>(formats::set_aside(*storage_.battle_save, "unread"));
    notify("the last battle cannot be opened: " + loaded.error().message);
}

void App::open_saves() {
    Browser& page = *storage_.browser;
    const auto download = [this, &page](const char* name, const Result<std::string>& text) {
        text ? page.download(name, *text) : notify(text.error().message);
    };
    std::vector<Way> ways{{"Back", "undo", [] {}, Command::back},
                          {"Open a save", "up", [&page] { page.choose_file(); }}};
    if (run_) {
        ways.push_back({"Download run", "down",
                        [this, download] { download("run.json", formats::save_text(*run_)); }});
    }
    if (battle_) {
        ways.push_back({"Download battle", "down", [this, download] {
                            download("battle.json", formats::save_text(*battle_));
                        }});
    }
    if (run_)
        ways.push_back(way_to_share(page, api::link_text(api::RunSeed{run_->journey().seed})));
    push(dialog(*this,
                {"Saves",
                 "This browser keeps your run and your last battle. A downloaded save opens in any "
                 "other browser, and on the desktop.",
                 "save", ui::palette::cream},
                std::move(ways)));
}

void App::open_save(const std::string& path) {
    quiet_for_ = 0;
    auto loaded = formats::load_any_save(path);
    if (!loaded) return notify("that file cannot be opened: " + loaded.error().message);
    const auto save = std::make_shared<api::OpenedGame>(api::opened(std::move(*loaded)));
    const auto take = [this, save] {
        visit_cases(
            save->game, [this](const api::Battle& battle) { open_battle(battle); },
            [this](const run::Run& run) { start_run(run); });
        if (!save->notice.empty()) notify(save->notice);
    };
    // The screens of a run refer to it, and must be gone before it is replaced.
    open_title();
    settle();
    if (std::holds_alternative<run::Run>(save->game) && run_ && !run_->journey().is_over()) {
        push(dialog(*this,
                    {"Open this run?", "It takes the place of the run that is under way.",
                     "warning", ui::palette::warning},
                    {{"Keep mine", "undo", [] {}, Command::back}, {"Open it", "up", take}}));
    } else {
        take();
    }
    settle();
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
