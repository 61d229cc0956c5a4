#include "rules/grid/event.hpp"

#include "core/overloaded.hpp"

namespace sortie::grid {

void play_event(const Scenario& scenario, State& scene, const Event& event) {
    visit_cases(
        event,
        [&](const Moved& moved) {
            scene.relocate(scene.get(moved.id), moved.path.back());
            scene.get(moved.id).moved = true;
        },
        [&](const Attacked& attack) {
            if (attack.order == 0) scene.get(attack.id).acted = true;
        },
        [&](const Damaged& damage) {
            scene.get(damage.id).hp = static_cast<std::int16_t>(damage.hp);
        },
        [&](const Pushed& push) { scene.relocate(scene.get(push.id), push.to); },
        [&](const Fell& fall) { scene.remove(scene.get(fall.id)); },
        [&](const Died& death) { scene.remove(scene.get(death.id)); },
        [&](const Announced& intent) {
            scene.get(intent.id).intent = intent.aim;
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
        [](const Bumped&) {}, [](const Exploded&) {}, [](const Blocked&) {});
}

}  // namespace sortie::grid
