#include "rulesets/grid/rules/scenario.hpp"

namespace sortie::grid {

std::vector<RuleSource> rules_from_the_start(const Scenario& scenario) {
    std::vector<RuleSource> rules;
    const Board& board = scenario.setup.board;
    board.tiled().for_each([&](Cell cell) { rules.emplace_back(board.kind(cell)); });
    scenario.content.for_each_mechanic([&](const Mechanic& mechanic, RuleSource source) {
        if (standard::names(source) && !mechanic.is_standard) rules.push_back(source);
    });
    return rules;
}

void prepare(Scenario& scenario) {
    Content& content = scenario.content;
    if (!content.index.is_used && !content.index.is_narrowed) return;
    const InPlay used(scenario);
    MechanicIndex index;
    content.costly_tiles = 0;
    content.for_each_mechanic([&](const Mechanic& mechanic, RuleSource source) {
        if (!mechanic.is_standard && !used.has(source)) return;
        add_to_index(index, mechanic, source);
        if (source.kind == RuleSource::Kind::tile &&
            content[static_cast<TileId>(source.index)].has_costs())
            content.costly_tiles |= slot_of(source);
    });
    for (const UnitId id : used.units) index.is_used = index.is_used || scenario.unit(id).size > 1;
    for (const AbilityId id : used.abilities)
        index.is_used = index.is_used || is_beyond_standard(scenario.ability(id));
    index.is_used = index.is_used ||
                    used.any_effect([](const Effect& each) { return is_beyond_standard(each); });
    index.guards = content.index.guards;
    index.timed = content.index.timed;
    index.is_narrowed = true;
    content.index = index;
}

}  // namespace sortie::grid
