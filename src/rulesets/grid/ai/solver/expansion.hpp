#pragma once

#include <climits>

#include "rulesets/grid/ai/solver/best_plan.hpp"
#include "rulesets/grid/ai/solver/successors.hpp"
#include "rulesets/grid/ai/solver/task_list.hpp"

namespace sortie::grid::search {

/// Tries all that can come next in one position: first `end`, and then every other action.
template <class Spots>
class Expansion {
public:
    /// Both must outlive it.
    Expansion(const SearchRules& rules, RuleCache<Spots>& cache)
        : rules_(rules),
          cache_(cache),
          tasks_(rules, cache, position_, pruning_, floors_),
          trials_(cache, position_),
          successors_(dominance_) {}
    Expansion(const Expansion&) = delete;
    Expansion& operator=(const Expansion&) = delete;

    /// A search that `is_hasty` finds most plans sooner, but proves nothing.
    void open_first(bool is_hasty) {
        const Packer& packer = cache_.packer();
        const PackedState& state = packer.start();
        position_.state.copy_from(state);
        position_.tiled = Spots(rules_.start.board.cells_in(slots_of(RuleSource::Kind::tile)));
        position_.is_hasty = is_hasty;
        Movers& movers = position_.movers = {};
        for (const PieceId id : rules_.movers) {
            const Piece& piece = rules_.start.get(id);
            const std::size_t i = movers.count++;
            const Spot home = position_.places[i] = movers.homes[i] = packer.spot_of(piece.at);
            const Value value = (state.at(home) & ~cell_bits::tile) | flags_of(piece);
            movers.at_home[i] = value;
            const auto get_state = [&]() -> const PackedState& { return state; };
            position_.choices[i] =
                cell_bits::can_move(value)
                    ? cache_.destinations_of(value, home, state.sums, movers.key, get_state).quiet
                    : Spots(home);
        }
        position_.standing = position_.places;
        begin();
    }

    /// One trial of the rules. The parent must stay as it is until this one is finished, and unless
    /// it is the first, it must have the same cache.
    void open(const Expansion& parent, const Successor<Spots>& successor) {
        parent_ = &parent;
        origin_ = &successor;
        PackedState& state = position_.state;
        position_.movers = parent.position_.movers;
        position_.is_hasty = parent.position_.is_hasty;
        position_.standing = parent.position_.standing;
        state.copy_from(parent.position_.state);
        position_.stand(successor.places_before, cache_.packer().hidden_flags());
        const std::uint64_t root = cache_.root_of(successor.candidate, state.at(successor.from));
        const Result& result = cache_.result_of(root, state, successor.candidate, successor.from);
        cache_.apply(result, successor.from, state);
        position_.places = successor.places_before;
        position_.movers.follow(parent.position_.movers, successor.mover, successor.candidate,
                                cache_.movers_of(result), state.sums, cache_.packer(),
                                position_.places);
        position_.standing = position_.places;
        position_.places = successor.places;
        position_.choices = successor.choices;
        const bool may_reorder =
            successor.mover.value_or(0) > 0 && successor.candidate.kind != Candidate::Kind::move;
        is_whole_ = !may_reorder || (successor.members == nullptr && parent.is_whole_);
        position_.tiled = parent.position_.tiled | successor.altered;
        begin();
    }

    /// Makes up to that many trials, and returns how many. It makes fewer only if there are none
    /// left, if the successors are to be searched first, if a bundle is `doubted`, or if the best
    /// plan is enough.
    std::uint64_t try_some(BestPlan& best, std::uint64_t most) {
        take_limits(best);
        std::uint64_t made = 0;
        const auto may_go_on = [&] {
            return made < most && !best.is_enough() && doubted_ == nullptr;
        };
        while (stage_ == Stage::endings && may_go_on()) {
            if (!partition_.next()) {
                const bool goes_on = is_worth_trying(position_.places, 1) && begin_next_task();
                stage_ = goes_on ? Stage::actions : Stage::finished;
            } else if (is_worth_trying(partition_.places(), 0)) {
                try_ending(best);
                ++endings_;
                ++made;
            }
        }
        while (stage_ == Stage::actions && may_go_on() && !successors_.is_full()) {
            if (!trials_.next()) {
                if (!begin_next_task()) stage_ = Stage::finished;
            } else if (is_worth_trying(trials_.partition().places(), 1)) {
                try_action(best);
                ++made;
            } else {
                tasks_.skip();
            }
        }
        return made;
    }
    /// After that, they are to be taken and searched.
    const Successor<Spots>* take_successor() {
        // A bundle has more states, which costs more than it saves if the ending tells many apart.
        constexpr int most_endings_to_bundle = 40;
        return successors_.take(endings_ <= most_endings_to_bundle);
    }
    /// After those, goes on with the trials. False if there are none left.
    bool resume() {
        if (stage_ == Stage::finished) return false;
        successors_.clear();
        return true;
    }

