#include "rulesets/grid/ai/expansion.hpp"

#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

bool heeds_idle_attacks(const InPlay& used) {
    const auto waits = [](const Trigger* trigger) { return trigger->on == On::attack; };
    return std::any_of(used.triggers.begin(), used.triggers.end(), waits) ||
           used.any_effect([](const Effect& each) { return facts_of(each.verb).adds_actions; }) ||
           used.any_expression(
               [](const Expression& each) { return each.asks_about(GridFact::acted); });
}

/// Those with the most aims come last, where an attack is cheapest to rule out.
std::vector<PieceId> choose_movers(const Scenario& scenario, const State& state) {
    std::vector<std::pair<int, PieceId>> movers;
    for (const Piece& piece : state.pieces) {
        if (piece.side != Side::squad || piece.size > 1 || movers.size() == max_movers) continue;
        int aims = 0;
        for_each_aim(scenario, state.board, piece, piece.at,
                     [&](const Ability&, Intent) { ++aims; });
        movers.emplace_back(aims, piece.id);
    }
    std::stable_sort(movers.begin(), movers.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<PieceId> ids;
    ids.reserve(movers.size());
    for (const auto& mover : movers) ids.push_back(mover.second);
    return ids;
}

}  // namespace

SearchRules::SearchRules(const Scenario& of, const InPlay& used, const State& at_start)
    : scenario(of),
      upper_bound(of, used, at_start),
      quiet(of, used),
      heeds_idle_attacks(grid::heeds_idle_attacks(used)) {}

Expansion::Expansion(const SearchRules& rules)
    : rules_(rules), cache_(rules.scenario), trials_(rules.scenario, rules.quiet) {}

void Expansion::open_first(const State& state) {
    position_ = Position::at_start(rules_.quiet, state, choose_movers(rules_.scenario, state));
    begin();
}

void Expansion::open(const Expansion& parent, const Successor& successor) {
    parent_ = &parent;
    origin_ = &successor;
    static_cast<Outline&>(position_) = successor;
    parent.position_.place(successor.places_before, position_.state);
    apply(rules_.scenario, position_.state, successor.placed.action);
    begin();
}

void Expansion::begin() {
    const State& state = position_.state;
    bound_ = rules_.upper_bound.over(state, 0);
    actors_.clear();
    CellSet movers;
    CellSet pinned;
    for (std::size_t i = 0; i < position_.movers.size(); ++i) {
        const Cell place = position_.places[i];
        if (place != nowhere && can_move_or_act(state.get(position_.movers[i].id)))
            actors_.push_back(position_.movers[i].id);
        movers.insert(place);
        if (position_.choices[i] == CellSet(place)) pinned.insert(place);
    }
    for (const Piece& piece : state.pieces) {
        if (can_move_or_act(piece) && !movers.contains(piece.at)) actors_.push_back(piece.id);
    }
    // Nobody can be where another must be.
    for (CellSet& cells : position_.choices) {
        if (!(cells - pinned).empty()) cells -= pinned;
    }
    stage_ = Stage::endings;
    partition_.begin(position_);
    endings_ = {};
    cached_places_.reset();
    begun_ = tried_ = recalled_ = 0;
    unlisted_ = {};
    tasks_.clear();
    successors_.clear();
    records_.clear();
}

bool Expansion::is_worth_trying(const Places& places, int more_actions,
                                const BestPlan& best) const {
    PlanScore bound = bound_;
    bound.minus_actions = -position_.actions(places) - more_actions;
    return best.has_room_for(bound);
}

bool Expansion::try_next(BestPlan& best) {
    while (stage_ == Stage::endings) {
        if (!partition_.next()) {
            const bool goes_on = is_worth_trying(position_.places, 1, best) && begin_next_task();
            stage_ = goes_on ? Stage::actions : Stage::finished;
        } else if (is_worth_trying(partition_.places(), 0, best)) {
            try_ending(best);
            return true;
        }
    }
    while (stage_ == Stage::actions && !successors_.is_full()) {
        if (!trials_.next()) {
            if (!begin_next_task()) stage_ = Stage::finished;
        } else if (!skips_known_trial() && is_worth_trying(trials_.partition().places(), 1, best)) {
            try_action(best);
            return true;
        }
    }
    return false;
}

bool Expansion::resume() {
    if (stage_ == Stage::finished) return false;
    successors_.clear();
    return true;
}

/// Returns whether that ruined the plan, in which case it may have stopped early.
bool Expansion::play_out(State& state, const Places& places, Footprint& footprint,
                         const BestPlan& best) {
    bool is_ruined = false;
    const auto ruins = [&](const State& now) {
        return is_ruined = rules_.upper_bound.is_ruined(now, best.bar());
    };
    if (cached_places_) {
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (places[i] == (*cached_places_)[i]) continue;
            footprint.written.insert(places[i]);
            footprint.written.insert((*cached_places_)[i]);
        }
        cache_.replay(state, footprint, ruins);
    } else {
        cached_places_ = places;
        cache_.record(state, footprint, ruins);
    }
    // The rules stop looking once the battle is lost, but the ranking still asks who holds.
    if (!is_ruined && rules_.scenario.setup.mission == Mission::hold)
        footprint.looked_at |= rules_.scenario.setup.zone;
    return is_ruined;
}

