#include "rulesets/grid/ai/quiet_moves.hpp"

#include <functional>

#include "rulesets/grid/rules/evaluator.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

bool is_of_a_move(const Trigger& trigger) {
    return trigger.on == On::stop || trigger.on == On::leave;
}

bool reads_moves(const Expression& expression) { return expression.asks(depends_on_moves); }

/// Whether a move could change some piece's HP through it, or how far another piece can move.
bool is_swayed_by_moves(const Modifier& modifier, bool is_of_tile) {
    const bool depends = is_of_tile || modifier.to.within || modifier.any_expression(reads_moves);
    if (modifier.stat == Stat::hp_ceiling) return depends;
    return modifier.stat == Stat::move && depends &&
           (modifier.to.whom != Whom::self ||
            modifier.any_expression(std::mem_fn(&Expression::counts)));
}

bool makes_every_move_count(const Mechanic& mechanic, bool is_tile) {
    const auto listens = [&](const Trigger& trigger) {
        return is_tile && is_of_a_move(trigger) && trigger.of.whom != Whom::self;
    };
    return std::any_of(mechanic.triggers.begin(), mechanic.triggers.end(), listens) ||
           std::any_of(mechanic.modifiers.begin(), mechanic.modifiers.end(),
                       [&](const Modifier& each) { return is_swayed_by_moves(each, is_tile); });
}

}  // namespace

QuietMoves::QuietMoves(const Scenario& scenario) : scenario_(scenario) {
    if (!scenario.has_mechanics()) return;
    const Setup& setup = scenario.setup;
    const Content& content = scenario.content;
    bool none = reads_moves(setup.win) || reads_moves(setup.lose) ||
                std::any_of(setup.triggers.begin(), setup.triggers.end(), is_of_a_move);
    const InPlay used = in_play(scenario);
    for (const TraitId id : used.traits) none = none || makes_every_move_count(content[id], false);
    for (const Status id : used.statuses) none = none || makes_every_move_count(content[id], false);
    for (const TileId id : used.tiles) {
        const TileKind& tile = content[id];
        none = none || makes_every_move_count(tile, true) || tile.move_cost.formula.counts() ||
               tile.fly_cost.formula.counts();
    }
    are_none_quiet_ = none;
}

/// Whether some trigger may fire wherever the piece goes.
bool QuietMoves::is_heard(const State& state, const Piece& piece) const {
    const Evaluator evaluator(scenario_, state);
    bool heard = false;
    for (const Piece& holder : state.pieces) {
        for_each_held(scenario_.content, state.board, holder, [&](const Held& held) {
            const bool is_tile = held.source.kind == RuleSource::Kind::tile;
            for (const Trigger& trigger : held.mechanic.triggers) {
                heard = heard || ((is_tile ? trigger.on == On::leave : is_of_a_move(trigger)) &&
                                  evaluator.is_in_scope({trigger.of.whom}, holder, piece));
            }
        });
    }
    return heard;
}

CellSet QuietMoves::area(const State& state, const Piece& piece) const {
    if (!scenario_.has_mechanics()) return move_area(scenario_, state, piece);
    if (are_none_quiet_ || piece.size > 1 || is_heard(state, piece)) return CellSet(piece.at);
    CellSet cells = move_area(scenario_, state, piece);
    (cells & state.board.tiled()).for_each([&](Cell cell) {
        for (const Trigger& trigger : scenario_.content[state.board.kind(cell)].triggers) {
            if (trigger.on == On::stop && cell != piece.at) cells.erase(cell);
        }
    });
    return cells;
}

}  // namespace sortie::grid
