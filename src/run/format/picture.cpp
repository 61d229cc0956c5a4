#include "run/format/picture.hpp"

#include <fmt/format.h>

#include "base/columns.hpp"
#include "base/translation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/format/terms.hpp"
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

std::string stock_sentence(const std::string& resource, int amount) {
    // TRANSLATORS: What the squad has, as in "Scrap 12."
    return tr("{resource} {amount}.", {{"resource", capitalised(resource)}, {"amount", amount}});
}

std::string holdings(const World& world, const Journey& journey) {
    std::vector<std::string> sentences{stock_sentence(world.money_name(), journey.scrap)};
    for (std::size_t i = 0; i < journey.resources.size(); ++i) {
        const auto& resource = world.campaign.resources[i];
        if (!resource.name.empty() && !world.is_money(ResourceId(i + 1)))
            sentences.push_back(stock_sentence(resource.title(), journey.resources[i]));
    }
    if (world.has_cargo()) {
        const std::string each = fmt::format("{}", fmt::join(journey.cargo, " + "));
        sentences.push_back(tr(
            // TRANSLATORS: {each} is the HP of each piece of cargo, such as "2 + 1".

            "Cargo {hp} of {most} HP ({each}).",
            {{"hp", journey.cargo_hp()}, {"most", full_cargo_hp(world, journey)}, {"each", each}}));
    }
    std::vector<Row> rows;
    for (const Member& member : journey.members) {
        const grid::Unit unit = fitted_unit(world, journey, member);
        std::vector<std::string> abilities;
        abilities.reserve(unit.abilities.size());
        for (const AbilityId ability : unit.abilities) abilities.push_back(world[ability].id);
        std::string text = summary(world.content, unit);
        if (member.wounds > 0) {
            // TRANSLATORS: {hp} is what a hurt unit has left. {summary} starts with its full HP, as
            // in "5 HP, moves 3".
            text = tr("{hp} of {summary}", {{"hp", unit.hp - member.wounds}, {"summary", text}});
        }
        if (!world.terms().levels.empty())
            text = list_text(
                {text, tr("level {level}, {xp} XP", {{"level", member.level}, {"xp", member.xp}})});
        rows.push_back({unit.id, text, list_text(abilities)});
    }
    std::vector<Row> relics;
    relics.reserve(journey.relics.size());
    for (const WareId relic : journey.relics)
        relics.push_back({world.title_of(relic), summary(world, relic)});
    return printable(passage_text(sentences)) + "\n" + table(rows) +
           (relics.empty() ? "" : tr("Relics") + "\n" + table(relics));
}

std::string rewards(const World& world, const Journey& journey, const Stop& stop) {
    if (!stop.layout) return summary(world, journey, stop.kind);
    const Layout& layout = world[*stop.layout];
    // TRANSLATORS: A battle's mission and its pay, as in "protect; 4 scrap".
    std::string text = tr("{mission}; {amount} {money}", {{"mission", term_for(layout.mission)},
                                                          {"amount", stop.pay},
                                                          {"money", world.money_name()}});
    for (const grid::Bonus& bonus : layout.bonuses) {
        const Arguments facts{{"amount", bonus.scrap},
                              {"goal", summary(world.content, layout, bonus)}};
        // TRANSLATORS: What a bonus pays, and its goal, such as "lose no cargo HP".
        text = list_text({text, tr("+{amount} to {goal}", facts)});
    }
    if (!stop.prize) return text;
    return tr("{rewards}; prize: {ware}",
              {{"rewards", text}, {"ware", world.title_of(*stop.prize)}});
}

std::string shop_text(const World& world, const Journey& journey) {
    const Argument money{"money", printable(world.money_name())};
    std::vector<Row> rows;
    for (const WareId ware : journey.stock) {
        std::vector<std::string> takers;
        for (const Member& member : journey.members) {
            if (suits(world, journey, ware, member)) takers.push_back(world[member.unit].id);
        }
        rows.push_back({world[ware].id,
                        // TRANSLATORS: A price, such as "4 scrap".
                        tr("{amount} {money}", {{"amount", price_of(world, journey, ware)}, money}),
                        world[ware].needs_member() ? tr_in("who can use a ware", "for {members}",
                                                           {{"members", list_text(takers)}})
                                                   : tr("a relic: name no member"),
                        summary(world, ware)});
    }
    const Argument buy{"buy", "buy WARE MEMBER"};
    const Argument leave{"leave", "leave"};
    // TRANSLATORS: {buy} and {leave} are commands.
    if (journey.stage == Stage::salvage)
        return tr("Salvage. Type {buy}, or {leave}.", {buy, leave}) + "\n" + table(rows);
    // TRANSLATORS: {buy}, {mend} and {leave} are commands.
    return tr("A shop. Type {buy}, {mend} ({amount} {money} for 1 HP), or {leave}.",
              {buy, {"mend", "repair"}, {"amount", repair_price(world, journey)}, money, leave}) +
           "\n" + table(rows);
}

