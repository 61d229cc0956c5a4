#include "rulesets/grid/ai/evaluation.hpp"

#include "rulesets/grid/ai/outlook.hpp"
#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/ai/state_keys.hpp"

namespace sortie::grid {
namespace {

constexpr std::int64_t outcome_worth = 1'000'000'000;
constexpr std::int64_t cargo_hp_worth = 1'000;
constexpr std::int64_t squad_piece_worth = 1'500;
constexpr std::int64_t squad_hp_worth = 250;
constexpr std::int64_t enemy_worth = 500;
constexpr std::int64_t enemy_hp_worth = 150;

constexpr std::int64_t kept_hp_worth = 200;
constexpr std::int64_t status_worth = 100;
constexpr std::int64_t outlook_worth = 160 / parts_of_hp;
constexpr std::int64_t use_worth = 60;
constexpr std::int64_t mission_step_worth = 40;

/// For each unit of a mission's shortfall, in the order of `Mission`.
constexpr std::array<std::int64_t, keywords<Mission>.size()> shortfall_worth{0, 450, 200, 350};

/// Of fires, shields, summoned helpers and limited uses, which all tell only in later turns.
std::int64_t future_worth(const Scenario& scenario, const State& state) {
    std::int64_t total = 0;
    for (const Piece& piece : state.pieces) {
        if (piece.counts.empty() && piece.side != Side::squad) continue;
        const int condition = (has_status(scenario.content, piece, standard::shield) ? 1 : 0) -
                              (has_status(scenario.content, piece, standard::fire) ? 2 : 0);
        if (piece.side == Side::enemy) total -= condition * status_worth;
        if (piece.side == Side::squad || (condition != 0 && piece.cargo))
            total += condition * status_worth;
        if (piece.side != Side::squad) continue;
        if (scenario.is_summoned(piece.id)) total += enemy_worth;
        for (unsigned spent = piece.spent; spent != 0; spent /= max_uses + 1)
            total -= spent % (max_uses + 1) * use_worth;
    }
    return total;
}

int steps_to_zone(const Setup& setup, Cell from) {
    int steps = setup.zone.empty() ? 0 : 2 * max_board_side;
    setup.zone.for_each([&](Cell each) { steps = std::min(steps, steps_between(each, from)); });
    return steps;
}

std::int64_t worth_of_own_side(const PlanScore& score) {
    return score.cargo_hp * cargo_hp_worth + score.squad_pieces * squad_piece_worth +
           score.squad_hp * squad_hp_worth + score.kept_hp * kept_hp_worth;
}

std::int64_t worth_of_pieces(const Scenario& scenario, const State& state) {
    PlanScore score = plan_score_of(scenario, state);
    if (!score.not_lost) score.minus_shortfall = 0;  // No later turn can use the progress.
    return (score.won ? outcome_worth : 0) - (score.not_lost ? 0 : outcome_worth) +
           worth_of_own_side(score) + score.minus_enemies * enemy_worth +
           score.minus_enemy_hp * enemy_hp_worth +
           score.minus_shortfall *
               shortfall_worth[static_cast<std::size_t>(scenario.setup.mission)] +
           future_worth(scenario, state);
}

}  // namespace

Distances::Distances(const Scenario& scenario, const State& state, MaybePiece left_out)
    : setup_(&scenario.setup) {
    FixedVector<Cell, max_pieces> squad;
    for (const Piece& piece : state.pieces) {
        if (piece.side == Side::squad && piece.id != left_out) squad.push_back(piece.at);
        if (piece.side != Side::enemy) continue;
        enemies_.push_back(piece.at);
        if (setup_->mission == Mission::destroy && scenario.is_target(piece.id))
            targets_.push_back(piece.at);
    }
    for (const Cell cell : squad) sum_ = plus(sum_, cell);
}

Distances::Sum Distances::plus(Sum sum, Cell cell) const {
    constexpr int near = 3;
    int nearest = 2 * max_board_side;
    for (const Cell enemy : enemies_) nearest = std::min(nearest, steps_between(enemy, cell));
    sum.total += std::max(nearest - near, 0);
    for (const Cell target : targets_)
        sum.total += std::max(steps_between(target, cell) - near, 0) * mission_step_worth / 4;
    if (setup_->mission == Mission::escort || setup_->zone.empty()) return sum;
    const int own = steps_to_zone(*setup_, cell);
    sum.to_zone = std::min(sum.to_zone, own);
    // A zone beside a condition to win by is most likely a place for everyone to get to.
    if (!setup_->win.empty()) sum.total += own * mission_step_worth;
    return sum;
}

std::int64_t Distances::penalty_of(Sum sum) const {
    return sum.total + (setup_->mission == Mission::hold ? sum.to_zone * mission_step_worth : 0);
}

std::int64_t Distances::penalty() const { return penalty_of(sum_); }

std::int64_t Distances::penalty_with(Cell cell) const { return penalty_of(plus(sum_, cell)); }

std::int64_t worth_of_ended(const Scenario& scenario, const State& state) {
    return worth_of_pieces(scenario, state) + outlook(scenario, state) * outlook_worth -
           Distances(scenario, state).penalty();
}

TurnMeasures measures_of_ended(const Scenario& scenario, const State& state) {
    TurnMeasures measures = plan_score_of(scenario, state).measures();
    int& prospects = measures.minor.back() = outlook(scenario, state);
    if (scenario.setup.win.empty() || state.outcome != Outcome::ongoing) return measures;
    for (const Piece& piece : state.pieces)
        prospects -= piece.side == Side::squad ? steps_to_zone(scenario.setup, piece.at) : 0;
    return measures;
}

std::int64_t lasting_worth(const Scenario& scenario, const State& state) {
    constexpr std::int64_t loss_worth = -20'000;
    const PlanScore score = plan_score_of(scenario, state);
    // Of all that a battle can cost, only the cargo's HP stays lost.
    const std::int64_t for_cargo = score.cargo_hp * cargo_hp_worth / 2;
    if (!score.not_lost)
        return loss_worth +
               std::min<std::int64_t>(worth_of_ended(scenario, state) + outcome_worth, 0);
    if (!score.won) return worth_of_ended(scenario, state) + for_cargo;
    return worth_of_own_side(score) + for_cargo + enemy_worth;
}

std::int64_t OptionJudge::begin(const State& state) {
    state_ = &state;
    actor_ = nullptr;
    is_moved_ = false;
    trial_.copy_from(state);
    Footprint footprint;
    ending_.record(trial_, footprint, EndingCache::never);
    threatened_ = footprint.looked_at;
    return worth_of_ended(scenario_, trial_);
}

/// Most options take a threatened piece out of harm's way, so that is the ending to have on record.
void OptionJudge::begin_actor(const Piece& actor) {
    actor_ = &actor;
    recorded_ = actor.body();
    keys_.clear();
    results_.clear();
    likenesses_.clear();
    known_options_.clear();
    const CellSet safe = state_->board.cells() - state_->occupied - threatened_;
    const bool was_moved = std::exchange(
        is_moved_, threatened_.contains(actor.at) && actor.size == 1 && !safe.empty());
    if (!was_moved && !is_moved_) return;
    trial_.copy_from(*state_);
    if (is_moved_) trial_.relocate(trial_.get(actor.id), recorded_.at = safe.first());
    Footprint footprint;
    ending_.record(trial_, footprint, EndingCache::never);
}

/// It leaves out where the actor stands.
std::uint64_t OptionJudge::key_of_change(Piece actor, const Footprint& footprint) const {
    actor.at = {};
    actor.moved = actor.has_extra_move = false;
    const std::uint64_t key = key_of(actor);
    if (!footprint.has_effect) return key;
    const auto key_of_written = [&](const State& state) {
        std::uint64_t sum = 0;
        state.for_each_piece_on(footprint.written, [&](const Piece& piece) {
            sum += piece.id != actor.id ? key_of(piece) : 0;
        });
        return sum;
    };
    return key + key_of_written(trial_) - key_of_written(*state_) +
           key_between(*state_, trial_, footprint);
}

std::optional<std::size_t> OptionJudge::result_for(std::uint64_t key, Cell cell) const {
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        if (keys_[i] == key && !results_[i].looked_at.contains(cell)) return i;
    }
    return std::nullopt;
}

