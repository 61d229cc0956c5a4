#include "apps/python/spaces.hpp"
#include "base/overloaded.hpp"

namespace sortie::python {

std::vector<gridless::Action> ArenaSpace::list(const gridless::Scenario& scenario,
                                               const gridless::State& state,
                                               std::vector<std::size_t>& numbers) {
    std::vector<gridless::Action> sample = legal_actions(scenario, state);
    if (!sample.empty()) std::rotate(sample.begin(), sample.end() - 1, sample.end());
    // Thinned evenly, so that every piece keeps some of its actions.
    const std::size_t kept = std::min(sample.size(), most_actions);
    listed_.clear();
    for (std::size_t i = 0; i < kept; ++i) {
        numbers.push_back(i);
        listed_.push_back(sample[i * sample.size() / kept]);
    }
    return listed_;
}

void ArenaSpace::observe(const gridless::Scenario& scenario, const gridless::State& state,
                         Planes& planes) const {
    const gridless::Length side = std::max(scenario.setup.arena.x, scenario.setup.arena.y);
    const auto scaled = [&](gridless::Length length) { return length * 10'000 / side; };
    const auto places = [&](std::string_view name, const auto& items, const auto& point_of) {
        planes.next(name, "_x").list(items, [&](const auto& item) {
            return scaled(point_of(item).x);
        });
        planes.next(name, "_y").list(items, [&](const auto& item) {
            return scaled(point_of(item).y);
        });
    };
    const auto centre = [](const auto& item) { return item.at; };

    using Piece = const gridless::Piece&;
    places("piece", state.pieces, centre);
    planes.next("side").list(state.pieces,
                             [](Piece piece) { return static_cast<int>(piece.side) + 1; });
    planes.next("unit").list(state.pieces, [](Piece piece) { return piece.unit.index() + 1; });
    planes.next("hp").list(state.pieces, [](Piece piece) { return piece.hp; });
    planes.next("ap").list(state.pieces, [](Piece piece) { return piece.ap; });
    planes.next("order").list(state.pieces, [](Piece piece) { return piece.intent.order; });
    for (std::size_t i = 0; i < scenario.content.statuses.size(); ++i) {
        planes.next("status:", scenario.content.statuses[i].id)
            .list(state.pieces,
                  [&](Piece piece) { return stacks_of(scenario.content, piece, StatusId(i)); });
    }
    places("objective", scenario.setup.objectives, centre);
    planes.next("objective_radius")
        .list(scenario.setup.objectives,
              [&](const gridless::Objective& objective) { return scaled(objective.radius); });
    planes.next("score").list(std::array{state.score.blue, state.score.red});
    planes.next("turns_left").fill(scenario.setup.turns - state.turn);

    using Action = const gridless::Action&;
    const auto point_of = [&](const gridless::Aim& aim) {
        return visit_cases(
            aim, [&](PieceId id) { return state.get(id).at; },
            [](gridless::Point point) { return point; });
    };
    places("action", listed_, [&](Action action) {
        return visit_cases(
            action, [](const gridless::Move& move) { return move.to; },
            [&](const gridless::Shoot& shot) { return point_of(shot.target); },
            [](gridless::End) { return gridless::Point(); },
            [&](const gridless::Attack& attack) { return point_of(attack.aim); });
    });
    planes.next("action_piece").list(listed_, [&](Action action) {
        const auto actor = actor_of(action);
        return actor ? &state.get(*actor) - state.pieces.begin() + 1 : 0;
    });
    planes.next("action_kind").list(listed_, [](Action action) -> std::size_t {
        if (const auto* attack = std::get_if<gridless::Attack>(&action))
            return 3 + attack->ability.index();
        return actor_of(action) ? 1 + action.index() : 0;
    });
}

}  // namespace sortie::python
