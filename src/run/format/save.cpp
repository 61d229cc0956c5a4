#include "run/format/save.hpp"

#include "engine/pack.hpp"
#include "run/format/opening.hpp"
#include "run/format/schema.hpp"
#include "run/rules/battlefield.hpp"

namespace sortie::run {
namespace {

/// Whether the battle starts with the run's cargo and squad, where `settle` looks for them.
bool has_squad(const World& world, const Journey& journey, const grid::Scenario& battle) {
    std::size_t next = 0;
    const auto is_next = [&](UnitId unit, std::optional<int> hp) {
        const auto& pieces = battle.setup.pieces;
        if (next >= pieces.size()) return false;
        const auto& piece = pieces[next++];
        return battle.unit(piece.unit).id == world[unit].id && piece.hp == hp;
    };
    for (std::size_t i = 0; i < journey.cargo.size(); ++i) {
        if (journey.cargo[i] > 0 && !is_next(world.terms().cargo[i], journey.cargo[i]))
            return false;
    }
    return std::all_of(journey.members.begin(), journey.members.end(), [&](const Member& member) {
        return is_next(member.unit, starting_hp(world, journey, member));
    });
}

template <class WriteBattle>
Json run_save_json(const Run& run, WriteBattle write_battle) {
    Json save{{"sortie", "run"}, {"format", run_save_format}};
    save["run"] = write_fields(journey_fields(run.world()), run.journey());
    if (run.is_in_battle() || run.has_lost_battle()) save["battle"] = write_battle(run.battle());
    save["pack"] = pack_json(run.world());
    return save;
}

}  // namespace

Result<std::string> save_text(const Run& run, Spacing spacing) {
    const auto whole = [](const AnyBattle& battle) { return battle_json(battle); };
    return checksummed_text(run_save_json(run, whole), "run", spacing);
}

Result<std::string> save_text(const Run& run, LogCache& cache) {
    Json save =
        run_save_json(run, [&](const AnyBattle& battle) { return battle_json(battle, cache); });
    if (!save.contains("battle")) cache = {};
    return checksummed_text(std::move(save), "run", cache);
}

Result<LoadedRun> parse_run_save(std::string_view text) {
    const auto save = save_tree(text);
    return save ? read_run_save(*save) : save.error();
}

Result<LoadedRun> read_run_save(const Node& save) {
    if (auto error = check_save(save, "run", run_save_format)) return *error;
    const Node* pack = save.find("pack");
    const Node* stored = save.find("run");
    if (pack == nullptr || stored == nullptr) return damaged("'pack' or 'run' is missing");

    Reader reader;
    auto world = world_of(read_pack(*pack, reader));
    Journey journey;
    if (world && reader.faults().empty())
        read_fields(journey_fields(*world), *stored, "run", journey, reader);
    if (!reader.faults().empty()) return damaged(reader.faults().front().message);
    if (!world) return damaged("its pack has no run");
    if (const auto breach = broken_invariant(*world, journey)) return damaged(*breach);
    const bool has_defeat = journey.stage == Stage::lost && save.find("battle") != nullptr;
    if (journey.stage != Stage::battle && !has_defeat)
        return LoadedRun{{std::move(world), std::move(journey)}, ""};

    if (save.find("battle") == nullptr) return damaged("'battle' is missing");
    auto loaded = read_battle(*save.find("battle"));
    if (!loaded) return loaded.error();
    const Fight* battle = loaded->battle.as<grid::Rules>();
    const grid::Outcome outcome = has_defeat ? grid::Outcome::lost : grid::Outcome::ongoing;
    if (battle == nullptr || battle->state().outcome != outcome ||
        (!has_defeat && !has_squad(*world, journey, battle->scenario())))
        return damaged("its battle is not the run's");
    return LoadedRun{{std::move(world), std::move(journey), *battle},
                     std::move(loaded->divergence)};
}

}  // namespace sortie::run
