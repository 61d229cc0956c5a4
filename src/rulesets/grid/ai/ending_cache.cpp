#include "rulesets/grid/ai/ending_cache.hpp"

namespace sortie::grid {
namespace {

constexpr Slots held_slots = roster_slot - 1;

/// Where a big piece could be `at`, to cover one of the cells.
CellSet around(CellSet cells) {
    for (int steps = 0; steps < 2 * (max_body_size - 1); ++steps) cells = cells.with_neighbours();
    return cells;
}

}  // namespace

bool EndingCache::record_step(State& state, TurnStep step, Footprint& footprint) {
    Record& record = records_.emplace_back();
    record.first_event = events_.size();
    take_step(scenario_, state, step, {record.footprint, events_});
    record.last_event = events_.size();

    const Footprint& own = record.footprint;
    record.depends_on = own.looked_at | own.inspected | own.written;
    record.only_needs_room = !scenario_.has_rules() &&
                             record.last_event == record.first_event + 1 &&
                             std::holds_alternative<Arrived>(events_.back());
    // Its enemy was gone, and might not be another time.
    if (step.kind == TurnStep::Kind::attack && own.looked_at.empty())
        record.depends_on = CellSet::everything();
    if (const Slots sought = own.looked_for & held_slots; sought != 0) {
        for (const Piece& piece : state.pieces) {
            if (Space::may_hold(scenario_, state, piece, sought))
                record.depends_on.set(piece.body(), true);
        }
    }
    footprint.looked_at |= own.looked_at;
    footprint.looked_for |= own.looked_for;
    return !own.written.empty();
}

bool EndingCache::holds(const Record& record, const State& state,
                        const Footprint& differences) const {
    if (record.depends_on.overlaps(differences.written)) return false;
    const Slots sought = record.footprint.sought();
    if (sought == 0) return true;
    if ((sought & (whole_state_slot | counters_slot)) != 0 ||
        ((sought & roster_slot) != 0 && differences.changes_roster &&
         (!record.only_needs_room || state.pieces.full())))
        return false;
    if ((sought & held_slots) == 0) return true;
    bool has_new_holder = false;
    state.for_each_piece_on(
        scenario_.has_mechanics() ? around(differences.written) : differences.written,
        [&](const Piece& piece) {
            has_new_holder |= Space::may_hold(scenario_, state, piece, sought & held_slots);
        });
    return !has_new_holder;
}

bool EndingCache::replay_step(State& state, std::size_t index, Footprint& footprint) const {
    if (index < records_.size()) {
        const Record& record = records_[index];
        const Footprint& own = record.footprint;
        if (holds(record, state, footprint)) {
            for (std::size_t i = record.first_event; i < record.last_event; ++i)
                play_event(scenario_, state, events_[i]);
            footprint.looked_at |= own.looked_at;
            footprint.looked_for |= own.looked_for;
            return !own.written.empty();
        }
        footprint.written |= own.written;
        footprint.changes_roster = footprint.changes_roster || own.changes_roster;
    }
    footprint.has_effect = false;
    take_step(scenario_, state, steps_[index], footprint);
    return footprint.has_effect;
}

}  // namespace sortie::grid
