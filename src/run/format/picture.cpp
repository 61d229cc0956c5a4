#include "run/format/picture.hpp"

#include <fmt/format.h>

#include "base/columns.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "run/format/notation.hpp"
#include "run/format/summaries.hpp"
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

std::string printable_lines(std::string_view text) {
    std::string all;
    for (const std::string_view line : split_lines(text)) all += printable(line) + "\n";
    return all;
}

std::string holdings(const World& world, const Journey& journey) {
    std::string text = fmt::format("{} {}.", capitalised(world.money_name()), journey.scrap);
    for (std::size_t i = 0; i < journey.resources.size(); ++i) {
        const std::string& name = world.campaign.resources[i].name;
        if (!name.empty() && !world.is_money(ResourceId(i + 1)))
            text += fmt::format(" {} {}.", capitalised(name), journey.resources[i]);
    }
    if (world.has_cargo())
        text += fmt::format(" Cargo {} of {} HP ({}).", journey.cargo_hp(),
                            full_cargo_hp(world, journey), fmt::join(journey.cargo, " + "));
    std::vector<Row> rows;
    for (const Member& member : journey.members) {
        const grid::Unit unit = fitted_unit(world, journey, member);
        std::vector<std::string_view> abilities;
        abilities.reserve(unit.abilities.size());
        for (const AbilityId ability : unit.abilities) abilities.push_back(world[ability].id);
        const std::string left =
            member.wounds > 0 ? fmt::format("{} of ", unit.hp - member.wounds) : "";
        const std::string level = world.terms().levels.empty()
                                      ? ""
                                      : fmt::format(", level {}, {} XP", member.level, member.xp);
        rows.push_back({unit.id, fmt::format("{}{}{}", left, summary(world.content, unit), level),
                        fmt::format("{}", fmt::join(abilities, ", "))});
    }
    std::vector<Row> relics;
    relics.reserve(journey.relics.size());
    for (const WareId relic : journey.relics)
        relics.push_back({world.title_of(relic), summary(world, relic)});
    return printable(text) + "\n" + table(rows) +
           (relics.empty() ? "" : "Relics\n" + table(relics));
}

std::string rewards(const World& world, const Journey& journey, const Stop& stop) {
    if (!stop.layout) return summary(world, journey, stop.kind);
    const Layout& layout = world[*stop.layout];
    std::string text =
        fmt::format("{}; {} {}", keyword(layout.mission), stop.pay, world.money_name());
    for (const grid::Bonus& bonus : layout.bonuses)
        text += fmt::format(", +{} to {}", bonus.scrap, summary(world.content, layout, bonus));
    return stop.prize ? text + "; prize: " + world.title_of(*stop.prize) : text;
}

std::string shop_text(const World& world, const Journey& journey) {
    std::vector<Row> rows;
    for (const WareId ware : journey.stock) {
        std::vector<std::string_view> takers;
        for (const Member& member : journey.members) {
            if (suits(world, journey, ware, member)) takers.push_back(world[member.unit].id);
        }
        rows.push_back({world[ware].id,
                        fmt::format("{} {}", price_of(world, journey, ware), world.money_name()),
                        world[ware].needs_member() ? fmt::format("for {}", fmt::join(takers, ", "))
                                                   : "a relic: name no member",
                        summary(world, ware)});
    }
    if (journey.stage == Stage::salvage)
        return "Salvage. Type buy WARE MEMBER, or leave.\n" + table(rows);
    return fmt::format("A shop. Type buy WARE MEMBER, repair ({} {} for 1 HP), or leave.\n{}",
                       repair_price(world, journey), printable(world.money_name()), table(rows));
}

std::string story(const World& world, const Journey& journey) {
    if (const Member* member = journey.promoted ? journey.member(*journey.promoted) : nullptr)
        return fmt::format("{} reaches level {}.\n", printable(world[member->unit].title()),
                           member->level);
    const auto id = open_event(world, journey);
    if (!id) return "A place to rest.\n";
    const Event& event = world[*id];
    std::string text = printable_lines(event.title() + ". " + event.description);
    for (const Line& line : event.lines)
        text +=
            printable_lines((line.speaker ? world[*line.speaker].title() + ": " : "") + line.text);
    return text;
}

std::string choices_text(const World& world, const Journey& journey) {
    const std::vector<Choice> choices = choices_of(world, journey);
    std::vector<Row> rows;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const bool is_unmet = check(world, journey, Choose{i}) == Refusal::unmet;
        const std::string result =
            is_unmet ? "needs: " + choices[i].needs : summary(world, journey, Choose{i});
        const std::vector<std::string_view> lines = split_lines(result);
        rows.push_back({fmt::format("choose {}", i + 1), choices[i].text,
                        fmt::format("{}", fmt::join(lines, "; "))});
    }
    return story(world, journey) + table(rows);
}

std::string ending(const World& world, const Journey& journey) {
    std::vector<Row> rows;
    for (const auto& [name, figure] : figures_of(world, journey.statistics))
        rows.push_back({name, std::to_string(figure)});
    return fmt::format("{}The run is {}. Play it again with --seed {}.\n{}",
                       journey.is_lost_by_rule ? printable_lines(rule_loss_text(world)) : "",
                       keyword(journey.stage), journey.seed, table(rows));
}

}  // namespace

std::string map_picture(const World& world, const Journey& journey) {
    std::vector<Row> rows;
    for (const Stop& drawn : journey.map()) {
        const Stop stop = as_offered(world, journey, drawn);
        std::string exits;
        for (const int lane : stop.exits)
            exits += (exits.empty() ? "to " : " ") + stop_name(stop.row + 1, lane);
        const std::string mark = journey.stage == Stage::map && journey.can_reach(stop) ? "go" : "";
        // What a shop or a repair stop is called is up to a pack's `[text]`, which is for the window.
        const bool is_named = stop.layout || stop.event || (stop.kind == StopKind::repair && world.terms().rest);
        rows.push_back({stop.visited ? "*" : mark, stop_name(stop.row, stop.lane), exits,
                        std::string(keyword(stop.kind)), is_named ? title_of(world, stop) : "",
                        rewards(world, journey, stop)});
    }
    return fmt::format("{}, region {} of {}\n{}",
                       printable(world.campaign.regions[journey.region].title()),
                       journey.region + 1, journey.maps.size(), table(rows));
}

std::string picture(const World& world, const Journey& journey) {
    if (journey.is_over()) return ending(world, journey);
    if (journey.stage == Stage::map) return holdings(world, journey) + map_picture(world, journey);
    return holdings(world, journey) +
           (journey.is_trading() ? shop_text(world, journey) : choices_text(world, journey));
}

std::string news_text(const World& world, const Journey& before, const Journey& after) {
    std::string text = after.news.empty() ? "" : printable_lines(after.news);
    if (const std::string changed = changes(world, before, after); !changed.empty())
        text += printable(capitalised(changed)) + ".\n";
    for (const AchievementId id : after.achievements) {
        if (!holds(before.achievements, id))
            text += "Achievement: " + printable(world[id].title()) + ".\n";
    }
    return text;
}

}  // namespace sortie::run
