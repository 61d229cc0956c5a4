#pragma once

#include <array>
#include <string_view>

#include "base/keyword.hpp"

// What the window has built in, for builds that have no window. Tests hold the two together.

namespace sortie {

inline constexpr auto built_in_landscapes = keyword_list("desert", "marsh", "cinder");

struct BuiltInName {
    std::string_view key;
    std::string_view help;
};

/// In the order of `audio::Sound`.
inline constexpr std::array<BuiltInName, 40> effect_names{{
    {"tick", "the focus moves"},
    {"select", "something is chosen"},
    {"back", "a choice is dropped"},
    {"refuse", "something cannot be done"},
    {"warning", "End Turn asks again"},
    {"undo", "an action is taken back"},
    {"hint", "a hint or a lesson speaks"},
    {"purchase", "a ware is bought"},
    {"move", "a piece moves"},
    {"swing", "a melee attack"},
    {"shot", "a projectile or a shot"},
    {"lob", "artillery or a lob"},
    {"beam", "a beam"},
    {"spend", "a limited ability is used up"},
    {"fizzle", "an announced attack does not fire"},
    {"rumble", "a hazard strikes"},
    {"hit", "a piece loses HP"},
    {"clang", "a hit is absorbed"},
    {"repair", "a piece gains HP"},
    {"ignite", "something catches fire"},
    {"shield", "a piece is shielded"},
    {"freeze", "a piece is frozen"},
    {"web", "a piece is webbed"},
    {"release", "a status ends"},
    {"splash", "ground turns to water"},
    {"crumble", "ground gives way"},
    {"slide", "a piece is pushed"},
    {"leap", "a piece leaps or is thrown"},
    {"bump", "a push is stopped"},
    {"fall", "a piece falls into a chasm"},
    {"wreck", "a piece is destroyed"},
    {"blast", "an explosion"},
    {"announce", "an enemy announces its attack"},
    {"emerge", "a piece arrives"},
    {"block", "an arrival is held back"},
    {"phase", "the other side's part of a turn begins"},
    {"turn", "a turn begins"},
    {"score", "a point is scored"},
    {"victory", "a battle is won"},
    {"defeat", "a battle is lost"},
}};

/// The icons that say what kind of world it is.
inline constexpr std::array<BuiltInName, 24> themed_icons{{
    {"scrap", "money"},
    {"cargo", "cargo, and an escort"},
    {"shop", "a shop"},
    {"repair", "a repair stop, and whatever gives HP back"},
    {"event", "an event"},
    {"prize", "a prize"},
    {"skull", "a boss, and defeat"},
    {"trophy", "victory"},
    {"flag", "a mission to hold a zone"},
    {"crosshair", "a mission to destroy a target, and a ranged ability"},
    {"shield", "a mission to outlast, and a shield"},
    {"armour", "armour"},
    {"move", "a piece's move"},
    {"melee", "a melee ability"},
    {"projectile", "a projectile"},
    {"artillery", "artillery"},
    {"beam", "a beam"},
    {"self", "an ability that a piece uses on itself"},
    {"arrive", "an arrival or a summons"},
    {"blast", "an explosion"},
    {"sword", "more damage"},
    {"heart", "more HP"},
    {"fire", "fire"},
    {"star", "a rule that has no other picture"},
}};

/// Some of the game's wording, which a pack may put its own way.
struct Phrase {
    std::string_view key;
    std::string_view usual;
    std::string_view help;
};

/// Convoy is the name of the shipped game, so no other pack says it unasked.
inline constexpr std::string_view neutral_convoy = "expedition";

/// Lines come first, as they hold some of the words.
inline constexpr std::array<Phrase, 32> phrases{{
    {"run_goal", "Get the cargo across. Damage carries over, and defeat is final.",
     "the line over the choice of a squad"},
    {"run_won", "The convoy is through", "the heading of a run that is won"},
    {"run_lost", "The convoy is lost", "the heading of a run that is lost"},
    {"shop", "Trading post", "what a shop is called"},
    {"leave_shop", "Drive on", "the button that leaves a shop"},
    {"repair_stop", "Repair stop", "what a repair stop is called"},
    {"repair_story", "A lean-to, a pit and a few tools. There is daylight enough for one job.",
     "what is told of a repair stop"},
    {"mend", "Patch up the cargo", "a repair stop's choice that gives HP back"},
    {"strip", "Strip the place for parts", "a repair stop's choice that pays"},
    {"convoy", "convoy", "the word for all that travels in a run"},
    {"cargo", "cargo", "the word for what must be protected"},
    {"scrap", "scrap", "the word for money"},
    {"squad", "squad", "the word for the player's side"},
    {"vehicle", "vehicle", "the word for one of the squad"},
    {"vehicles", "vehicles", "its plural, if that takes more than an s"},
    {"wrecked", "wrecked", "the word for one of the squad that was lost"},
    {"salvage", "salvage", "the word for a ware that is found"},
    {"repair", "repair", "the word for giving HP back, which also marks a repair stop"},
    {"repairs", "repairs", "its third person, if that takes more than an s"},
    {"fitting", "fitting", "the word for a ware that improves one of the squad"},
    {"relic", "relic", "the word for a rule that the player keeps"},
    {"perk", "perk", "the word for what a new level brings"},
    {"region", "region", "the word for one stage of a run"},
    {"melee", "melee", "the word for an attack on the next cell"},
    {"projectile", "projectile", "the word for an attack on the first thing in line"},
    {"artillery", "artillery", "the word for an attack that flies over everything in line"},
    {"beam", "beam", "the word for an attack on everything in line"},
    {"crag", "crag", "the word for rock that can be broken"},
    {"forest", "forest", "the word for ground that can burn"},
    {"road", "road", "the word for the way from one stop to the next"},
    {"drive", "drive", "the verb for travelling"},
    {"drives", "drives", "its third person, if that takes more than an s"},
}};

}  // namespace sortie