void Expansion::try_ending(BestPlan& best) {
    const Places& places = partition_.places();
    position_.place(places, ended_);
    const Cell actor = has_one_actor() ? ended_.get(actors_.front()).at : nowhere;
    // The last attack is most often made from out of harm's way, so that is the ending to keep.
    if (has_one_actor() && endings_.access.read.empty()) cached_places_.reset();
    Footprint footprint;
    const bool is_ruined = play_out(ended_, places, footprint, best);
    partition_.narrow(footprint.looked_at);

    if (footprint.looked_at.contains(actor)) {
        endings_.exposed.insert(actor);
    } else {
        endings_.access |= {footprint.looked_at, {}, footprint.looked_for};
        endings_.are_all_ruined = endings_.are_all_ruined && is_ruined;
    }
    if (is_ruined) return;
    const PlanScore score = plan_score_of(rules_.scenario, ended_, position_.actions(places));
    if (best.wants(score)) best.take(score, plan_to(places));
}

/// It lists the actions from one cell at a time, as a pack may have millions.
bool Expansion::begin_next_task() {
    while (tried_ == tasks_.size()) {
        tasks_.clear();
        tried_ = 0;
        if (!unlisted_.empty()) {
            list_attacks(position_.state.get(actors_[begun_ - 1]), unlisted_.take_first());
        } else if (begun_ < actors_.size()) {
            begin_actor(position_.state.get(actors_[begun_++]));
        } else {
            return false;
        }
    }
    trials_.begin(position_, tasks_[tried_++].placed);
    return true;
}

void Expansion::begin_actor(const Piece& piece) {
    mover_.reset();
    others_ = recallable_ = {};
    for (std::size_t i = 0; i < position_.places.size(); ++i) {
        if (position_.places[i] == piece.at) mover_ = i;
        if (position_.places[i] != piece.at) others_ |= position_.choices[i];
    }
    if (can_act(piece)) unlisted_ = mover_ ? position_.choices[*mover_] : CellSet(piece.at);
    if (mover_ && parent_ != nullptr) {
        const Position& before = parent_->position_;
        if (before.movers[*mover_].key_of(before.state.get(piece.id)) ==
            position_.movers[*mover_].key_of(piece))
            recallable_ = parent_->records_.cells_of(*mover_);
    }
    if (!can_move(piece)) return;
    const State& state = position_.state;
    const CellSet loud = mover_ ? rules_.quiet.loud_area(state, piece)
                                : move_area(rules_.scenario, state, piece) - CellSet(piece.at);
    loud.for_each([&](Cell to) { tasks_.push_back({{Move{piece.id, to}, piece.at, mover_}}); });
}

void Expansion::list_attacks(const Piece& piece, Cell from) {
    const Scenario& scenario = rules_.scenario;
    const bool is_recorded = mover_ && !has_one_actor() && records_.begin_cell(*mover_, from);
    const auto add = [&](Intent aim, const AttackRecord* known) {
        Task& task = tasks_.emplace_back();
        task.placed = {Attack{piece.id, action_aim(scenario, aim, from)}, from, mover_};
        task.known = known;
        if (is_recorded)
            task.record = records_.add(
                known != nullptr ? *known : AttackRecord{from, aim, std::uint8_t(*mover_)});
    };
    if (!recallable_.contains(from)) {
        const bool needs_all = is_recorded || rules_.heeds_idle_attacks;
        return for_each_strike(
            scenario, position_.state, piece, CellSet(from),
            (position_.state.occupied - CellSet(piece.body())) | others_,
            needs_all ? AttackFilter::all : AttackFilter::any_change,
            [&](const Strike& strike, Cell /*target*/) { add(strike.aim, nullptr); });
    }
    for (const AttackRecord& record : parent_->records_.from(*mover_, from, recalled_)) {
        if (!rules_out(record)) {
            add(record.aim, nullptr);
        } else if (record.access.read.overlaps(others_)) {
            add(record.aim, &record);
        } else if (is_recorded) {
            records_.add(record);
        }
    }
}

/// Passes over the next trial if the attack is ruled out, and no other mover is in its way.
bool Expansion::skips_known_trial() {
    const Task& task = tasks_[tried_ - 1];
    if (task.known == nullptr) return false;
    const CellSet read = task.known->access.read - CellSet(task.placed.from);
    for (const Cell place : trials_.partition().places()) {
        if (read.contains(place)) return false;
    }
    trials_.partition().narrow(read);
    return true;
}

