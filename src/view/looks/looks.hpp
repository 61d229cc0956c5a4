#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "view/looks/svg_builder.hpp"

// A picture for a unit that has none: a model of parts that are chosen by its id and its role.

namespace sortie::looks {

enum class Allegiance : std::uint8_t { friendly, hostile, neutral };
enum class Arms : std::uint8_t { none, melee, gun, artillery, beam };

struct Role {
    std::string id;
    Allegiance allegiance = Allegiance::neutral;
    Arms arms = Arms::none;
    int hp = 1;
    bool moves = false;
    bool flies = false;
    bool is_cargo = false;
    bool explodes = false;
};

/// The same for the same role, whatever the id's letter case.
std::string generated_svg(const Role& role, View view);

/// The name of the picture for a unit's `art`: a file of the pack's or a built-in picture, or else
/// the built-in one that its id names if that is of its side, or else a generated one.
std::string picture_for(const std::string& art, const Role& role, View view,
                        std::span<const std::string_view> built_in);

}  // namespace sortie::looks
