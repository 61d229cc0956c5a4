#include "run/view/screens.hpp"

#include "rulesets/grid/view/screens.hpp"
#include "run/format/link.hpp"
#include "run/format/opening.hpp"
#include "run/view/run_battle.hpp"

namespace sortie::run {

std::unique_ptr<Screen> stage_screen(Host& host, Run& run) {
    switch (run.journey().stage) {
        case Stage::map: return map_screen(host, run);
        case Stage::battle:
            return grid::battle_screen(host, std::make_unique<RunBattle>(host, run));
        case Stage::shop:
        case Stage::salvage: return shop_screen(host, run);
        case Stage::repair:
        case Stage::event: return choice_screen(host, run);
        default: return ending_screen(host, run);
    }
}

void open_link(Host& host, std::string_view query) {
    const auto link = parse_link(query);
    if (!link) return host.notify(link.error().message);
    if (const auto* puzzle = std::get_if<grid::PuzzleChoice>(&*link)) {
        const auto has_puzzles = [](const Pack& pack) {
            return static_cast<bool>(grid::start_puzzle_search(pack, {}));
        };
        if (std::none_of(host.packs().begin(), host.packs().end(), has_puzzles))
            return host.notify("the link is to a puzzle, and this game has none");
        host.show(grid::puzzles_screen(host, *puzzle));
    } else if (const auto* run = std::get_if<RunSeed>(&*link)) {
        const auto pack = std::find_if(host.packs().begin(), host.packs().end(),
                                       [](const Pack& each) { return world_of(each) != nullptr; });
        if (pack == host.packs().end())
            return host.notify("the link is to a run, and this game has none");
        host.choose_squad(world_of(*pack), run->seed);
    }
}

}  // namespace sortie::run
