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
    hasher.number("fire", piece.burning ? 1 : 0);
    hasher.number("shield", piece.shielded ? 1 : 0);
    hasher.number("frozen", piece.frozen ? 1 : 0);
    hasher.number("web", piece.web);
    hasher.number("spent", piece.spent);
    hasher.number("extra_move", piece.has_extra_move ? 1 : 0);
    hasher.number("refreshes", piece.refreshes);
    for (const std::uint16_t word : piece.cooling.words()) hasher.number("cooling", word);
    for (const StatusKind& status : scenario.content.statuses) {
        if (piece.counts.get(status.stacks_field) == 0) continue;
        hasher.text("status", status.id);
        hasher.number("stacks", piece.counts.get(status.stacks_field));
        hasher.number("turns", piece.counts.get(status.turns_field));
    }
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
    for (std::size_t i = 0; i < scenario.counter_count(); ++i)
        state.counters[i] = static_cast<std::int16_t>(scenario.counter(CounterId(i)).start);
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
    for (std::size_t i = 0; i < scenario.counter_count(); ++i) {
        hasher.text("counter", scenario.counter(CounterId(i)).id);
        hasher.number("value", state.counters[i]);
    }
    hasher.number("summoned", state.summoned);
    for (const Piece& piece : state.pieces) add_piece(hasher, scenario, piece);
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        if (state.awaited[i]) hasher.text("awaited", scenario.setup.reinforcements[i].id);
    }
    return hasher.digest();
}

}  // namespace sortie::grid
