#include "rulesets/gridless/rules/event.hpp"

#include "base/overloaded.hpp"

namespace sortie::gridless {

void play_event(const Scenario& scenario, State& scene, const Event& event) {
    const auto note_ap = [&](const auto& e) { set_ap(scenario, scene, e.id, e.ap); };
    visit_cases(
        event,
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
        [&](const Damaged& hit) { scene.get(hit.id).hp = static_cast<std::int16_t>(hit.hp); },
        [&](const Pushed& push) { scene.get(push.id).at = push.to; },
        [&](const Died& death) { scene.pieces.erase(&scene.get(death.id)); },
        [&](const Fell& fall) { scene.pieces.erase(&scene.get(fall.id)); },
        [&](const PhaseBegan& began) {
            scene.phase = began.side;
            scene.hot_seat = began.hot_seat;
        },
        [&](const Refilled& refill) { note_ap(refill); },
        [&](const Scored& scored) { scene.score = scored.score; },
        [&](const TurnBegan& began) { scene.turn = began.turn; },
        [&](const Finished& finish) { scene.outcome = finish.outcome; }, [](const Covered&) {},
        [](const Bumped&) {}, [](const Exploded&) {});
}

}  // namespace sortie::gridless
