#include "lab/tune/tuning_text.hpp"

#include <fmt/core.h>

#include "lab/report/tables.hpp"

namespace sortie::lab {
namespace {

std::string value_before(const Tuning& tuning, const std::string& path) {
    for (const Parameter& each : tuning.varied) {
        if (each.path == path) return each.values[each.current];
    }
    return "";
}

std::string step_text(const std::string& path, const std::string& from, const std::string& to) {
    return printable(path + (from.empty() ? "" : " from " + from) + " to " + to);
}

std::string wanted_text(const TuningGoal& goal) {
    const double low = 100 * goal.band.low;
    const double high = 100 * goal.band.high;
    if (goal.is_spread()) return fmt::format("at most {:.0f} points", high);
    if (low <= 0) return fmt::format("at most {:.0f}%", high);
    if (high >= 100) return fmt::format("at least {:.0f}%", low);
    return fmt::format("{:.0f}% to {:.0f}%", low, high);
}

std::string influence_table(const Tuning& tuning) {
    std::vector<Row> rows{{"Change", "Win rate", "95% interval", "HP lost", "Games"}};
    for (const Influence& each : tuning.influences) {
        rows.push_back(
            {influence_text(tuning, each), fmt::format("{:+.1f} points", 100 * each.win_change),
             fmt::format("{:+.1f} to {:+.1f}", 100 * each.interval.low, 100 * each.interval.high),
             fmt::format("{:+.2f}", each.hp_change), grouped(each.games)});
    }
    return align_columns(rows, 1);
}

Json measurements_json(const TuningGoals& goals, const std::vector<Measurement>& all) {
    Json list = Json::array();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const TuningGoal& goal = goals.goals[i];
        list.push_back({{"target", goal.target},
                        {"of", goal.label},
                        {"band", {goal.band.low, goal.band.high}},
                        {goal.is_spread() ? "spread" : "win_rate", all[i].value},
                        {"interval", {all[i].interval.low, all[i].interval.high}},
                        {"games", all[i].games},
                        {"met", all[i].holds()}});
    }
    return list;
}

Json suggestion_json(const TuneRequest& request, const Tuning& tuning, const Suggestion& suggestion,
                     const std::string& diff) {
    Json set = Json::array();
    for (const Override& each : all_changes(request, suggestion)) set.push_back(each.text());
    Json changes = Json::array();
    for (const Override& each : suggestion.changes)
        changes.push_back(
            {{"path", each.path}, {"from", value_before(tuning, each.path)}, {"to", each.value}});
    Json json{{"set", set},
              {"changes", changes},
              {"size", suggestion.size},
              {"met", all_hold(suggestion.measurements)},
              {"targets", measurements_json(tuning.goals, suggestion.measurements)},
              {"diff", diff}};
    if (const Json first = json["targets"].front(); first.contains("win_rate"))
        json.update({{"win_rate", first["win_rate"]}, {"interval", first["interval"]}});
    return json;
}

}  // namespace

std::string changes_text(const Tuning& tuning, const Overrides& changes) {
    std::vector<std::string> steps;
    for (const Override& each : changes)
        steps.push_back(step_text(each.path, value_before(tuning, each.path), each.value));
    return listed_with({steps.begin(), steps.end()}, " and ");
}

std::string measurement_text(const TuningGoal& goal, const Measurement& seen) {
    if (seen.games == 0) return "no run gets there";
    if (!goal.is_spread()) return percent(seen.value) + " (" + interval_text(seen.interval) + ")";
    return fmt::format("{:.1f} points ({:.1f} to {:.1f})", 100 * seen.value,
                       100 * seen.interval.low, 100 * seen.interval.high);
}

std::string influence_text(const Tuning& tuning, const Influence& influence) {
    const Parameter& own = tuning.ranked[influence.parameter];
    return step_text(own.path, own.values[own.current], own.values[influence.value]);
}

