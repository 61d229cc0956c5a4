#include "api/puzzle.hpp"

#include <ctime>

#include <fmt/core.h>

#include "ai/opponents.hpp"

namespace sortie::api {
namespace {

using GridPack = formats::PackOf<grid::Rules>;

template <class T>
void add_once(std::vector<T>& things, const T& thing) {
    if (std::find(things.begin(), things.end(), thing) == things.end()) things.push_back(thing);
}

void add_encounter(ai::Cast& cast, const grid::Content& content, const grid::Setup& setup) {
    std::vector<UnitId> squad;
    for (const auto* pieces : {&setup.pieces, &setup.reinforcements}) {
        for (const grid::Placement& piece : *pieces) {
            const grid::Unit& unit = content.units[piece.unit.index()];
            if (piece.side == grid::Side::squad) squad.push_back(piece.unit);
            if (piece.side == grid::Side::enemy && !unit.abilities.empty())
                add_once(cast.enemies, piece.unit);
            if (piece.side == grid::Side::neutral)
                add_once(unit.cargo ? cast.cargo : cast.props, piece.unit);
        }
    }
    add_once(cast.squads, squad);
}

void add_campaign(ai::Cast& cast, const run::Campaign& campaign) {
    for (const run::Squad& squad : campaign.squads) add_once(cast.squads, squad.units);
    for (const UnitId unit : campaign.terms.cargo) add_once(cast.cargo, unit);
    for (const run::Region& region : campaign.regions) {
        add_once(cast.landscapes, region.art);
        for (const UnitId unit : region.enemies) add_once(cast.enemies, unit);
    }
}

ai::Cast cast_of(const GridPack& pack, ai::Grade grade) {
    ai::Cast cast;
    for (const grid::Setup& setup : pack.encounters) add_encounter(cast, pack.content, setup);
    // Easy puzzles keep to the encounters' units, as those are the ones that a newcomer has met.
    if (grade != ai::Grade::easy || cast.enemies.empty() || cast.cargo.empty())
        add_campaign(cast, pack.campaign);
    return cast;
}

}  // namespace

std::uint64_t daily_seed() {
    const std::time_t now = std::time(nullptr);
    std::tm date{};
    localtime_r(&now, &date);
    const int digits = (date.tm_year + 1900) * 10'000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return static_cast<std::uint64_t>(digits);
}

Result<std::unique_ptr<ai::PuzzleFinder>> start_puzzle_search(const formats::Pack& pack,
                                                              const PuzzleChoice& choice) {
    const auto* ours = std::get_if<GridPack>(&pack);
    if (ours == nullptr) return Error{"no-puzzle", "only the grid rules have puzzles"};
    ai::Cast cast = cast_of(*ours, choice.grade);
    if (cast.squads.empty() || cast.enemies.empty() || cast.cargo.empty())
        return Error{"no-puzzle",
                     "a puzzle needs a squad, an enemy that attacks and neutral cargo, and the "
                     "pack's encounters and runs do not have all three"};
    return std::make_unique<ai::PuzzleFinder>(ours->content, std::move(cast), choice.grade,
                                              choice.seed);
}

Result<ai::Puzzle> found_puzzle(const ai::PuzzleFinder& finder, const PuzzleChoice& choice) {
    if (finder.puzzle() == nullptr)
        return Error{"no-puzzle",
                     fmt::format("none of {} boards with this pack's units made a puzzle of the "
                                 "grade {}",
                                 ai::PuzzleFinder::most_boards, keyword(choice.grade))};
    ai::Puzzle puzzle = *finder.puzzle();
    grid::Setup& setup = puzzle.scenario.setup;
    setup.id = fmt::format("{}-{}", keyword(choice.grade), choice.seed);
    setup.name = capitalised(fmt::format("{} puzzle {}", keyword(choice.grade), choice.seed));
    setup.description = "In one turn, lose no cargo HP and none of the squad.";
    return puzzle;
}

Result<ai::Puzzle> find_puzzle(const formats::Pack& pack, const PuzzleChoice& choice) {
    const auto search = start_puzzle_search(pack, choice);
    if (!search) return search.error();
    ai::PuzzleFinder& finder = **search;
    while (!finder.is_finished()) finder.step();
    return found_puzzle(finder, choice);
}

Match<grid::Rules> match_of(const ai::Puzzle& puzzle) {
    return {puzzle.scenario, ai::opponent_for(puzzle.scenario)};
}

}  // namespace sortie::api
