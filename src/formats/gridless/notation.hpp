#pragma once

#include <string>
#include <string_view>

#include "formats/words.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::formats {

/// `4.4 2.8`, in metres and exact.
std::string place_text(gridless::Point point);
/// `(4.4, 2.8)`, for sentences.
std::string point_text(gridless::Point point);
/// Rounded to nearest, for showing.
gridless::Point to_centimetres(gridless::Point point);
/// The words of a point as `place_text` would write them.
Result<std::string> normalise_place(const gridless::Scenario& scenario, Words words);

/// Reads the form of an action and its ids. Whether it is legal is for the rules to say.
/// Digits finer than a micrometre round toward where the piece stands in `state`, or toward the
/// waypoint before.
Result<gridless::Action> parse_action(const gridless::Scenario& scenario,
                                      const gridless::State& state, std::string_view text);
std::string action_text(const gridless::Scenario& scenario, const gridless::Action& action);

}  // namespace sortie::formats
