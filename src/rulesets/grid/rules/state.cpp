#include "rulesets/grid/rules/state.hpp"

#include "rulesets/grid/rules/turn.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::grid {
namespace {

void add_cell(Hasher& hasher, Cell cell) {
    hasher.number("x", cell.x);
    hasher.number("y", cell.y);
}

void add_piece(Hasher& hasher, const Scenario& scenario, const Piece& piece) {
    hasher.text("piece", scenario.name_of(piece.id));
    hasher.text("unit", scenario.unit(piece.unit).id);
    hasher.text("side", keyword(piece.side));
    add_cell(hasher, piece.at);
    hasher.number("hp", piece.hp);
    hasher.number("max_hp", piece.max_hp);
    hasher.number("moved", piece.moved ? 1 : 0);
    hasher.number("acted", piece.acted ? 1 : 0);
    const Content& content = scenario.content;
    hasher.number("fire", stacks_of(content, piece, standard::fire));
    hasher.number("shield", stacks_of(content, piece, standard::shield));
    hasher.number("frozen", stacks_of(content, piece, standard::frozen));
    hasher.number("web", web_on(content, piece));
    hasher.number("spent", piece.spent);
    hasher.number("extra_move", piece.has_extra_move ? 1 : 0);
    hash_counts(hasher, content, piece);
    if (!piece.has_intent()) return;
    hasher.number("order", piece.order);
    hasher.text("ability", scenario.ability(piece.intent.ability).id);
    hasher.text("dir", keyword(piece.intent.dir));
    hasher.number("distance", piece.intent.distance);
    hasher.number("aside", piece.intent.aside);
}

}  // namespace

State start(const Scenario& scenario) {
    const Setup& setup = scenario.setup;
    State state;
    state.board = setup.board;
    for (std::size_t i = 0; i < setup.pieces.size(); ++i) {
        const Piece piece = place(scenario, PieceId(i));
        state.had_cargo = state.had_cargo || piece.cargo;
        state.add(piece);
    }
    for (Piece& piece : state.pieces) {
        if (const auto& intent = scenario.placement(piece.id).intent)
            announce(scenario, state, piece, *intent, {});
    }
    for (std::size_t i = 0; i < setup.reinforcements.size(); ++i) state.awaited.set(i);
    state.counters = scenario.first_counts();
    if (setup.opening_plan) {
        state.turn = 0;
        state.phase = setup.deploy.empty() ? Phase::planning : Phase::deploy;
    }
    settle_opening(scenario, state);
    return state;
}

std::uint64_t hash(const Scenario& scenario, const State& state) {
    Hasher hasher;
    hasher.text("ruleset", "grid");
    hasher.number("turn", state.turn);
    hasher.text("phase", keyword(state.phase));
    hasher.text("outcome", keyword(state.outcome));
    hasher.number("had_cargo", state.had_cargo ? 1 : 0);
    hasher.number("width", state.board.width);
    hasher.number("height", state.board.height);
    state.board.for_each_cell([&](Cell cell) {
        if (state.board.terrain(cell) == Terrain::ground) return;
        hasher.text("terrain", keyword(state.board.terrain(cell)));
        add_cell(hasher, cell);
    });
    const auto add_cover = [&](std::string_view cover, Cell cell) {
        hasher.text("cover", cover);
        add_cell(hasher, cell);
    };
    state.board.fire.for_each([&](Cell cell) { add_cover("fire", cell); });
    state.board.smoke.for_each([&](Cell cell) { add_cover("smoke", cell); });
    state.board.tiled().for_each(
        [&](Cell cell) { add_cover(scenario.content[state.board.kind(cell)].id, cell); });
    scenario.hash_counters(hasher, state.counters);
    hasher.number("summoned", state.summoned);
    for (const Piece& piece : state.pieces) add_piece(hasher, scenario, piece);
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        if (state.awaited[i]) hasher.text("awaited", scenario.setup.reinforcements[i].id);
    }
    return hasher.digest();
}

}  // namespace sortie::grid
