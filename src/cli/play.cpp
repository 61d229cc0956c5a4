#include <filesystem>
#include <iostream>

#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/terminal/terminal.hpp"
#include "cli/window.hpp"
#include "formats/media/pack_parts.hpp"
#include "formats/pack_files.hpp"
#include "formats/words.hpp"

namespace sortie::cli {
namespace {

Exit play_lesson(const std::string& pack_name, const std::string& id) {
    const auto pack = formats::load_pack(pack_name);
    if (!pack) return report(pack.error());
    const auto index = std::visit(
        [&](const auto& each) { return formats::find_by_id("lesson", each.lessons, id); }, *pack);
    return index ? open_window(game::LessonStart{*pack, *index}, own_game(pack_name))
                 : report(index.error());
}

Exit play_from_title(const std::optional<std::string>& pack_name) {
    auto own = own_game(pack_name);
    if (pack_name && !own) {
        if (const auto pack = formats::load_pack(*pack_name); !pack) return report(pack.error());
    }
    return open_window(game::TitleStart{}, std::move(own));
}

/// A pack's run may be in the usual autosave, if `--run` started it, or else in the pack's own.
formats::RunStore store_played_last(const game::OwnGame& own) {
    const auto written = [](const formats::RunStore& store) {
        std::error_code ignored;
        return std::filesystem::last_write_time(store.path(), ignored);
    };
    formats::RunStore apart = formats::RunStore::of_pack(own.watcher.path());
    formats::RunStore usual;
    if (written(usual) <= written(apart)) return apart;
    const auto found = usual.open().run;
    if (!found) return apart;
    const std::string& title = found->world().title();
    return title.empty() || title == formats::labels_of(own.pack).title() ? usual : apart;
}

formats::RunStore store_for(const PlayOptions& options, const std::optional<game::OwnGame>& own) {
    if (options.resume && own && !options.save) return store_played_last(*own);
    if (options.resume || options.run) return formats::RunStore(options.save);
    return own ? formats::RunStore::of_pack(own->watcher.path()) : formats::RunStore();
}

Result<api::Game> open_game(const PlayOptions& options, formats::RunStore& store) {
    const BattleChoice& choice = options.battle;
    if (options.resume) {
        auto found = store.open();
        if (!found.run) {
            return Error{"no-run", found.notice.empty()
                                       ? "there is no saved run at " + in_quotes(store.path())
                                       : found.notice};
        }
        if (!found.notice.empty()) std::cerr << "sortie: " << found.notice << '\n';
        return api::Game(std::move(*found.run));
    }
    if (!options.run) return open_chosen_game(choice);
    auto run = api::open_run(choice.pack.value_or(""), *options.run,
                             choice.seed ? *choice.seed : api::fresh_seed());
    if (!run) return run.error();
    return api::Game(std::move(*run));
}

Exit play_as_text(std::optional<api::Game> game, const PlayOptions& options,
                  formats::RunStore& store) {
    const Terminal terminal{std::cin, std::cout, std::cerr, isatty(STDIN_FILENO) == 1};
    if (!game) game = choose_game(terminal, store);
    if (!game) return Exit::success;
    const bool is_saved = visit_cases(
        *game,
        [&](api::Battle& battle) { return play_in_terminal(terminal, battle, options.save); },
        [&](run::Run& run) { return play_in_terminal(terminal, run, store); });
    return is_saved ? Exit::success : Exit::fault;
}

}  // namespace

Exit play(const PlayOptions& options) {
    if (options.lesson) return play_lesson(options.battle.pack.value_or(""), *options.lesson);
    if (options.title) return play_from_title(options.battle.pack);
    // Before the game is opened, so that no edit can come between the two unseen.
    auto own = options.text && !options.resume ? std::nullopt : own_game(options.battle.pack);
    if (options.resume && options.battle.pack && !own) {
        if (const auto pack = formats::load_pack(*options.battle.pack); !pack)
            return report(pack.error());
    }
    formats::RunStore store = store_for(options, own);
    std::optional<api::Game> game;
    if (options.battle.is_made() || options.resume) {
        auto opened = open_game(options, store);
        if (!opened) return report(opened.error());
        game = std::move(*opened);
    }
    // The one file is for what the command names, so a battle never writes over a run.
    const bool is_run = game && std::holds_alternative<run::Run>(*game);
    if (is_run && !options.resume) store = formats::RunStore(options.save);

    if (!options.text) {
        const auto obstacle =
            play_in_window(game ? game::Start(*game) : game::TitleStart{},
                           is_run ? std::nullopt : options.save, store, own ? &*own : nullptr);
        if (!obstacle) return Exit::success;
        std::cerr << "sortie: " << obstacle->message << ", so the game plays in the terminal\n";
    }
    return play_as_text(std::move(game), options, store);
}

}  // namespace sortie::cli
