#include "rulesets/grid/rules/effects.hpp"

namespace sortie::grid {
namespace {

/// Whether its holder is still there, still holds it, and has stayed where it stopped.
bool is_live(const Content& content, const State& state, const TriggerQueue::Entry& entry) {
    const Trigger& trigger = *entry.trigger;
    const bool is_own_death = trigger.on == On::death && trigger.of.whom == Whom::self;
    if (!entry.self || is_own_death) return true;
    const Piece* self = state.find(*entry.self);
    const bool is_tile = entry.source.kind == RuleSource::Kind::tile;
    // Ground does not care what has become of a piece that left it, nor an encounter of any.
    if ((is_tile && trigger.on == On::leave && trigger.of.whom == Whom::self) ||
        entry.source.kind == RuleSource::Kind::encounter)
        return true;
    if (self == nullptr || self->hp == 0) return false;
    if (is_tile) return self->body().covers(entry.cell);
    return entry.source.kind != RuleSource::Kind::status || trigger.on == On::expire ||
           stacks_of(content, *self, static_cast<Status>(entry.source.index)) > 0;
}

int stacks_for(const Content& content, const Piece* self, const TriggerQueue::Entry& entry) {
    if (entry.source.kind != RuleSource::Kind::status) return 0;
    if (entry.trigger->on == On::expire) return entry.cause.amount;
    return stacks_of(content, *self, static_cast<Status>(entry.source.index));
}

/// Toward the other if the two share a row or a column, and otherwise north.
Dir aim_between(Body self, const Piece* other) {
    if (other == nullptr) return Dir::north;
    const Cell near = self.nearest_to(other->at);
    const Cell far = other->body().nearest_to(near);
    return near.x == far.x || near.y == far.y ? heading_from(near, far) : Dir::north;
}

}  // namespace

void run_trigger(Resolution& resolution, TriggerQueue& queue, const TriggerQueue::Entry& entry) {
    const Content& content = resolution.scenario().content;
    if (queue.has_fired(entry) || !is_live(content, resolution.state(), entry)) return;
    const Piece* self = resolution.last_seen(entry.self);
    const Piece* other = resolution.last_seen(entry.other);
    const int stacks = stacks_for(content, self, entry);
    if (!resolution.evaluator().holds(entry.trigger->condition,
                                      {self, other, nullptr, stacks, entry.cause.amount}))
        return;
    queue.mark_fired(entry);

    const RuleSource::Kind kind = entry.source.kind;
    const bool is_tile = kind == RuleSource::Kind::tile;
    Body body = self != nullptr ? self->body() : Body{};
    if (is_tile) body = {entry.cell};
    for (const Piece* piece : {self, other}) {
        if (piece != nullptr) resolution.events().look_at(*piece);
    }
    resolution.events().emit(
        Triggered{entry.source, entry.trigger->on, entry.self, entry.other, body.at});
    resolution.credit(kind == RuleSource::Kind::trait ? entry.self : std::nullopt);
    const Cell stands = self != nullptr ? self->at : body.at;
    run_effects(resolution, entry.trigger->effects,
                {AimKind::self,
                 {body.at, stands, body.at, aim_between(body, other), 1, body.size},
                 entry.self,
                 entry.other,
                 kind == RuleSource::Kind::encounter || self == nullptr ? Side::enemy : self->side,
                 Cause::trigger,
                 !is_tile,
                 entry.cause.onward,
                 stacks,
                 entry.cause.amount});
}

}  // namespace sortie::grid
