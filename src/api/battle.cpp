#include "api/battle.hpp"

#include "ai/opponents.hpp"
#include "formats/pack_files.hpp"
#include "formats/words.hpp"
#include "run/battlefield.hpp"
#include "run/run.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::api {
namespace {

template <class R>
Result<Battle> open_encounter(const formats::PackOf<R>& pack,
                              const std::optional<std::string>& encounter, std::uint64_t seed) {
    if (pack.encounters.empty()) return Error{"no-encounter", "the pack has no encounters"};
    const auto index = formats::find_by_id("encounter", pack.encounters,
                                           encounter.value_or(pack.encounters.front().id));
    if (!index) return Error{"no-encounter", index.error().message};
    typename R::Scenario scenario{pack.content, pack.encounters[*index]};
    scenario.setup.seed = seed;
    auto opponent = ai::opponent_for(scenario);
    return Battle(Match<R>(std::move(scenario), std::move(opponent)));
}

}  // namespace

Result<Battle> open_battle(const formats::Pack& pack, const std::optional<std::string>& encounter,
                           std::uint64_t seed) {
    auto battle =
        std::visit([&](const auto& each) { return open_encounter(each, encounter, seed); }, pack);
    const auto world = !battle && encounter ? formats::world_of(pack) : nullptr;
    if (!world) return battle;
    const auto layout = formats::find_by_id("layout", world->campaign.layouts, *encounter);
    if (!layout) return battle;
    grid::Scenario scenario = run::trial_battle(*world, run::LayoutId(*layout), seed);
    auto opponent = ai::opponent_for(scenario);
    return Battle(run::Fight(std::move(scenario), std::move(opponent)));
}

Result<Battle> open_battle(const std::string& pack, const std::optional<std::string>& encounter,
                           std::uint64_t seed) {
    const auto loaded = formats::load_pack(pack);
    if (!loaded) return loaded.error();
    return open_battle(*loaded, encounter, seed);
}

std::string state_hash(const Battle& battle) {
    return std::visit(
        [](const auto& match) { return hash_text(hash(match.scenario(), match.state())); }, battle);
}

std::string divergence_notice(const std::string& divergence) {
    if (divergence.empty()) return "";
    return "the save was made under another version of the rules, and " + divergence +
           "; the battle goes on from its last state, without undo";
}

}  // namespace sortie::api
