#include "formats/grid/output.hpp"

#include <nlohmann/json.hpp>

#include "formats/grid/notation.hpp"

namespace sortie::formats {
namespace {

using namespace grid;

Json aim_json(const Scenario& scenario, const Aim& aim, int order) {
    Json json{{"ability", scenario.ability(aim.ability).id}, {"dir", keyword(aim.dir)}};
    if (aim.distance) json["distance"] = *aim.distance;
    if (order != 0) json["order"] = order;
    return json;
}

Json placement_json(const Scenario& scenario, const Piece& piece) {
    return {{"id", scenario.name_of(piece.id)},
            {"unit", scenario.unit(piece.unit).id},
            {"side", keyword(piece.side)},
            {"at", place_text(piece.at)},
            {"hp", piece.hp},
            {"max_hp", piece.max_hp}};
}

Json joined(Json first, const Json& second) {
    first.update(second);
    return first;
}

/// One overload for each event.
struct EventWriter {
    const Scenario& scenario;

    Json about(std::string_view type, PieceId id, const Json& details) const {
        return joined({{"type", type}, {"id", scenario.name_of(id)}}, details);
    }
    Json about(std::string_view type, PieceId id, Cell at,
               const Json& details = Json::object()) const {
        return joined(about(type, id, Json{{"at", place_text(at)}}), details);
    }
    Json travel(std::string_view type, PieceId id, Cell from, Cell to) const {
        return about(type, id, Json{{"from", place_text(from)}, {"to", place_text(to)}});
    }

    Json operator()(const Moved& e) const {
        Json json = travel("move", e.id, e.path.front(), e.path.back());
        for (const Cell cell : e.path) json["path"].push_back(place_text(cell));
        return json;
    }
    Json operator()(const Attacked& e) const {
        return joined(travel("attack", e.id, e.from, e.to), aim_json(scenario, e.aim, e.order));
    }
    Json operator()(const Fizzled& e) const {
        return about("fizzle", e.id, e.at, {{"order", e.order}});
    }
    Json operator()(const Damaged& e) const {
        return about("damage", e.id, e.at,
                     {{"amount", e.amount}, {"hp", e.hp}, {"cause", keyword(e.cause)}});
    }
    Json operator()(const Pushed& e) const { return travel("push", e.id, e.from, e.to); }
    Json operator()(const Bumped& e) const {
        const std::string_view into =
            e.blocker ? scenario.name_of(*e.blocker) : keyword(e.obstacle);
        return about("bump", e.id, e.at,
                     {{"dir", keyword(e.dir)}, {"into", into}, {"obstacle", keyword(e.obstacle)}});
    }
    Json operator()(const Fell& e) const { return about("fall", e.id, e.at); }
    Json operator()(const Died& e) const {
        return about("die", e.id, e.at, {{"cause", keyword(e.cause)}});
    }
    Json operator()(const Exploded& e) const {
        return about("explode", e.id, e.at, {{"amount", e.amount}});
    }
    Json operator()(const Announced& e) const {
        return about("intent", e.id, aim_json(scenario, e.aim, e.order));
    }
    Json operator()(const Arrived& e) const {
        return about("arrive", e.piece.id, placement_json(scenario, e.piece));
    }
    Json operator()(const Blocked& e) const {
        return about("block", e.id, e.at, {{"by", scenario.name_of(e.blocker)}});
    }
    Json operator()(const PhaseBegan& e) const {
        return {{"type", "phase"}, {"phase", keyword(e.phase)}};
    }
    Json operator()(const TurnBegan& e) const { return {{"type", "turn"}, {"turn", e.turn}}; }
    Json operator()(const Finished& e) const {
        return {{"type", "outcome"}, {"outcome", keyword(e.outcome)}};
    }
};

}  // namespace

Json state_json(const Scenario& scenario, const State& state) {
    Json json{{"turn", state.turn},
              {"outcome", keyword(state.outcome)},
              {"phase", keyword(state.phase)},
              {"map", map_rows(state.board)},
              {"pieces", Json::array()}};
    for (const Piece& piece : state.pieces) {
        json["pieces"].push_back(
            joined(placement_json(scenario, piece),
                   {{"moved", piece.moved},
                    {"acted", piece.acted},
                    {"intent", piece.has_intent() ? aim_json(scenario, piece.intent, piece.order)
                                                  : Json()}}));
    }
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        if (!state.awaited[i]) continue;
        json["reinforcements"].push_back(
            joined(placement_json(scenario, place(scenario, scenario.reinforcement_id(i))),
                   {{"turn", scenario.setup.reinforcements[i].turn}}));
    }
    return json;
}

Json event_json(const Scenario& scenario, const Event& event) {
    return std::visit(EventWriter{scenario}, event);
}

}  // namespace sortie::formats
