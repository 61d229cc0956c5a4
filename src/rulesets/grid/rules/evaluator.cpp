#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {
namespace {

bool stands_on(const Board& board, Question query, Body body) {
    bool does = false;
    for (int i = 0; i < body.size * body.size && !does; ++i) {
        const Cell cell{body.at.x + i % body.size, body.at.y + i / body.size};
        does = query.is(GridFact::tile) ? board.kind(cell) == static_cast<TileId>(query.index)
                                        : board.terrain(cell) == static_cast<Terrain>(query.index);
    }
    return does;
}

bool is_so_on_grid(const Scenario& scenario, const State& state, Question query, const Piece& piece,
                   const Piece* other) {
    switch (static_cast<GridFact>(query.kind)) {
        case GridFact::cargo: return piece.cargo;
        case GridFact::flying: return scenario.unit(piece.unit).flying;
        case GridFact::moved: return piece.moved;
        case GridFact::acted: return piece.acted;
        case GridFact::fire: return state.board.fire.touches(piece.body());
        case GridFact::smoke: return state.board.smoke.touches(piece.body());
        case GridFact::zone: return scenario.setup.zone.touches(piece.body());
        case GridFact::wards:
            return scenario.unit(other->unit).ward == piece.unit && piece.side == other->side &&
                   piece.id != other->id;
        case GridFact::in_line: return line_between(piece.body(), other->body()).has_value();
        case GridFact::behind: {
            const Cell near = piece.body().nearest_to(other->at);
            return other->has_intent() &&
                   steps_along(other->body().nearest_to(near), near, other->intent.dir) < 0;
        }
        default: return stands_on(state.board, query, piece.body());
    }
}

}  // namespace

std::optional<Dir> line_between(Body from, Body to) {
    const Cell near = from.nearest_to(to.at);
    const Cell far = to.nearest_to(near);
    return near.x == far.x || near.y == far.y ? std::optional(heading_from(near, far))
                                              : std::nullopt;
}

int Space::answer(const Scenario& scenario, const State& state, Sink sink, Question query,
                  std::array<const Piece*, 2> pieces, std::optional<Cell> cell) {
    if (query.is(GridFact::empty)) {
        if (!cell) return 0;
        sink.look_at(*cell);
        return (state.board.cells() - state.board.rock - state.occupied).contains(*cell) ? 1 : 0;
    }
    const auto [one, other] = pieces;
    if (query.is(GridFact::acted)) sink.inspect(*one);
    if (depends_on_moves(query)) sink.look_at(one->body());
    if (query.kind >= static_cast<std::uint8_t>(GridFact::distance)) sink.look_at(other->body());
    switch (static_cast<GridFact>(query.kind)) {
        case GridFact::move: return scenario.unit(one->unit).move;
        case GridFact::size: return one->size;
        case GridFact::column: return one->at.x + 1;
        case GridFact::row: return one->at.y + 1;
        case GridFact::distance: return steps_between(one->body(), other->body());
        default: return is_so_on_grid(scenario, state, query, *one, other) ? 1 : 0;
    }
}

}  // namespace sortie::grid

template class sortie::EvaluatorOf<sortie::grid::Space>;
