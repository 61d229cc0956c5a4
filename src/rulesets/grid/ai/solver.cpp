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
                  AttackFilter filter, std::vector<Strike>& strikes) {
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
        for_each_strike(scenario, state, piece, cells, others, filter, add);
    }
}

void list_loud_moves(const State& state, const QuietMoves& quiet, std::vector<Move>& moves) {
    moves.clear();
    for (const Piece& piece : state.pieces) {
        if (!can_move(piece)) continue;
        quiet.loud_area(state, piece).for_each([&](Cell to) { moves.push_back({piece.id, to}); });
    }
}

std::size_t count_squad(const State& state) {
    return static_cast<std::size_t>(
        std::count_if(state.pieces.begin(), state.pieces.end(),
                      [](const Piece& piece) { return piece.side == Side::squad; }));
}

/// Whether some rule can tell an attack that did nothing from no attack.
bool heeds_idle_attacks(const InPlay& used) {
    const auto waits = [](const Trigger* trigger) { return trigger->on == On::attack; };
    return std::any_of(used.triggers.begin(), used.triggers.end(), waits) ||
           used.any_effect([](const Effect& each) { return facts_of(each.verb).adds_actions; }) ||
           used.any_expression(
               [](const Expression& each) { return each.asks_about(GridFact::acted); });
}

}  // namespace

GridSolver::GridSolver(const Scenario& scenario, const State& state, const Query& query)
    : scenario_(scenario),
      query_(query),
      greedy_(scenario, state, Random(query.tie_seed)),
      at_start_(plan_score_of(scenario, state)),
      used_(scenario),
      heeds_idle_attacks_(heeds_idle_attacks(used_)),
      upper_bound_(scenario, used_, state),
      quiet_(scenario, used_),
      stack_(count_squad(state) + 2),
      depth_(1),
      seen_(state) {
    SORTIE_ASSERT(state.phase == Phase::squad && state.outcome == Outcome::ongoing);
    if (query.goal == Goal::lossless) bar_ = lossless_bar(at_start_);
    record(plan_score_after(scenario, state, {}), {});
    stack_.front().state = state;
    open(stack_.front(), 0, upper_bound_.over(state, 0));
}

void GridSolver::improve_on(std::vector<Action> plan) {
    SORTIE_ASSERT(nodes_ == 0 && query_.goal == Goal::best);
    best_ = bar_ = plan_score_after(scenario_, stack_.front().state, plan);
    has_lossless_plan_ = best_.is_lossless_since(at_start_);
    plan_ = std::move(plan);
    rival_ = best_.measures();
}

bool GridSolver::improves(const PlanScore& score) const {
    return !rival_ || judge_turn(*rival_, score.measures()) == Judgement::mistake;
}

bool GridSolver::is_finished() const {
    return depth_ == 0 || nodes_ >= query_.node_budget ||
           (query_.goal == Goal::lossless && has_lossless_plan_);
}

void GridSolver::advance(std::uint64_t nodes) {
    const std::uint64_t before = nodes_;
    while (nodes_ - before < nodes && !is_finished()) step();
}

Solution<Action> GridSolver::solution() const {
    const bool is_exhausted = depth_ == 0;
    const Answer without_one = is_exhausted ? Answer::no : Answer::unknown;
    return {plan_, is_exhausted && query_.goal == Goal::best,
            has_lossless_plan_ ? Answer::yes : without_one, nodes_,
            has_lossless_plan_ && !best_.is_lossless_since(at_start_)};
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
    list_loud_moves(position.state, quiet_, position.moves);
    list_strikes(scenario_, position.state, position.enumerator,
                 heeds_idle_attacks_ ? AttackFilter::all : AttackFilter::any_change,
                 position.strikes);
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
bool GridSolver::is_allowed(const State& state, const Action& action, Footprint& footprint) const {
    if (const auto* attack = std::get_if<Attack>(&action)) {
        const Piece& piece = state.get(attack->id);
        return !objection(scenario_, state, piece, Intent::of(attack->aim, piece.at), footprint);
    }
    const Move& move = std::get<Move>(action);
    const Piece& piece = state.get(move.id);
    footprint.looked_at |= CellSet(Body{move.to, piece.size});
    return !without_others(state, piece, CellSet(move.to)).empty();
}

void GridSolver::try_action(Position& position, Position& sequel) {
    MoveEnumerator& enumerator = position.enumerator;
    State& after = sequel.state;
    after.copy_from(position.state);
    for (const Move& move : enumerator.moves()) apply(scenario_, after, move);
    Footprint footprint;
    CellSet& looked_at = footprint.looked_at;
    const bool is_end = std::holds_alternative<End>(position.action);
    if (is_end) {
        play_out_turn(scenario_, after, footprint);
    } else {
        if (!is_allowed(after, position.action, footprint))
            return enumerator.report_dead_end(looked_at);
        apply(scenario_, after, position.action, footprint);
        // Any plan with such an attack is as good without it, and shorter.
        if (!footprint.has_effect && !heeds_idle_attacks_ &&
            std::holds_alternative<Attack>(position.action))
            return enumerator.report_dead_end(looked_at);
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
    if (bound <= bar_ || !improves(bound)) return enumerator.report_dead_end(looked_at);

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
    const bool is_lossless = score.is_lossless_since(at_start_);
    const bool is_sought = score > best_ || (is_lossless && query_.goal == Goal::lossless);
    has_lossless_plan_ = has_lossless_plan_ || is_lossless;
    if (is_sought && improves(score)) record(score, present_plan());
}

void GridSolver::record(const PlanScore& score, std::vector<Action> plan) {
    plan_ = std::move(plan);
    best_ = score;
    has_lossless_plan_ = has_lossless_plan_ || score.is_lossless_since(at_start_);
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
