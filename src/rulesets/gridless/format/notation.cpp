#include "rulesets/gridless/format/notation.hpp"

#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "schema/decimal.hpp"

namespace sortie::gridless {
namespace {

Result<Decimal> read_metres(std::string_view word) {
    if (const auto number = Decimal::parse(word)) return *number;
    const Argument typed{"word", in_quotes(word)};
    if (word.find(',') != std::string_view::npos)
        return bad_action(
            tr("{word} is not a number of metres: write a decimal point, and no comma", {typed}));
    return bad_action(with_number_hint(tr("{word} is not a number of metres", {typed}), word));
}

/// Finer digits round toward `anchor`.
Result<Point> read_point(Words words, Point anchor) {
    const auto x = read_metres(words[0]);
    if (!x) return x.error();
    const auto y = read_metres(words[1]);
    if (!y) return y.error();
    if (x->is_huge() || y->is_huge()) {
        return Error{
            std::string(keyword(Refusal::out_of_arena)),
            tr("{word} is outside the arena", {{"word", in_quotes(words[x->is_huge() ? 0 : 1])}})};
    }
    return Point{x->millionths_toward(anchor.x), y->millionths_toward(anchor.y)};
}

Point place_of(const State& state, PieceId id) {
    const Piece* piece = state.find(id);
    return piece != nullptr ? piece->at : Point{};
}

Result<Action> parse_move(const Scenario& scenario, const State& state, Words words) {
    const bool has_via = words.size() > 4 && same_word(words[4], "via");
    if (words.size() != 4 && !has_via) return wrong_form(words, "move ID X Y");
    const auto id = find_piece(scenario, words[1]);
    if (!id) return id.error();
    Move move{*id, place_of(state, *id)};
    for (Words rest = words.subspan(4); !rest.empty(); rest = rest.subspan(2)) {
        if (same_word(rest[0], "via")) rest = rest.subspan(1);
        if (rest.size() < 2)
            return bad_action(tr("a waypoint is written '{form}'", {{"form", "via X Y"}}));
        if (move.via.size() == max_waypoints)
            return bad_action(tr_plural("a move has at most {count} waypoint",
                                        "a move has at most {count} waypoints", max_waypoints));
        const auto waypoint = read_point(rest, move.to);
        if (!waypoint) return waypoint.error();
        move.to = move.via.emplace_back(*waypoint);
    }
    const auto to = read_point(words.subspan(2), move.to);
    if (!to) return to.error();
    move.to = *to;
    return Action(move);
}

Result<Action> parse_attack(const Scenario& scenario, const State& state, Words words) {
    if (words.size() != 4 && words.size() != 5) {
        return bad_action(
            tr_plural("{command} is written '{form}' or '{other}', but this has {count} word",
                      "{command} is written '{form}' or '{other}', but this has {count} words",
                      std::ssize(words),
                      {{"command", "'attack'"},
                       {"form", "attack ID ABILITY TARGET"},
                       {"other", "attack ID ABILITY X Y"}}));
    }
    const auto id = find_piece(scenario, words[1]);
    if (!id) return id.error();
    const auto ability = find_ability(scenario.content, scenario.unit_of(*id), words[2]);
    if (!ability) return ability.error();
    if (words.size() == 4) {
        const auto target = find_piece(scenario, words[3]);
        return target ? Result<Action>(Attack{*id, AbilityId(*ability), *target}) : target.error();
    }
    const auto at = read_point(words.subspan(3), place_of(state, *id));
    return at ? Result<Action>(Attack{*id, AbilityId(*ability), *at}) : at.error();
}

Result<Action> parse_shot(const Scenario& scenario, Words words) {
    if (words.size() != 3) return wrong_form(words, "shoot ID TARGET");
    const auto id = find_piece(scenario, words[1]);
    if (!id) return id.error();
    const auto target = find_piece(scenario, words[2]);
    if (!target) return target.error();
    return Action(Shoot{*id, *target});
}

}  // namespace

std::string place_text(Point point) {
    return millionths_text(point.x) + " " + millionths_text(point.y);
}

std::string point_text(Point point) {
    return fmt::format("({}, {})", millionths_text(point.x), millionths_text(point.y));
}

Point to_centimetres(Point point) {
    constexpr Length centimetre = metre / 100;
    const auto axis = [](Length at) { return (at + centimetre / 2) / centimetre * centimetre; };
    return {axis(point.x), axis(point.y)};
}

Result<std::string> normalise_place(const Scenario& /*scenario*/, Words words) {
    if (words.size() != 2) return bad_action("a place is X and Y in metres, such as 4.4 2.8");
    const auto x = read_metres(words[0]);
    if (!x) return x.error();
    const auto y = read_metres(words[1]);
    if (!y) return y.error();
    if (x->is_huge() || y->is_huge()) return fmt::format("{} {}", words[0], words[1]);
    return place_text(Point{x->millionths_nearest(), y->millionths_nearest()});
}

Result<Action> parse_action(const Scenario& scenario, const State& state, std::string_view text) {
    const auto words = action_words(text);
    const bool has_attack = !scenario.content.abilities.empty();
    if (words.empty()) return empty_action({"move", "shoot", has_attack ? "attack" : "", "end"});
    const std::string verb = folded(words[0]);
    if (verb == "move") return parse_move(scenario, state, words);
    if (verb == "shoot") return parse_shot(scenario, words);
    if (verb == "attack" && has_attack) return parse_attack(scenario, state, words);
    if (verb == "end") return words.size() == 1 ? Result<Action>(End{}) : wrong_form(words, "end");
    constexpr auto verbs = keyword_list("move", "shoot", "end", "attack");
    return unknown_action(words[0], std::span(verbs).first(has_attack ? 4 : 3));
}

std::string action_text(const Scenario& scenario, const Action& action) {
    return visit_cases(
        action,
        [&](const Move& move) {
            std::string text =
                fmt::format("move {} {}", scenario.name_of(move.id), place_text(move.to));
            for (const Point waypoint : move.via) text += " via " + place_text(waypoint);
            return text;
        },
        [&](const Attack& attack) {
            const auto* target = std::get_if<PieceId>(&attack.aim);
            return fmt::format("attack {} {} {}", scenario.name_of(attack.id),
                               scenario.ability(attack.ability).id,
                               target != nullptr ? scenario.name_of(*target)
                                                 : place_text(std::get<Point>(attack.aim)));
        },
        [&](const Shoot& shoot) {
            return fmt::format("shoot {} {}", scenario.name_of(shoot.id),
                               scenario.name_of(shoot.target));
        },
        [](End) { return std::string("end"); });
}

}  // namespace sortie::gridless
