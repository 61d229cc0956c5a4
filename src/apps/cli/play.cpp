#include <iostream>

#include "apps/cli/commands.hpp"
#include "apps/cli/saves.hpp"
#include "apps/cli/terminal.hpp"
#include "apps/cli/window.hpp"
#include "base/translation.hpp"
#include "engine/language.hpp"
#include "engine/pack_files.hpp"
#include "engine/words.hpp"
#include "storage/saves/games.hpp"
#include "storage/saves/output.hpp"
#include "system/system.hpp"

namespace sortie::cli {
namespace {

Exit play_lesson(const std::string& pack_name, const std::string& id, const std::string& language) {
    const auto pack = load_pack(pack_name);
    if (!pack) return report(pack.error());
    const auto index = find_by_id("lesson", pack->boards("lessons"), id);
    return index ? open_window(LessonStart{*pack, *index}, OwnGame::at(pack_name), language)
                 : report(index.error());
}

Exit play_from_title(const std::optional<std::string>& pack_name, std::optional<OwnGame> own,
                     const std::string& language) {
    if (pack_name && !own) {
        if (const auto pack = load_pack(*pack_name); !pack) return report(pack.error());
    }
    return open_window(TitleStart{}, std::move(own), language);
}

/// The saved game that `--continue` or `--slot` asks for. That of a pack on disk brings its pack.
Result<OpenGame> resume(const PlayOptions& options, std::optional<OwnGame>& own) {
    auto games = saved_games_of(options.battle.pack, own);
    if (games && options.slot) games = with_names(*games, {*options.slot});
    if (!games) return games.error();
    for (const SavedGame& saved : *games) {
        auto open = saved.open();
        if (!open && options.slot) return open;
        if (!open) {
            std::cerr
                << "sortie: "
                // TRANSLATORS: {problem} names a saved game, and says why it cannot be opened.
                << tr("passing over {problem}", {{"problem", open.error().message}}) << '\n';
        }
        if (!open || (options.run && !is_run(open->game))) continue;
        if (const std::string& pack = saved.home.pack_path; !own && !pack.empty())
            own = OwnGame::at(pack);
        return open;
    }
    return Error{"no-run",
                 options.run ? "there is no saved run" : "there is no saved run or battle"};
}

/// A replay stays as it is, and so must a file that cannot be written.
Result<OpenGame> load(const std::string& path, const SavedGames& saves) {
    auto open = saves.open_file(path);
    if (!open || (!is_over(open->game) && !check_writable(path))) return open;
    open->slot = saves.new_slot();
    open->slot.start_from(open->game);
    return open;
}

Result<Game> new_game(const PlayOptions& options, std::uint64_t run_seed) {
    const BattleChoice& choice = options.battle;
    if (!options.run) return open_chosen_game(choice);
    auto run =
        run::open_run(choice.pack.value_or(""), *options.run, choice.seed.value_or(run_seed));
    if (!run) return run.error();
    return Game(std::move(*run));
}

/// The game that the command names, kept in this file. If the file holds it already, it goes on.
Result<OpenGame> play_into(const std::string& path, const PlayOptions& options,
                           const SavedGames& saves) {
    auto there = saves.open_file(path);
    const bool is_under_way = there && !is_over(there->game);
    const auto* run = is_under_way ? std::get_if<run::Run>(&there->game) : nullptr;
    auto game = new_game(options, run != nullptr ? run->journey().seed : run::fresh_seed());
    if (!game) return game.error();

    OpenGame fresh{std::move(*game), saves.new_slot(path)};
    if (has_begun(fresh.game) && !fresh.slot.save_copy(fresh.game, path)) return fresh;
    if (is_under_way && is_same_game(there->game, fresh.game)) {
        if (there->notice.empty() && has_begun(there->game))
            there->notice = tr("going on with the game in {path}", {{"path", in_quotes(path)}});
        return there;
    }
    const auto kind = is_run(fresh.game) ? Output::run_save : Output::battle_save;
    if (auto refusal = check_output(path, kind)) return *refusal;
    // A finished game stays in the file until something is done in the new one.
    if (there) fresh.slot.start_from(fresh.game);
    return fresh;
}

Result<OpenGame> open_game(const PlayOptions& options, std::optional<OwnGame>& own) {
    if (options.slot || (options.resume && !options.save)) return resume(options, own);
    const SavedGames saves = saves_of(own);
    if (options.save && (options.resume || !options.battle.is_made()))
        return saves.open_file(*options.save);
    if (options.save) return play_into(*options.save, options, saves);
    if (options.battle.load) return load(*options.battle.load, saves);
    auto game = new_game(options, run::fresh_seed());
    if (!game) return game.error();
    return OpenGame{std::move(*game), saves.new_slot()};
}

/// With `--save` and no game named, one that is under way in the file goes on.
bool names_a_game(const PlayOptions& options) {
    return options.battle.is_made() || options.resume || options.slot ||
           (options.save && is_plain_file(*options.save) &&
            check_output(*options.save, Output::battle_save));
}

/// In the terminal, a shipped game has its own words only in a run, as a battle does not name its
/// pack. English needs no other pack, and so spares the time that they take to load.
void speak_in_terminal(const std::string& language, const std::optional<OwnGame>& own,
                       const Game* game) {
    Voices voices{{}, own ? std::optional(own->pack) : std::nullopt};
    const auto* run = game != nullptr ? std::get_if<run::Run>(game) : nullptr;
    for (const std::string& name : own ? std::vector<std::string>() : shipped_pack_names()) {
        const bool is_of_run = run != nullptr && same_word(name, run->world().written_title());
        if (is_of_run || !language.empty()) voices.packs.push_back(shipped_pack(name));
        if (is_of_run && !voices.packs.back()->presentation.text.empty())
            voices.own = voices.packs.back();
    }
    use_language(language.empty() ? "en" : language, voices);
}

Exit play_as_text(std::optional<OpenGame> open, const PlayOptions& options,
                  const std::optional<OwnGame>& own, const std::string& language) {
    const SavedGames saves = saves_of(own);
    const Terminal terminal{std::cin, std::cout, std::cerr, os::is_terminal(stdin)};
    if (!open) {
        speak_in_terminal(language, own, nullptr);
        open = choose_game(terminal, saves);
        if (!open) return Exit::success;
        if (options.save && !has_begun(open->game)) open->slot = saves.new_slot(*options.save);
    }
    speak_in_terminal(language, own, &open->game);
    if (!open->notice.empty()) std::cerr << "sortie: " << open->notice << '\n';
    // A script that plays one battle and names no file needs no data folder.
    const bool must_be_saved = options.save || is_run(open->game);
    return play_in_terminal(terminal, *open) || !must_be_saved ? Exit::success : Exit::fault;
}

}  // namespace

Result<Game> open_chosen_game(const BattleChoice& choice) {
    if (choice.pack) {
        auto battle = open_battle(*choice.pack, choice.encounter, choice.seed.value_or(0));
        if (!battle) return battle.error();
        return Game(std::move(*battle));
    }
    auto opened = load_any_save(choice.load.value_or(""));
    if (!opened) return opened.error();
    if (!opened->notice.empty()) std::cerr << "sortie: " << opened->notice << '\n';
    return std::move(opened->game);
}

Exit play(const PlayOptions& options) {
    // Before the game is opened, so that no edit can come between the two unseen.
    auto own = OwnGame::at(options.battle.pack);
    const auto language =
        options.language.empty()
            ? std::string()
            : choose_language(options.language,
                              {{}, own ? std::optional(own->pack) : std::nullopt});
    if (!language) return report(language.error());
    if (options.lesson)
        return play_lesson(options.battle.pack.value_or(""), *options.lesson, *language);
    if (options.title) return play_from_title(options.battle.pack, std::move(own), *language);
    std::optional<OpenGame> open;
    if (names_a_game(options)) {
        auto opened = open_game(options, own);
        if (!opened) return report(opened.error());
        open = std::move(*opened);
    }
    if (!options.text) {
        const auto obstacle = play_in_window(open ? Start(*open) : TitleStart{}, own,
                                             {open ? "" : options.save.value_or(""), *language});
        if (!obstacle) return Exit::success;
        std::cerr << "sortie: "
                  << tr("{problem}, so the game plays in the terminal",
                        {{"problem", obstacle->message}})
                  << '\n';
    }
    return play_as_text(std::move(open), options, own, *language);
}

}  // namespace sortie::cli
