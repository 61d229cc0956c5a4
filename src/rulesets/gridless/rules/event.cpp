#include "rulesets/gridless/rules/event.hpp"

#include "base/overloaded.hpp"

namespace sortie::gridless {

void play_event(const Scenario& scenario, State& scene, const Event& event) {
    const auto note_ap = [&](const auto& e) { set_ap(scenario, scene, e.id, e.ap); };
    visit_cases(
        event, ScenePlayer<Scenario, State>{scenario, scene},
        [&](const Moved& moved) {
            scene.get(moved.id).at = moved.to;
            note_ap(moved);
        },
        [&](const Shot& shot) { note_ap(shot); },
        [&](const Attacked& attack) {
            if (attack.order > 0) scene.get(attack.id).intent = {};
            note_ap(attack);
        },
        [&](const Announced& announced) {
            scene.get(announced.id).intent = announced.intent;
            note_ap(announced);
        },
        [&](const Fizzled& fizzle) { scene.get(fizzle.id).intent = {}; },
        [&](const TileCleared& tile) { scene.cleared.set(tile.shape); },
        [&](const Pushed& push) { scene.get(push.id).at = push.to; },
        [&](const Fell& fall) { scene.pieces.erase(&scene.get(fall.id)); },
        [&](const PhaseBegan& began) {
            scene.phase = began.side;
            scene.hot_seat = began.hot_seat;
        },
        [&](const Refilled& refill) { note_ap(refill); },
        [&](const Scored& scored) { scene.score = scored.score; },
        [&](const TurnBegan& began) {
            scene.turn = began.turn;
            for (Piece& piece : scene.pieces) piece.begin_round();
        },
        [](const Covered&) {}, [](const Bumped&) {}, [](const Exploded&) {});
}

}  // namespace sortie::gridless
