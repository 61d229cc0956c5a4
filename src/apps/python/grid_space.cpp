#include "apps/python/spaces.hpp"
#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::python {
namespace {

using Actors = FixedVector<const grid::Piece*, grid::max_pieces>;

/// The piece in each slot. If there are too many, those that have finished make room.
Actors actors_of(const grid::State& state, std::size_t slots) {
    Actors actors;
    for (const bool is_crowded : {false, true}) {
        if (is_crowded && actors.size() <= slots) break;
        actors = {};
        for (const grid::Piece& piece : state.pieces) {
            if (piece.side == grid::Side::squad && (!is_crowded || can_move_or_act(piece)))
                actors.push_back(&piece);
        }
    }
    return actors;
}

GridSpace space_for(const grid::Content& content, std::size_t pieces, std::size_t slots) {
    constexpr std::size_t spare_slots = 2;
    const bool summons =
        std::any_of(content.abilities.begin(), content.abilities.end(),
                    [](const grid::Ability& ability) { return ability.does(grid::Verb::summon); });
    GridSpace space;
    space.slots =
        slots > 0 ? std::min(slots, grid::max_pieces) : pieces + (summons ? spare_slots : 0);
    for (const grid::Unit& unit : content.units)
        space.abilities = std::max(space.abilities, unit.abilities.size());
    return space;
}

std::size_t squad_size(const grid::Setup& setup) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < setup.piece_count(); ++i)
        count += setup.placement(PieceId(i)).side == grid::Side::squad ? 1U : 0U;
    return count;
}

}  // namespace

GridSpace GridSpace::of(const grid::Scenario& scenario, std::size_t slots) {
    GridSpace space = space_for(scenario.content, squad_size(scenario.setup), slots);
    space.height = static_cast<std::size_t>(scenario.setup.board.height);
    space.width = static_cast<std::size_t>(scenario.setup.board.width);
    return space;
}

GridSpace GridSpace::of(const run::World& world, std::size_t slots) {
    std::size_t guests = 0;
    int side = 0;  // A run may turn a layout.
    for (const run::Layout& layout : world.campaign.layouts) {
        guests = std::max(guests, squad_size(layout));
        side = std::max({side, layout.board.width, layout.board.height});
    }
    GridSpace space = space_for(world.content, run::max_members + guests, slots);
    space.abilities = std::max(space.abilities, static_cast<std::size_t>(world.terms().slots));
    space.height = space.width = static_cast<std::size_t>(side);
    return space;
}

std::vector<grid::Action> GridSpace::list(const grid::Scenario& scenario, const grid::State& state,
                                          std::vector<std::size_t>& numbers) const {
    const Actors actors = actors_of(state, slots);
    const auto number_of = [&](const grid::Action& action) -> std::size_t {
        const auto* move = std::get_if<grid::Move>(&action);
        const auto* attack = std::get_if<grid::Attack>(&action);
        if (move == nullptr && attack == nullptr) return 0;
        const PieceId id = move != nullptr ? move->id : attack->id;
        std::size_t slot = 0;
        while (actors[slot]->id != id) ++slot;
        if (move != nullptr)
            return 1 + slot * (1 + abilities) * height * width + place_of(move->to);
        const grid::Piece& piece = *actors[slot];
        const auto& own = scenario.unit(piece.unit).abilities;
        const auto ability = static_cast<std::size_t>(
            std::find(own.begin(), own.end(), attack->aim.ability) - own.begin());
        return 1 + (slot * (1 + abilities) + 1 + ability) * height * width +
               place_of(aimed_cell(scenario.ability(attack->aim.ability).kind, piece.body(),
                                   grid::Intent::of(attack->aim, piece.at)));
    };
    std::vector<grid::Action> actions = legal_actions(scenario, state);
    std::size_t kept = 0;
    for (const grid::Action& action : actions) {
        const std::size_t number = number_of(action);
        if (number >= shape().actions) continue;
        numbers.push_back(number);
        actions[kept++] = action;
    }
    actions.resize(kept);
    return actions;
}

