#include "rulesets/grid/ai/solver/rule_runner.hpp"

#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid::search {
namespace {

using Sign = Packer::Sign;

bool is_same(const Piece& one, const Piece& other) {
    return std::memcmp(&one, &other, sizeof(Piece)) == 0;
}

/// It grows by at least one for each piece that joins the battle.
int next_rank(const State& state) {
    return static_cast<int>(max_pieces + max_reinforcements + state.summoned -
                            state.awaited.count());
}

}  // namespace

RuleRunner::RuleRunner(const SearchRules& rules)
    : scenario_(rules.scenario),
      has_own_hindrances_(rules.has_own_hindrances),
      packer_(rules),
      cells_(rules.start.board.cells()) {
    // The one that is left out changes every piece, so `run_step` does its work only when needed.
    for (const TurnStep step : steps_to_play_out(scenario_, rules.start)) {
        if (step.kind != TurnStep::Kind::planning) steps_.push_back(step);
    }
}

const RuleRunner::Run& RuleRunner::run_candidate(const PackedState& state,
                                                 const Candidate& candidate, Spot from) {
    const State& before = packer_.unpack(state);
    begin(before);
    const Piece& piece = before.get(packer_.form_of(state.at(from)).piece.id);
    const Action action = candidate.action(scenario_, piece.id, piece.at);
    bool& is_legal = run_.summary.is_legal;
    if (const auto* attack = std::get_if<Attack>(&action)) {
        const Intent aim = Intent::of(attack->aim, piece.at);
        is_legal = !objection(scenario_, before, piece, aim, footprint_);
    } else {
        const Cell to = Cell::at_index(candidate.cell);
        footprint_.looked_at = CellSet(Body{to, piece.size}) | CellSet(piece.body());
        footprint_.has_effect = true;
        is_legal = !without_others(before, piece, CellSet(to)).empty();
    }
    if (is_legal) apply(scenario_, after_, action, footprint_);

    const bool is_mover = packer_.form_of(state.at(from)).mover.has_value();
    // The way that a move ends in depends on its path, and that of an attack on where it is from.
    if (footprint_.goes_onward && candidate.kind == Candidate::Kind::move)
        footprint_.looked_for |= whole_state_slot;
    if (!is_mover || footprint_.goes_onward || has_own_hindrances_)
        footprint_.looked_at.set(piece.body(), true);
    footprint_.inspected.erase(piece.at);  // Each form has trees of its own, if that can matter.
    if (Piece* now = is_mover && packer_.hidden_flags() != 0 ? after_.find(piece.id) : nullptr)
        now->moved = now->acted = false;
    const bool is_seen = (footprint_.looked_at | footprint_.written).contains(piece.at);
    compare(state, before, is_seen ? no_spot : from);

    list_cells(state, candidate.kind == Candidate::Kind::group ? Cell::at_index(candidate.cell)
                                                               : piece.at);
    list_slots();
    return run_;
}

const RuleRunner::Run& RuleRunner::run_step(const PackedState& state, std::size_t index) {
    const TurnStep step = index < steps_.size() ? steps_[index] : TurnStep{};
    const State* before = &packer_.unpack(state);
    if (step.kind > TurnStep::Kind::planning) {
        mustered_.copy_from(*std::exchange(before, &mustered_));
        mustered_.phase = Phase::planning;
        for (Piece& piece : mustered_.pieces) {
            if (!packer_.form_of(state.at(packer_.spot_of(piece.at))).is_mustered)
                piece.clear_turn(scenario_.content);
        }
    }
    begin(*before);
    if (index < steps_.size()) {
        take_step(scenario_, after_, step, footprint_);
    } else {
        run_.summary.shortfall = mission_shortfall(scenario_, *before, footprint_);
    }
    compare(state, *before, no_spot);

    if (step.kind == TurnStep::Kind::attack) {
        const Variable enemy = packer_.variable_of_attack(step.number);
        run_.variables.push_back(enemy);
        list_cells(state, packer_.cell_of(static_cast<Spot>(state.values[enemy] - 1)));
        list_slots();
    } else {
        list_slots();
        list_cells(state, {});
    }
    // Whoever plays the step can tell whether one loss more or less would change its outcome.
    if (footprint_.changes_roster)
        run_.sought = (run_.sought & ~roster_slot) | footprint_.looked_for | census_slot;
    return run_;
}

bool RuleRunner::is_armed(Value value) {
    after_.board = {};
    after_.board.width = after_.board.height = max_body_size;
    after_.board.set_tile({}, tile_of(value));
    Piece piece;
    packer_.unpack(value, {}, piece);
    return !hindrance(scenario_, after_, piece);
}

void RuleRunner::begin(const State& before) {
    after_.copy_from(before);
    is_mustered_ = before.phase == Phase::planning;
    footprint_ = {};
    run_.summary = {};
    run_.written = {};
    run_.altered = {};
    run_.movers.clear();
    run_.variables.clear();
}