    const Successor<Spots>* origin() const { return origin_; }
    /// A bundle on the way here that has a wanted state to which no plan leads, or else null. Its
    /// members must then be searched one by one.
    const Successor<Spots>* doubted() const { return doubted_; }
    /// Whether its search covers all its states. Under a bundle, one that leaves an attack to the
    /// other order covers only those that some plan leads to.
    bool is_whole() const { return is_whole_; }

private:
    using Result = RuleResult<Spots>;

    enum class Stage : std::uint8_t { endings, actions, finished };

    void begin() {
        doubted_ = nullptr;
        endings_ = 0;
        // Nobody can be where another must be.
        Spots pinned;
        for (std::size_t i = 0; i < position_.movers.count; ++i) {
            const Spots place(position_.places[i]);
            if (position_.choices[i] == place) pinned |= place;
        }
        for (std::size_t i = 0; i < position_.movers.count; ++i) {
            if (!(position_.choices[i] - pinned).empty()) position_.choices[i] -= pinned;
        }
        stage_ = Stage::endings;
        partition_.begin(position_);
        pruning_.begin(origin_);
        tasks_.begin(parent_ != nullptr ? &parent_->tasks_ : nullptr, origin_);
        successors_.clear();
        if (parent_ != nullptr &&
            pruning_.inherit_ruin(parent_->pruning_, parent_->position_, position_,
                                  cache_.packer().hidden_flags())) {
            endings_ = parent_->endings_;
            partition_.skip();
        }
    }

    /// Works out what the best plan so far leaves of interest here.
    void take_limits(const BestPlan& best) {
        const UpperBound& bound = rules_.upper_bound;
        most_actions_ = best.most_actions(bound.over(position_.state.sums.totals));
        floors_ = {bound.floor(best.bar(), false), bound.floor(best.bar(), true)};
        dominance_.is_wounding_idle = best.rules_out_loss();
    }
    bool is_worth_trying(const Places& places, int more_actions) const {
        return most_actions_ == INT_MAX ||
               position_.movers.actions(places) + more_actions <= most_actions_;
    }

    bool begin_next_task() {
        const Task<Spots>* task = tasks_.next();
        if (task != nullptr) trials_.begin(*task);
        return task != nullptr;
    }

    void try_ending(BestPlan& best) {
        const Places& places = partition_.places();
        position_.stand(places, cache_.packer().hidden_flags());
        ended_.copy_from(position_.state);
        const Ending<Spots> ending =
            cache_.play_out(ended_, Outcome::ongoing, tasks_.floor_after(nullptr));
        partition_.narrow(ending.access.read);
        pruning_.add_ending(ending, best.bar(), rules_.heeds_flags);
        if (!ending.is_ruined) offer(ending, places, false, best);
    }

    void try_action(BestPlan& best) {
        const Result& result = trials_.play();
        const Totals change = result.sums.totals;
        // Any plan with an attack that did nothing is as good without it, and shorter.
        const bool is_idle = !result.is_legal || (!result.has_effect && !rules_.heeds_idle_attacks);
        tasks_.record(trials_, result, is_idle);
        const bool is_move = trials_.task().candidate.kind == Candidate::Kind::move;
        if (is_idle || position_.state.sums.totals.safety + change.safety <
                           tasks_.floor_after(is_move ? nullptr : &tasks_.actor()))
            return;
        if (result.outcome != Outcome::ongoing) return finish_plan(result, best);

        const bool could_come_first =
            pruning_.where_it_comes_later(result.access, trials_.sources()).empty();
        const auto could_others_wait = [&](const Choices<Spots>& open) {
            return pruning_.could_others_wait(result.access, trials_.partition(), open,
                                              position_.movers.count);
        };
        if (could_come_first && could_others_wait({})) return;
        if (!rules_.heeds_flags && trials_.task().mover && !is_move &&
            trials_.could_walk_instead(result, dominance_.is_wounding_idle,
                                       is_whole_ || is_last(result)))
            return;
        if (is_last(result)) {
            if (!pruning_
                     .where_it_matters({result.access, change.safety, change.gains},
                                       trials_.sources())
                     .empty())
                finish_plan(result, best);
            return;
        }
        Successor<Spots>& successor = successors_.draft();
        trials_.find_successor(result, successor);
        if (could_come_first && could_others_wait(trials_.open_choices())) return;
        Successor<Spots>* added = successors_.add(trials_.task());
        // The order matters most at the top, and when any lossless plan will do.
        if (added != nullptr && (parent_ == nullptr || best.seeks_lossless()))
            added->promise = promise_of(result);
    }

    /// Whether the action leaves nothing but `end`.
    bool is_last(const Result& result) const {
        return tasks_.only_actor() != nullptr && !result.adds_actions &&
               trials_.task().candidate.kind != Candidate::Kind::move &&
               (tasks_.actor().value & cell_bits::extra_move) == 0;
    }

