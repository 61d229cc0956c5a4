#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/id.hpp"
#include "base/keyword.hpp"
#include "rulesets/gridless/rules/effect.hpp"

namespace sortie::gridless {

using CustomBrainId = Id<struct TuningTag>;

constexpr int max_ap = 100;

// These keep every product in `geometry/` within 128 bits.
constexpr Length max_body_radius = 100 * metre;
constexpr Length max_ability_range = 1'500 * metre;
constexpr Length max_impact_length = 1'000 * metre;

/// What an attack or an explosion does where it lands.
struct Impact {
    int damage = 0;
    Length blast = 0;  ///< It catches every body that this radius touches.
    Length push = 0;
    int bump = 1;  ///< What a push that is stopped costs both parties.
};

enum class Flight : std::uint8_t {
    shot,  ///< Flies its whole range, up to the first body or wall.
    lob,   ///< Lands on its point, over everything.
};
constexpr auto keywords_of(Flight) { return keyword_list("shot", "lob"); }

struct Ability : Labelled {
    Flight kind = Flight::shot;
    int ap = 1;
    Length range = 0;
    Impact impact;
    bool announced = false;  ///< It fires only after the other side has had its activation.
    std::vector<Effect> effects = {};  ///< They follow the impact.
    int cooldown = 0;
    Expression condition = {};  ///< Whether it can be used at all.
    Expression target = {};     ///< Whether it can be aimed at a piece or a point.
    std::string art = {};
};

struct Unit : Labelled {
    std::string art;
    int hp = 1;
    int ap = 0;
    Length move = 0;   ///< For 1 AP.
    Length range = 0;  ///< Of a shot, which costs 1 AP.
    int damage = 0;
    Length radius = 0;
    std::vector<AbilityId> abilities = {};
    bool pushable = true;
    std::optional<Impact> explode = std::nullopt;
    std::vector<TraitId> traits = {};
    std::vector<RuleSource> immune = {};  ///< Statuses and tiles.

    bool is_armed() const { return damage > 0 || !abilities.empty(); }
    int amount_of(TraitId trait) const {
        return std::find(traits.begin(), traits.end(), trait) != traits.end() ? 1 : 0;
    }
    /// A unit with abilities and a harmless shot is offered only the abilities.
    bool has_shot() const { return damage > 0 || abilities.empty(); }
    bool has_ability(AbilityId ability) const {
        return std::find(abilities.begin(), abilities.end(), ability) != abilities.end();
    }
};

/// How a red piece is played. The rules carry this, and ask only whether it is `human`.
enum class Brain : std::uint8_t { guard, idle, human, hunter, skirmisher, tactician };
constexpr auto keywords_of(Brain) {
    return keyword_list("guard", "idle", "human", "hunter", "skirmisher", "tactician");
}

/// What a brain that scores positions cares about, in points.
struct Weights {
    int damage = 0;    ///< For each HP that a foe loses.
    int kill = 0;      ///< For each foe that is removed.
    int harm = 0;      ///< Against each HP that its own side loses.
    int hold = 0;      ///< For each objective that its side holds, and against each of the foe's.
    int approach = 0;  ///< Against each metre of the way to an objective.
    int pursue = 0;    ///< Against each metre of the way to the nearest foe, beyond `distance`.
    int shun = 0;      ///< Against each metre that a foe is nearer than `distance`.
    int danger = 0;    ///< Against each HP that the foes could take from it there.
    int whim = 0;      ///< The most that chance adds, so that seeds differ.
    std::optional<Length> distance = std::nullopt;  ///< By default, nine tenths of its range.
};

/// Nothing for a brain that scores no positions.
constexpr std::optional<Weights> weights_of(Brain brain) {
    switch (brain) {
        case Brain::hunter: return Weights{100, 200, 60, 40, 3, 20, 0, 0, 10, 0};
        case Brain::skirmisher: return Weights{100, 200, 150, 40, 3, 12, 45, 10, 10};
        case Brain::tactician: return Weights{100, 200, 100, 130, 16, 4, 0, 12, 10};
        default: return std::nullopt;
    }
}

/// A pack's own brain: one of those that score positions, with other weights.
struct CustomBrain : Labelled {
    Brain kind = Brain::tactician;
    Weights weights;
};

/// What a range is measured between.
enum class Measure : std::uint8_t { centres, edges };
constexpr auto keywords_of(Measure) { return keyword_list("centres", "edges"); }

struct Content : Rulebook<Effect, TileKind> {
    std::vector<Unit> units;
    std::vector<Ability> abilities = {};
    std::vector<CustomBrain> brains = {};
    Measure range_between = Measure::centres;
    bool long_moves = false;  ///< Whether one move may spend several AP.
};

/// As `index_rulebook`. Call it after changing the abilities too.
inline std::size_t index_mechanics(Content& content) {
    const std::size_t fitted = index_rulebook(content);
    for (const Ability& ability : content.abilities) {
        if (!ability.effects.empty() || ability.cooldown > 0 || !ability.condition.empty() ||
            !ability.target.empty())
            content.index.is_used = true;
    }
    return fitted;
}

}  // namespace sortie::gridless
