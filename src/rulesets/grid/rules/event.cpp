#include "rulesets/grid/rules/event.hpp"

#include "base/overloaded.hpp"

namespace sortie::grid {

const Mechanic* mechanic_of(const Content& content, RuleSource source) {
    switch (source.kind) {
        case RuleSource::Kind::trait: return &content[TraitId(source.index)];
        case RuleSource::Kind::status: return &content[static_cast<Status>(source.index)];
        case RuleSource::Kind::tile: return &content[static_cast<TileId>(source.index)];
        default: return nullptr;
    }
}

void play_event(const Scenario& scenario, State& scene, const Event& event) {
    visit_cases(
        event,
        [&](const Moved& moved) {
            scene.relocate(scene.get(moved.id), moved.path.back());
            scene.get(moved.id).moved = scene.phase != Phase::deploy;
            scene.get(moved.id).has_extra_move = false;
        },
        [&](const Attacked& attack) {
            if (attack.order == 0) scene.get(attack.id).acted = true;
        },
        [&](const Damaged& damage) {
            scene.get(damage.id).hp = static_cast<std::int16_t>(damage.hp);
        },
        [&](const Repaired& repair) {
            scene.get(repair.id).hp = static_cast<std::int16_t>(repair.hp);
        },
        [&](const Spent& use) {
            set_uses_left(scenario, scene.get(use.id), use.ability, use.left);
        },
        [&](const StatusChanged& change) {
            set_stacks(scenario.content, scene.get(change.id), change.status, change.value,
                       change.turns);
        },
        [&](const Altered& change) { scene.replace(scene.get(change.piece.id), change.piece); },
        [&](const CounterChanged& change) {
            scene.counters[change.counter.index()] = static_cast<std::int16_t>(change.value);
        },
        [&](const TileChanged& change) { scene.board.set_tile(change.at, change.now); },
        [&](const Displaced& shift) { scene.relocate(scene.get(shift.id), shift.to); },
        [&](const Swapped& swap) { State::exchange(scene.get(swap.id), scene.get(swap.other)); },
        [&](const Summoned& summons) {
            scene.add(summons.piece);
            ++scene.summoned;
        },
        [&](const Thwarted& loss) { scene.awaited.reset(scenario.reinforcement_index(loss.id)); },
        [&](const Fell& fall) { scene.remove(scene.get(fall.id)); },
        [&](const Died& death) { scene.remove(scene.get(death.id)); },
        [&](const Announced& intent) {
            scene.get(intent.id).intent = Intent::of(intent.aim, scene.get(intent.id).at);
            scene.get(intent.id).order = static_cast<std::uint8_t>(intent.order);
        },
        [&](const Arrived& arrival) {
            scene.add(arrival.piece);
            scene.awaited.reset(scenario.reinforcement_index(arrival.piece.id));
        },
        [&](const PhaseBegan& began) {
            scene.phase = began.phase;
            if (began.phase != Phase::planning) return;
            for (Piece& each : scene.pieces) each.clear_turn();
        },
        [&](const TurnBegan& began) {
            scene.turn = began.turn;
            scene.phase = Phase::squad;
            for (Piece& each : scene.pieces) each.moved = false;
        },
        [&](const Finished& finish) { scene.outcome = finish.outcome; }, [](const Fizzled&) {},
        [](const HazardStruck&) {}, [](const Absorbed&) {}, [](const Bumped&) {},
        [](const Exploded&) {}, [](const Blocked&) {}, [](const Triggered&) {}, [](const Said&) {});
}

}  // namespace sortie::grid
