#include "rulesets/grid/rules/event.hpp"

#include "base/overloaded.hpp"

namespace sortie::grid {

void play_event(const Scenario& scenario, State& scene, const Event& event) {
    visit_cases(
        event, ScenePlayer<Scenario, State>{scenario, scene},
        [&](const Moved& moved) {
            scene.relocate(scene.get(moved.id), moved.path.back());
            scene.get(moved.id).moved = scene.phase != Phase::deploy;
            scene.get(moved.id).has_extra_move = false;
        },
        [&](const Attacked& attack) {
            if (attack.order == 0) scene.get(attack.id).acted = true;
        },
        [&](const Spent& use) {
            set_uses_left(scenario, scene.get(use.id), use.ability, use.left);
        },
        [&](const TileChanged& change) { scene.board.set_tile(change.at, change.now); },
        [&](const Displaced& shift) { scene.relocate(scene.get(shift.id), shift.to); },
        [&](const Swapped& swap) { State::exchange(scene.get(swap.id), scene.get(swap.other)); },
        [&](const Thwarted& loss) { scene.awaited.reset(scenario.reinforcement_index(loss.id)); },
        [&](const Fell& fall) { scene.remove(scene.get(fall.id)); },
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
            for (Piece& each : scene.pieces) each.clear_turn(scenario.content);
        },
        [&](const TurnBegan& began) {
            scene.turn = began.turn;
            scene.phase = Phase::squad;
            for (Piece& each : scene.pieces) each.moved = false;
        },
        [](const Fizzled&) {}, [](const HazardStruck&) {}, [](const Bumped&) {},
        [](const Exploded&) {}, [](const Blocked&) {});
}

}  // namespace sortie::grid
