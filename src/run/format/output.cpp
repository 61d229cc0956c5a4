#include "run/format/output.hpp"

#include <fmt/format.h>

#include "rulesets/grid/format/output.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "run/format/notation.hpp"
#include "run/format/schema.hpp"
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

std::string joined(std::vector<std::string> parts) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string change(int amount, std::string_view what) {
    return amount == 0 ? "" : fmt::format("{:+} {}", amount, what);
}

}  // namespace

Json run_json(const World& world, const Journey& journey) {
    Json json = write_fields(journey_fields(world), journey);
    json.erase("maps");
    json["region"] = world.campaign.regions[journey.region].id;
    const Stop* here = journey.here();
    json["at"] = here != nullptr ? Json(stop_name(here->row, here->lane)) : Json();
    for (const Stop& stop : journey.map()) json["stops"].push_back(stop_json(world, journey, stop));
    json["stock"] = Json::array();
    for (const WareId ware : journey.stock)
        json["stock"].push_back(
            {{"ware", world[ware].id}, {"price", price_of(world, journey, ware)}});
    json["choices"] = Json::array();
    for (const Choice& choice : choices_of(world, journey)) {
        json["choices"].push_back({{"text", choice.text},
                                   {"scrap", choice.scrap},
                                   {"cargo", choice.cargo},
                                   {"salvage", choice.salvage}});
    }
    return json;
}

std::uint64_t hash(const World& world, const Journey& journey) {
    Hasher hasher;
    hasher.text("run", json_text(write_fields(journey_fields(world), journey)));
    return hasher.digest();
}

std::string summary(const World& world, WareId id) {
    const Ware& ware = world[id];
    if (ware.ability) return summary(world.content, world[*ware.ability]);
    return joined(
        {change(ware.hp, "HP"), change(ware.move, "move"), change(ware.armour, "armour")});
}

std::string summary(const World& world, const Stop& stop, const Choice& choice) {
    return joined({change(choice.scrap, "scrap"), change(choice.cargo, "cargo HP"),
                   choice.salvage && stop.prize ? "salvage: " + world.title_of(*stop.prize) : ""});
}

std::string summary(const Payout& payout) {
    std::string text = fmt::format("{} scrap", payout.total());
    if (payout.bonuses == 0 && payout.wrecks == 0) return text;
    return fmt::format("{}: {} pay, {}", text, payout.pay,
                       joined({change(payout.bonuses, "in bonuses"),
                               change(-payout.wrecks, "to rebuild the squad")}));
}

std::string summary(const World& world, StopKind kind) {
    const RunOptions& terms = world.terms();
    if (kind == StopKind::shop)
        return fmt::format("abilities, upgrades, and cargo repairs at {} scrap for 1 HP",
                           terms.repair_price);
    if (kind == StopKind::repair)
        return fmt::format("{} cargo HP back, or {} scrap", terms.mend, terms.strip);
    return "a choice, and no fighting";
}

std::string title_of(const World& world, const Stop& stop) {
    if (stop.layout) return world[*stop.layout].title();
    if (stop.event) return world[*stop.event].title();
    return stop.kind == StopKind::shop ? "Trading post" : "Repair stop";
}

std::vector<std::pair<std::string_view, int>> figures_of(const Statistics& statistics) {
    return {{"Battles won", statistics.battles},     {"Turns", statistics.turns},
            {"Enemies destroyed", statistics.kills}, {"Bonuses met", statistics.bonuses},
            {"Scrap earned", statistics.scrap},      {"Cargo HP lost", statistics.cargo_lost},
            {"Vehicles wrecked", statistics.wrecks}};
}

}  // namespace sortie::run
