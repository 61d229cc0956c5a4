#include "lab/report/findings.hpp"
#include "lab/report/names.hpp"
#include "lab/report/statistics.hpp"
#include "lab/report/summary.hpp"
#include "lab/sim/member_json.hpp"

namespace sortie::lab {
namespace {

Json changes_json(const Changes& changes) {
    const SignTest evidence = evidence_of(changes);
    return {{"better", changes.better},
            {"worse", changes.worse},
            {"distinct", evidence.distinct_pairs},
            {"p_value", evidence.p_value},
            {"significant", evidence.is_more_than_noise()}};
}

Json figures(const Tally& tally, bool is_compared) {
    const WinRate wins = win_rate(tally);
    Json json{{"games", tally.games},
              {"wins", tally.wins},
              {"draws", tally.draws},
              {"invariant_failures", tally.invariant_failures},
              {"win_rate", wins.rate},
              {"interval", {wins.interval.low, wins.interval.high}},
              {"distinct", wins.distinct},
              {"distinct_is_exact", wins.is_distinct_exact},
              {"mean_turns", mean_turns(tally)},
              {"mean_hp_lost", share(tally.hp_lost, tally.games)},
              {"won_on_turn", MemberJson::write(tally.won_on_turn)},
              {"not_won_on_turn", MemberJson::write(tally.not_won_on_turn)}};
    if (tally.fairness.turns > 0) json["fair_turns"] = MemberJson::write(tally.fairness);
    if (!is_compared) return json;
    Json& comparison = json["comparison"] = {{"difference", win_rate_change(tally)}};
    comparison.update(changes_json(tally.win_changes));
    comparison["hp_lost"] = changes_json(tally.hp_changes);
    comparison["hp_lost"]["games"] = tally.shared_wins.games;
    return json;
}

Json wares_json(const Tally& tally) {
    Json json = MemberJson::write(tally.wares);
    for (const auto& [id, trials] : tally.wares) {
        const WareValue worth = worth_of(trials);
        json[id].update(
            {{"lift", worth.lift}, {"interval", {worth.interval.low, worth.interval.high}}});
    }
    return json;
}

Json sums_json(const Shares& shares) {
    Json json = Json::object();
    for (const auto& [unit, part] : shares.units) json[unit] = part.sum;
    return json;
}

Json defeats_json(const Insights& insights) {
    Json json = Json::array();
    for (const auto& [cause, by_blow] : insights.defeats) {
        for (const auto& [blow, count] : by_blow)
            json.push_back({{"cause", cause},
                            {"final_blow", blow.empty() ? Json() : Json(blow)},
                            {"games", count}});
    }
    return json;
}

Json stops_json(const Variant& variant, const Insights& insights) {
    Json json = Json::array();
    for (const auto& [key, tally] : insights.stops) {
        const StopNumber stop = StopNumber::of(key);
        json.push_back({{"region", stop.region + 1},
                        {"stop", stop.row_text()},
                        {"name", stop_name(variant, stop)}});
        json.back().update(MemberJson::write(tally));
    }
    return json;
}

Json relics_json(const Insights& insights) {
    Json json = Json::object();
    for (const auto& [id, stops] : insights.relics) {
        const RelicRecord record = record_of(stops, insights);
        json[id] = {
            {"battles", record.battles}, {"lost", record.lost}, {"expected", record.expected}};
    }
    return json;
}

Json findings_json(const Results& results, const std::string& games) {
    Json json = Json::array();
    for (const Finding& finding : findings(results)) {
        Json examples = Json::array();
        for (const Example& each : finding.examples) {
            examples.push_back(
                {{"label", each.label}, {"game", each.game}, {"variant", each.variant + 1}});
            if (!games.empty())
                examples.back()["file"] = games + "/" + each.file_name(results.study);
        }
        json.push_back({{"kind", finding.kind}, {"text", finding.text}, {"examples", examples}});
    }
    return json;
}

Json variant_json(Json json, const Results& results, std::size_t variant) {
    const std::vector<Tally>& tallies = results.tallies[variant];
    const Tally total = total_of(tallies);
    json.update(figures(total, variant > 0));
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        const EncounterMap& map = results.study.variants[variant].encounters[i];
        Json encounter{{"id", map.id}, {"name", map.name}};
        encounter.update(figures(tallies[i], variant > 0));
        if (results.study.is_of_runs()) encounter["wares"] = wares_json(tallies[i]);
        json[results.study.is_of_runs() ? "squads" : "encounters"].push_back(std::move(encounter));
    }
    json["units"] = MemberJson::write(total.units);
    json["abilities"] = MemberJson::write(total.abilities);
    json["deaths"] = MemberJson::write(total.deaths);
    const Insights& insights = total.insights;
    json["rules"] = MemberJson::write(insights.rules);
    json["aimed_at"] = sums_json(insights.pressure.aims);
    json["hp_lost_by"] = sums_json(insights.pressure.damage);
    json["hp_lost_to"] = MemberJson::write(insights.harm);
    json["defeats"] = defeats_json(insights);
    if (!results.study.is_of_runs()) return json;
    json["stops"] = stops_json(results.study.variants[variant], insights);
    json["relics"] = relics_json(insights);
    json["layouts"] = MemberJson::write(total.layouts);
    json["wares"] = wares_json(total);
    return json;
}

}  // namespace

Json summary_json(const Results& results, const std::string& games) {
    const Study& study = results.study;
    Count played = 0;
    Count wins = 0;
    Hasher digest;
    for (const std::vector<Tally>& tallies : results.tallies) {
        const Tally total = total_of(tallies);
        played += total.games;
        wins += total.wins;
        digest.text("variant", hash_text(total.digest.sum));
    }
    Json json{{"pack", study.pack},
              {"ruleset", study.ruleset},
              {"bot", study.bot},
              {"seed", study.seed},
              {"set", study.overrides},
              {"complete", results.complete},
              {"digest", hash_text(digest.digest())}};
    if (study.is_of_runs()) json["difficulty"] = study.difficulty;
    if (study.is_sweep()) {
        json.update(
            {{"games", played}, {"wins", wins}, {"invariant_failures", 0}, {"sweep", study.sweep}});
        if (study.has_two_sweeps()) json["second_sweep"] = study.second_sweep;
        for (std::size_t i = 0; i < study.variants.size(); ++i) {
            Json values{{"value", study.variants[i].label}};
            if (study.has_two_sweeps())
                values["second_value"] = study.second_values[i % study.columns()];
            json["values"].push_back(variant_json(std::move(values), results, i));
        }
    } else {
        json = variant_json(std::move(json), results, study.variants.size() - 1);
    }
    if (study.is_comparison())
        json["against"] = variant_json({{"pack", study.variants[0].label}}, results, 0);
    json["invariant_failures"] = results.invariant_failures();
    json["findings"] = findings_json(results, games);
    return json;
}

}  // namespace sortie::lab
