#include "run/format/picture.hpp"

#include <fmt/format.h>

#include "base/columns.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "run/format/notation.hpp"
#include "run/format/output.hpp"
#include "run/rules/rules.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

std::string table(std::vector<Row> rows) {
    for (Row& row : rows) {
        for (std::string& cell : row) cell = printable(cell);
    }
    return align_columns(rows);
}

std::string convoy(const World& world, const Journey& journey) {
    std::vector<Row> rows;
    for (const Vehicle& vehicle : journey.vehicles) {
        const grid::Unit unit = fitted_unit(world, vehicle);
        std::vector<std::string_view> abilities;
        abilities.reserve(unit.abilities.size());
        for (const AbilityId ability : unit.abilities) abilities.push_back(world[ability].id);
        rows.push_back(
            {unit.id, summary(world.content, unit), fmt::format("{}", fmt::join(abilities, ", "))});
    }
    return fmt::format("Scrap {}. Cargo {} of {} HP ({}).\n{}", journey.scrap, journey.cargo_hp(),
                       full_cargo_hp(world), fmt::join(journey.cargo, " + "), table(rows));
}

std::string rewards(const World& world, const Stop& stop) {
    if (!stop.layout) return summary(world, stop.kind);
    const Layout& layout = world[*stop.layout];
    std::string text = fmt::format("{}; {} scrap", keyword(layout.mission), stop.pay);
    for (const grid::Bonus& bonus : layout.bonuses)
        text += fmt::format(", +{} to {}", bonus.scrap, summary(world.content, layout, bonus));
    return stop.prize ? text + "; prize: " + world.title_of(*stop.prize) : text;
}

std::string shop_text(const World& world, const Journey& journey) {
    std::vector<Row> rows;
    for (const WareId ware : journey.stock) {
        std::vector<std::string_view> takers;
        for (const Vehicle& vehicle : journey.vehicles) {
            if (suits(world, ware, vehicle)) takers.push_back(world[vehicle.unit].id);
        }
        rows.push_back({world[ware].id, fmt::format("{} scrap", price_of(world, journey, ware)),
                        fmt::format("for {}", fmt::join(takers, ", ")), summary(world, ware)});
    }
    if (journey.stage == Stage::salvage)
        return "Salvage. Type buy WARE VEHICLE, or leave.\n" + table(rows);
    return fmt::format(
        "Trading post. Type buy WARE VEHICLE, repair ({} scrap for 1 HP), or leave.\n{}",
        world.terms().repair_price, table(rows));
}

std::string choices_text(const World& world, const Journey& journey) {
    const Stop& stop = journey.stop();
    std::vector<Row> rows;
    for (const Choice& choice : choices_of(world, journey))
        rows.push_back(
            {fmt::format("choose {}", rows.size() + 1), choice.text, summary(world, stop, choice)});
    return fmt::format("{}. {}\n{}", printable(title_of(world, stop)),
                       stop.event ? printable(world[*stop.event].description) : "", table(rows));
}

std::string ending(const Journey& journey) {
    std::vector<Row> rows;
    for (const auto& [name, figure] : figures_of(journey.statistics))
        rows.push_back({std::string(name), std::to_string(figure)});
    return fmt::format("The run is {}. Play it again with --seed {}.\n{}", keyword(journey.stage),
                       journey.seed, table(rows));
}

}  // namespace

std::string map_picture(const World& world, const Journey& journey) {
    std::vector<Row> rows;
    for (const Stop& stop : journey.map()) {
        std::string exits;
        for (const int lane : stop.exits)
            exits += (exits.empty() ? "to " : " ") + stop_name(stop.row + 1, lane);
        const std::string mark = journey.stage == Stage::map && journey.can_reach(stop) ? "go" : "";
        rows.push_back({stop.visited ? "*" : mark, stop_name(stop.row, stop.lane), exits,
                        std::string(keyword(stop.kind)), title_of(world, stop),
                        rewards(world, stop)});
    }
    return fmt::format("{}, region {} of {}\n{}",
                       printable(world.campaign.regions[journey.region].title()),
                       journey.region + 1, journey.maps.size(), table(rows));
}

std::string picture(const World& world, const Journey& journey) {
    if (journey.is_over()) return ending(journey);
    if (journey.stage == Stage::map) return convoy(world, journey) + map_picture(world, journey);
    return convoy(world, journey) +
           (journey.is_trading() ? shop_text(world, journey) : choices_text(world, journey));
}

}  // namespace sortie::run
