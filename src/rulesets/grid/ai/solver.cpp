#include "rulesets/grid/ai/solver.hpp"

#include <climits>

#include "rulesets/grid/ai/deployment.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

/// Just below every lossless plan, and above every other.
PlanScore lossless_bar(PlanScore at_start) {
    at_start.minus_shortfall = INT_MIN;
    return at_start;
}

/// Every attack that could hit something, those aimed at an enemy first.
void list_strikes(const Scenario& scenario, const State& state, const MoveEnumerator& enumerator,
                  std::vector<Strike>& strikes) {
    strikes.clear();
    CellSet enemies;
    for (const Piece& piece : state.pieces) {
        if (piece.side == Side::enemy) enemies.insert(piece.at);
    }
    std::size_t promising = 0;
    const auto add = [&](const Strike& strike, Cell target) {
        strikes.push_back(strike);
        if (enemies.contains(target)) std::swap(strikes[promising++], strikes.back());
    };
    for (const Piece& piece : state.pieces) {
        if (!can_act(piece)) continue;
        CellSet cells(piece.at);
        CellSet others = state.occupied - cells;
        for (const MoveEnumerator::Mover& mover : enumerator.movers())
            (mover.id == piece.id ? cells : others) |= mover.area;
        // A pack's own rules can make something of any attack, even of one that meets nothing.
        for_each_strike(scenario, state.board, piece, cells, others,
                        scenario.has_mechanics() ? AttackFilter::all : AttackFilter::any_change,
                        add);
    }
}

void list_loud_moves(const Scenario& scenario, const State& state, const QuietMoves& quiet,
                     std::vector<Move>& moves) {
    moves.clear();
    for (const Piece& piece : state.pieces) {
        if (!scenario.has_mechanics() || !can_move(piece)) continue;
        (move_area(scenario, state, piece) - quiet.area(state, piece)).for_each([&](Cell to) {
            moves.push_back({piece.id, to});
        });
    }
}

std::size_t count_squad(const State& state) {
    return static_cast<std::size_t>(
        std::count_if(state.pieces.begin(), state.pieces.end(),
                      [](const Piece& piece) { return piece.side == Side::squad; }));
}

/// Whether the squad's attacks could change the ground.
bool may_reshape(const Scenario& scenario, const State& state) {
    for (const Piece& piece : state.pieces) {
        for (const AbilityId id : scenario.unit(piece.unit).abilities) {
            if (piece.side == Side::squad &&
                reach_of(scenario.ability(id), AttackFilter::any_change) == Reach::anywhere)
                return true;
        }
    }
    return !state.board.fragile.empty();
}

/// The cells where a move changes more than a piece's place.
CellSet status_cells(const State& state) {
    const auto burns = [](const Piece& piece) { return piece.burning && can_move(piece); };
    return state.any_piece(burns) ? state.board.fire | state.board.water : state.board.fire;
}

}  // namespace

GridSolver::GridSolver(const Scenario& scenario, const State& state, const Query& query)
    : scenario_(scenario),
      query_(query),
      greedy_(scenario, state, Random(query.tie_seed)),
      at_start_(plan_score_of(scenario, state)),
      upper_bound_(scenario, state),
      quiet_(scenario),
      stack_(count_squad(state) + 2),
      depth_(1),
      may_reshape_(may_reshape(scenario, state)),
      seen_(may_reshape_, scenario.has_mechanics()) {
    SORTIE_ASSERT(state.phase == Phase::squad && state.outcome == Outcome::ongoing);
    if (query.goal == Goal::lossless) bar_ = lossless_bar(at_start_);
    record(plan_score_after(scenario, state, {}), {});
    stack_.front().state = state;
    open(stack_.front(), 0, upper_bound_.over(state, 0));
}

void GridSolver::improve_on(std::vector<Action> plan) {
    SORTIE_ASSERT(nodes_ == 0 && query_.goal == Goal::best);
    best_ = bar_ = plan_score_after(scenario_, stack_.front().state, plan);
    plan_ = std::move(plan);
    rival_ = best_.measures();
}

