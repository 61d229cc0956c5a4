#include "rulesets/grid/format/output.hpp"

#include "engine/event_writer.hpp"
#include "mechanics/format/piece_state.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {
namespace {

Json aim_json(const Scenario& scenario, const Aim& aim, int order) {
    Json json{{"ability", scenario.ability(aim.ability).id}, {"dir", keyword(aim.dir)}};
    if (aim.distance) json["distance"] = *aim.distance;
    if (aim.aside != 0) json["aside"] = aim.aside;
    if (order != 0) json["order"] = order;
    return json;
}

/// What only some pieces have is left out for the others.
Json placement_json(const Scenario& scenario, const Piece& piece) {
    Json json{{"id", scenario.name_of(piece.id)},
              {"unit", scenario.unit(piece.unit).id},
              {"side", keyword(piece.side)},
              {"at", place_text(piece.at)},
              {"hp", piece.hp},
              {"max_hp", piece.max_hp}};
    if (piece.size > 1) json["size"] = piece.size;
    write_statuses(json, scenario.content, piece);
    if (const int web = web_on(scenario.content, piece); web != 0) json["webbed_by"] = web;
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        if (scenario.ability(id).uses > 0)
            json["uses"][scenario.ability(id).id] = uses_left(scenario, piece, id);
    }
    if (piece.has_extra_move) json["extra_move"] = true;
    write_waits(json, scenario, piece);
    if (scenario.is_target(piece.id)) json["target"] = true;
    if (piece.kept) json["keep"] = true;
    return json;
}

Json piece_json(const Scenario& scenario, const Piece& piece) {
    return joined(
        placement_json(scenario, piece),
        {{"moved", bool{piece.moved}},
         {"acted", bool{piece.acted}},
         {"intent",
          piece.has_intent() ? aim_json(scenario, piece.intent.aim(), piece.order) : Json()}});
}

void add_goals(Json& json, const Scenario& scenario, const State& state) {
    const Setup& setup = scenario.setup;
    if (setup.mission != Mission::protect) json["mission"] = keyword(setup.mission);
    if (!setup.win.empty()) json["win"] = setup.win.text;
    if (!setup.lose.empty()) json["lose"] = setup.lose.text;
    if (!setup.zone.empty()) json["zone"] = cell_names(setup.zone);
    if (setup.mission == Mission::escort) json["heading"] = keyword(setup.heading);
    if (state.phase == Phase::deploy) json["deploy"] = cell_names(setup.deploy);
    for (const Bonus& bonus : setup.bonuses) {
        json["bonuses"].push_back(bonus_json(bonus));
        json["bonuses"].back()["progress"] = keyword(progress_of(scenario, state, bonus));
    }
}

