#include "rulesets/grid/ai/solver/candidate.hpp"

namespace sortie::grid::search {

Action Candidate::action(const Scenario& scenario, PieceId id, Cell at) const {
    if (kind == Kind::move) return Move{id, Cell::at_index(cell)};
    const Intent taken =
        kind == Kind::group ? Intent::toward(aim.ability, at, Cell::at_index(cell)) : aim;
    return Attack{id, action_aim(scenario, taken, at)};
}

AttackGroups::AttackGroups(const Scenario& scenario)
    : scenario_(scenario), groups_(scenario.content.abilities.size()) {
    for (const Ability& ability : scenario.content.abilities) {
        const bool may_join = ability.has_distance() && !ability.needs_sight &&
                              scenario.content.index.modified[Stat::range] == 0;
        bases_.push_back(may_join ? basis_of(ability) : AimBasis::origin);
    }
}

std::span<const AttackGroups::Group> AttackGroups::of(AbilityId id) {
    std::vector<Group>& groups = groups_[id.index()];
    if (!groups.empty()) return groups;
    const Board& board = scenario_.setup.board;
    CellMap<std::array<std::uint16_t, all_dirs.size()>> numbers;
    board.for_each_cell([&](Cell from) {
        for_each_aim_of(scenario_, board, id, {from}, [&](const Ability& ability, Intent aim) {
            const Cell target = aimed_cell(ability.kind, {from}, aim);
            const Dir dir = bases_[id.index()] == AimBasis::direction ? aim.dir : Dir::north;
            std::uint16_t& number = numbers[target][static_cast<std::size_t>(dir)];
            if (number == 0) {
                groups.push_back(
                    {{{id, dir}, Candidate::Kind::group, std::uint8_t(target.index())}, {}});
                number = static_cast<std::uint16_t>(groups.size());
            }
            groups[number - 1U].sources.insert(from);
        });
    });
    return groups;
}

}  // namespace sortie::grid::search
