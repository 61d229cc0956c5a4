#include "ai/grid/greedy.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/grid/standing.hpp"
#include "ai/grid/strikes.hpp"
#include "rules/grid/movement.hpp"
#include "rules/grid/turn.hpp"

namespace sortie::ai {
namespace {

using namespace grid;

// A sum rather than the solver's strict order, as a turn that is half built has to trade.
constexpr std::int64_t outcome_worth = 1'000'000'000;
constexpr std::int64_t cargo_hp_worth = 1'000;
constexpr std::int64_t squad_piece_worth = 1'500;
constexpr std::int64_t squad_hp_worth = 250;
constexpr std::int64_t enemy_worth = 500;
constexpr std::int64_t enemy_hp_worth = 150;

/// How many steps the squad's pieces are from being near an enemy, so that an idle one closes in.
int straggling(const State& state) {
    constexpr int near = 3;
    int total = 0;
    for (const Piece& piece : state.pieces) {
        if (piece.side != Side::squad) continue;
        int nearest = 2 * max_board_side;
        for (const Piece& enemy : state.pieces) {
            if (enemy.side != Side::enemy) continue;
            nearest = std::min(
                nearest, std::abs(enemy.at.x - piece.at.x) + std::abs(enemy.at.y - piece.at.y));
        }
        total += std::max(nearest - near, 0);
    }
    return total;
}

}  // namespace

void GreedyTurn::Option::play(const Scenario& scenario, State& state) const {
    if (move) apply(scenario, state, *move);
    if (attack) apply(scenario, state, *attack);
}

void GreedyTurn::Option::append_to(std::vector<Action>& plan) const {
    if (move) plan.emplace_back(*move);
    if (attack) plan.emplace_back(*attack);
}

GreedyTurn::GreedyTurn(const Scenario& scenario, const State& state, Random ties)
    : scenario_(scenario), state_(state), ties_(ties) {
    State idle = state;
    best_worth_ = worth_after_ending(idle);
    list_options();
}

bool GreedyTurn::step() {
    const Option& option = options_[next_++];
    State trial = state_;
    option.play(scenario_, trial);
    const std::int64_t worth = worth_after_ending(trial);
    if (worth > best_worth_) tied_ = 0;
    const bool is_contender = worth > best_worth_ || (worth == best_worth_ && best_);
    const bool is_chosen = is_contender && ties_.below(++tied_) == 0;
    if (is_chosen) {
        best_worth_ = worth;
        best_ = option;
    }
    if (next_ == options_.size() && best_) {
        best_->play(scenario_, state_);
        best_->append_to(committed_);
        best_.reset();
        list_options();
    }
    return is_chosen;
}

std::vector<Action> GreedyTurn::plan() const {
    std::vector<Action> plan = committed_;
    if (best_) best_->append_to(plan);
    return plan;
}

void GreedyTurn::list_options() {
    options_.clear();
    next_ = 0;
    if (state_.outcome != Outcome::ongoing) return;
    for (const Piece& piece : state_.pieces) {
        if (!can_act(piece)) continue;
        const CellSet here(piece.at);
        const CellSet elsewhere = piece.moved ? CellSet() : destinations(scenario_, state_, piece);
        for_each_strike(scenario_, state_.board, piece, here | elsewhere, state_.occupied - here,
                        [&](const Strike& strike, Cell /*target*/) {
                            Option& option = options_.emplace_back(Option{{}, strike.attack});
                            if (strike.from != piece.at) option.move = Move{piece.id, strike.from};
                        });
        elsewhere.for_each([&](Cell to) { options_.push_back({Move{piece.id, to}, {}}); });
    }
}

std::int64_t GreedyTurn::worth_after_ending(State& state) const {
    if (state.outcome == Outcome::ongoing) apply(scenario_, state, End{});
    // The markers are on show, so a player knows who will arrive and what blocking one costs.
    const bool has_arrivals = state.outcome == Outcome::ongoing && state.awaited.any();
    if (has_arrivals) apply(scenario_, state, Muster{});

    const Standing standing = standing_of(scenario_, state);
    return (standing.won ? outcome_worth : 0) - (standing.not_lost ? 0 : outcome_worth) +
           standing.cargo_hp * cargo_hp_worth + standing.squad_pieces * squad_piece_worth +
           standing.squad_hp * squad_hp_worth + standing.minus_enemies * enemy_worth +
           standing.minus_enemy_hp * enemy_hp_worth - straggling(state);
}

std::vector<Action> greedy_plan(const Scenario& scenario, const State& state, Random ties) {
    GreedyTurn turn(scenario, state, ties);
    while (!turn.is_finished()) turn.step();
    return turn.plan();
}

}  // namespace sortie::ai