std::int64_t OptionJudge::worth_at(std::size_t result, Cell cell) const {
    return results_[result].worth - results_[result].distances.penalty_with(cell);
}

std::int64_t OptionJudge::worth_of(const Option& option) {
    const PieceId id = option.move ? option.move->id : option.attack->id;
    if (actor_ == nullptr || actor_->id != id) begin_actor(state_->get(id));
    const Cell from = option.move ? option.move->to : actor_->at;
    for (std::size_t i = 0; i < likenesses_.size() && option.likeness != 0; ++i) {
        if (likenesses_[i] == option.likeness && !known_options_[i].looked_at.contains(from))
            return worth_at(known_options_[i].result, from);
    }

    trial_.copy_from(*state_);
    Footprint footprint;
    option.play(scenario_, trial_, footprint);
    const CellSet seen_by_option = std::exchange(footprint.looked_at, {});
    // A pack's own mechanics may make anything of where a piece stands.
    const Piece* actor = scenario_.has_mechanics() ? nullptr : trial_.find(id);
    const bool is_shared = actor != nullptr && trial_.outcome == Outcome::ongoing;
    const std::uint64_t key = is_shared ? key_of_change(*actor, footprint) : 0;
    const Cell cell = is_shared ? actor->at : Cell();
    std::optional<std::size_t> result = is_shared ? result_for(key, cell) : std::nullopt;
    if (!result) {
        footprint.written.set(recorded_, true);
        footprint.written.set(Body{from, actor_->size}, true);
        ending_.replay(trial_, footprint, EndingCache::never);
        if (!is_shared || footprint.looked_at.contains(cell))
            return worth_of_ended(scenario_, trial_);
        result = results_.size();
        keys_.push_back(key);
        results_.push_back(
            {footprint.looked_at, worth_of_pieces(scenario_, trial_), {scenario_, trial_, id}});
    }
    if (option.likeness != 0 && !seen_by_option.contains(from)) {
        likenesses_.push_back(option.likeness);
        known_options_.push_back({seen_by_option | results_[*result].looked_at, *result});
    }
    return worth_at(*result, cell);
}

}  // namespace sortie::grid
