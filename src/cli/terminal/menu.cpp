#include <algorithm>
#include <functional>
#include <ostream>

#include "api/run.hpp"
#include "cli/terminal/terminal.hpp"
#include "formats/columns.hpp"
#include "formats/pack_files.hpp"
#include "formats/words.hpp"
#include "storage/games.hpp"

namespace sortie::cli {

namespace {

struct Offer {
    std::string pack;
    formats::Row row;  ///< Its pack's title, its id and a description.
    std::function<api::Game()> open;
};

void add_battles(std::vector<Offer>& offers, const std::string& name, const formats::Pack& pack) {
    std::visit(
        [&](const auto& each) {
            for (const auto& encounter : each.encounters) {
                offers.push_back({name,
                                  {each.title(), encounter.id, encounter.description},
                                  [name, id = encounter.id] {
                                      return api::Game(
                                          *api::open_battle(formats::shipped_pack(name), id, 0));
                                  }});
            }
        },
        pack);
}

void add_runs(std::vector<Offer>& offers, const std::shared_ptr<const run::World>& world) {
    for (const run::Squad& squad : world->campaign.squads) {
        const auto open = [world, &squad] {
            const run::Journey journey =
                set_out(*world, *api::find_squad(*world, squad.id),
                        *api::find_difficulty(*world, {}), api::fresh_seed());
            return api::Game(run::Run(world, journey));
        };
        offers.push_back({"", {world->title() + " run", squad.id, squad.description}, open});
    }
}

/// The saved game that the line names, or the last one played for `continue`.
const storage::SavedGame* find_saved(const std::vector<storage::SavedGame>& games,
                                     std::string_view line) {
    const auto found =
        std::find_if(games.begin(), games.end(), [&](const storage::SavedGame& each) {
            return same_word(line, "continue") || same_word(line, each.name());
        });
    return found != games.end() ? &*found : nullptr;
}

}  // namespace

std::string saved_games_table(const std::vector<storage::SavedGame>& games) {
    std::vector<formats::Row> rows;
    for (const storage::SavedGame& saved : games) {
        const auto open = saved.open();
        const storage::Summary summary =
            open ? storage::summary_of(open->game)
                 : storage::Summary{"Cannot be opened", open.error().message};
        const std::string& pack = saved.home.pack_title;
        const bool names_pack = pack.empty() || (open && storage::is_run(open->game));
        rows.push_back({printable(saved.name()),
                        printable((names_pack ? "" : pack + ": ") + summary.title),
                        printable(summary.progress), saved.age_text()});
    }
    return formats::align_columns(rows);
}

std::optional<storage::OpenGame> choose_game(const Terminal& terminal,
                                             const storage::SavedGames& saves) {
    std::vector<Offer> offers;
    std::vector<Offer> runs;
    for (const std::string& name : formats::shipped_pack_names()) {
        const formats::Pack pack = formats::shipped_pack(name);
        add_battles(offers, name, pack);
        if (const auto world = formats::world_of(pack)) add_runs(runs, world);
    }
    offers.insert(offers.end(), runs.begin(), runs.end());

    std::vector<formats::Row> rows;
    for (const Offer& offer : offers) {
        rows.push_back(offer.row);
        rows.back().insert(rows.back().begin(), std::to_string(rows.size()));
    }
    terminal.output << "Sortie. Choose a battle or a run by its number, or type quit.\n"
                    << formats::align_columns(rows);
    const std::vector<storage::SavedGame> saved = saves.list();
    if (!saved.empty())
        terminal.output
            << "Saved games. Type a name, or continue for the first. To delete one, run: "
               "sortie saves --delete NAME\n"
            << saved_games_table(saved);
    while (const auto line = terminal.ask()) {
        if (const storage::SavedGame* chosen = find_saved(saved, *line)) {
            auto open = chosen->open();
            if (open) return std::move(*open);
            terminal.complain(open.error());
            continue;
        }
        for (std::size_t i = 0; i < offers.size(); ++i) {
            if (*line == rows[i][0] || same_word(*line, offers[i].row[1]) ||
                same_word(*line, offers[i].pack))
                return storage::OpenGame{offers[i].open(), saves.new_slot()};
        }
        terminal.errors << in_quotes(*line) << " is not a number from 1 to " << offers.size()
                        << '\n';
    }
    return std::nullopt;
}

}  // namespace sortie::cli