struct GridEventWriter : EventWriter<Scenario> {
    using EventWriter::operator();
    Json operator()(const Moved& e) const {
        Json json =
            about("move", e.id,
                  {{"from", place_json(e.path.front())}, {"to", place_json(e.path.back())}});
        for (const Cell cell : e.path) json["path"].push_back(place_text(cell));
        return json;
    }
    Json operator()(const Attacked& e) const {
        return travel("attack", e, aim_json(scenario, e.aim, e.order));
    }
    Json operator()(const Fizzled& e) const {
        return located("fizzle", e, {{"order", e.order}, {"reason", keyword(e.reason)}});
    }
    Json operator()(const Spent& e) const {
        return about("spend", e.id,
                     Json{{"ability", scenario.ability(e.ability).id}, {"left", e.left}});
    }
    Json operator()(const HazardStruck& e) const {
        return {{"type", "hazard"},
                {"kind", keyword(e.kind)},
                {"cells", cell_names(e.cells)},
                {"order", e.order}};
    }
    Json operator()(const Absorbed& e) const {
        Json json = EventWriter::operator()(e);
        if (e.by == standard::frozen) json["by"] = "ice";
        return json;
    }
    Json operator()(const StatusChanged& e) const {
        Json json = EventWriter::operator()(e);
        if (e.status == standard::webbed && e.stacks != 0) json["webbed_by"] = e.stacks;
        return json;
    }
    Json operator()(const TileChanged& e) const {
        Json json{{"type", "tile"},
                  {"at", place_text(e.at)},
                  {"terrain", keyword(e.now.terrain)},
                  {"fire", e.now.fire},
                  {"smoke", e.now.smoke}};
        if (e.now.kind != TileId::none) json["tile"] = scenario.content[e.now.kind].id;
        return json;
    }
    Json operator()(const Altered& e) const {
        return about(keyword(e.change), e.piece.id, piece_json(scenario, e.piece));
    }
    Json operator()(const Displaced& e) const { return travel(keyword(e.manner), e); }
    Json operator()(const Swapped& e) const {
        return travel("swap", e, {{"with", scenario.name_of(e.other)}});
    }
    Json operator()(const Summoned& e) const {
        return joined(about("summon", e.piece.id, placement_json(scenario, e.piece)),
                      {{"by", scenario.name_of(e.by)}});
    }
    Json operator()(const Thwarted& e) const { return located("thwart", e); }
    Json operator()(const Bumped& e) const {
        const std::string into =
            e.blocker ? scenario.name_of(*e.blocker) : std::string(keyword(e.obstacle));
        return located(
            "bump", e,
            {{"dir", keyword(e.dir)}, {"into", into}, {"obstacle", keyword(e.obstacle)}});
    }
    Json operator()(const Fell& e) const { return located("fall", e); }
    Json operator()(const Exploded& e) const {
        return located("explode", e, {{"amount", e.amount}});
    }
    Json operator()(const Announced& e) const {
        return about("intent", e.id, aim_json(scenario, e.aim, e.order));
    }
    Json operator()(const Arrived& e) const {
        return about("arrive", e.piece.id, placement_json(scenario, e.piece));
    }
    Json operator()(const Blocked& e) const {
        return located("block", e, {{"by", scenario.name_of(e.blocker)}});
    }
    Json operator()(const PhaseBegan& e) const {
        return {{"type", "phase"}, {"phase", keyword(e.phase)}};
    }
};

}  // namespace

Json state_json(const Scenario& scenario, const State& state) {
    Json json{{"turn", state.turn},
              {"outcome", keyword(state.outcome)},
              {"phase", keyword(state.phase)},
              {"map", map_rows(state.board, scenario.content.tiles)},
              {"pieces", Json::array()}};
    for (const Piece& piece : state.pieces) json["pieces"].push_back(piece_json(scenario, piece));
    write_counters(json, scenario, state);
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        if (!state.awaited[i]) continue;
        json["reinforcements"].push_back(
            joined(placement_json(scenario, place(scenario, scenario.reinforcement_id(i))),
                   {{"turn", scenario.setup.reinforcements[i].turn}}));
    }
    if (!state.board.fire.empty()) json["fire"] = cell_names(state.board.fire);
    if (!state.board.smoke.empty()) json["smoke"] = cell_names(state.board.smoke);
    if (state.summoned > 0) json["summoned"] = state.summoned;
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
        json["hazards"].push_back({{"kind", keyword(hazard.kind)},
                                   {"cells", cell_names(hazard.cells)},
                                   {"damage", hazard.damage},
                                   {"order", order}});
    });
    add_goals(json, scenario, state);
    return json;
}

Json place_json(Cell cell) { return place_text(cell); }

Json bonus_json(const Bonus& bonus) {
    Json json{{"goal", keyword(bonus.goal)}, {"scrap", bonus.scrap}};
    if (bonus.goal == BonusGoal::kills || bonus.goal == BonusGoal::swift)
        json["count"] = bonus.count;
    if (bonus.goal == BonusGoal::condition) json["if"] = bonus.condition.text;
    return json;
}

Json event_json(const Scenario& scenario, const Event& event) {
    return std::visit(GridEventWriter{{scenario}}, event);
}

}  // namespace sortie::grid
