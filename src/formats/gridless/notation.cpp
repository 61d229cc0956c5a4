#include "formats/gridless/notation.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "formats/decimal.hpp"

namespace sortie::formats {
namespace {

using namespace gridless;

Result<Decimal> read_metres(std::string_view word) {
    if (const auto number = Decimal::parse(word)) return *number;
    const bool has_comma = word.find(',') != std::string_view::npos;
    return bad_action(in_quotes(word) + " is not a number of metres" +
                      (has_comma ? ": write a decimal point, and no comma" : ""));
}

Result<Action> parse_move(const Scenario& scenario, const State& state, Words words) {
    if (words.size() != 4) return wrong_form(words, "move ID X Y");
    const auto id = find_piece(scenario, words[1]);
    if (!id) return id.error();
    const auto x = read_metres(words[2]);
    if (!x) return x.error();
    const auto y = read_metres(words[3]);
    if (!y) return y.error();
    const Piece* mover = state.find(*id);
    const Point from = mover != nullptr ? mover->at : Point{};
    return Action(Move{*id, {x->millionths_toward(from.x), y->millionths_toward(from.y)}});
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

Result<std::string> normalise_place(const Scenario& /*scenario*/, Words words) {
    if (words.size() != 2) return bad_action("a place is X and Y in metres, such as 4.4 2.8");
    const auto x = read_metres(words[0]);
    if (!x) return x.error();
    const auto y = read_metres(words[1]);
    if (!y) return y.error();
    return place_text(Point{x->millionths_nearest(), y->millionths_nearest()});
}

Result<Action> parse_action(const Scenario& scenario, const State& state, std::string_view text) {
    const auto words = split_words(text);
    if (words.empty()) return bad_action("the action is empty; expected move, shoot or end");
    const std::string verb = folded(words[0]);
    if (verb == "move") return parse_move(scenario, state, words);
    if (verb == "shoot") return parse_shot(scenario, words);
    if (verb == "end") return words.size() == 1 ? Result<Action>(End{}) : wrong_form(words, "end");
    return bad_action("unknown action " + in_quotes(words[0]) +
                      spelling_hint(verb, keyword_list("move", "shoot", "end")));
}

std::string action_text(const Scenario& scenario, const Action& action) {
    return visit_cases(
        action,
        [&](const Move& move) {
            return fmt::format("move {} {}", scenario.name_of(move.id), place_text(move.to));
        },
        [&](const Shoot& shoot) {
            return fmt::format("shoot {} {}", scenario.name_of(shoot.id),
                               scenario.name_of(shoot.target));
        },
        [](End) { return std::string("end"); });
}

}  // namespace sortie::formats
