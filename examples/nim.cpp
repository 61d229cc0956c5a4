// What the rules in nim.hpp get from the engine: undo, bots, replay and the conformance suite.

#include "nim.hpp"

#include <iostream>

#include <sortie/bots.hpp>
#include <sortie/conformance.hpp>

namespace {

using Match = sortie::Match<nim::Rules>;

Match new_match(std::uint64_t seed) {
    return {nim::Scenario{{}, {{}, {3, 4, 5}}},
            std::make_shared<sortie::RandomOpponent<nim::Rules>>(seed)};
}

/// Whoever leaves heaps whose exclusive or is 0 can always win.
bool is_winning(const nim::State& left) {
    return (left.heaps[0] ^ left.heaps[1] ^ left.heaps[2]) == 0;
}

/// Returns how many have failed so far.
int report(const char* what, bool is_so) {
    static int failures = 0;
    std::cout << what << (is_so ? ": yes\n" : ": NO\n");
    return failures += is_so ? 0 : 1;
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): to throw is to fail.
    Match match = new_match(7);
    const nim::State first = match.state();
    report("undo takes a move back",
           match.act(nim::Take{2, 5}) && match.undo() && match.state() == first);

    while (!match.is_over()) {
        const auto plan =
            sortie::best_plan<nim::Rules>(match.scenario(), match.state(), is_winning);
        if (sortie::play_turn(match, plan)) return 1;
    }
    report("the searching bot wins", match.state().outcome == nim::Outcome::won);

    Match replay = new_match(8);  // A replay follows the log, whoever the opponent is now.
    for (const Match::Step& step : match.steps()) {
        if (!replay.follow(step)) return 1;
    }
    report("the replay ends the same", replay.state() == match.state());

    const auto breach = sortie::check_conformance<nim::Rules>(new_match);
    if (breach) std::cout << "with seed " << breach->seed << ", " << breach->law << '\n';
    return report("the rules conform", !breach);
}
