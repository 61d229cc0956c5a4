#include "rulesets/gridless/ruleset.hpp"

#include "base/translation.hpp"
#include "engine/ruleset_of.hpp"
#include "rulesets/gridless/format/schema.hpp"

namespace sortie::gridless {

std::string progress_text(const Scenario& scenario, const State& state) {
    const Arguments facts{
        {"round", state.turn}, {"blue", state.score.blue}, {"red", state.score.red}};
    return list_text({state.outcome != Outcome::ongoing
                          ? tr("Ended in round {round}, blue {blue}, red {red}", facts)
                          : tr("Round {round}, blue {blue}, red {red}", facts),
                      scenario.has_two_players() ? tr("two players") : ""});
}

std::string result_text(const Scenario& /*scenario*/, const State& /*before*/, const State& ended) {
    return fmt::format("score {}-{}, outcome {}", ended.score.blue, ended.score.red,
                       keyword(ended.outcome));
}

std::string_view verdict_on(const Solution<Action>& /*solution*/, Goal /*goal*/) {
    return "The best of the sampled points, not proven";
}

Scenario for_two_players(Scenario scenario) {
    for (Placement& piece : scenario.setup.pieces) {
        if (piece.side != Side::red) continue;
        piece.brain = Brain::human;
        piece.custom_brain.reset();
    }
    return scenario;
}

namespace {

class GridlessRuleset final : public RulesetOf<Rules> {
    AnyBattle with_same_players(const AnyBattle& played, const AnyBattle& usual,
                                const AnyBattle& fresh) const override {
        const auto has_two = [](const AnyBattle& battle) {
            return battle.as<Rules>()->scenario().has_two_players();
        };
        if (!has_two(played) || has_two(usual)) return fresh;
        return start_match<Rules>(for_two_players(fresh.as<Rules>()->scenario()));
    }
};

const GridlessRuleset registered;

}  // namespace

Json pack_json(const Scenario& scenario) { return registered.write_scenario(scenario); }

}  // namespace sortie::gridless
