#include "rulesets/grid/ai/solver.hpp"

#include <atomic>

#include "base/parallel.hpp"
#include "rulesets/grid/ai/deployment.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t branches_in_a_wave = 32;

}  // namespace

GridSolver::Branch::Branch(const GridSolver& solver, const Successor& first_successor)
    : best(solver.best_), solver_(solver) {
    begin(first_successor);
}

void GridSolver::Branch::begin(const Successor& first_successor) {
    first = next_ = &first_successor;
    nodes = depth_ = 0;
}

void GridSolver::Branch::advance_to(std::uint64_t total) {
    while (nodes < total && !is_finished()) nodes += step() ? 1U : 0U;
}

/// True if it made a trial of the rules.
bool GridSolver::Branch::step() {
    if (next_ != nullptr) {
        if (depth_ == stack.size()) stack.emplace_back(solver_.rules_);
        stack[depth_].open(depth_ == 0 ? solver_.root_ : stack[depth_ - 1],
                           *std::exchange(next_, nullptr));
        ++depth_;
        return true;
    }
    Expansion& expansion = stack[depth_ - 1];
    if (expansion.try_next(best)) return true;
    if (const Successor* successor = expansion.take_successor()) {
        const std::uint64_t key = successor->whole_key();
        if (!solver_.seen_.contains(key) && seen.insert(key)) next_ = successor;
    } else if (!expansion.resume()) {
        --depth_;
    }
    return false;
}

GridSolver::GridSolver(const Scenario& scenario, const State& state, const Query& query)
    : scenario_(scenario),
      state_(state),
      query_(query),
      greedy_(scenario, state, Random(query.tie_seed)),
      rules_(scenario, InPlay(scenario), state),
      best_(scenario, state, query.goal),
      root_(rules_) {
    SORTIE_ASSERT(state.phase == Phase::squad && state.outcome == Outcome::ongoing);
    root_.open_first(state);
}

void GridSolver::improve_on(std::vector<Action> plan) {
    SORTIE_ASSERT(nodes_ == 0 && query_.goal == Goal::best);
    const PlanScore score = plan_score_after(scenario_, state_, plan);
    best_.set_rival(score, std::move(plan));
}

bool GridSolver::is_finished() const {
    return is_exhausted_ || nodes_ >= query_.node_budget || best_.is_enough();
}

void GridSolver::advance(std::uint64_t nodes) {
    const std::uint64_t last = nodes_ + std::min(nodes, query_.node_budget - nodes_);
    while (nodes_ < last && !is_finished()) {
        if (!greedy_.is_finished()) {
            take_greedy_step();
        } else if (counted_ < wave_size_) {
            advance_wave(last - nodes_);
        } else if (root_.try_next(best_)) {
            ++nodes_;
        } else {
            begin_wave();
            if (query_.threads > 1 && wave_size_ > 1 && last == query_.node_budget)
                search_wave_at_once(last - nodes_);
        }
    }
}

Solution<Action> GridSolver::solution() const {
    BestPlan best = best_;
    if (counted_ < wave_size_ && nodes_ > nodes_before_branch_)
        best.merge(branches_[counted_].best);
    const Answer without_one = is_exhausted_ ? Answer::no : Answer::unknown;
    return {best.plan(), is_exhausted_ && query_.goal == Goal::best,
            best.has_lossless_plan() ? Answer::yes : without_one, nodes_,
            best.has_lossless_plan() && !best.is_lossless()};
}

void GridSolver::take_greedy_step() {
    ++nodes_;
    if (!greedy_.step()) return;
    std::vector<Action> plan = greedy_.plan();
    const PlanScore score = plan_score_after(scenario_, state_, plan);
    best_.prefer(score, std::move(plan));  // So that the seed that chose it has its say.
}

void GridSolver::begin_wave() {
    for (std::size_t i = 0; i < wave_size_; ++i) seen_.absorb(branches_[i].seen);
    const std::size_t size = nodes_ < nodes_before_waves ? 1 : branches_in_a_wave;
    counted_ = wave_size_ = 0;
    nodes_before_branch_ = nodes_;
    for (; wave_size_ < size; ++wave_size_) {
        const Successor* successor = root_.take_successor();
        if (successor == nullptr) break;
        if (wave_size_ == branches_.size()) branches_.emplace_back(*this, *successor);
        branches_[wave_size_].begin(*successor);
        branches_[wave_size_].best = best_;
    }
    is_exhausted_ = wave_size_ == 0 && !root_.resume();
}

/// It only works ahead of `advance_wave`. A branch that has gone past the budget starts again.
void GridSolver::search_wave_at_once(std::uint64_t room) {
    std::atomic<std::uint64_t> spent = 0;
    run_in_parallel(wave_size_, query_.threads, [&](std::size_t i) {
        branches_[i].advance_to(room - std::min(room, spent.load()));
        spent += branches_[i].nodes;
    });
    for (std::size_t i = 0; i < wave_size_; ++i) {
        Branch& branch = branches_[i];
        if (branch.nodes > room) {
            branch.begin(*branch.first);
            branch.best = best_;
            branch.seen = {};
        }
        if (!branch.is_finished()) break;
        room -= branch.nodes;
    }
}

void GridSolver::advance_wave(std::uint64_t room) {
    Branch& branch = branches_[counted_];
    if (branch.nodes == 0) branch.stack.swap(spare_stack_);
    branch.advance_to(nodes_ - nodes_before_branch_ + room);
    nodes_ = nodes_before_branch_ + branch.nodes;
    if (!branch.is_finished()) return;
    branch.stack.swap(spare_stack_);
    best_.merge(branch.best);
    nodes_before_branch_ = nodes_;
    ++counted_;
}

Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query) {
    if (state.phase == Phase::deploy) return {deployment_plan(scenario, state)};
    GridSolver solver(scenario, state, query);
    // Threads need the whole budget at once. Otherwise it looks up now and then.
    const std::uint64_t slice = query.stop != nullptr ? 1'000 : query.node_budget;
    while (!solver.is_finished() && !query.is_stopped()) solver.advance(slice);
    return solver.solution();
}

}  // namespace sortie::grid
