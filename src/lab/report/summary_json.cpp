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
    if (!results.study.is_of_runs()) return json;
    json["layouts"] = MemberJson::write(total.layouts);
    json["wares"] = wares_json(total);
    return json;
}

}  // namespace

Json summary_json(const Results& results) {
    const Study& study = results.study;
    Count games = 0;
    Count wins = 0;
    Hasher digest;
    for (const std::vector<Tally>& tallies : results.tallies) {
        const Tally total = total_of(tallies);
        games += total.games;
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
            {{"games", games}, {"wins", wins}, {"invariant_failures", 0}, {"sweep", study.sweep}});
        for (std::size_t i = 0; i < study.variants.size(); ++i)
            json["values"].push_back(
                variant_json({{"value", study.variants[i].label}}, results, i));
    } else {
        json = variant_json(std::move(json), results, study.variants.size() - 1);
    }
    if (study.is_comparison())
        json["against"] = variant_json({{"pack", study.variants[0].label}}, results, 0);
    json["invariant_failures"] = results.invariant_failures();
    return json;
}

}  // namespace sortie::lab
