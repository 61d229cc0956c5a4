#include "rulesets/gridless/ai/red_side.hpp"

#include <algorithm>

#include "rulesets/gridless/rules/movement.hpp"

namespace sortie::gridless {
namespace {

/// Nearest first. Empty when the guard has nowhere to go: it is inside one, or there is none.
std::vector<const Objective*> objectives_to_reach(const Scenario& scenario, const Piece& guard) {
    std::vector<const Objective*> all;
    for (const Objective& objective : scenario.setup.objectives) {
        if (contains(objective.area(), guard.at)) return {};
        all.push_back(&objective);
    }
    std::stable_sort(all.begin(), all.end(), [&](const Objective* a, const Objective* b) {
        return edge_is_closer(guard.at, a->area(), b->area());
    });
    return all;
}

/// The closest point on the objective's edge, or else the closest of some others that is free.
Point way_in(const Scenario& scenario, const State& state, const Piece& guard,
             const Objective& objective) {
    const Point edge = advance(objective.at, guard.at, objective.radius);
    if (fits(scenario, state, guard, edge)) return edge;
    constexpr Angle ways = 24;
    std::optional<Point> best;
    for (const Length radius : {objective.radius, objective.radius / 2}) {
        for (Angle way = 0; way < ways; ++way) {
            const Point at =
                along(objective.at, Direction::at(full_turn / ways * way).times(metre), radius);
            if (fits(scenario, state, guard, at) && (!best || is_closer(guard.at, at, *best)))
                best = at;
        }
    }
    return best.value_or(edge);
}

State alone(const Piece& piece) {
    State state;
    state.pieces.push_back(piece);
    return state;
}

std::optional<Action> closest_shot(const Scenario& scenario, const State& state,
                                   const Piece& guard) {
    const Piece* closest = nullptr;
    for (const Piece& piece : state.pieces) {
        if (piece.side == Side::blue &&
            (closest == nullptr || is_closer(guard.at, piece.at, closest->at)) &&
            !check(scenario, state, Shoot{guard.id, piece.id}))
            closest = &piece;
    }
    return closest != nullptr ? std::optional<Action>(Shoot{guard.id, closest->id}) : std::nullopt;
}

/// What a guard does with its next AP: it walks to the nearest objective, and shoots from it.
/// Nothing if it stops.
std::optional<Action> guard_action(const Scenario& scenario, const State& state, const Piece& guard,
                                   PathCache& paths) {
    if (guard.ap == 0) return std::nullopt;
    const std::vector<const Objective*> objectives = objectives_to_reach(scenario, guard);
    if (objectives.empty()) return closest_shot(scenario, state, guard);
    for (const Objective* objective : objectives) {
        const Move wish{guard.id, way_in(scenario, state, guard, *objective)};
        if (const auto move =
                cut_short(scenario, state, wish, move_of(scenario, state, guard), &paths))
            return *move;
        // It tries the next only if the terrain has no way to this one.
        if (walk(scenario, alone(guard), wish, any_cost, &paths)) break;
    }
    return std::nullopt;
}

class RedDeliberation final : public Deliberation<Rules> {
public:
    RedDeliberation(const Scenario& scenario, const State& state)
        : planning_{scenario}, turn_(planning_, state) {}

    void advance(std::uint64_t nodes) override {
        for (; nodes > 0 && !is_finished(); --nodes) turn_.step();
    }
    bool is_finished() const override { return turn_.is_finished(); }
    const std::vector<Action>& actions() const override { return turn_.actions(); }

private:
    Planning planning_;
    RedTurn turn_;
};

}  // namespace

void RedTurn::step() {
    if (activation_ && !activation_->is_finished()) return activation_->step();
    if (activation_) {
        for (const Action& action : activation_->plan()) play(action);
        return activation_.reset();
    }
    const Piece* guard = guard_ap_ > 0 ? state_.find(guard_) : nullptr;
    const auto decision = planning_.paths.allowance.attempt([&] {
        return guard != nullptr ? guard_action(scenario_, state_, *guard, planning_.paths)
                                : std::nullopt;
    });
    if (!decision) return;
    const std::optional<Action>& action = *decision;
    guard_ap_ = action ? guard_ap_ - 1 : 0;
    action ? play(*action) : begin_next();
}

void RedTurn::begin_next() {
    for (std::size_t i = 0; begun_ == 0 && i < state_.pieces.size(); ++i) {
        const Piece& piece = state_.pieces[i];
        if (piece.side != Side::red || scenario_.brain_of(piece.id) == Brain::idle) continue;
        scenario_.is_human(piece.id) ? void(++humans_) : actors_.push_back(piece.id);
    }
    // What the last ones leave of a pool goes to whoever can use it, in a second round.
    const std::size_t count = actors_.size();
    if (begun_ == (scenario_.setup.pool.red > 0 && humans_ == 0 ? 2 * count : count)) {
        actors_.clear();
        begun_ = humans_ = 0;
        return play(End{});
    }
    const std::size_t i = begun_++;
    if (const Piece* piece = state_.find(actors_[i % count]))
        activate(piece->id,
                 i < count ? ap_to_spend(scenario_, *piece, count - i + humans_) : piece->ap);
}

void RedTurn::activate(PieceId id, int ap) {
    if (planning_.log != nullptr) planning_.log->push_back({id, state_});
    const CustomBrain* custom_brain = scenario_.custom_brain_of(id);
    const auto weights =
        custom_brain != nullptr ? custom_brain->weights : weights_of(scenario_.brain_of(id));
    if (!weights) {
        guard_ = id;
        guard_ap_ = ap;
        return;
    }
    random_ = Random::derived_from(
        {scenario_.setup.seed, static_cast<std::uint64_t>(state_.turn), id.index()});
    activation_.emplace(planning_, state_, id, *weights, ap, random_);
}

void RedTurn::play(const Action& action) {
    apply(scenario_, state_, action);
    actions_.push_back(action);
    if (planning_.log != nullptr && actor_of(action))
        planning_.log->back().chosen.push_back(action);
}

std::vector<Action> play_brains(Planning& planning, State& state) {
    RedTurn turn(planning, state);
    while (!turn.is_finished()) turn.step();
    state = turn.state();
    return turn.actions();
}

std::vector<Action> RedSide::respond(const Scenario& scenario, const State& state) const {
    Planning planning{scenario};
    State board = state;
    return play_brains(planning, board);
}

std::unique_ptr<Deliberation<Rules>> RedSide::deliberate(const Scenario& scenario,
                                                         const State& state) const {
    if (scenario.has_core_rules_only()) return nullptr;
    return std::make_unique<RedDeliberation>(scenario, state);
}

}  // namespace sortie::gridless
