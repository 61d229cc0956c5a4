#pragma once

#include <atomic>
#include <deque>

#include "base/parallel.hpp"
#include "rulesets/grid/ai/greedy.hpp"
#include "rulesets/grid/ai/solver.hpp"
#include "rulesets/grid/ai/solver/expansion.hpp"
#include "rulesets/grid/ai/solver/transposition_table.hpp"

namespace sortie::grid::search {

/// The search below one first action. It shares nothing with the other branches of its wave, so
/// they can be searched at once, and the result does not depend on the number of threads.
template <class Spots>
struct Branch {
    const Successor<Spots>* first = nullptr;
    BestPlan best;
    TranspositionTable seen = {};
    std::uint64_t nodes = 0;
    bool is_finished = false;
};

/// Searches one branch at a time, depth first, on one thread.
template <class Spots>
class BranchSearch {
public:
    /// They must outlive it.
    explicit BranchSearch(const SearchRules& rules) : cache(rules), rules_(rules) {}

    /// Searches until the branch is finished, or has this many nodes in all. `seen` has the
    /// positions of earlier waves.
    void advance(Branch<Spots>& branch, std::uint64_t total, const Expansion<Spots>& root,
                 const TranspositionTable& seen) {
        if (branch.nodes == 0) {
            depth_ = 0;
            next_ = branch.first;
            next_key_ = next_->whole_key(rules_.movers.size());
            refined_.clear();
        }
        while (branch.nodes < total && !branch.is_finished) {
            if (next_ != nullptr) {
                open(root, branch.seen);
                ++branch.nodes;
            }
            Expansion<Spots>& expansion = *stack_[depth_ - 1];
            branch.nodes += expansion.try_some(branch.best, total - branch.nodes);
            branch.is_finished = branch.best.is_enough();
            if (branch.nodes == total || branch.is_finished) return;
            if (const Successor<Spots>* doubted = expansion.doubted()) {
                refine(*doubted);
                branch.seen = {};  // Some of them left attacks to a search that is now given up.
            }
            choose_next(seen, branch.seen);
            branch.is_finished = depth_ == 0 && next_ == nullptr;
        }
    }

    RuleCache<Spots> cache;

private:
    /// A member of a doubted bundle that is yet to be searched.
    struct Refined {
        const Successor<Spots>* member = nullptr;
        std::size_t depth = 0;
    };

    void open(const Expansion<Spots>& root, TranspositionTable& seen) {
        if (depth_ == stack_.size())
            stack_.push_back(std::make_unique<Expansion<Spots>>(rules_, cache));
        Expansion<Spots>& expansion = *stack_[depth_];
        expansion.open(depth_ == 0 ? root : *stack_[depth_ - 1], *next_);
        if (expansion.is_whole()) seen.insert(next_key_);
        next_ = nullptr;
        ++depth_;
    }

    void refine(const Successor<Spots>& bundle) {
        for (--depth_; stack_[depth_]->origin() != &bundle;) --depth_;
        std::erase_if(refined_, [&](const Refined& each) { return each.depth > depth_; });
        for (const auto* member = bundle.members; member != nullptr; member = member->next_member)
            refined_.push_back({member, depth_});
    }

    const Successor<Spots>* take() {
        if (refined_.empty() || refined_.back().depth != depth_)
            return depth_ > 0 ? stack_[depth_ - 1]->take_successor() : nullptr;
        const Successor<Spots>* member = refined_.back().member;
        refined_.pop_back();
        return member;
    }

    /// It goes up the stack until it has a position to open, or one with trials left.
    void choose_next(const TranspositionTable& earlier, const TranspositionTable& own) {
        for (;; --depth_) {
            while ((next_ = take()) != nullptr) {
                next_key_ = next_->whole_key(rules_.movers.size());
                if (!own.contains(next_key_) && !earlier.contains(next_key_)) return;
            }
            if (depth_ == 0 || stack_[depth_ - 1]->resume()) return;
        }
    }

    const SearchRules& rules_;
    /// Kept at its greatest size, to reuse its memory.
    std::vector<std::unique_ptr<Expansion<Spots>>> stack_;
    std::size_t depth_ = 0;  ///< How much of the stack is in use.
    const Successor<Spots>* next_ = nullptr;
    std::uint64_t next_key_ = 0;
    std::vector<Refined> refined_;
};

/// The solver, for boards whose cells fit in those sets.
template <class Spots>
class Search final : public GridSolver {
public:
    Search(const Scenario& scenario, const State& state, const Query& query)
        : query_(query),
          rules_(scenario, InPlay(scenario), state),
          greedy_(rules_.scenario, state, Random(query.tie_seed)),
          best_(scenario, state, query.goal),
          root_(rules_, threads_.emplace_back(rules_).cache) {
        root_.open_first(is_hasty_);
    }

