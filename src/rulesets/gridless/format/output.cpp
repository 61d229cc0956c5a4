#include "rulesets/gridless/format/output.hpp"

#include "engine/event_writer.hpp"
#include "mechanics/format/piece_state.hpp"
#include "rulesets/gridless/format/lengths.hpp"
#include "rulesets/gridless/format/terrain_schema.hpp"
#include "schema/codecs.hpp"

namespace sortie::gridless {
namespace {

Json score_json(Score score) { return {{"blue", score.blue}, {"red", score.red}}; }

Json intent_json(const Scenario& scenario, const Intent& intent) {
    if (intent.order == 0) return nullptr;
    return {{"ability", scenario.ability(intent.ability).id},
            {"dir", place_json(intent.direction)},
            {"distance", millionths_json(intent.distance)},
            {"order", intent.order}};
}

/// What only the optional rules have is left out without them.
Json piece_json(const Scenario& scenario, const Piece& piece, bool has_options = true) {
    const Unit& unit = scenario.unit(piece.unit);
    Json json{{"id", scenario.name_of(piece.id)},
              {"unit", unit.id},
              {"side", keyword(piece.side)},
              {"at", place_json(piece.at)},
              {"hp", piece.hp},
              {"max_hp", piece.max_hp},
              {"ap", piece.ap}};
    if (!has_options) return json;
    json["radius"] = millionths_json(unit.radius);
    json["intent"] = intent_json(scenario, piece.intent);
    write_statuses(json, scenario.content, piece);
    write_waits(json, scenario, piece);
    return json;
}

struct ArenaEventWriter : EventWriter<Scenario> {
    using EventWriter::operator();
    Json operator()(const Moved& e) const {
        Json json = travel("move", e, {{"ap", e.ap}});
        for (const Point point : e.path) json["path"].push_back(place_json(point));
        return joined(json,
                      {{"length", millionths_json(e.length)}, {"cost", millionths_json(e.cost)}});
    }
    Json operator()(const Shot& e) const {
        return travel("shoot", e, {{"target", scenario.name_of(e.target)}, {"ap", e.ap}});
    }
    Json operator()(const Attacked& e) const {
        return travel("attack", e,
                      {{"ability", scenario.ability(e.ability).id},
                       {"ap", e.ap},
                       {"order", e.order > 0 ? Json(e.order) : Json()}});
    }
    Json operator()(const Announced& e) const {
        return about("intent", e.id, joined(intent_json(scenario, e.intent), {{"ap", e.ap}}));
    }
    Json operator()(const Fizzled& e) const {
        return located("fizzle", e, {{"order", e.order}, {"reason", keyword(e.reason)}});
    }
    Json operator()(const Altered& e) const {
        return about(keyword(e.change), e.piece.id, piece_json(scenario, e.piece));
    }
    Json operator()(const Summoned& e) const {
        return joined(about("summon", e.piece.id, piece_json(scenario, e.piece)),
                      {{"by", scenario.name_of(e.by)}});
    }
    Json operator()(const TileCleared& e) const { return {{"type", "clear"}, {"shape", e.shape}}; }
    Json operator()(const Covered& e) const { return located("cover", e, {{"amount", e.amount}}); }
    Json operator()(const Pushed& e) const { return travel("push", e); }
    Json operator()(const Bumped& e) const {
        return located("bump", e,
                       {{"dir", place_json(e.direction)},
                        {"into", e.into ? Json(scenario.name_of(*e.into)) : Json()}});
    }
    Json operator()(const Fell& e) const {
        return located("fall", e, {{"dir", place_json(e.direction)}});
    }
    Json operator()(const Exploded& e) const {
        return located("explode", e, {{"blast", millionths_json(e.blast)}});
    }
    Json operator()(const Refilled& e) const { return about("refill", e.id, {{"ap", e.ap}}); }
    Json operator()(const Scored& e) const {
        return {{"type", "score"},
                {"objective", scenario.objective(e.objective).id},
                {"status", keyword(e.status)},
                {"score", score_json(e.score)}};
    }
    Json operator()(const PhaseBegan& e) const {
        Json json{{"type", "phase"}, {"phase", keyword(e.side)}};
        if (e.hot_seat) json["hot_seat"] = true;
        return json;
    }
};

}  // namespace

Json state_json(const Scenario& scenario, const State& state) {
    Json json{{"turn", state.turn},
              {"outcome", keyword(state.outcome)},
              {"phase", keyword(state.phase)},
              {"score", score_json(state.score)},
              {"arena", place_json(scenario.setup.arena)},
              {"objectives", Json::array()},
              {"pieces", Json::array()}};
    const bool has_options = !scenario.has_core_rules_only();
    for (const Objective& objective : scenario.setup.objectives) {
        json["objectives"].push_back({{"id", objective.id},
                                      {"status", keyword(status_of(state, objective))},
                                      {"at", place_json(objective.at)},
                                      {"radius", millionths_json(objective.radius)}});
    }
    for (const Piece& piece : state.pieces) {
        json["pieces"].push_back(piece_json(scenario, piece, has_options));
        if (scenario.setup.pool.of(piece.side) > 0)
            json["pool"][std::string(keyword(piece.side))] = piece.ap;
    }
    if (!has_options) return json;
    json["hot_seat"] = state.hot_seat;
    json["terrain"] = scenario.setup.terrain.empty()
                          ? Json::array()
                          : terrain_list(scenario.content).write(scenario.setup.terrain);
    for (std::size_t i = 0; i < scenario.setup.terrain.size(); ++i) {
        if (state.cleared[i]) json["cleared"].push_back(i);
    }
    if (state.summoned > 0) json["summoned"] = state.summoned;
    write_counters(json, scenario, state);
    if (!scenario.setup.win.empty()) json["win"] = scenario.setup.win.text;
    if (!scenario.setup.lose.empty()) json["lose"] = scenario.setup.lose.text;
    return json;
}

Json event_json(const Scenario& scenario, const Event& event) {
    return std::visit(ArenaEventWriter{{scenario}}, event);
}

}  // namespace sortie::gridless
