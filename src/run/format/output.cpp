#include "run/format/output.hpp"

#include "rulesets/grid/format/output.hpp"
#include "run/format/notation.hpp"
#include "run/format/schema.hpp"
#include "run/format/summaries.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::run {
namespace {

Json stop_json(const World& world, const Journey& journey, const Stop& stop) {
    Json json{{"id", stop_name(stop.row, stop.lane)},
              {"kind", keyword(stop.kind)},
              {"exits", Json::array()},
              {"visited", stop.visited},
              {"open", journey.stage == Stage::map && journey.can_reach(stop)}};
    for (const int lane : stop.exits) json["exits"].push_back(stop_name(stop.row + 1, lane));
    if (stop.event) json["event"] = world[*stop.event].id;
    if (stop.prize) json["prize"] = world[*stop.prize].id;
    if (!stop.layout) return json;
    const Layout& layout = world[*stop.layout];
    json.update({{"layout", layout.id},
                 {"mission", keyword(layout.mission)},
                 {"pay", stop.pay},
                 {"bonuses", Json::array()}});
    for (const grid::Bonus& bonus : layout.bonuses) json["bonuses"].push_back(bonus_json(bonus));
    return json;
}

}  // namespace

Json run_json(const World& world, const Journey& journey) {
    Json json = write_fields(journey_fields(world), journey);
    json.erase("maps");
    json["region"] = world.campaign.regions[journey.region].id;
    const Stop* here = journey.here();
    json["at"] = here != nullptr ? Json(stop_name(here->row, here->lane)) : Json();
    for (const Stop& stop : journey.map())
        json["stops"].push_back(stop_json(world, journey, as_offered(world, journey, stop)));
    json["stock"] = Json::array();
    for (const WareId ware : journey.stock)
        json["stock"].push_back(
            {{"ware", world[ware].id}, {"price", price_of(world, journey, ware)}});
    if (const auto event = open_event(world, journey)) json["event"] = world[*event].id;
    json["choices"] = Json::array();
    for (const Choice& choice : choices_of(world, journey)) {
        json["choices"].push_back(
            {{"text", choice.text},
             {"scrap", choice.scrap},
             {"cargo", choice.cargo},
             {"salvage", choice.salvage},
             {"summary", summary(world, journey, Choose{json["choices"].size()})}});
    }
    return json;
}

std::uint64_t hash(const World& world, const Journey& journey) {
    Hasher hasher;
    hasher.text("run", json_text(write_fields(journey_fields(world), journey)));
    return hasher.digest();
}

}  // namespace sortie::run