void GridSpace::observe_board(const grid::Scenario& scenario, const grid::State& state,
                              Planes& planes) const {
    const grid::Board& board = state.board;
    const auto mark = [&](std::string_view name, const grid::CellSet& cells) {
        const Planes::Plane plane = planes.next(name);
        cells.for_each([&](grid::Cell cell) { plane.set(place_of(cell), 1); });
    };
    mark("board", board.cells());
    mark("rock", board.rock - board.fragile);
    mark("crag", board.rock & board.fragile);
    mark("forest", board.fragile - board.rock);
    mark("chasm", board.chasm);
    mark("water", board.water);
    mark("fire", board.fire);
    mark("smoke", board.smoke);
    mark("zone", scenario.setup.zone);
    mark("deploy", state.phase == grid::Phase::deploy ? scenario.setup.deploy : grid::CellSet());
    mark("arrival", marker_cells(scenario, state));
    grid::CellSet hazards;
    for_each_hazard(scenario, state,
                    [&](const grid::Hazard& hazard, int /*order*/) { hazards |= hazard.cells; });
    mark("hazard", hazards);
    const grid::CellSet tiled = board.tiled();
    for (std::size_t i = grid::standard::tiles.size(); i < scenario.content.tiles.size(); ++i) {
        const Planes::Plane plane = planes.next("tile:", scenario.content.tiles[i].id);
        tiled.for_each([&](grid::Cell cell) {
            if (static_cast<std::size_t>(board.kind(cell)) == i + 1) plane.set(place_of(cell), 1);
        });
    }
}

void GridSpace::observe(const grid::Scenario& scenario, const grid::State& state,
                        Planes& planes) const {
    observe_board(scenario, state, planes);
    const auto on_pieces = [&](const Planes::Plane& plane, const auto& value_of) {
        for (const grid::Piece& piece : state.pieces) {
            const auto value = static_cast<std::int64_t>(value_of(piece));
            for (int i = 0; value != 0 && i < piece.size * piece.size; ++i)
                plane.set(place_of({piece.at.x + i % piece.size, piece.at.y + i / piece.size}),
                          value);
        }
    };
    using Piece = const grid::Piece&;
    for (const auto side : {grid::Side::squad, grid::Side::enemy, grid::Side::neutral})
        on_pieces(planes.next(keyword(side)), [&](Piece piece) { return piece.side == side; });
    on_pieces(planes.next("cargo"), [](Piece piece) { return piece.cargo; });
    on_pieces(planes.next("target"), [&](Piece piece) { return scenario.is_target(piece.id); });
    on_pieces(planes.next("unit"), [](Piece piece) { return piece.unit.index() + 1; });
    on_pieces(planes.next("hp"), [](Piece piece) { return piece.hp; });
    on_pieces(planes.next("max_hp"), [](Piece piece) { return piece.max_hp; });
    on_pieces(planes.next("moved"), [](Piece piece) { return piece.moved; });
    on_pieces(planes.next("acted"), [](Piece piece) { return piece.acted; });
    on_pieces(planes.next("order"), [](Piece piece) { return piece.order; });

    const Planes::Plane slot = planes.next("slot");
    const Actors actors = actors_of(state, slots);
    for (std::size_t i = 0; i < std::min(actors.size(), slots); ++i)
        slot.set(place_of(actors[i]->at), static_cast<std::int64_t>(i + 1));
    const Planes::Plane aimed_at = planes.next("aimed_at");
    for (Piece piece : state.pieces) {
        const auto cell = intent_target(scenario, state, piece);
        if (cell && place_of(*cell) < aimed_at.cells.size()) ++aimed_at.cells[place_of(*cell)];
    }

    const grid::Content& content = scenario.content;
    const bool has_statuses = state.any_piece([](Piece piece) { return !piece.counts.empty(); });
    for (std::size_t i = 0; i < content.statuses.size(); ++i) {
        const Planes::Plane plane = planes.next("status:", content.statuses[i].id);
        if (has_statuses)
            on_pieces(plane, [&](Piece piece) { return stacks_of(content, piece, StatusId(i)); });
    }
    planes.next("turns_left").fill(scenario.setup.turns - state.turn);
    planes.next("counters").list(std::span(state.counters).first(scenario.counter_count()));
}

}  // namespace sortie::python
