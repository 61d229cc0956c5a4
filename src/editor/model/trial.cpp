#include "editor/model/trial.hpp"

#include <nlohmann/json.hpp>

#include "ai/opponents.hpp"
#include "api/battle.hpp"
#include "api/plan_text.hpp"
#include "api/run.hpp"
#include "api/solve.hpp"
#include "editor/model/additions.hpp"
#include "formats/play.hpp"
#include "lab/recording.hpp"
#include "run/battlefield.hpp"

namespace sortie::editor::model {
namespace {

template <Ruleset R>
formats::Battle against_its_opponent(typename R::Scenario scenario) {
    auto opponent = ai::opponent_for(scenario);
    return Match<R>(std::move(scenario), std::move(opponent));
}

Result<formats::Battle> battle_on_layout(const formats::Pack& pack, const std::string& id,
                                         std::uint64_t seed) {
    const auto world = api::open_world(pack);
    if (!world) return world.error();
    const auto index = formats::find_by_id("layout", (*world)->campaign.layouts, id);
    if (!index) return index.error();
    return against_its_opponent<grid::Rules>(
        run::trial_battle(**world, run::LayoutId(*index), seed));
}

template <Ruleset R>
Result<Answer> solve_match(Match<R> match) {
    const ai::Query query;
    auto solution = api::solve(match, query);
    if constexpr (std::is_same_v<R, grid::Rules>) {
        if (solution && match.state().phase == grid::Phase::deploy) {
            for (const auto& action : solution->plan) static_cast<void>(match.act(action));
            static_cast<void>(match.act(grid::End{}));
            solution = api::solve(match, query);
        }
    }
    if (!solution) return solution.error();
    Answer answer{Solved<R>{match.scenario(), match.state(), solution->plan},
                  {},
                  api::result_text(match, solution->plan),
                  std::string(api::verdict_on(*solution, query.goal)),
                  solution->nodes};
    for (const auto& action : solution->plan)
        answer.steps.push_back(formats::action_text(match.scenario(), action));
    return answer;
}

formats::Json content_of(const formats::Battle& battle) {
    return std::visit([](const auto& match) { return formats::pack_json(match.scenario()); },
                      battle);
}

}  // namespace

Result<formats::Battle> battle_on(const formats::Pack& pack, const KeyPath& board,
                                  std::uint64_t seed) {
    const std::string catalogue = key_at(board, 0);
    const std::string id = key_at(board, 1);
    if (catalogue == "encounters") return api::open_battle(pack, id, seed);
    if (catalogue == "layouts") return battle_on_layout(pack, id, seed);
    if (catalogue != "lessons") return Error{"no-encounter", "the pack has no encounter yet"};
    return std::visit(
        [&]<Ruleset R>(const formats::PackOf<R>& each) -> Result<formats::Battle> {
            const auto index = formats::find_by_id("lesson", each.lessons, id);
            if (!index) return index.error();
            return against_its_opponent<R>({each.content, each.lessons[*index]});
        },
        pack);
}

Result<KeyPath> record_check(formats::Draft& draft, const formats::Pack& pack,
                             const formats::Battle& battle) {
    const auto [id, seed] = std::visit(
        [](const auto& match) {
            return std::pair(match.scenario().setup.id, match.scenario().setup.seed);
        },
        battle);
    const auto fresh = api::open_battle(pack, id, seed);
    if (!fresh || formats::find_node(draft.root(), {"encounters", id}) == nullptr)
        return Error{"no-encounter", "only the play-test of an encounter can become a check"};
    if (content_of(*fresh) != content_of(battle))
        return Error{
            "mismatch",
            "this battle is not the encounter as the pack now has it, so play it again first"};
    const auto steps = lab::recorded_steps(battle, lab::Replies::logged);
    return steps ? add_check(draft, id, seed, *steps) : steps.error();
}

Result<Answer> solve_first_turn(const formats::Battle& battle) {
    return std::visit([](const auto& match) { return solve_match(match); }, battle);
}

}  // namespace sortie::editor::model
