#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/edit/toml_writer.hpp"
#include "formats/foreign_toml.hpp"
#include "formats/pack_files.hpp"
#include "lab/recording.hpp"

namespace sortie::lab {
namespace {

using formats::Json;
using Ids = std::set<std::string>;

void keep_only(Json& pack, const char* catalogue, const Ids& used) {
    if (!pack.contains(catalogue)) return;
    Json::object_t kept;
    for (auto& [id, thing] : pack[catalogue].get_ref<Json::object_t&>()) {
        if (used.contains(id)) kept.push_back({id, std::move(thing)});
    }
    pack[catalogue] = std::move(kept);
}

void drop_unused(const grid::Scenario& scenario, Json& pack) {
    // With so many units the ids run out sooner, and then their number is part of the rules.
    const auto& all = scenario.content.abilities;
    const auto summons = [](const grid::Ability& each) { return each.does(grid::Verb::summon); };
    if (scenario.summon_limit() < grid::max_summons && std::any_of(all.begin(), all.end(), summons))
        return;
    Ids units;
    Ids abilities;
    for (std::vector<UnitId> open = units_in_play(scenario); !open.empty();) {
        const grid::Unit& unit = scenario.unit(open.back());
        open.pop_back();
        if (!units.insert(unit.id).second) continue;
        if (unit.ward) open.push_back(*unit.ward);
        for (const grid::AbilityId id : unit.abilities) {
            abilities.insert(scenario.ability(id).id);
            for (const grid::Effect& effect : scenario.ability(id).effects) {
                if (effect.verb == grid::Verb::summon) open.push_back(effect.unit);
            }
        }
    }
    keep_only(pack, "units", units);
    keep_only(pack, "abilities", abilities);
}

void drop_unused(const gridless::Scenario& scenario, Json& pack) {
    Ids units;
    Ids abilities;
    Ids brains;
    for (const gridless::Placement& piece : scenario.setup.pieces) {
        units.insert(scenario.unit(piece.unit).id);
        for (const gridless::AbilityId id : scenario.unit(piece.unit).abilities)
            abilities.insert(scenario.ability(id).id);
        if (piece.tuning) brains.insert(scenario.content.brains[piece.tuning->index()].id);
    }
    keep_only(pack, "units", units);
    keep_only(pack, "abilities", abilities);
    keep_only(pack, "brains", brains);
}

/// It may name files, which the one file that is printed cannot bring.
void drop_art(Json& pack) {
    for (const char* catalogue : {"units", "encounters"}) {
        for (Json& thing : pack[catalogue]) thing.erase("art");
    }
}

template <class Scenario>
Result<std::string> pack_text(const Scenario& scenario, const std::string& steps) {
    Json pack = formats::pack_json(scenario);
    drop_unused(scenario, pack);
    drop_art(pack);
    const std::uint64_t seed = scenario.setup.seed;
    // TOML's own numbers stop at 2^63.
    pack["checks"]["replay"] = {
        {"encounter", scenario.setup.id},
        {"seed", seed <= INT64_MAX ? Json(seed) : Json(std::to_string(seed))},
        {"steps", steps}};
    const auto tree = formats::parse_json(formats::json_text(pack));
    if (!tree) return Error{"too-large", "this battle does not fit a pack: " + tree.error()};
    return std::string(formats::recorded_battle_heading) +
           ", and add --trace to watch it.\n"
           "# A 'reply' step is what the enemy decided. The 'expect' steps say what came of it "
           "all:\n"
           "# to report a bug, change them to what should have.\n" +
           formats::edit::document_text(*tree);
}

}  // namespace

Result<std::string> recorded_pack(const formats::Battle& battle) {
    const auto steps = recorded_steps(battle, Replies::logged);
    if (!steps) return steps.error();
    auto text =
        std::visit([&](const auto& match) { return pack_text(match.scenario(), *steps); }, battle);
    if (!text || text->size() <= formats::max_pack_bytes) return text;
    return Error{"too-large",
                 fmt::format("this battle is too long for a pack, which has at most {} MB",
                             formats::max_pack_bytes / formats::megabyte)};
}

}  // namespace sortie::lab
