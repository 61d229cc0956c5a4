#include "lab/sim/experiment.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "engine/pack_files.hpp"
#include "engine/ruleset.hpp"
#include "engine/words.hpp"
#include "lab/ruleset_lab.hpp"

namespace sortie::lab {

namespace {

constexpr std::size_t max_pairs = 256;

/// A pack's own name, or failing that its file's, which unlike its path is alike on any machine.
std::string title_of(const Labelled& pack, std::string path) {
    if (!pack.name.empty()) return pack.name;
    while (path.size() > 1 && path.back() == '/') path.pop_back();
    return std::filesystem::path(path).filename().string();
}

class Preparation {
public:
    Preparation(const ExperimentRequest& request, const Pack& pack)
        : request_(request), pack_(pack), lab_(RulesetLab::named(pack->ruleset)) {}

    Result<Experiment> run(const Pack* before) && {
        for (const Labelled& encounter : pack_.boards("encounters"))
            encounter_ids_.push_back(encounter.id);
        if (encounter_ids_.empty() && !request_.runs && !request_.encounter)
            return Error{"no-encounter", "the pack has no encounters"};
        if (request_.encounter) encounter_ids_ = {*request_.encounter};
        const PlayerChoice& player = request_.player;
        study_.version = SORTIE_VERSION;
        study_.pack = title_of(*pack_, request_.pack);
        study_.ruleset = pack_->ruleset;
        study_.bot = player.command.value_or(std::string(keyword(player.bot)));
        study_.seed = std::to_string(request_.seed);
        study_.battles = request_.battles;
        for (const auto& each : request_.overrides) study_.overrides.push_back(each.text());

        std::optional<Error> error;
        if (const auto& path = request_.against) {
            const auto other = load_pack(*path, {});
            error = other ? add(*other, title_of(**other, *path), *path) : other.error();
        }
        if (before != nullptr && (*before)->ruleset == pack_->ruleset)
            error = add(*before, "before", request_.pack);
        if (!error)
            error = request_.sweep ? add_sweep(*request_.sweep)
                                   : add(pack_, study_.pack, request_.pack);
        if (error) return *error;
        return Experiment{std::move(study_), request_.seed, player, std::move(games_)};
    }

private:
    std::optional<Error> add_sweep(const Sweep& sweep) {
        study_.sweep = sweep.path;
        const std::optional<Sweep>& second = request_.second_sweep;
        if (second) {
            if (same_word(second->path, sweep.path))
                return Error{"bad-override", "both sweeps change " + in_quotes(sweep.path)};
            study_.second_sweep = second->path;
            study_.second_values = second->values;
        }
        const std::size_t count = sweep.values.size() * study_.columns();
        if (count > max_pairs)
            return Error{"bad-override",
                         fmt::format("two sweeps make at most {} pairs, not {}", max_pairs, count)};
        for (std::size_t i = 0; i < count; ++i) {
            const std::string& value = sweep.values[i / study_.columns()];
            std::vector<Override> overrides = request_.overrides;
            overrides.push_back({sweep.path, value});
            if (second) overrides.push_back({second->path, second->values[i % study_.columns()]});
            const auto pack = load_pack(request_.pack, overrides);
            if (auto error = pack ? add(*pack, value, request_.pack) : pack.error()) return error;
        }
        return std::nullopt;
    }

    std::optional<Error> add(const Pack& pack, const std::string& label, const std::string& path) {
        if (pack->ruleset != pack_->ruleset)
            return Error{"mismatch",
                         fmt::format("{} does not have the {} ruleset, so it cannot be compared",
                                     in_quotes(path), pack_->ruleset)};
        study_.variants.emplace_back().label = label;
        auto games = request_.runs ? lab_.add_runs(pack, pack_, *request_.runs, study_)
                                   : add_encounters(pack);
        if (!games)
            return Error{games.error().code, in_quotes(path) + ": " + games.error().message};
        games_.push_back(std::move(*games));
        return std::nullopt;
    }

    Result<std::vector<Playable>> add_encounters(const Pack& pack) {
        const std::vector<Labelled> encounters = pack.boards("encounters");
        std::vector<Labelled> boards = encounters;
        for (Labelled& layout :
             request_.encounter ? pack.boards("layouts") : std::vector<Labelled>())
            boards.push_back(std::move(layout));
        const Party& party = request_.party;
        std::vector<Playable> games;
        Hasher content;
        for (const std::string& id : encounter_ids_) {
            const auto index = find_by_id("encounter", boards, id);
            if (!index) return Error{"no-encounter", index.error().message};
            if (*index >= encounters.size())
                return lab_.add_layout(pack, *index - encounters.size(), party, study_);
            if (party.squad || party.difficulty || party.is_seasoned)
                return Error{"no-layout",
                             in_quotes(id) + " is an encounter, which has its own squad"};
            games.push_back(lab_.add_encounter(pack, *index, study_.variants.back()));
            content.text("pack",
                         json_text(AnyRuleset::named(pack->ruleset).encounter_json(pack, *index)));
        }
        study_.variants.back().content.sum = content.digest();
        return games;
    }

    const ExperimentRequest& request_;
    const Pack& pack_;
    const RulesetLab& lab_;
    std::vector<std::string> encounter_ids_;
    Study study_;
    std::vector<std::vector<Playable>> games_;
};

}  // namespace

Result<Experiment> prepare(const ExperimentRequest& request, const Pack* before,
                           const Pack& after) {
    return Preparation(request, after).run(before);
}

Result<Experiment> prepare(const ExperimentRequest& request) {
    const auto pack = load_pack(request.pack, request.overrides);
    return pack ? prepare(request, nullptr, *pack) : pack.error();
}

}  // namespace sortie::lab
