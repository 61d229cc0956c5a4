#include "rulesets/grid/ai/solver/quiet_moves.hpp"

#include <functional>

#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/rules/evaluator.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid::search {
namespace {

constexpr std::array events_of_a_move{On::leave, On::stop, On::touch};

bool reads_moves(const Expression& expression) { return expression.asks(depends_on_moves); }

/// False only for a trait that no piece of the squad can come to have.
bool may_squad_hold(RuleSource source, const Scenario& scenario, const InPlay& used) {
    if (source.kind != RuleSource::Kind::trait) return true;
    const auto has_it = [&](UnitId unit) {
        return scenario.unit(unit).amount_of(TraitId(source.index)) > 0;
    };
    const auto& pieces = scenario.setup.pieces;
    return std::any_of(pieces.begin(), pieces.end(),
                       [&](const Placement& each) {
                           return each.side == Side::squad && has_it(each.unit);
                       }) ||
           used.any_effect([&](const Effect& each) {
               return (each.verb == Verb::summon || each.verb == Verb::become) && has_it(each.unit);
           });
}

/// Whether a move could change some piece's HP through it, or how far another piece can move.
bool is_swayed_by_moves(const Modifier& modifier, RuleSource source, bool is_of_squad) {
    const bool depends = source.kind == RuleSource::Kind::tile || modifier.to.within ||
                         modifier.any_expression(reads_moves);
    if (modifier.stat == Stat::hp_ceiling) return depends;
    return modifier.stat == Stat::move && depends &&
           ((modifier.to.whom != Whom::self && is_of_squad) ||
            modifier.any_expression(std::mem_fn(&Expression::counts)));
}

}  // namespace

QuietMoves::QuietMoves(const Scenario& scenario, const InPlay& used) : scenario_(scenario) {
    const Content& content = scenario.content;
    for (const On on : events_of_a_move) {
        listeners_ |= content.index.instant[on] | content.index.queued[on];
        for (const Trigger* trigger : used.triggers)
            is_overheard_ = is_overheard_ || (trigger->on == on && trigger->of.whom != Whom::self);
        for (const Trigger& trigger : scenario.setup.triggers)
            is_overheard_ = is_overheard_ || trigger.on == on;
    }
    // These are worked out after every action.
    bool none = reads_moves(scenario.setup.win) || reads_moves(scenario.setup.lose);
    for (const RuleSource source : used.rules) {
        for (const Modifier& modifier : content.mechanic_of(source)->modifiers)
            none = none ||
                   is_swayed_by_moves(modifier, source, may_squad_hold(source, scenario, used));
        if (source.kind != RuleSource::Kind::tile) continue;
        const TileKind& tile = content[static_cast<TileId>(source.index)];
        none = none || tile.move_cost.formula.counts() || tile.fly_cost.formula.counts();
    }
    are_none_quiet_ = none;
}

CellSet QuietMoves::suspects(const State& state, const Piece& piece) const {
    if (is_overheard_ || Space::may_hold(scenario_, state, piece, listeners_))
        return CellSet::everything();
    return state.board.cells_in(listeners_);
}

/// It tries each doubtful move. One is quiet if it did nothing, and looked at no cell that
/// another move could change.
CellSet QuietMoves::among(CellSet cells, const State& state, const Piece& piece) const {
    if (are_none_quiet_ || piece.size > 1) return CellSet(piece.at);
    const CellSet tried = (cells & suspects(state, piece)) - CellSet(piece.at);
    if (tried.empty()) return cells;
    CellSet settled = state.occupied;
    for (const Piece& other : state.pieces) {
        if (other.id != piece.id && other.side == Side::squad) settled -= CellSet(other.body());
    }
    const CellSet spare = state.board.cells() - state.occupied;
    State trial;
    tried.for_each([&](Cell to) {
        trial.copy_from(state);
        // The answer must not depend on where its allies happen to stand.
        if (Piece* ally = trial.piece_at(to)) {
            if (ally->size > 1 || spare.empty()) return cells.erase(to);
            trial.relocate(*ally, spare.first());
        }
        Footprint footprint;
        apply(scenario_, trial, Move{piece.id, to}, footprint);
        if (footprint.has_effect || !(footprint.looked_at - settled - CellSet(to)).empty())
            cells.erase(to);
    });
    return cells;
}

}  // namespace sortie::grid::search
