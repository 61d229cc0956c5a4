#include "run/format/opening.hpp"

#include <random>

#include <nlohmann/json.hpp>

#include "engine/pack_files.hpp"
#include "engine/words.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "run/format/output.hpp"
#include "sortie/parts/hash.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::run {
namespace {

template <class IdType, class T>
Result<IdType> find_or(IdType usual, std::string_view what, const std::vector<T>& things,
                       const std::optional<std::string>& id) {
    if (!id) return usual;
    const auto index = find_by_id(what, things, *id);
    if (!index) return index.error();
    return IdType(*index);
}

}  // namespace

Result<std::shared_ptr<const World>> open_world(const Pack& pack) {
    if (auto world = world_of(pack)) return world;
    return Error{"no-run", "the pack has no run: that takes a grid pack with 'run' and 'regions'"};
}

Result<SquadId> find_squad(const World& world, const std::optional<std::string>& id) {
    return find_or(SquadId(), "squad", world.campaign.squads, id);
}

Result<DifficultyId> find_difficulty(const World& world, const std::optional<std::string>& id) {
    return find_or(world.terms().difficulty.value_or(DifficultyId()), "difficulty",
                   world.campaign.difficulties, id);
}

Result<Run> open_run(const std::string& pack, const RunChoice& choice, std::uint64_t seed) {
    const auto loaded = load_pack(pack);
    return loaded ? open_run(*loaded, choice, seed) : loaded.error();
}

Result<Run> open_run(const Pack& pack, const RunChoice& choice, std::uint64_t seed) {
    const auto world = open_world(pack);
    if (!world) return world.error();
    const auto squad = find_squad(**world, choice.squad);
    if (!squad) return squad.error();
    const auto difficulty = find_difficulty(**world, choice.difficulty);
    if (!difficulty) return difficulty.error();
    return Run(*world, set_out(**world, *squad, *difficulty, seed));
}

std::string state_hash(const Run& run) {
    return run.is_in_battle() ? state_hash(run, run.battle().state())
                              : hash_text(hash(run.world(), run.journey()));
}

std::string state_hash(const Run& run, const grid::State& battle) {
    return hash_text(
        mix_bits(hash(run.world(), run.journey()) + hash(run.battle().scenario(), battle)));
}

std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000'000; }

std::shared_ptr<const World> world_of(const Pack& pack) {
    const auto* own = pack.as<grid::GridPack>();
    if (own == nullptr || own->campaign.regions.empty()) return nullptr;
    return std::make_shared<const World>(World{*pack, own->content, own->campaign});
}

Json pack_json(const World& world) {
    grid::GridPack pack;
    static_cast<Labelled&>(pack) = world;
    pack.content = world.content;
    pack.campaign = world.campaign;
    return pack_json(pack);
}

}  // namespace sortie::run
