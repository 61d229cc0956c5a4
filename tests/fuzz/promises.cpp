#include "fuzz/promises.hpp"

#include <stdexcept>

#include "base/pick.hpp"
#include "engine/battle.hpp"
#include "run/format/save.hpp"
#include "sortie/parts/hash.hpp"
#include "support/battles.hpp"
#include "support/draws.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

constexpr int actions_to_play = 8;

void require_sound(std::optional<std::string_view> breach) {
    require(!breach, breach.value_or(""));
}

template <Ruleset R>
void play_on(Match<R>& match, Random& random) {
    for (int played = 0; played < actions_to_play && !match.is_over(); ++played) {
        require_sound(broken_invariant(match.scenario(), match.state()));
        const auto actions = legal_actions(match.scenario(), match.state());
        require(!actions.empty(), "a battle that goes on has an action");
        require(static_cast<bool>(
                    match.act(one_in(random, 3) ? actions.back() : pick(actions, random))),
                "a listed action is legal");
    }
    require_sound(broken_invariant(match.scenario(), match.state()));
}

}  // namespace

void require(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error("broken: " + std::string(promise));
}

Random draws_for(std::string_view input) {
    Hasher hasher;
    hasher.text("input", input);
    return Random(hasher.digest());
}

void require_playable(AnyBattle battle, Random& random) {
    battle = with_match(battle, [&](auto match) -> AnyBattle {
        play_on(match, random);
        return match;
    });
    const auto loaded = parse_save(*save_text(battle));
    require(static_cast<bool>(loaded), loaded ? "" : loaded.error().message);
    require(state_hash(loaded->battle) == state_hash(battle), "a battle loads as it was saved");
}

void require_playable(run::Run run, Random& random) {
    for (int played = 0; played < 2 * actions_to_play && !run.journey().is_over(); ++played) {
        require(!run::legal_texts(run).empty(), "a run that goes on has an action");
        play_at_random(run, random);
        require_sound(broken_invariant(run.world(), run.journey()));
    }
    const auto loaded = run::parse_run_save(*save_text(run));
    require(static_cast<bool>(loaded), loaded ? "" : loaded.error().message);
    require(state_hash(loaded->run) == state_hash(run), "a run loads as it was saved");
}

}  // namespace sortie::testing
