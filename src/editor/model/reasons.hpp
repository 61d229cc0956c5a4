#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "formats/save.hpp"

// Why the enemies chose as they did, from the planner's own scores.

namespace sortie::editor::model {

/// Scores are in thousandths of a point.
constexpr std::int64_t score_point = 1'000;

/// One thing that an enemy could have done.
template <class R>
struct Alternative {
    std::vector<typename R::Action> plan;
    std::string text;
    std::vector<std::int64_t> terms;  ///< In step with `Reasons::weights`. They add up to `score`.
    std::int64_t score = 0;
    bool is_chosen = false;
};

template <class R>
struct Decision {
    PieceId id;
    typename R::State before;
    /// The best first. Of a great many, only the best and the one that was chosen.
    std::vector<Alternative<R>> alternatives = {};
    std::size_t weighed = 0;
    std::string remark = {};  ///< What the scores do not show.
};

template <class R>
struct Reasons {
    typename R::Scenario scenario;
    std::vector<std::string_view> weights;
    std::vector<Decision<R>> decisions = {};
    /// The enemies had not acted yet, so these are their answer if the player ends the turn now.
    bool is_foreseen = false;
};

using AnyReasons = std::variant<Reasons<grid::Rules>, Reasons<gridless::Rules>>;

/// For the enemies' last turn in the battle.
AnyReasons reasons_for(const formats::Battle& battle);

}  // namespace sortie::editor::model
