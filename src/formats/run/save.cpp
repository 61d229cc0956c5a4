#include "formats/run/save.hpp"

#include "formats/pack.hpp"
#include "formats/run/schema.hpp"

namespace sortie::formats {
namespace {

/// Whether the battle starts with the run's cargo and squad, where `settle` looks for them.
bool has_convoy(const run::World& world, const run::Journey& journey,
                const grid::Scenario& battle) {
    std::size_t next = 0;
    const auto is_next = [&](UnitId unit, std::optional<int> hp) {
        const auto& pieces = battle.setup.pieces;
        return next < pieces.size() && battle.unit(pieces[next].unit).id == world[unit].id &&
               pieces[next++].hp == hp;
    };
    for (std::size_t i = 0; i < journey.cargo.size(); ++i) {
        if (journey.cargo[i] > 0 && !is_next(world.terms().cargo[i], journey.cargo[i]))
            return false;
    }
    return std::all_of(
        journey.vehicles.begin(), journey.vehicles.end(),
        [&](const run::Vehicle& vehicle) { return is_next(vehicle.unit, std::nullopt); });
}

Result<LoadedRun> read_run_save(const Node& save) {
    if (auto error = check_save(save, "run", run_save_format)) return *error;
    const Node* pack = save.find("pack");
    const Node* stored = save.find("run");
    if (pack == nullptr || stored == nullptr) return damaged("'pack' or 'run' is missing");

    Reader reader;
    auto world = world_of(read_pack(*pack, reader));
    run::Journey journey;
    if (world && reader.faults().empty())
        read_fields(journey_fields(*world), *stored, "run", journey, reader);
    if (!reader.faults().empty()) return damaged(reader.faults().front().message);
    if (!world) return damaged("its pack has no run");
    if (const auto breach = broken_invariant(*world, journey)) return damaged(*breach);
    const bool has_defeat = journey.stage == run::Stage::lost && save.find("battle") != nullptr;
    if (journey.stage != run::Stage::battle && !has_defeat)
        return LoadedRun{{std::move(world), std::move(journey)}, ""};

    if (save.find("battle") == nullptr) return damaged("'battle' is missing");
    auto loaded = read_battle(*save.find("battle"));
    if (!loaded) return loaded.error();
    auto* battle = std::get_if<run::Fight>(&loaded->battle);
    const grid::Outcome outcome = has_defeat ? grid::Outcome::lost : grid::Outcome::ongoing;
    if (battle == nullptr || battle->state().outcome != outcome ||
        (!has_defeat && !has_convoy(*world, journey, battle->scenario())))
        return damaged("its battle is not the run's");
    return LoadedRun{{std::move(world), std::move(journey), std::move(*battle)},
                     std::move(loaded->divergence)};
}

template <class WriteBattle>
Json run_save_json(const run::Run& run, WriteBattle write_battle) {
    Json save{{"sortie", "run"}, {"format", run_save_format}};
    save["run"] = write_fields(journey_fields(run.world()), run.journey());
    if (run.is_in_battle() || run.has_lost_battle()) save["battle"] = write_battle(run.battle());
    save["pack"] = pack_json(run.world());
    return save;
}

}  // namespace

Result<std::string> save_text(const run::Run& run, Spacing spacing) {
    const auto whole = [](const Battle& battle) { return battle_json(battle); };
    return checksummed_text(run_save_json(run, whole), "run", spacing);
}

Result<std::string> save_text(const run::Run& run, LogCache& cache) {
    Json save =
        run_save_json(run, [&](const Battle& battle) { return battle_json(battle, cache); });
    if (!save.contains("battle")) cache = {};
    return checksummed_text(std::move(save), "run", cache);
}

Result<LoadedRun> parse_run_save(std::string_view text) {
    const auto save = save_tree(text);
    return save ? read_run_save(*save) : save.error();
}

Result<Loaded> parse_any_save(std::string_view text) {
    const auto tree = save_tree(text);
    if (!tree) return tree.error();
    const Node* kind = tree->find("sortie");
    const auto widened = [](auto result) -> Result<Loaded> {
        if (!result) return result.error();
        return Loaded(std::move(*result));
    };
    return kind != nullptr && kind->text == "run" ? widened(read_run_save(*tree))
                                                  : widened(read_battle_save(*tree));
}

Result<Loaded> load_any_save(const std::string& path) {
    const auto text = read_text_file(path, max_save_bytes);
    if (!text) return text.error();
    auto loaded = parse_any_save(*text);
    if (loaded) return loaded;
    return Error{loaded.error().code, printable(path) + ": " + loaded.error().message};
}

}  // namespace sortie::formats