void RuleRunner::compare(const PackedState& state, const State& before, Spot unseen_actor) {
    // The survivors keep their order, so one pass pairs them up.
    const Piece* next = after_.pieces.begin();
    for (const Piece& was : before.pieces) {
        const Piece* now = next != after_.pieces.end() && next->id == was.id ? next++ : nullptr;
        if (now != nullptr && is_same(was, *now)) continue;
        const Value value = state.at(packer_.spot_of(was.at)) & ~cell_bits::tile;
        compare_piece(value, &was, now, packer_.form_of(value).rank);
    }
    for (int joined = 0; next != after_.pieces.end(); ++next)
        compare_piece(0, nullptr, next, next_rank(before) + joined++);
    if (footprint_.changes_ground) {
        footprint_.written.for_each([&](Cell cell) {
            if (before.board.tile(cell) == after_.board.tile(cell)) return;
            run_.altered.insert(cell);
            packer_.count_tile(before.board, cell, Sign::minus, difference_);
            packer_.count_tile(after_.board, cell, Sign::plus, difference_);
        });
    }
    if (after_.awaited != before.awaited || after_.summoned != before.summoned ||
        ((footprint_.looked_for & counters_slot) != 0 && after_.counters != before.counters)) {
        Packer::count_rest(before, Sign::minus, difference_);
        Packer::count_rest(after_, Sign::plus, difference_);
    }
    RunSummary& summary = run_.summary;
    if (unseen_actor != no_spot) {
        summary.own_change = difference_.take(variables::of(unseen_actor));
        run_.written.erase(packer_.cell_of(unseen_actor));
    }
    summary.sums = difference_.sums;
    summary.outcome = after_.outcome;
    summary.has_effect = footprint_.has_effect;

    const bool has_one_loss = after_.pieces.size() + 1 == before.pieces.size() &&
                              next_rank(after_) == next_rank(before) &&
                              summary.outcome == Outcome::ongoing;
    run_.sought = has_one_loss ? footprint_.looked_for | census_slot : footprint_.sought();
    run_.changed =
        whole_state_slot | (footprint_.changes_roster && !has_one_loss ? census_slot : 0);
    run_.writes = difference_.drain();
    for (const Write& write : run_.writes)
        run_.changed |= write.variable < variables::awaited ? 1U << write.variable : 0;
    run_.written |= footprint_.written;
    find_cells_read(state, before);
}

void RuleRunner::find_cells_read(const PackedState& state, const State& before) {
    run_.read = footprint_.looked_at | run_.written;
    if ((run_.sought & slots_of(RuleSource::Kind::tile)) != 0)
        run_.read |= before.board.cells_in(run_.sought);
    // A mover has a variable of its own, so that a search need not pin it to one cell.
    (footprint_.inspected - run_.read).for_each([&](Cell cell) {
        const auto mover = packer_.form_of(state.at(packer_.spot_of(cell))).mover;
        if (mover && scenario_.has_mechanics()) {
            run_.sought |= slot_of_mover(*mover);
        } else {
            run_.read.insert(cell);
        }
    });
    if (!scenario_.has_mechanics()) return;
    // Only the first cell of a big piece says which piece it is.
    for (const Piece& piece : before.pieces) {
        if (piece.size > 1 && run_.read.touches(piece.body())) run_.read.insert(piece.at);
    }
}

void RuleRunner::compare_piece(Value was, const Piece* before, const Piece* after, int rank) {
    const Value now = after != nullptr ? packer_.value_of(*after, rank, is_mustered_) : 0;
    if (before != nullptr) {
        packer_.count_piece(was, before->at, Sign::minus, difference_);
        run_.written.set(before->body(), true);
    }
    if (after != nullptr) {
        packer_.count_piece(now, after->at, Sign::plus, difference_);
        run_.written.set(after->body(), true);
    }
    const bool lasts = before != nullptr && after != nullptr;
    if (lasts && (after->refreshes != before->refreshes || after->unit != before->unit))
        run_.summary.adds_actions = true;

    const std::optional<std::uint8_t> mover_before = packer_.form_of(was).mover;
    const std::optional<std::uint8_t> mover_after = packer_.form_of(now).mover;
    if (before != nullptr && !mover_before) run_.altered.set(before->body(), true);
    if (after != nullptr && !mover_after) run_.altered.set(after->body(), true);
    if (!mover_before && !mover_after) return;
    const bool stays = lasts && mover_before && mover_after && after->at == before->at &&
                       after->moved == before->moved && after->refreshes == before->refreshes;
    run_.movers.push_back({stays ? now - was : now,
                           after != nullptr && mover_after ? packer_.spot_of(after->at) : no_spot,
                           mover_before ? *mover_before : *mover_after, stays});
}

/// The rules mostly read outward from one cell.
void RuleRunner::list_cells(const PackedState& state, Cell centre) {
    auto& listed = run_.variables;
    Variable* const first = listed.end();
    std::size_t before = 0;
    const Spot middle = packer_.spot_of(centre);
    (run_.read & cells_).for_each([&](Cell cell) {
        const Spot spot = packer_.spot_of(cell);
        listed.push_back(variables::of(spot));
        before += spot <= middle ? 1 : 0;
        // A mover whose place has mattered was there before the action, and not only after it.
        if (packer_.form_of(state.at(spot)).mover) run_.written.insert(cell);
    });
    std::reverse(first, first + before);
}

void RuleRunner::list_slots() {
    for (Slots slots = run_.sought & ~whole_state_slot; slots != 0; slots &= slots - 1)
        run_.variables.push_back(static_cast<Variable>(std::countr_zero(slots)));
}

}  // namespace sortie::grid::search
