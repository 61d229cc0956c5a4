#pragma once

#include <string>
#include <vector>

#include "schema/reader.hpp"

namespace sortie {

/// What a step's `point` is when it means the End Turn button.
constexpr std::string_view end_turn_target = "end";

/// Says something, and waits for the player to take an `action`, or else to point at a `target`.
struct LessonStep {
    std::string say;
    std::string action;  ///< Text, like that of a check's step.
    std::string target;  ///< A piece's id, or `end_turn_target`.
    Place place;
};

/// A battle that leads the player through its first actions.
template <class R>
struct Lesson : R::Setup {
    std::vector<LessonStep> steps;
    std::string moral;  ///< Shown after the last step.
};

}  // namespace sortie
