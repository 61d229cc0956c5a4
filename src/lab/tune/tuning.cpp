#include "lab/tune/tuning.hpp"

#include <fmt/core.h>

#include "engine/pack_files.hpp"
#include "lab/tune/goals.hpp"
#include "lab/tune/parameters.hpp"
#include "schema/edit/toml_writer.hpp"

namespace sortie::lab {
namespace {

constexpr std::size_t proposed_parameters = 6;

class Tuner {
public:
    Tuner(const TuneRequest& request, const Node& root, const TuningGoals& goals,
          const PlayControl& control, const std::function<void(const std::string&)>& on_stage)
        : request_(request),
          root_(root),
          games_(goals, root, request.pack, request.seed, control),
          on_stage_(on_stage) {
        tuning_.goals = goals;
    }

    Result<Tuning> run(std::vector<Parameter> parameters) && {
        tuning_.varied = std::move(parameters);
        if (request_.task == TuneRequest::Task::rank) {
            rank();
        } else {
            begin("measuring the pack as it is");
            tuning_.before = games_.verify({});
            const bool needs_change =
                request_.task == TuneRequest::Task::tune && !all_hold(tuning_.before);
            if (needs_change && !games_.is_stopped()) search();
            if (!needs_change && !games_.is_stopped())
                tuning_.search.suggestions = {{{}, 0, tuning_.before}};
        }
        if (const auto& error = games_.error()) return *error;
        tuning_.games = games_.games();
        tuning_.is_complete = !games_.is_stopped();
        return std::move(tuning_);
    }

private:
    void begin(const std::string& stage) const {
        if (on_stage_) on_stage_(stage);
    }

    void rank() {
        begin("finding the values that matter");
        const GameSeries& series = games_.series().front();
        tuning_.ranked = request_.vary.empty()
                             ? likely_parameters(root_, series, games_.survey(series.after(0)))
                             : tuning_.varied;
        tuning_.influences = rank_influences(tuning_.ranked, games_);
    }

    void search() {
        if (request_.vary.empty()) rank();
        for (const Influence& each : tuning_.influences) {
            if (tuning_.varied.size() < proposed_parameters && each.strength > 0)
                tuning_.varied.push_back(tuning_.ranked[each.parameter]);
        }
        tuning_.search =
            find_changes(tuning_.varied, games_, request_.limits, [&](const SearchResult& so_far) {
                begin(fmt::format("settings tried: {}, changes found: {}", so_far.settings_tried,
                                  so_far.suggestions.size()));
            });
    }

    const TuneRequest& request_;
    const Node& root_;
    Playtester games_;
    const std::function<void(const std::string&)>& on_stage_;
    Tuning tuning_;
};

}  // namespace

Result<Tuning> tune(const TuneRequest& request, const Node& root, const PlayControl& control,
                    const std::function<void(const std::string&)>& on_stage) {
    const auto pack = read_changed_pack(root, request.fixed);
    if (!pack) return pack.error();
    Node changed = root;
    for (const Override& each : request.fixed) apply_override(changed, each);
    auto parameters = parameters_from(request.vary, changed);
    if (!parameters) return parameters.error();
    auto goals = goals_of(request.targets, changed, *pack, request.pack);
    if (!goals) return goals.error();
    for (GameSeries& series : goals->series) {
        if (request.games > 0) series.most = request.games;
    }
    return Tuner(request, changed, *goals, control, on_stage).run(std::move(*parameters));
}

std::uint64_t log_key(const TuneRequest& request, const Node& root) {
    Hasher key;
    key.text("version", SORTIE_VERSION);
    key.text("pack", edit::document_text(root));
    key.text("seed", std::to_string(request.seed));
    for (const Override& each : request.fixed) key.text("set", each.text());
    for (const BalanceTarget& each : request.targets) {
        key.text("series",
                 fmt::format("{} {} {} {} {}", keyword(each.kind_in(root)), keyword(each.bot),
                             each.difficulty, each.squad, each.encounter));
    }
    return key.digest();
}

}  // namespace sortie::lab
