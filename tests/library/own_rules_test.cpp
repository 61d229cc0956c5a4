#include <gmock/gmock.h>
#include <sortie/bots.hpp>
#include <sortie/conformance.hpp>

#include "nim.hpp"

// Nim, with one flaw at a time. Lookup prefers these functions, as they take this scenario.
namespace flawed {
namespace {

enum class Flaw : std::uint8_t { none, silent, needs_events, blind_hash, lists_illegal, unsound };

struct Scenario : nim::Scenario {
    Flaw flaw;
};

struct Rules : nim::Rules {
    using Scenario = flawed::Scenario;
};

void apply(const Scenario& scenario, nim::State& state, const nim::Action& action,
           sortie::EventSink<nim::Event> events) {
    nim::apply(scenario, state, action,
               scenario.flaw == Flaw::silent ? sortie::EventSink<nim::Event>() : events);
    if (scenario.flaw == Flaw::needs_events && !events.is_on()) ++state.heaps[0];
}

std::uint64_t hash(const Scenario& scenario, const nim::State& state) {
    return scenario.flaw == Flaw::blind_hash ? 1 : nim::hash(scenario, state);
}

std::vector<nim::Action> legal_actions(const Scenario& scenario, const nim::State& state) {
    auto actions = nim::legal_actions(scenario, state);
    if (scenario.flaw == Flaw::lists_illegal && !state.is_rivals_turn)
        actions.emplace_back(nim::Take{0, 99});
    return actions;
}

std::optional<std::string_view> broken_invariant(const Scenario& scenario, const nim::State&) {
    return scenario.flaw == Flaw::unsound ? std::optional("made up") : std::nullopt;
}

sortie::Match<Rules> match_with(Flaw flaw, std::uint64_t seed) {
    return {Scenario{{{}, {{}, {3, 4, 5}}}, flaw},
            std::make_shared<sortie::RandomOpponent<Rules>>(seed)};
}

std::string breach_with(Flaw flaw) {
    const auto breach = sortie::check_conformance<Rules>(
        [flaw](std::uint64_t seed) { return match_with(flaw, seed); });
    return breach ? breach->law : "";
}

TEST(OwnRules, TheConformanceSuiteNamesEachFlaw) {
    EXPECT_EQ(breach_with(Flaw::none), "");
    EXPECT_EQ(breach_with(Flaw::silent), "the events do not rebuild the state");
    EXPECT_EQ(breach_with(Flaw::needs_events), "the rules act otherwise with events switched off");
    EXPECT_EQ(breach_with(Flaw::blind_hash), "the hash does not follow the state");
    EXPECT_EQ(breach_with(Flaw::lists_illegal), "a listed action is refused");
    EXPECT_EQ(breach_with(Flaw::unsound), "an invariant is broken: made up");
}

// 3, 4 and 5 have an exclusive or of 2, so the first player wins by always restoring it to 0.
TEST(OwnRules, TheSearchingBotNeverLosesAWonGameOfNim) {
    const auto judge = [](const nim::State& left) {
        return (left.heaps[0] ^ left.heaps[1] ^ left.heaps[2]) == 0;
    };
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        auto match = match_with(Flaw::none, seed);
        while (!match.is_over()) {
            ASSERT_FALSE(sortie::play_turn(
                match, sortie::best_plan<Rules>(match.scenario(), match.state(), judge)));
        }
        EXPECT_EQ(match.state().outcome, nim::Outcome::won) << seed;
    }
}

}  // namespace
}  // namespace flawed
