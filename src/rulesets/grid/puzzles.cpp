#include "rulesets/grid/puzzles.hpp"

#include <ctime>

#include <fmt/core.h>

#include "system/system.hpp"

namespace sortie::grid {
namespace {

template <class T>
void add_once(std::vector<T>& things, const T& thing) {
    if (std::find(things.begin(), things.end(), thing) == things.end()) things.push_back(thing);
}

void add_encounter(PuzzleUnits& cast, const Content& content, const Setup& setup) {
    std::vector<UnitId> squad;
    for (const auto* pieces : {&setup.pieces, &setup.reinforcements}) {
        for (const Placement& piece : *pieces) {
            const Unit& unit = content.units[piece.unit.index()];
            if (piece.side == Side::squad) squad.push_back(piece.unit);
            if (piece.side == Side::enemy && !unit.abilities.empty())
                add_once(cast.enemies, piece.unit);
            if (piece.side == Side::neutral)
                add_once(unit.cargo ? cast.cargo : cast.props, piece.unit);
        }
    }
    add_once(cast.squads, squad);
}

void add_campaign(PuzzleUnits& cast, const run::Campaign& campaign) {
    for (const run::Squad& squad : campaign.squads) add_once(cast.squads, squad.units);
    for (const UnitId unit : campaign.terms.cargo) add_once(cast.cargo, unit);
    for (const run::Region& region : campaign.regions) {
        add_once(cast.landscapes, region.art);
        for (const UnitId unit : region.enemies) add_once(cast.enemies, unit);
    }
}

PuzzleUnits puzzle_units_of(const GridPack& pack, Grade grade) {
    PuzzleUnits cast;
    for (const Setup& setup : pack.encounters) add_encounter(cast, pack.content, setup);
    // Easy puzzles keep to the encounters' units, as those are the ones that a newcomer has met.
    if (grade != Grade::easy || cast.enemies.empty() || cast.cargo.empty())
        add_campaign(cast, pack.campaign);
    return cast;
}

}  // namespace

std::uint64_t daily_seed() {
    const std::tm date = os::local_time(std::time(nullptr));
    const int digits = (date.tm_year + 1900) * 10'000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return static_cast<std::uint64_t>(digits);
}

Result<std::unique_ptr<PuzzleFinder>> start_puzzle_search(const Pack& pack,
                                                          const PuzzleChoice& choice) {
    const auto* ours = pack.as<GridPack>();
    if (ours == nullptr) return Error{"no-puzzle", tr("only the grid rules have puzzles")};
    PuzzleUnits cast = puzzle_units_of(*ours, choice.grade);
    if (cast.squads.empty() || cast.enemies.empty() || cast.cargo.empty())
        return Error{"no-puzzle",
                     tr("a puzzle needs a squad, an enemy that attacks and neutral cargo, and the "
                        "pack's encounters and runs do not have all three")};
    return std::make_unique<PuzzleFinder>(ours->content, std::move(cast), choice.grade,
                                          choice.seed);
}

Result<Puzzle> found_puzzle(const PuzzleFinder& finder, const PuzzleChoice& choice) {
    if (finder.puzzle() == nullptr)
        return Error{"no-puzzle",
                     // TRANSLATORS: {grade} is as it is typed: easy, medium or hard.
                     tr("none of {boards} boards with this pack's units made a puzzle of the "
                        "grade {grade}",
                        {{"boards", PuzzleFinder::most_boards}, {"grade", keyword(choice.grade)}})};
    Puzzle puzzle = *finder.puzzle();
    Setup& setup = puzzle.scenario.setup;
    setup.id = fmt::format("{}-{}", keyword(choice.grade), choice.seed);
    // These two are saved in English, and translated as a pack's own text is.
    constexpr std::array names{tr_noop_in("pack", "Easy puzzle {number}"),
                               tr_noop_in("pack", "Medium puzzle {number}"),
                               tr_noop_in("pack", "Hard puzzle {number}")};
    const Untranslated as_saved;
    setup.name = tr_of(choice.grade, names, {{"number", choice.seed}});
    setup.description = puzzle_goal.id;
    return puzzle;
}

Result<Puzzle> find_puzzle(const Pack& pack, const PuzzleChoice& choice) {
    const auto search = start_puzzle_search(pack, choice);
    if (!search) return search.error();
    PuzzleFinder& finder = **search;
    while (!finder.is_finished()) finder.step();
    return found_puzzle(finder, choice);
}

Match<Rules> match_of(const Puzzle& puzzle) { return start_match<Rules>(puzzle.scenario); }

}  // namespace sortie::grid