std::string conclusion_of(const Tuning& tuning) {
    const SearchResult& search = tuning.search;
    if (!tuning.is_complete) return "It was stopped before it had finished.";
    if (tuning.before.empty())
        return tuning.influences.empty() ? "No number was found that these games depend on."
                                         : "Each of these changes was played on the same seeds.";
    if (tuning.is_met()) {
        const Overrides& changes = search.suggestions.front().changes;
        if (changes.empty()) return "The pack meets the targets as it is.";
        return "To meet the targets, change " + changes_text(tuning, changes) + ".";
    }
    if (tuning.varied.empty())
        return "The targets cannot be met by tuning: no number was found that changes these games.";
    if (search.is_out_of_budget)
        return fmt::format(
            "The targets were not met: the budget ran out after {} settings had been tried. Raise "
            "it, widen the targets or vary other values.",
            grouped(search.settings_tried));
    const std::string tried = search.has_tried_all
                                  ? "every setting was tried"
                                  : grouped(search.settings_tried) +
                                        " settings were tried, and the rest are unlikely to do";
    return "The targets cannot be met with these values: " + tried +
           ". Widen the ranges or the targets, or vary other values.";
}

std::string measurement_table(const TuningGoals& goals, const std::vector<Measurement>& all) {
    std::vector<Row> rows{{"Win rate of", "Wanted", "Measured (95% interval)", "Result", "Games"}};
    for (std::size_t i = 0; i < all.size(); ++i) {
        const TuningGoal& goal = goals.goals[i];
        rows.push_back({printable(goal.label), wanted_text(goal), measurement_text(goal, all[i]),
                        all[i].holds() ? "met" : "MISSED", grouped(all[i].games)});
    }
    return align_columns(rows, 4);
}

std::string tuning_text(const TuneRequest& request, const Tuning& tuning,
                        const std::vector<std::string>& diffs) {
    std::string text = fmt::format("{}: {} games", printable(request.pack), grouped(tuning.games));
    text += tuning.before.empty()
                ? fmt::format(", seed {}\n", request.seed)
                : fmt::format(". The search plays seed {}, and targets are measured on seed {}.\n",
                              request.seed, request.seed + 1);
    if (!tuning.before.empty() && tuning.is_complete)
        text += "\nAs it is\n" + measurement_table(tuning.goals, tuning.before);
    if (!tuning.influences.empty())
        text += "\nThe values that matter most\n" + influence_table(tuning);
    for (std::size_t i = 0; i < tuning.search.suggestions.size(); ++i) {
        const Suggestion& each = tuning.search.suggestions[i];
        if (each.changes.empty()) continue;
        const char* first = tuning.is_met() ? "The smallest change" : "The nearest it came";
        text += fmt::format("\n{}: {}\n{}\n{}", i == 0 ? first : "An alternative",
                            changes_text(tuning, each.changes),
                            measurement_table(tuning.goals, each.measurements), diffs[i]);
    }
    return text + "\n" + conclusion_of(tuning) + "\n";
}

Json tuning_json(const TuneRequest& request, const Tuning& tuning,
                 const std::vector<std::string>& diffs) {
    Json alternatives = Json::array();
    for (std::size_t i = 0; i < tuning.search.suggestions.size(); ++i)
        alternatives.push_back(
            suggestion_json(request, tuning, tuning.search.suggestions[i], diffs[i]));
    Json json{{"pack", request.pack},
              {"seed", request.seed},
              {"confirmation_seed", request.seed + 1},
              {"complete", tuning.is_complete},
              {"conclusion", conclusion_of(tuning)},
              {"games", tuning.games},
              {"settings_tried", tuning.search.settings_tried},
              {"met", false},
              {"set", Json::array()}};
    if (!alternatives.empty()) json.update(alternatives.front());
    json["alternatives"] = alternatives;
    json["before"] = measurements_json(tuning.goals, tuning.before);
    json["varied"] = json["ranking"] = Json::array();
    for (const Parameter& each : tuning.varied)
        json["varied"].push_back({{"path", each.path}, {"values", each.values}});
    for (const Influence& each : tuning.influences) {
        const Parameter& own = tuning.ranked[each.parameter];
        json["ranking"].push_back({{"path", own.path},
                                   {"from", own.values[own.current]},
                                   {"to", own.values[each.value]},
                                   {"difference", each.win_change},
                                   {"interval", {each.interval.low, each.interval.high}},
                                   {"hp_lost_difference", each.hp_change},
                                   {"games", each.games}});
    }
    return json;
}

Overrides all_changes(const TuneRequest& request, const Suggestion& suggestion) {
    Overrides all = request.fixed;
    for (const Override& change : suggestion.changes) {
        std::erase_if(all, [&](const Override& fixed) { return fixed.path == change.path; });
        all.push_back(change);
    }
    return all;
}

}  // namespace sortie::lab