std::string story(const World& world, const Journey& journey) {
    if (const Member* member = journey.promoted ? journey.member(*journey.promoted) : nullptr)
        return tr("{name} reaches level {level}.",
                  {{"name", printable(world[member->unit].title())}, {"level", member->level}}) +
               "\n";
    const auto id = open_event(world, journey);
    if (!id) return tr("A place to rest.") + "\n";
    const Event& event = world[*id];
    std::string text = printable_lines(
        // TRANSLATORS: An event's name, and then its story.
        tr("{name}. {text}", {{"name", event.title()}, {"text", translated(event.description)}}));
    for (const Line& line : event.lines) {
        const std::string& said = translated(line.text);
        text += printable_lines(
            line.speaker
                ? tr("{name}: {text}", {{"name", world[*line.speaker].title()}, {"text", said}})
                : said);
    }
    return text;
}

std::string choices_text(const World& world, const Journey& journey) {
    const std::vector<Choice> choices = choices_of(world, journey);
    std::vector<Row> rows;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const bool is_unmet = check(world, journey, Choose{i}) == Refusal::unmet;
        const std::string result =
            is_unmet ? tr("needs: {needs}", {{"needs", translated(choices[i].needs)}})
                     : summary(world, journey, Choose{i});
        const std::vector<std::string_view> lines = split_lines(result);
        rows.push_back({fmt::format("choose {}", i + 1), translated(choices[i].text),
                        fmt::format("{}", fmt::join(lines, "; "))});
    }
    return story(world, journey) + table(rows);
}

std::string ending(const World& world, const Journey& journey) {
    std::vector<Row> rows;
    for (const auto& [name, figure] : figures_of(world, journey.statistics))
        rows.push_back({name, std::to_string(figure)});
    const Argument option{"option", fmt::format("--seed {}", journey.seed)};
    return (journey.is_lost_by_rule ? printable_lines(rule_loss_text(world)) : "") +
           (journey.stage == Stage::won
                ? tr("The run is won. Play it again with {option}.", {option})
                : tr("The run is lost. Play it again with {option}.", {option})) +
           "\n" + table(rows);
}

constexpr std::array stop_kind_column{
    tr_noop_in("kind of stop", "battle"), tr_noop_in("kind of stop", "elite"),
    tr_noop_in("kind of stop", "shop"),   tr_noop_in("kind of stop", "repair"),
    tr_noop_in("kind of stop", "event"),  tr_noop_in("kind of stop", "boss")};

}  // namespace

std::string map_picture(const World& world, const Journey& journey) {
    std::vector<Row> rows;
    for (const Stop& drawn : journey.map()) {
        const Stop stop = as_offered(world, journey, drawn);
        std::string exits;
        for (const int lane : stop.exits)
            exits += (exits.empty() ? "" : " ") + stop_name(stop.row + 1, lane);
        if (!exits.empty()) exits = tr_in("where roads lead", "to {stops}", {{"stops", exits}});
        const std::string mark = journey.stage == Stage::map && journey.can_reach(stop) ? "go" : "";
        // What a shop or a repair stop is called is up to a pack's `[text]`, which is for the
        // window.
        const bool is_named =
            stop.layout || stop.event || (stop.kind == StopKind::repair && world.terms().rest);
        rows.push_back({stop.visited ? "*" : mark, stop_name(stop.row, stop.lane), exits,
                        tr_of(stop.kind, stop_kind_column), is_named ? title_of(world, stop) : "",
                        rewards(world, journey, stop)});
    }
    return tr("{name}, region {region} of {regions}",
              {{"name", printable(world.campaign.regions[journey.region].title())},
               {"region", journey.region + 1},
               {"regions", journey.maps.size()}}) +
           "\n" + table(rows);
}

std::string picture(const World& world, const Journey& journey) {
    if (journey.is_over()) return ending(world, journey);
    if (journey.stage == Stage::map) return holdings(world, journey) + map_picture(world, journey);
    return holdings(world, journey) +
           (journey.is_trading() ? shop_text(world, journey) : choices_text(world, journey));
}

std::string news_text(const World& world, const Journey& before, const Journey& after) {
    std::string text;
    // After a gamble the news is two of the pack's texts, with a line for each.
    if (!after.news.empty()) {
        for (const std::string_view line : split_lines(translated(after.news)))
            text += printable(translated(std::string(line))) + "\n";
    }
    if (const std::string changed = changes(world, before, after); !changed.empty()) {
        // TRANSLATORS: It ends a list such as "+3 gold, Knight -2 HP" as a sentence.
        text += tr("{changes}.", {{"changes", printable(capitalised(changed))}}) + "\n";
    }
    for (const AchievementId id : after.achievements) {
        if (!holds(before.achievements, id))
            text += tr("Achievement: {name}.", {{"name", printable(world[id].title())}}) + "\n";
    }
    return text;
}

}  // namespace sortie::run
