#include "rulesets/gridless/format/picture.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "base/columns.hpp"
#include "base/translation.hpp"
#include "mechanics/format/piece_state.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "rulesets/gridless/format/summaries.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "schema/decimal.hpp"

namespace sortie::gridless {
namespace {

constexpr std::array side_column{tr_noop_in("side", "blue"), tr_noop_in("side", "red"),
                                 tr_noop_in("side", "neutral")};
constexpr std::array holder_column{tr_noop_in("objective", "empty"),
                                   tr_noop_in("objective", "contested"), tr_noop_in("side", "blue"),
                                   tr_noop_in("side", "red")};

constexpr std::array round_headings{
    tr_noop("Round {round} of {rounds}, blue {blue}, red {red}: ongoing"),
    tr_noop("Round {round} of {rounds}, blue {blue}, red {red}: blue wins"),
    tr_noop("Round {round} of {rounds}, blue {blue}, red {red}: red wins"),
    tr_noop("Round {round} of {rounds}, blue {blue}, red {red}: draw")};

/// Its id's initial: a capital for blue, a small letter for the others.
char initial(const Scenario& scenario, const Piece& piece) {
    const std::string small = folded(scenario.name_of(piece.id));
    return (piece.side == Side::blue ? capitalised(small) : small).front();
}

char mark_of(const Content& content, const Feature& feature) {
    if (feature.tile != TileId::none) return (content[feature.tile].letter + '*').front();
    constexpr std::array marks{'#', '=', '%', '@', '~'};
    return marks[static_cast<std::size_t>(feature.kind)];
}

std::string draw_arena(const Scenario& scenario, const State& state) {
    // A character is about twice as tall as it is wide, so circles stay round.
    const Point arena = scenario.setup.arena;
    const Length across = std::max({Length{1}, (arena.x + 59) / 60, (arena.y + 35) / 36});
    const Length down = 2 * across;
    const auto column_of = [&](Length x) {
        return static_cast<std::size_t>((x + across / 2) / across);
    };
    const auto row_of = [&](Length y) { return static_cast<std::size_t>((y + down / 2) / down); };

    std::vector<std::string> rows(row_of(arena.y) + 1, std::string(column_of(arena.x) + 1, ' '));
    const auto paint = [&](const Shape& shape, Length fringe, char mark) {
        for (Length y = 0; y <= arena.y; y += down) {
            for (Length x = 0; x <= arena.x; x += across) {
                if (compare_distance(shape, {x, y}, fringe) <= 0)
                    rows[row_of(y)][column_of(x)] = mark;
            }
        }
    };
    for (const Objective& objective : scenario.setup.objectives) {
        paint({objective.area(), {}}, 0, '.');
        rows[row_of(objective.at.y)][column_of(objective.at.x)] = '+';
    }
    // With a fringe, so that a thin wall does not fall between two rows.
    for (std::size_t i = 0; i < scenario.setup.terrain.size(); ++i) {
        const Feature& feature = scenario.setup.terrain[i];
        if (!state.cleared[i])
            paint(feature.shape, feature.is_solid() ? across : 0,
                  mark_of(scenario.content, feature));
    }
    for (const Piece& piece : state.pieces)
        rows[row_of(piece.at.y)][column_of(piece.at.x)] = initial(scenario, piece);

    const std::string border = "  +" + std::string(rows.front().size(), '-') + "+";
    std::string text = "  (0, 0)\n" + border + "\n";
    for (const std::string& row : rows) text += "  |" + row + "|\n";
    return text + border + " " + point_text(arena) + "\n";
}

std::string shooters(const Scenario& scenario, const State& state, const Piece& target) {
    std::vector<std::string> names;
    for (const Piece& piece : state.pieces) {
        if (!scenario.unit(piece.unit).has_shot() ||
            check(scenario, state, Shoot{piece.id, target.id}))
            continue;
        names.push_back(scenario.name_of(piece.id));
    }
    return names.empty() ? "" : tr("can be shot by {pieces}", {{"pieces", list_text(names)}});
}

std::string announced(const Scenario& scenario, const State& state) {
    // By the length of the English label and then by that label, in every language.
    std::multimap<std::pair<std::size_t, std::string>, Row> in_order;
    for (const Piece& piece : state.pieces) {
        if (!piece.has_intent()) continue;
        const Landing landing = landing_of(scenario, state, piece, piece.intent);
        const std::string label = fmt::format("{} {}", keyword(piece.side), piece.intent.order);
        in_order.emplace(
            std::pair(label.size(), label),
            Row{fmt::format("{} {}", tr_of(piece.side, side_column), piece.intent.order),
                scenario.name_of(piece.id), scenario.ability(piece.intent.ability).id,
                landing.hit ? tr_in("where an attack is aimed", "at {piece}",
                                    {{"piece", scenario.name_of(*landing.hit)}})
                            : tr_in("where an attack is aimed", "to {place}",
                                    {{"place", point_text(landing.at)}})});
    }
    std::vector<Row> rows;
    rows.reserve(in_order.size());
    for (const auto& entry : in_order) rows.push_back(entry.second);
    // TRANSLATORS: The heading of a table of the attacks that are announced.
    return rows.empty() ? "" : tr("Announced") + "\n" + align_columns(rows);
}

std::string options_briefing(const Scenario& scenario) {
    std::vector<Row> abilities;
    abilities.reserve(scenario.content.abilities.size());
    for (const Ability& ability : scenario.content.abilities)
        abilities.push_back({ability.id, printable(summary_of(scenario.content, ability))});
    std::vector<Row> terrain;
    for (const Feature& feature : scenario.setup.terrain) {
        const Shape& shape = feature.shape;
        std::string place =
            tr("{place}, radius {radius}", {{"place", point_text(shape.circle.centre)},
                                            {"radius", millionths_text(shape.circle.radius)}});
        if (!shape.is_round()) place.clear();
        for (const Point corner : shape.corners)
            place += (place.empty() ? "" : " ") + point_text(corner);
        terrain.push_back({std::string(1, mark_of(scenario.content, feature)),
                           summary_of(scenario.content, feature), place});
    }
    std::string text = help_table(
        26, {{"move ID X Y via X Y", tr("through waypoints")},
             {"attack ID ABILITY TARGET",
              tr("or {point} in place of {target}", {{"point", "X Y"}, {"target", "TARGET"}})}});
    if (!abilities.empty()) text += "\n" + tr("Abilities") + "\n" + align_columns(abilities);
    if (!terrain.empty()) text += "\n" + tr("Terrain") + "\n" + align_columns(terrain);
    if (const std::string own = rules_briefing(scenario, InPlay(scenario)); !own.empty())
        text += "\n" + own;
    const std::string rules = options_summary(scenario);
    return text + (rules.empty() ? "" : "\n" + rules + "\n");
}

}  // namespace

std::string picture(const Scenario& scenario, const State& state) {
    std::vector<Row> rows;
    for (const Piece& piece : state.pieces) {
        rows.push_back({std::string(1, initial(scenario, piece)), scenario.name_of(piece.id),
                        tr_of(piece.side, side_column), point_text(piece.at),
                        list_text({tr("{hp}/{most} HP, {ap} AP",
                                      {{"hp", piece.hp}, {"most", piece.max_hp}, {"ap", piece.ap}}),
                                   condition_text(scenario.content, piece, "")}),
                        shooters(scenario, state, piece)});
    }
    for (const Objective& objective : scenario.setup.objectives) {
        rows.push_back({"+", objective.id, tr_of(status_of(state, objective), holder_column),
                        point_text(objective.at),
                        tr("radius {radius} m", {{"radius", millionths_text(objective.radius)}})});
    }
    for (const CounterId id : InPlay(scenario).counters())
        rows.push_back({"", scenario.counter(id).id, std::to_string(state.counters[id.index()])});
    const Arguments facts{{"round", state.turn},
                          {"rounds", scenario.setup.turns},
                          {"blue", state.score.blue},
                          {"red", state.score.red}};
    const std::string heading =
        state.hot_seat && state.outcome == Outcome::ongoing
            ? tr("Round {round} of {rounds}, blue {blue}, red {red}: ongoing, red to act", facts)
            : tr_of(state.outcome, round_headings, facts);
    return heading + "\n" + draw_arena(scenario, state) + align_columns(rows) +
           announced(scenario, state);
}

std::string briefing(const Scenario& scenario) {
    std::vector<Row> units;
    units.reserve(scenario.content.units.size());
    for (const Unit& unit : scenario.content.units)
        units.push_back({unit.id, summary_of(scenario.content, unit)});
    const std::string actions =
        help_table(18, {{"move ID X Y", tr("1 AP; in metres, with x to the right and y down")},
                        {"shoot ID TARGET", tr("1 AP")},
                        {"end", tr("red acts, and the round is scored")}});
    return fmt::format("{}\n{}\n\n{}\n{}\n{}\n{}{}",
                       tr("You are blue. Each objective that one side holds alone at the end of a "
                          "round gives it a point."),
                       tr("The first side to lead with {points} wins.",
                          {{"points", scenario.setup.points_to_win}}),
                       tr("Units"), align_columns(units), tr("Actions"), actions,
                       scenario.has_core_rules_only() ? "" : options_briefing(scenario));
}

}  // namespace sortie::gridless
