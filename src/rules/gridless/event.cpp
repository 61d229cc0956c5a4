#include "rules/gridless/event.hpp"

#include "core/overloaded.hpp"

namespace sortie::gridless {

void play_event(const Scenario& /*scenario*/, State& scene, const Event& event) {
    const auto set_ap = [&](PieceId id, int ap) {
        scene.get(id).ap = static_cast<std::uint8_t>(ap);
    };
    visit_cases(
        event,
        [&](const Moved& moved) {
            scene.get(moved.id).at = moved.to;
            set_ap(moved.id, moved.ap);
        },
        [&](const Shot& shot) { set_ap(shot.id, shot.ap); },
        [&](const Damaged& hit) { scene.get(hit.id).hp = static_cast<std::int16_t>(hit.hp); },
        [&](const Died& death) { scene.pieces.erase(&scene.get(death.id)); },
        [&](const PhaseBegan& began) { scene.phase = began.side; },
        [&](const Refilled& refill) { set_ap(refill.id, refill.ap); },
        [&](const Scored& scored) { scene.score = scored.score; },
        [&](const TurnBegan& began) { scene.turn = began.turn; },
        [&](const Finished& finish) { scene.outcome = finish.outcome; });
}

}  // namespace sortie::gridless
