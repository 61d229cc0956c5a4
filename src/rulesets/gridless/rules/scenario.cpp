#include "rulesets/gridless/rules/scenario.hpp"

namespace sortie::gridless {

bool Scenario::has_two_players() const {
    return std::any_of(setup.pieces.begin(), setup.pieces.end(),
                       [](const Placement& piece) { return piece.brain == Brain::human; });
}

bool Scenario::has_core_rules_only() const {
    const auto is_plain_piece = [this](const Placement& piece) {
        const Unit& kind = unit(piece.unit);
        return kind.radius == 0 && kind.abilities.empty() && !kind.explode &&
               piece.side != Side::neutral && piece.brain <= Brain::idle;
    };
    return setup.terrain.empty() && setup.pool.blue == 0 && setup.pool.red == 0 &&
           !setup.elimination && !content.long_moves && !has_mechanics() &&
           std::all_of(setup.pieces.begin(), setup.pieces.end(), is_plain_piece);
}

std::vector<RuleSource> rules_from_the_start(const Scenario& scenario) {
    std::vector<RuleSource> rules;
    for (const Feature& feature : scenario.setup.terrain) {
        if (feature.tile != TileId::none) rules.emplace_back(feature.tile);
    }
    return rules;
}

}  // namespace sortie::gridless
