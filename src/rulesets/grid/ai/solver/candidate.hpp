#pragma once

#include <span>
#include <vector>

#include "rulesets/grid/rules/aim.hpp"

namespace sortie::grid::search {

/// Something for a piece to do, as the solver lists it.
struct Candidate {
    enum class Kind : std::uint8_t {
        attack,
        group,  ///< Every attack of one ability that lands on one cell in the same way.
        move,   ///< One that sets something off.
    };

    Intent aim;  ///< A group's has no distance.
    Kind kind = Kind::attack;
    /// The index of a cell: where an attack is made from, a group's target, or a move's end.
    std::uint8_t cell = 0;

    /// With the piece on that cell.
    Action action(const Scenario& scenario, PieceId id, Cell at) const;
    std::uint64_t key() const { return __builtin_bit_cast(std::uint64_t, *this); }
};

/// Lists the groups of each ability's attacks when they are first asked for.
class AttackGroups {
public:
    struct Group {
        Candidate candidate;
        CellSet sources;  ///< The cells that it can be made from.
    };

    /// The scenario must outlive it.
    explicit AttackGroups(const Scenario& scenario);

    /// Whether the attacks of a piece of one cell with this ability can be tried in groups.
    bool has(AbilityId id) const { return bases_[id.index()] != AimBasis::origin; }
    std::span<const Group> of(AbilityId id);

private:
    const Scenario& scenario_;
    std::vector<AimBasis> bases_;
    std::vector<std::vector<Group>> groups_;
};

}  // namespace sortie::grid::search
