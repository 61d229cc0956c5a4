#pragma once

#include <string>
#include <string_view>

#include "engine/words.hpp"
#include "rulesets/gridless/rules/rules.hpp"

namespace sortie::gridless {

/// `4.4 2.8`, in metres and exact.
std::string place_text(Point point);
/// `(4.4, 2.8)`, for sentences.
std::string point_text(Point point);
/// Rounded to nearest, for showing.
Point to_centimetres(Point point);
/// The words of a point as `place_text` would write them.
Result<std::string> normalise_place(const Scenario& scenario, Words words);

/// Reads the form of an action and its ids. Whether it is legal is for the rules to say.
/// Digits finer than a micrometre round toward where the piece stands in `state`, or toward the
/// waypoint before.
Result<Action> parse_action(const Scenario& scenario, const State& state, std::string_view text);
std::string action_text(const Scenario& scenario, const Action& action);

}  // namespace sortie::gridless