void Expansion::try_action(BestPlan& best) {
    const PlacedAction& placed = tasks_[tried_ - 1].placed;
    const State& after = trials_.after();
    // Any plan with an attack that did nothing is as good without it, and shorter.
    if (!trials_.play() || (!trials_.footprint().has_effect && !rules_.heeds_idle_attacks) ||
        rules_.upper_bound.is_ruined(after, best.bar()))
        return keep_record(AttackRecord::Result::useless);
    if (after.outcome != Outcome::ongoing || (has_one_actor() && !after.any_piece(can_move_or_act)))
        return finish_plan(best);

    trials_.compare();
    keep_record(trials_.may_gain() ? AttackRecord::Result::gain : AttackRecord::Result::no_gain);
    const Position& successor = trials_.find_successor();
    if (could_come_first(trials_.access(), placed.from) && could_others_wait()) return;
    const bool changes_the_end = trials_.access().written.overlaps(endings_.access.read);
    successors_.add(placed, trials_, successor, 2 * trials_.hp_swing() + (changes_the_end ? 1 : 0));
}

/// After an action that leaves nothing but `end`, or not even that.
void Expansion::finish_plan(BestPlan& best) {
    const PlacedAction& placed = tasks_[tried_ - 1].placed;
    const Places& places = trials_.partition().places();
    State& state = trials_.after();
    Footprint& footprint = trials_.footprint();
    footprint.written.insert(placed.from);
    const bool is_ruined =
        state.outcome == Outcome::ongoing && play_out(state, places, footprint, best);
    trials_.partition().narrow(footprint.looked_at);
    if (is_ruined) return;
    const PlanScore score = plan_score_of(rules_.scenario, state, position_.actions(places) + 1);
    if (!best.wants(score)) return;
    std::vector<Action> plan = plan_to(places);
    plan.push_back(placed.action);
    best.take(score, std::move(plan));
}

void Expansion::keep_record(AttackRecord::Result result) {
    const std::optional<std::size_t> number = tasks_[tried_ - 1].record;
    if (!number || !trials_.is_undisturbed()) return;
    records_[*number].access = trials_.access();
    records_[*number].result = result;
}

/// Whether an attack does here what it did in the parent, and that is of no use.
bool Expansion::rules_out(const AttackRecord& record) const {
    if (record.access.depends_on(origin_->access)) return false;
    if (record.result == AttackRecord::Result::useless) return true;
    if (!has_one_actor()) return false;
    const bool leaves_the_end_alone =
        !endings_.exposed.contains(record.from) && !endings_.access.depends_on(record.access);
    return (leaves_the_end_alone &&
            (endings_.are_all_ruined || record.result == AttackRecord::Result::no_gain)) ||
           could_come_first(record.access, record.from);
}

/// Two actions that do the same in either order are searched only in the order of their movers.
bool Expansion::could_come_first(const Access& access, Cell from) const {
    return origin_ != nullptr && mover_ && origin_->placed.mover &&
           *mover_ < *origin_->placed.mover && !origin_->late[*mover_].contains(from) &&
           !access.depends_on(origin_->access) && !origin_->access.depends_on(access);
}

/// In that other order, the moves that were made between the two would have to come after both.
bool Expansion::could_others_wait() const {
    const Partition& partition = trials_.partition();
    if (trials_.access().read.contains(partition.places()[*origin_->placed.mover])) return false;
    for (std::size_t i = 0; i < position_.movers.size(); ++i) {
        const CellSet between = partition.choices()[i] & origin_->late[i];
        if (!(between - trials_.open_choices()[i]).empty()) return false;
    }
    return true;
}

/// It finds again the parent's action that leads to these places, and so on back to the start.
std::vector<Action> Expansion::plan_to(const Places& places) const {
    const auto with_moves = [&](std::vector<Action> plan, const Places& from) {
        const auto moves = moves_between(position_.movers, from, places);
        SORTIE_ASSERT(moves.has_value());
        plan.insert(plan.end(), moves->begin(), moves->end());
        return plan;
    };
    if (parent_ == nullptr) return with_moves({}, position_.places);
    Trials trials(rules_.scenario, rules_.quiet);
    for (const PlacedAction& placed : parent_->successors_.actions_to(position_.key)) {
        for (trials.begin(parent_->position_, placed); trials.next();) {
            if (!trials.play() || trials.after().outcome != Outcome::ongoing) continue;
            trials.compare();
            const Position& successor = trials.find_successor();
            Places after = places;
            Places before = trials.partition().places();
            bool fits = successor.key == position_.key;
            for (std::size_t i = 0; i < places.size() && fits; ++i) {
                fits = places[i] == nowhere || successor.choices[i].contains(places[i]);
                if (trials.open_choices()[i].contains(places[i])) after[i] = successor.places[i];
                if (!trials.has_displaced(i)) before[i] = after[i];
            }
            if (!fits) continue;
            std::vector<Action> plan = parent_->plan_to(before);
            plan.push_back(placed.action);
            return with_moves(std::move(plan), after);
        }
    }
    SORTIE_ASSERT(false);
    return {};
}

}  // namespace sortie::grid
