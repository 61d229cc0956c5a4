#include "formats/gridless/output.hpp"

#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "formats/gridless/lengths.hpp"
#include "formats/gridless/terrain_schema.hpp"

namespace sortie::formats {
namespace {

using namespace gridless;

Json score_json(Score score) { return {{"blue", score.blue}, {"red", score.red}}; }

Json intent_json(const Scenario& scenario, const Intent& intent) {
    if (intent.order == 0) return nullptr;
    return {{"ability", scenario.ability(intent.ability).id},
            {"dir", point_json(intent.direction)},
            {"distance", length_json(intent.distance)},
            {"order", intent.order}};
}

/// What only the optional rules put in a state.
void add_options(const Scenario& scenario, const State& state, Json& json) {
    json["hot_seat"] = state.hot_seat;
    json["terrain"] = terrain_list().write(scenario.setup.terrain);
    if (json["terrain"].is_null()) json["terrain"] = Json::array();
    for (std::size_t i = 0; i < state.pieces.size(); ++i) {
        const Piece& piece = state.pieces[i];
        json["pieces"][i]["radius"] = length_json(scenario.unit(piece.unit).radius);
        json["pieces"][i]["intent"] = intent_json(scenario, piece.intent);
        if (scenario.setup.pool.of(piece.side) > 0)
            json["pool"][std::string(keyword(piece.side))] = piece.ap;
    }
}

Json way_json(const Scenario& scenario, const Moved& move) {
    Json json{{"from", point_json(move.from)}, {"to", point_json(move.to)}, {"ap", move.ap}};
    if (scenario.is_plain() && move.path.size() <= 2) return json;
    for (const Point point : move.path) json["path"].push_back(point_json(point));
    json["length"] = length_json(move.length);
    json["cost"] = length_json(move.cost);
    return json;
}

}  // namespace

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
    if (!scenario.is_plain()) add_options(scenario, state, json);
    return json;
}

Json event_json(const Scenario& scenario, const Event& event) {
    const auto about = [&](std::string_view type, PieceId id, const Json& details) {
        Json json{{"type", type}, {"id", scenario.name_of(id)}};
        json.update(details);
        return json;
    };
    return visit_cases(
        event, [&](const Moved& e) { return about("move", e.id, way_json(scenario, e)); },
        [&](const Attacked& e) {
            return about("attack", e.id,
                         {{"ability", scenario.ability(e.ability).id},
                          {"from", point_json(e.from)},
                          {"to", point_json(e.to)},
                          {"ap", e.ap},
                          {"order", e.order > 0 ? Json(e.order) : Json()}});
        },
        [&](const Announced& e) {
            Json json = about("intent", e.id, intent_json(scenario, e.intent));
            json["ap"] = e.ap;
            return json;
        },
        [&](const Covered& e) {
            return about("cover", e.id, {{"at", point_json(e.at)}, {"amount", e.amount}});
        },
        [&](const Pushed& e) {
            return about("push", e.id, {{"from", point_json(e.from)}, {"to", point_json(e.to)}});
        },
        [&](const Bumped& e) {
            return about("bump", e.id,
                         {{"at", point_json(e.at)},
                          {"dir", point_json(e.direction)},
                          {"into", e.into ? Json(scenario.name_of(*e.into)) : Json()}});
        },
        [&](const Fell& e) {
            return about("fall", e.id,
                         {{"at", point_json(e.at)}, {"dir", point_json(e.direction)}});
        },
        [&](const Exploded& e) {
            return about("explode", e.id,
                         {{"at", point_json(e.at)}, {"blast", length_json(e.blast)}});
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
                          {"cause", keyword(e.cause)}});
        },
        [&](const Died& e) {
            return about("die", e.id, {{"at", point_json(e.at)}, {"cause", keyword(e.cause)}});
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
            Json json{{"type", "phase"}, {"phase", keyword(e.side)}};
            if (e.hot_seat) json["hot_seat"] = true;
            return json;
        },
        [](const TurnBegan& e) {
            return Json{{"type", "turn"}, {"turn", e.turn}};
        },
        [](const Finished& e) {
            return Json{{"type", "outcome"}, {"outcome", keyword(e.outcome)}};
        });
}

}  // namespace sortie::formats
