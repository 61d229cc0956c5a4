#include <algorithm>
#include <ostream>

#include "apps/cli/terminal.hpp"
#include "base/columns.hpp"
#include "base/translation.hpp"
#include "engine/pack_files.hpp"
#include "engine/words.hpp"
#include "storage/saves/games.hpp"

namespace sortie::cli {

namespace {

struct Offer {
    std::string pack;
    Row row;  ///< Its pack's title, its id and a description.
    std::function<Game()> open;
};

void add_runs(std::vector<Offer>& offers, const std::shared_ptr<const run::World>& world) {
    for (const run::Squad& squad : world->campaign.squads) {
        const auto open = [world, &squad] {
            const run::Journey journey =
                set_out(*world, *run::find_squad(*world, squad.id),
                        *run::find_difficulty(*world, {}), run::fresh_seed());
            return Game(run::Run(world, journey));
        };
        const std::string title = tr("{game} run", {{"game", world->title()}});
        offers.push_back({"", {title, squad.id, translated(squad.description)}, open});
    }
}

/// The saved game that the line names, or the last one played for `continue`.
const SavedGame* find_saved(const std::vector<SavedGame>& games, std::string_view line) {
    const auto found = std::find_if(games.begin(), games.end(), [&](const SavedGame& each) {
        return same_word(line, "continue") || same_word(line, each.name());
    });
    return found != games.end() ? &*found : nullptr;
}

}  // namespace

std::string saved_games_table(const std::vector<SavedGame>& games) {
    std::vector<Row> rows;
    for (const SavedGame& saved : games) {
        const auto open = saved.open();
        const Summary summary =
            open ? summary_of(open->game) : Summary{tr("Cannot be opened"), open.error().message};
        const std::string& pack = translated(saved.home.pack_title);
        const bool names_pack = pack.empty() || (open && is_run(open->game));
        rows.push_back({printable(saved.name()),
                        printable(names_pack ? summary.title
                                             : tr("{name}: {text}",
                                                  {{"name", pack}, {"text", summary.title}})),
                        printable(summary.progress), saved.age_text()});
    }
    return align_columns(rows);
}

std::optional<OpenGame> choose_game(const Terminal& terminal, const SavedGames& saves) {
    std::vector<Offer> offers;
    std::vector<Offer> runs;
    for (const std::string& name : shipped_game_names()) {
        const Pack pack = shipped_pack(name);
        for (const Labelled& encounter : pack.boards("encounters")) {
            const auto open = [pack, id = encounter.id] { return Game(*open_battle(pack, id, 0)); };
            offers.push_back(
                {name, {pack->title(), encounter.id, translated(encounter.description)}, open});
        }
        if (const auto world = run::world_of(pack)) add_runs(runs, world);
    }
    offers.insert(offers.end(), runs.begin(), runs.end());

    std::vector<Row> rows;
    for (const Offer& offer : offers) {
        rows.push_back(offer.row);
        rows.back().insert(rows.back().begin(), std::to_string(rows.size()));
    }
    terminal.output << tr("Sortie. Choose a battle or a run by its number, or type {quit}.",
                          {{"quit", "quit"}})
                    << '\n'
                    << align_columns(rows);
    const std::vector<SavedGame> saved = saves.list();
    if (!saved.empty())
        terminal.output << tr("Saved games. Type a name, or {continue} for the first. To delete "
                              "one, run: {command}",
                              {{"continue", "continue"}, {"command", "sortie saves --delete NAME"}})
                        << '\n'
                        << saved_games_table(saved);
    while (const auto line = terminal.ask()) {
        if (const SavedGame* chosen = find_saved(saved, *line)) {
            auto open = chosen->open();
            if (open) return std::move(*open);
            terminal.complain(open.error());
            continue;
        }
        for (std::size_t i = 0; i < offers.size(); ++i) {
            if (*line == rows[i][0] || same_word(*line, offers[i].row[1]) ||
                same_word(*line, offers[i].pack))
                return OpenGame{offers[i].open(), saves.new_slot()};
        }
        terminal.errors << tr("{word} is not a number from 1 to {last}",
                              {{"word", in_quotes(*line)}, {"last", offers.size()}})
                        << '\n';
    }
    return std::nullopt;
}

}  // namespace sortie::cli