    /// By how the turn would end if that were its last action.
    int promise_of(const Result& result) {
        ended_.copy_from(position_.state);
        cache_.apply(result, trials_.from(), ended_);
        const Ending<Spots> ending = cache_.play_out(ended_, Outcome::ongoing, INT64_MIN);
        const PlanScore score = PlanScore::of(ending.totals, ending.outcome, ending.shortfall);
        return 16 * (score.cargo_hp + (score.not_lost ? 1 : 0)) + 4 * score.squad_pieces +
               score.squad_hp + 2 * score.minus_shortfall + 2 * score.minus_enemies +
               score.minus_enemy_hp;
    }

    void finish_plan(const Result& result, BestPlan& best) {
        ended_.copy_from(position_.state);
        cache_.apply(result, trials_.from(), ended_);
        const Ending<Spots> ending = cache_.play_out(ended_, result.outcome, floors_.final);
        trials_.partition().narrow(ending.access.read);
        if (!ending.is_ruined) offer(ending, trials_.partition().places(), true, best);
    }

    /// The plan leads to those places, and then has the action of the present trial if it `acts`.
    void offer(const Ending<Spots>& ending, const Places& places, bool acts, BestPlan& best) {
        PlanScore score = PlanScore::of(ending.totals, ending.outcome, ending.shortfall);
        score.minus_actions = -position_.movers.actions(places) - (acts ? 1 : 0);
        if (!best.wants(score)) return;
        auto plan = plan_to(places, cache_, doubted_);
        if (!plan) return;
        if (acts) plan->push_back(action_of(trials_, position_, cache_, trials_.from()));
        best.offer(score, std::move(*plan));
        take_limits(best);
    }

    /// Of the present trial, but made from that spot.
    Action action_of(const Trials<Spots>& trials, const Position<Spots>& position,
                     const RuleCache<Spots>& cache, Spot from) const {
        const PieceId id = cache.packer().form_of(position.state.at(trials.from())).piece.id;
        return trials.task().candidate.action(rules_.scenario, id, Spots::cell_of(from));
    }

    bool allows(const Successor<Spots>& successor, const Places& places) const {
        for (std::size_t i = 0; i < position_.movers.count; ++i) {
            if (places[i] != no_spot && !successor.choices[i].contains(places[i])) return false;
        }
        return true;
    }

    /// Where the movers stand before and after the present trial, on their way to these places.
    std::pair<Places, Places> places_around(const Trials<Spots>& trials,
                                            const Places& places) const {
        Places before = trials.partition().places();
        Places after = places;
        for (std::size_t i = 0; i < position_.movers.count; ++i) {
            if (trials.open_choices()[i].contains(places[i])) after[i] = trials.places_after()[i];
            if (!trials.has_displaced(i)) before[i] = after[i];
        }
        return {before, after};
    }

    /// It finds again the parent's action that leads to these places, and so on back to the start.
    /// If there is none, it names the bundle that is to blame.
    [[gnu::noinline]] std::optional<std::vector<Action>> plan_to(
        const Places& places, RuleCache<Spots>& cache, const Successor<Spots>*& blamed) const {
        const std::size_t count = position_.movers.count;
        const auto with_moves = [&](std::vector<Action> plan, const Places& from) {
            const auto order = order_of_moves(count, from, places);
            SORTIE_ASSERT(order.has_value());
            for (const std::size_t i : *order)
                plan.emplace_back(Move{rules_.movers[i], Spots::cell_of(places[i])});
            return plan;
        };
        if (parent_ == nullptr) return with_moves({}, position_.places);
        Position<Spots> parent = parent_->position_;
        Trials<Spots> trials(cache, parent);
        Successor<Spots> successor;
        for (const auto& [key, task] : parent_->successors_.tasks()) {
            if (key != position_.movers.key) continue;
            for (trials.begin(task); trials.next();) {
                const Result& result = trials.play();
                if (!result.is_legal || result.outcome != Outcome::ongoing) continue;
                trials.find_successor(result, successor);
                if (successor.key != key || !allows(successor, places)) continue;
                const auto [before, after] = places_around(trials, places);
                auto plan = parent_->plan_to(before, cache, blamed);
                if (!plan) return std::nullopt;
                plan->push_back(action_of(trials, parent, cache,
                                          task.mover ? before[*task.mover] : trials.from()));
                return with_moves(std::move(*plan), after);
            }
        }
        SORTIE_ASSERT(origin_->members != nullptr);
        blamed = origin_;
        return std::nullopt;
    }

    const SearchRules& rules_;
    RuleCache<Spots>& cache_;
    const Expansion* parent_ = nullptr;
    const Successor<Spots>* origin_ = nullptr;  ///< Among the parent's.
    Position<Spots> position_;
    Stage stage_ = Stage::finished;

    int most_actions_ = 0;
    Floors floors_;
    Dominance dominance_{rules_.movers.size(), rules_.heeds_flags};
    int endings_ = 0;  ///< How many it has tried.
    bool is_whole_ = true;
    const Successor<Spots>* doubted_ = nullptr;

    Partition<Spots> partition_;  ///< For `end`.
    PackedState ended_;
    Pruning<Spots> pruning_;
    TaskList<Spots> tasks_;
    Trials<Spots> trials_;
    Successors<Spots> successors_;
};

}  // namespace sortie::grid::search
