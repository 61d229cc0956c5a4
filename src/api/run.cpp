#include "api/run.hpp"

#include <random>

#include "formats/pack_files.hpp"
#include "formats/run/output.hpp"
#include "formats/words.hpp"
#include "sortie/parts/hash.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::api {
namespace {

template <class IdType, class T>
Result<IdType> find_or(IdType usual, std::string_view what, const std::vector<T>& things,
                       const std::optional<std::string>& id) {
    if (!id) return usual;
    const auto index = formats::find_by_id(what, things, *id);
    if (!index) return index.error();
    return IdType(*index);
}

}  // namespace

Result<std::shared_ptr<const run::World>> open_world(const formats::Pack& pack) {
    if (auto world = formats::world_of(pack)) return world;
    return Error{"no-run", "the pack has no run: that takes a grid pack with 'run' and 'regions'"};
}

Result<run::SquadId> find_squad(const run::World& world, const std::optional<std::string>& id) {
    return find_or(run::SquadId(), "squad", world.campaign.squads, id);
}

Result<run::DifficultyId> find_difficulty(const run::World& world,
                                          const std::optional<std::string>& id) {
    return find_or(world.terms().difficulty.value_or(run::DifficultyId()), "difficulty",
                   world.campaign.difficulties, id);
}

Result<run::Run> open_run(const std::string& pack, const RunChoice& choice, std::uint64_t seed) {
    const auto loaded = formats::load_pack(pack);
    if (!loaded) return loaded.error();
    const auto world = open_world(*loaded);
    if (!world) return world.error();
    const auto squad = find_squad(**world, choice.squad);
    if (!squad) return squad.error();
    const auto difficulty = find_difficulty(**world, choice.difficulty);
    if (!difficulty) return difficulty.error();
    return run::Run(*world, set_out(**world, *squad, *difficulty, seed));
}

std::string state_hash(const run::Run& run) {
    return run.is_in_battle() ? state_hash(run, run.battle().state())
                              : hash_text(formats::hash(run.world(), run.journey()));
}

std::string state_hash(const run::Run& run, const grid::State& battle) {
    return hash_text(mix_bits(formats::hash(run.world(), run.journey()) +
                              hash(run.battle().scenario(), battle)));
}

std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000'000; }

}  // namespace sortie::api
