#include "rulesets/grid/rules/trigger_queue.hpp"

namespace sortie::grid {

void TriggerQueue::raise(const Scenario& scenario, const State& state, Sink sink,
                         std::initializer_list<Occurrence> occurrences) {
    const Content& content = scenario.content;
    const Evaluator evaluator(scenario, state, sink);
    const auto concerns = [&](const Piece& holder) {
        return std::any_of(occurrences.begin(), occurrences.end(), [&](const Occurrence& each) {
            return content.index.heard.contains(each.on) &&
                   (each.piece == holder.id || content.index.overheard.contains(each.on));
        });
    };
    const auto offer = [&](const Piece& holder, const Held& held, const Trigger& trigger) {
        for (const Occurrence& each : occurrences) {
            const Piece* piece =
                trigger.on == each.on && each.piece ? state.find(*each.piece) : nullptr;
            if (piece != nullptr && evaluator.is_in_scope(trigger.of, holder, *piece))
                add(held, holder, each, trigger);
        }
    };
    for (const Piece& holder : state.pieces) {
        if (!concerns(holder)) continue;
        if (!content.tiles.empty()) sink.look_at(state.board.tiled());
        for_each_held(content, state.board, holder, [&](const Held& held) {
            for (const Trigger& trigger : held.mechanic.triggers) offer(holder, held, trigger);
        });
    }
    offer_to_encounter(scenario.setup, occurrences);
}

void TriggerQueue::offer_to_encounter(const Setup& setup,
                                      std::initializer_list<Occurrence> occurrences) {
    for (const Trigger& trigger : setup.triggers) {
        for (const Occurrence& each : occurrences) {
            if (trigger.on == each.on && each.piece && !is_of_the_turn(each.on))
                entries_.push_back({&trigger, {}, each.piece, each.other, {}, each});
        }
    }
}

void TriggerQueue::add(const Held& held, const Piece& holder, const Occurrence& occurrence,
                       const Trigger& trigger) {
    const bool is_of_a_status = trigger.on == On::gain || trigger.on == On::expire;
    if (is_of_a_status && held.source.index != static_cast<std::size_t>(occurrence.status)) return;
    // Or a pair of teleporters would send the piece straight back.
    if (occurrence.is_teleport && held.source.kind == RuleSource::Kind::tile &&
        trigger.of.whom == Whom::self)
        return;
    const auto other = trigger.of.whom == Whom::self ? occurrence.other : occurrence.piece;
    entries_.push_back({&trigger, held.source, holder.id, other, held.cell, occurrence});
}

void TriggerQueue::raise_for_encounter(const Scenario& scenario, On on) {
    for (const Trigger& trigger : scenario.setup.triggers) {
        if (trigger.on == on) entries_.push_back({&trigger, {}, {}, {}, {}, {on}});
    }
}

const Piece* TriggerQueue::find_gone(PieceId id) const {
    const auto found = std::find_if(gone_.begin(), gone_.end(),
                                    [id](const Piece& piece) { return piece.id == id; });
    return found != gone_.end() ? &*found : nullptr;
}

TriggerQueue::Key TriggerQueue::key_of(const Entry& entry) {
    const auto number = [](std::optional<PieceId> id) { return id ? id->index() + 1 : 0; };
    const bool is_tile = entry.source.kind == RuleSource::Kind::tile;
    const bool has_party = !is_tile || entry.trigger->of.whom != Whom::self;
    return {entry.trigger, number(entry.self), has_party ? number(entry.other) : 0,
            is_tile ? entry.cell.index() : 0};
}

}  // namespace sortie::grid
