#pragma once

#include <map>
#include <memory>
#include <optional>
#include <tuple>

#include "rules/gridless/movement.hpp"

namespace sortie::ai {

/// Walking distances round an arena's terrain, with no pieces in the way. It remembers the ways to
/// each goal that it is asked about. The setup must outlive it.
class Compass {
public:
    explicit Compass(const gridless::Setup& setup) : setup_(setup) {}

    /// From a body to a point. Where there is no way, it is as the crow flies, and more.
    gridless::Length distance(const gridless::Circle& body, gridless::Point goal);

private:
    struct Chart {
        gridless::Point root;  ///< The goal, or a place near it where the body fits.
        std::optional<gridless::Field> ways;
    };

    const gridless::Room& room_for(gridless::Length radius);
    Chart& chart_for(gridless::Length radius, gridless::Point goal);

    const gridless::Setup& setup_;
    std::map<gridless::Length, gridless::Room> rooms_;
    std::map<std::tuple<gridless::Length, gridless::Length, gridless::Length>, Chart> charts_;
};

}  // namespace sortie::ai
