#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "editor/style.hpp"
#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::editor {

/// The best that a piece could do from one place.
struct ScoreMark {
    Vec2 at;  ///< In cells or in metres.
    std::string text;
    float heat = 0;  ///< From 0 for the worst place to 1 for the best.
    std::size_t alternative = 0;
};

/// What the stage shows in place of the board that is being edited: a legal plan in some state.
template <class R>
struct Exhibit {
    std::shared_ptr<const typename R::Scenario> scenario;
    typename R::State state;
    std::vector<typename R::Action> plan;
    std::string caption;
    std::optional<PieceId> actor = {};  ///< Set if the plan is one enemy's.
    std::vector<ScoreMark> marks = {};  ///< The best first.
};

using AnyExhibit = std::variant<std::monostate, Exhibit<grid::Rules>, Exhibit<gridless::Rules>>;

inline Colour heat_colour(float heat) { return palette::muted.toward(palette::amber, heat); }

}  // namespace sortie::editor
