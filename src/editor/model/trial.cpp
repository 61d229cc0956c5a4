#include "editor/model/trial.hpp"

#include <nlohmann/json.hpp>

#include "editor/model/additions.hpp"
#include "engine/battle.hpp"
#include "engine/play.hpp"
#include "lab/recording.hpp"

namespace sortie::editor::model {

Result<AnyBattle> battle_on(const Pack& pack, const KeyPath& board, std::uint64_t seed) {
    const std::string catalogue = key_at(board, 0);
    if (catalogue.empty()) return Error{"no-encounter", "the pack has no encounter yet"};
    return open_board(pack, catalogue, key_at(board, 1), catalogue == "lessons" ? 0 : seed);
}

Result<KeyPath> record_check(Draft& draft, const Pack& pack, const AnyBattle& battle) {
    const std::string& id = battle->encounter().id;
    const std::uint64_t seed = battle->seed();
    const auto fresh = open_battle(pack, id, seed);
    if (!fresh || find_node(draft.root(), {"encounters", id}) == nullptr)
        return Error{"no-encounter", "only the play-test of an encounter can become a check"};
    if ((*fresh)->pack_json() != battle->pack_json())
        return Error{
            "mismatch",
            "this battle is not the encounter as the pack now has it, so play it again first"};
    const auto steps = lab::recorded_steps(battle, lab::Replies::logged);
    return steps ? add_check(draft, id, seed, *steps) : steps.error();
}

Result<FirstTurn> solve_first_turn(AnyBattle battle) {
    auto solved = battle->solve_turn({});
    if (solved && battle->turn() == 0) {
        solved->plan.emplace_back("end");
        for (const std::string& action : solved->plan) static_cast<void>(battle->act(action));
        solved = battle->solve_turn({});
    }
    if (!solved) return solved.error();
    return FirstTurn{std::move(battle), std::move(*solved)};
}

}  // namespace sortie::editor::model