bool GridSolver::improves(const PlanScore& score) const {
    return !rival_ || judge_turn(*rival_, score.measures()) == Judgement::mistake;
}

bool GridSolver::is_finished() const {
    return depth_ == 0 || nodes_ >= query_.node_budget ||
           (query_.goal == Goal::lossless && has_lossless_plan());
}

void GridSolver::advance(std::uint64_t nodes) {
    const std::uint64_t before = nodes_;
    while (nodes_ - before < nodes && !is_finished()) step();
}

Solution<Action> GridSolver::solution() const {
    const bool is_exhausted = depth_ == 0;
    const Answer without_one = is_exhausted ? Answer::no : Answer::unknown;
    return {plan_, is_exhausted && query_.goal == Goal::best,
            has_lossless_plan() ? Answer::yes : without_one, nodes_};
}

void GridSolver::step() {
    if (depth_ == stack_.size()) stack_.emplace_back();
    if (!greedy_.is_finished()) {
        ++nodes_;
        if (greedy_.step()) take_greedy_plan();
    } else if (Position& position = stack_[depth_ - 1]; next_trial(position)) {
        ++nodes_;
        try_action(position, stack_[depth_]);
    } else {
        --depth_;
    }
}

void GridSolver::take_greedy_plan() {
    std::vector<Action> plan = greedy_.plan();
    const PlanScore score = plan_score_after(scenario_, stack_.front().state, plan);
    // An equal plan is taken too, so that the seed that chose it has its say.
    if (score >= best_ && improves(score)) record(score, std::move(plan));
}

void GridSolver::open(Position& position, int actions, const PlanScore& bound) {
    position.actions = actions;
    position.bound = bound;
    position.begun = 0;
    position.enumerator.survey(quiet_, position.state);
    list_loud_moves(scenario_, position.state, quiet_, position.moves);
    list_strikes(scenario_, position.state, position.enumerator, position.strikes);
}

bool GridSolver::next_trial(Position& position) const {
    if (position.bound <= bar_) return false;
    while (!position.enumerator.next()) {
        const std::size_t index = position.begun++;
        const std::size_t strikes = position.strikes.size();
        if (index < strikes) {
            const Strike& strike = position.strikes[index];
            position.action = strike.attack(scenario_);
            position.enumerator.begin(Move{strike.attacker, strike.from});
        } else if (index < strikes + position.moves.size()) {
            const Move& move = position.moves[index - strikes];
            position.action = move;
            position.enumerator.begin(Move{move.id, position.state.get(move.id).at});
        } else if (index == strikes + position.moves.size()) {
            position.action = End{};
            position.enumerator.begin(std::nullopt);
        } else {
            return false;
        }
    }
    return true;
}

/// Whether a listed action is legal with the pieces where they now stand.
bool GridSolver::is_allowed(const State& state, const Action& action, CellSet& looked_at) const {
    if (const auto* attack = std::get_if<Attack>(&action)) {
        const Piece& piece = state.get(attack->id);
        return !objection(scenario_, state, piece, Intent::of(attack->aim, piece.at), looked_at);
    }
    const Move& move = std::get<Move>(action);
    const Piece& piece = state.get(move.id);
    looked_at |= CellSet(Body{move.to, piece.size});
    return !without_others(state, piece, CellSet(move.to)).empty();
}

