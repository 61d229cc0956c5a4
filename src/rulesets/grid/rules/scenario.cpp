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

}  // namespace sortie::grid
