#include "lab/sim/experiment.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/pack_files.hpp"
#include "formats/words.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::lab {
namespace {

using formats::PackOf;

/// A pack's own name, or failing that its file's, which unlike its path is alike on any machine.
std::string title_of(const Labelled& pack, std::string path) {
    if (!pack.name.empty()) return pack.name;
    while (path.size() > 1 && path.back() == '/') path.pop_back();
    return std::filesystem::path(path).filename().string();
}

template <class T>
std::map<std::string, std::string> names_of(const std::vector<T>& things) {
    std::map<std::string, std::string> names;
    for (const T& thing : things) names[thing.id] = thing.title();
    return names;
}

template <class R>
class Preparation {
public:
    explicit Preparation(const ExperimentRequest& brief) : brief_(brief) {}

    Result<Experiment> run(const PackOf<R>& pack, const PackOf<R>* before) && {
        if (pack.encounters.empty() && !brief_.runs)
            return Error{"no-encounter", "the pack has no encounters"};
        for (const auto& squad : pack.campaign.squads) squad_ids_.push_back(squad.id);
        if (brief_.runs && brief_.runs->squad) squad_ids_ = {*brief_.runs->squad};
        for (const auto& setup : pack.encounters) encounter_ids_.push_back(setup.id);
        if (brief_.encounter) encounter_ids_ = {*brief_.encounter};

        const PlayerChoice& contestant = brief_.contestant;
        study_.version = SORTIE_VERSION;
        study_.pack = title_of(pack, brief_.pack);
        study_.ruleset = R::name;
        study_.bot = contestant.command.value_or(std::string(keyword(contestant.bot)));
        study_.seed = std::to_string(brief_.seed);
        study_.battles = brief_.battles;
        for (const auto& each : brief_.overrides) study_.overrides.push_back(each.text());

        std::optional<Error> error;
        if (brief_.against) error = add_other_pack(*brief_.against);
        if (before != nullptr) error = add(*before, "before", brief_.pack);
        if (!error)
            error = brief_.sweep ? add_sweep(*brief_.sweep) : add(pack, study_.pack, brief_.pack);
        if (error) return *error;
        if (brief_.runs)
            return Experiment{std::move(study_), brief_.seed, contestant, std::move(expeditions_)};
        return Experiment{std::move(study_), brief_.seed, contestant, std::move(scenarios_)};
    }

private:
    Result<PackOf<R>> load(const std::string& path,
                           const std::vector<formats::Override>& overrides) const {
        auto pack = formats::load_pack(path, overrides);
        if (!pack) return pack.error();
        if (auto* same_rules = std::get_if<PackOf<R>>(&*pack)) return std::move(*same_rules);
        return Error{"mismatch",
                     fmt::format("{} does not have the {} ruleset, so it cannot be compared",
                                 in_quotes(path), R::name)};
    }

    std::optional<Error> add_other_pack(const std::string& path) {
        const auto pack = load(path, {});
        return pack ? add(*pack, title_of(*pack, path), path) : pack.error();
    }

    std::optional<Error> add_sweep(const Sweep& sweep) {
        study_.sweep = sweep.path;
        for (const std::string& value : sweep.values) {
            std::vector<formats::Override> overrides = brief_.overrides;
            overrides.push_back({sweep.path, value});
            const auto pack = load(brief_.pack, overrides);
            if (!pack) return pack.error();
            if (auto error = add(*pack, value, brief_.pack)) return error;
        }
        return std::nullopt;
    }

    std::optional<Error> add(const PackOf<R>& pack, const std::string& label,
                             const std::string& path) {
        Variant& variant = study_.variants.emplace_back();
        variant.label = label;
        variant.unit_names = names_of(pack.content.units);
        if constexpr (requires { pack.content.abilities; })
            variant.ability_names = names_of(pack.content.abilities);

        if (brief_.runs) return add_runs(pack, variant, *brief_.runs, path);
        auto& scenarios = scenarios_.all.emplace_back();
        Hasher content;
        for (const std::string& id : encounter_ids_) {
            const auto index = formats::find_by_id("encounter", pack.encounters, id);
            if (!index)
                return Error{"no-encounter", in_quotes(path) + ": " + index.error().message};
            scenarios.push_back({pack.content, pack.encounters[*index]});
            variant.encounters.push_back(ground_of(scenarios.back().setup));
            content.text("pack", formats::json_text(formats::pack_json(scenarios.back())));
        }
        variant.content.sum = content.digest();
        return std::nullopt;
    }

    std::optional<Error> add_runs(const PackOf<R>& pack, Variant& variant,
                                  const api::RunChoice& choice, const std::string& path) {
        const auto in_pack = [&](const Error& error) {
            return Error{error.code, in_quotes(path) + ": " + error.message};
        };
        const auto opened = api::open_world(pack);
        if (!opened) return in_pack(opened.error());
        const run::World& world = **opened;
        const auto difficulty = api::find_difficulty(world, choice.difficulty);
        if (!difficulty) return in_pack(difficulty.error());
        study_.difficulty = world[*difficulty].id;
        auto& run_setups = expeditions_.all.emplace_back();
        for (const std::string& id : squad_ids_) {
            const auto squad = api::find_squad(world, id);
            if (!squad) return in_pack(squad.error());
            run_setups.push_back({*opened, *squad, *difficulty});
            variant.encounters.push_back({world[*squad].id, world[*squad].title(), {}, 0, {}});
        }
        if (run_setups.empty()) return Error{"no-run", "the pack has no run to compare"};
        for (std::size_t i = 0; i < world.campaign.wares.size(); ++i)
            variant.ware_names[world.campaign.wares[i].id] = world.title_of(run::WareId(i));
        variant.layout_names = names_of(world.campaign.layouts);
        Hasher content;
        content.text("pack", formats::json_text(formats::pack_json(world)));
        variant.content.sum = content.digest();
        return std::nullopt;
    }

    const ExperimentRequest& brief_;
    std::vector<std::string> encounter_ids_;
    std::vector<std::string> squad_ids_;
    RunSetups expeditions_;
    Study study_;
    Scenarios<R> scenarios_;
};

}  // namespace

Result<Experiment> prepare(const ExperimentRequest& brief, const formats::Pack* before,
                           const formats::Pack& after) {
    return std::visit(
        [&]<class R>(const PackOf<R>& pack) {
            return Preparation<R>(brief).run(pack, std::get_if<PackOf<R>>(before));
        },
        after);
}

Result<Experiment> prepare(const ExperimentRequest& brief) {
    const auto pack = formats::load_pack(brief.pack, brief.overrides);
    return pack ? prepare(brief, nullptr, *pack) : pack.error();
}

}  // namespace sortie::lab