void GridSolver::try_action(Position& position, Position& sequel) {
    MoveEnumerator& enumerator = position.enumerator;
    State& after = sequel.state;
    after.copy_from(position.state);
    for (const Move& move : enumerator.moves()) apply(scenario_, after, move);
    CellSet looked_at;
    const bool is_end = std::holds_alternative<End>(position.action);
    if (is_end) {
        looked_at = status_cells(position.state);
        play_out_turn(scenario_, after, looked_at);
    } else {
        if (scenario_.has_mechanics() && !is_allowed(after, position.action, looked_at))
            return enumerator.report_dead_end(looked_at);
        apply(scenario_, after, position.action, looked_at);
    }

    const int actions =
        position.actions + static_cast<int>(enumerator.moves().size()) + (is_end ? 0 : 1);
    if (is_end || after.outcome != Outcome::ongoing) {
        consider(after, actions);
        // The rules stop looking once the battle is lost, but the ranking still asks who holds.
        if (after.outcome == Outcome::lost && scenario_.setup.mission == Mission::hold)
            looked_at |= scenario_.setup.zone;
        return enumerator.report_dead_end(looked_at);
    }
    const PlanScore bound = upper_bound_.over(after, actions);
    if (bound <= bar_ || !improves(bound) || is_wasted(position, after, bound))
        return enumerator.report_dead_end(looked_at);

    enumerator.report_sequel(looked_at, quiet_, after);
    if (!seen_.insert(after, actions)) return;
    // Most states are such, and need no list or copy.
    if (!after.any_piece([](const Piece& piece) { return can_act(piece) || can_move(piece); })) {
        play_out_turn(scenario_, after);
        return consider(after, actions);
    }
    open(sequel, actions, bound);
    ++depth_;
}

void GridSolver::consider(const State& ended, int actions) {
    const PlanScore score = plan_score_of(scenario_, ended, actions);
    if (score > best_ && improves(score)) record(score, present_plan());
}

/// Whether the attack did nothing that moves alone would not have done at least as well.
bool GridSolver::is_wasted(const Position& position, const State& after, PlanScore bound) const {
    const State& before = position.state;
    if (scenario_.has_mechanics() || after.pieces.size() != before.pieces.size() ||
        after.summoned != before.summoned)
        return false;
    const auto could_walk_there = [&](const Piece& piece) {
        const auto& movers = position.enumerator.movers();
        return std::any_of(movers.begin(), movers.end(), [&](const MoveEnumerator::Mover& mover) {
            return mover.id == piece.id && mover.to &&
                   (mover.to == piece.at ||
                    (mover.area.contains(piece.at) && !before.occupied.contains(piece.at)));
        });
    };
    bool hurts_squad = false;
    const Piece* earlier = before.pieces.begin();
    for (const Piece& piece : after.pieces) {
        if (piece.hp != earlier->hp) {
            if (piece.side != Side::squad || piece.hp > earlier->hp ||
                scenario_.is_summoned(piece.id))
                return false;
            hurts_squad = true;
        }
        if (!piece.has_statuses_of(*earlier)) return false;
        const bool is_plain = !before.board.fire.contains(piece.at) && !piece.burning;
        if (piece.at != earlier->at && !(is_plain && could_walk_there(piece))) return false;
        ++earlier;
    }
    if (may_reshape_ && after.board != before.board) return false;
    // A wound can only help by letting the piece die in time, to open a line or to explode.
    --bound.squad_pieces;
    return !hurts_squad || bound <= bar_;
}

void GridSolver::record(const PlanScore& score, std::vector<Action> plan) {
    plan_ = std::move(plan);
    best_ = score;
    bar_ = std::max(bar_, score);
}

std::vector<Action> GridSolver::present_plan() const {
    std::vector<Action> plan;
    for (std::size_t i = 0; i < depth_; ++i) {
        const std::vector<Move>& moves = stack_[i].enumerator.moves();
        plan.insert(plan.end(), moves.begin(), moves.end());
        if (!std::holds_alternative<End>(stack_[i].action)) plan.push_back(stack_[i].action);
    }
    return plan;
}

Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query) {
    if (state.phase == Phase::deploy) return {deployment_plan(scenario, state)};
    GridSolver solver(scenario, state, query);
    solver.advance(query.node_budget);
    return solver.solution();
}

}  // namespace sortie::grid
