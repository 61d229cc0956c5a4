#include "formats/gridless/output.hpp"

#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"

namespace sortie::formats {
namespace {

using namespace gridless;

Json score_json(Score score) { return {{"blue", score.blue}, {"red", score.red}}; }

}  // namespace

Json length_json(Length length) {
    if (length % metre == 0) return length / metre;
    return static_cast<double>(length) / static_cast<double>(metre);
}

Json point_json(Point point) { return Json::array({length_json(point.x), length_json(point.y)}); }

Json state_json(const Scenario& scenario, const State& state) {
    Json json{{"turn", state.turn},
              {"outcome", keyword(state.outcome)},
              {"phase", keyword(state.phase)},
              {"score", score_json(state.score)},
              {"arena", point_json(scenario.setup.arena)},
              {"objectives", Json::array()},
              {"pieces", Json::array()}};
    for (const Objective& objective : scenario.setup.objectives) {
        json["objectives"].push_back({{"id", objective.id},
                                      {"status", keyword(status_of(state, objective))},
                                      {"at", point_json(objective.at)},
                                      {"radius", length_json(objective.radius)}});
    }
    for (const Piece& piece : state.pieces) {
        const Unit& unit = scenario.unit(piece.unit);
        json["pieces"].push_back({{"id", scenario.name_of(piece.id)},
                                  {"unit", unit.id},
                                  {"side", keyword(piece.side)},
                                  {"at", point_json(piece.at)},
                                  {"hp", piece.hp},
                                  {"max_hp", unit.hp},
                                  {"ap", piece.ap}});
    }
    return json;
}

Json event_json(const Scenario& scenario, const Event& event) {
    const auto about = [&](std::string_view type, PieceId id, const Json& details) {
        Json json{{"type", type}, {"id", scenario.name_of(id)}};
        json.update(details);
        return json;
    };
    return visit_cases(
        event,
        [&](const Moved& e) {
            return about("move", e.id,
                         {{"from", point_json(e.from)}, {"to", point_json(e.to)}, {"ap", e.ap}});
        },
        [&](const Shot& e) {
            return about("shoot", e.id,
                         {{"target", scenario.name_of(e.target)},
                          {"from", point_json(e.from)},
                          {"to", point_json(e.to)},
                          {"ap", e.ap}});
        },
        [&](const Damaged& e) {
            return about("damage", e.id,
                         {{"at", point_json(e.at)},
                          {"amount", e.amount},
                          {"hp", e.hp},
                          {"cause", "attack"}});
        },
        [&](const Died& e) {
            return about("die", e.id, {{"at", point_json(e.at)}, {"cause", "attack"}});
        },
        [&](const Refilled& e) {
            return about("refill", e.id, {{"ap", e.ap}});
        },
        [&](const Scored& e) {
            return Json{{"type", "score"},
                        {"objective", scenario.objective(e.objective).id},
                        {"status", keyword(e.status)},
                        {"score", score_json(e.score)}};
        },
        [](const PhaseBegan& e) {
            return Json{{"type", "phase"}, {"phase", keyword(e.side)}};
        },
        [](const TurnBegan& e) {
            return Json{{"type", "turn"}, {"turn", e.turn}};
        },
        [](const Finished& e) {
            return Json{{"type", "outcome"}, {"outcome", keyword(e.outcome)}};
        });
}

}  // namespace sortie::formats
