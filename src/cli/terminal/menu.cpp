#include <functional>
#include <ostream>

#include "api/run.hpp"
#include "cli/terminal/terminal.hpp"
#include "formats/columns.hpp"
#include "formats/pack_files.hpp"
#include "formats/words.hpp"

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

void add_runs(std::vector<Offer>& offers, const std::shared_ptr<const run::World>& world,
              formats::RunStore& store) {
    for (const run::Squad& squad : world->campaign.squads) {
        const auto open = [world, &squad, &store] {
            store.begin();
            const run::Journey journey =
                set_out(*world, *api::find_squad(*world, squad.id),
                        *api::find_difficulty(*world, {}), api::fresh_seed());
            return api::Game(run::Run(world, journey));
        };
        offers.push_back({"", {world->title() + " run", squad.id, squad.description}, open});
    }
}

}  // namespace

std::optional<api::Game> choose_game(const Terminal& terminal, formats::RunStore& store) {
    std::vector<Offer> offers;
    std::vector<Offer> runs;
    for (const std::string& name : formats::shipped_pack_names()) {
        const formats::Pack pack = formats::shipped_pack(name);
        add_battles(offers, name, pack);
        if (const auto world = formats::world_of(pack)) add_runs(runs, world, store);
    }
    offers.insert(offers.end(), runs.begin(), runs.end());
    const formats::RunStore::Found saved = store.open();
    if (!saved.notice.empty()) terminal.errors << "sortie: " << saved.notice << '\n';
    if (saved.run && !saved.run->journey().is_over())
        offers.push_back({"",
                          {"Saved run", "continue", "Go on from where you left off."},
                          [run = *saved.run] { return api::Game(run); }});

    std::vector<formats::Row> rows;
    for (const Offer& offer : offers) {
        rows.push_back(offer.row);
        rows.back().insert(rows.back().begin(), std::to_string(rows.size()));
    }
    terminal.output << "Sortie. Choose a battle or a run by its number, or type quit.\n"
                    << formats::align_columns(rows);
    while (const auto line = terminal.ask()) {
        for (std::size_t i = 0; i < offers.size(); ++i) {
            if (*line == rows[i][0] || same_word(*line, offers[i].row[1]) ||
                same_word(*line, offers[i].pack))
                return offers[i].open();
        }
        terminal.errors << in_quotes(*line) << " is not a number from 1 to " << offers.size()
                        << '\n';
    }
    return std::nullopt;
}

}  // namespace sortie::cli