    void improve_on(std::vector<Action> plan) override {
        SORTIE_ASSERT(nodes_ == 0 && query_.goal == Goal::best);
        const PlanScore score = plan_score_after(rules_.scenario, rules_.start, plan);
        best_.set_rival(score, std::move(plan));
    }

    bool is_finished() const override {
        return is_exhausted_ || nodes_ >= query_.node_budget || best_.is_enough();
    }

    void advance(std::uint64_t nodes) override {
        const std::uint64_t last = nodes_ + std::min(nodes, query_.node_budget - nodes_);
        while (nodes_ < last && !is_finished()) {
            if (!greedy_.is_finished()) {
                take_greedy_step();
            } else if (counted_ < wave_.size()) {
                advance_wave(last - nodes_);
            } else if (const std::uint64_t made = root_.try_some(best_, last - nodes_); made > 0) {
                nodes_ += made;
            } else {
                begin_wave();
                if (query_.threads > 1 && wave_.size() > 1 && last == query_.node_budget)
                    search_wave_at_once(last - nodes_);
            }
        }
    }

    Solution<Action> solution() const override {
        BestPlan best = best_;
        if (counted_ < wave_.size() && nodes_ > nodes_before_branch_)
            best.merge(wave_[counted_].best);
        const Answer without_one = is_exhausted_ ? Answer::no : Answer::unknown;
        return {best.plan(), is_exhausted_ && query_.goal == Goal::best,
                best.has_lossless_plan() ? Answer::yes : without_one, nodes_,
                best.has_lossless_plan() && !best.is_lossless()};
    }

private:
    static constexpr std::size_t branches_in_a_wave = 32;

    void take_greedy_step() {
        ++nodes_;
        if (!greedy_.step()) return;
        std::vector<Action> plan = greedy_.plan();
        const PlanScore score = plan_score_after(rules_.scenario, rules_.start, plan);
        best_.prefer(score, std::move(plan));  // So that the seed that chose it has its say.
    }

    void begin_wave() {
        for (Branch<Spots>& branch : wave_) seen_.absorb(branch.seen);
        wave_.clear();
        counted_ = 0;
        nodes_before_branch_ = nodes_;
        const bool is_early = nodes_ < nodes_before_waves;
        while (wave_.size() < (is_early ? 1 : branches_in_a_wave)) {
            const Successor<Spots>* successor = root_.take_successor();
            if (successor == nullptr) break;
            wave_.push_back({successor, best_});
        }
        is_exhausted_ = wave_.empty() && !root_.resume();
        if (is_hasty_ && (is_exhausted_ || !is_early)) begin_in_full();
    }

    void begin_in_full() {
        is_hasty_ = is_exhausted_ = false;
        wave_.clear();
        seen_ = {};
        root_.open_first(false);
    }

    /// It only works ahead of `advance_wave`. A branch that does not fit the budget starts again.
    void search_wave_at_once(std::uint64_t room) {
        while (threads_.size() < std::min<std::size_t>(query_.threads, wave_.size()))
            threads_.emplace_back(rules_);
        std::atomic<std::uint64_t> spent = 0;
        std::atomic<std::size_t> next = 0;
        run_on_threads(threads_.size(), [&](std::size_t thread) {
            for (std::size_t i = next++; i < wave_.size(); i = next++) {
                threads_[thread].advance(wave_[i], room - std::min(room, spent.load()), root_,
                                         seen_);
                spent += wave_[i].nodes;
            }
        });
        for (Branch<Spots>& branch : wave_) {
            if (!branch.is_finished || branch.nodes >= room) {
                branch = {branch.first, best_};
                room = 0;
            }
            room -= branch.nodes;
        }
    }

    void advance_wave(std::uint64_t room) {
        Branch<Spots>& branch = wave_[counted_];
        threads_.front().advance(branch, nodes_ - nodes_before_branch_ + room, root_, seen_);
        nodes_ = nodes_before_branch_ + branch.nodes;
        if (!branch.is_finished) return;
        best_.merge(branch.best);
        nodes_before_branch_ = nodes_;
        ++counted_;
    }

    Query query_;
    SearchRules rules_;
    GreedyTurn greedy_;
    BestPlan best_;
    std::deque<BranchSearch<Spots>> threads_;  ///< The first is the caller's.
    Expansion<Spots> root_;
    TranspositionTable seen_;  ///< By earlier waves.
    std::vector<Branch<Spots>> wave_;
    std::size_t counted_ = 0;  ///< How many of the wave's are finished, and in `best_`.
    std::uint64_t nodes_ = 0;
    std::uint64_t nodes_before_branch_ = 0;
    bool is_hasty_ = query_.goal == Goal::lossless;  ///< If so, a full search is to follow.
    bool is_exhausted_ = false;
};

}  // namespace sortie::grid::search
