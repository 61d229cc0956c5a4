#include "lab/report/findings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "lab/report/conclusions.hpp"
#include "lab/report/finding_parts.hpp"
#include "lab/report/names.hpp"
#include "lab/report/tables.hpp"

namespace sortie::lab {
namespace {

using Findings = std::vector<Finding>;

/// The game of a group that has the greatest measure.
std::vector<Example> utmost(const Evidence& games, const std::string& group, const char* label) {
    const auto& samples = games.total.insights.samples;
    if (!samples.contains(group) || samples.at(group).empty()) return {};
    return {{label, games.index, samples.at(group).rbegin()->second.first}};
}

/// A win rate of 100% or 0% hides every change, so this says what to go by instead.
Findings stuck_findings(const Evidence& games) {
    const Tally& total = games.total;
    const auto& samples = total.insights.samples;
    if (total.games < 2 || (total.wins > 0 && total.wins < total.games)) return {};
    const std::string all = fmt::format("all {}, so the win rate cannot show a change",
                                        counted(total.games, games.study.game_noun()));
    if (total.wins == 0) {
        const std::string advice =
            games.study.bot == "expert" ? "" : " A stronger bot may win some.";
        return {{"stuck",
                 fmt::format("The bot failed to win {}. Go by how long it lasts: {:.1f} turns on "
                             "average.{}",
                             all, mean_turns(total), advice),
                 utmost(games, "lost", "longest")}};
    }
    std::string text = "The bot won " + all + ".";
    if (total.hp_lost == 0) {
        text += " Its side lost no HP at all, so nothing here threatens it.";
    } else {
        text += fmt::format(" Go by the HP that it loses: {:.2f} a game",
                            share(total.hp_lost, total.games));
        if (samples.contains("won") && !samples.at("won").empty())
            text += fmt::format(", and {} in the costliest", samples.at("won").rbegin()->first);
        text += ".";
    }
    if (games.study.bot != "random") text += " The random bot shows how much bad play is forgiven.";
    return {{"stuck", text, utmost(games, "won", total.hp_lost == 0 ? "typical" : "costliest")}};
}

/// `example_of` takes a hurdle's id.
template <class ExampleOf>
Findings word_spikes(const std::vector<Hurdle>& hurdles, std::string_view others,
                     ExampleOf example_of) {
    Count defeats = 0;
    for (const Hurdle& hurdle : hurdles) defeats += hurdle.lost;
    const Spikes spikes = spikes_among(hurdles);
    const std::string least = fmt::format("{:.0f}", 100 * spikes.rest.low);
    const std::string most = fmt::format("{:.0f}", 100 * spikes.rest.high);
    Findings found;
    for (const Hurdle& spike : spikes.high) {
        found.push_back(
            {"spike",
             fmt::format(
                 "{} is a spike: it is lost {} of the time, where the other {} are lost {}% "
                 "of the time. It accounts for {} of the defeats.",
                 spike.name, whole_percent(share(spike.lost, spike.tries)), others,
                 least == most ? most : fmt::format("{} to {}", least, most),
                 whole_percent(share(spike.lost, defeats))),
             example_of(spike.id)});
    }
    return found;
}

Findings spike_findings(const Evidence& games) {
    std::vector<Hurdle> hurdles;
    if (!games.study.is_of_runs()) {
        std::map<std::string, const Tally*> by_id;
        for (std::size_t i = 0; i < games.tallies.size(); ++i) {
            const EncounterMap& encounter = games.variant.encounters[i];
            const Tally& tally = *(by_id[encounter.id] = &games.tallies[i]);
            hurdles.push_back(
                {encounter.id, encounter.name, tally.games, tally.games - tally.wins});
        }
        return word_spikes(hurdles, "battles", [&](const std::string& id) {
            return games.typical("lost", *by_id.at(id));
        });
    }
    for (const auto& [id, fights] : games.total.layouts)
        hurdles.push_back(
            {id, name_in(games.variant.layout_names, id), fights.battles, fights.lost});
    Findings found = word_spikes(hurdles, "battles", [&](const std::string& id) {
        std::vector<Example> examples = games.typical("layout/" + id);
        for (Example& example : examples) example.layout = id;
        return examples;
    });
    if (!found.empty()) return found;
    // A layout may be hard only at one place on the map.
    hurdles.clear();
    for (const auto& [key, stop] : games.total.insights.stops) {
        if (stop.battles > 0 || stop.lost > 0)
            hurdles.push_back({std::to_string(key), stop_name(games.variant, StopNumber::of(key)),
                               stop.reached, stop.lost});
    }
    return word_spikes(hurdles, "stops",
                       [&](const std::string& id) { return games.typical("stop/" + id); });
}

Findings defeat_findings(const Evidence& games) {
    CountById by_cause = defeats_by_cause(games.total);
    const Count all = sum_of(by_cause);
    Findings found;
    // The commonest cause, and any other that makes up a quarter.
    while (found.size() < 3) {
        const auto [cause, count] = greatest_of(by_cause);
        if (count == 0 || (!found.empty() && count < all / 4 + 1)) break;
        by_cause.erase(cause);
        const auto [blow, blows] = greatest_of(games.total.insights.defeats.at(cause));
        std::string text = fmt::format("In {} of {}, {}.", grouped(count), counted(all, "defeat"),
                                       cause_name(cause));
        if (!blow.empty())
            text +=
                fmt::format(" The final blow came from {} in {} of those.",
                            source_name(games.variant, blow), whole_percent(share(blows, count)));
        found.push_back({"defeat", text, games.typical(fmt::format("defeat/{}/{}", cause, blow))});
    }
    return found;
}

Findings harm_findings(const Evidence& games) {
    const Insights& insights = games.total.insights;
    const auto [source, harm] = greatest_of(insights.harm);
    CountById hurt;
    for (const auto& [unit, part] : insights.pressure.damage.units) hurt[unit] = part.sum;
    const auto [victim, lost] = greatest_of(hurt);
    if (harm == 0) return {};
    return {{"harm",
             fmt::format("{} causes {} of the damage to your side, and {} takes {} of it.",
                         source_name(games.variant, source),
                         whole_percent(share(harm, sum_of(insights.harm))),
                         name_in(games.variant.unit_names, victim),
                         whole_percent(share(lost, sum_of(hurt)))),
             games.typical("harm/" + source)}};
}

Findings hero_findings(const Evidence& games) {
    std::vector<std::pair<double, std::string>> heroes;
    for (const auto& [side, units] : games.total.units) {
        for (const auto& [id, totals] : units) {
            if (is_players_side(side) && totals.battles > 0 && totals.attacks > 0)
                heroes.emplace_back(share(totals.damage, totals.battles), id);
        }
    }
    std::sort(heroes.begin(), heroes.end());
    if (heroes.size() < 2 || heroes.front().first == heroes.back().first) return {};
    const auto& names = games.variant.unit_names;
    return {{"hero",
             fmt::format("{} deals the most damage, {:.1f} a battle, and {} the least, {:.1f}.",
                         name_in(names, heroes.back().second), heroes.back().first,
                         name_in(names, heroes.front().second), heroes.front().first),
             games.typical("hero/" + heroes.back().second)}};
}

}  // namespace

std::vector<Example> Evidence::typical(const std::string& group, const Tally& among) const {
    const auto sample = among.insights.samples.find(group);
    if (sample == among.insights.samples.end()) return {};
    Count all = 0;
    for (const auto& [measure, alike] : sample->second) all += alike.games;
    Count so_far = 0;
    for (const auto& [measure, alike] : sample->second) {
        so_far += alike.games;
        if (so_far > all / 2) return {{"typical", index, alike.first}};
    }
    return {};
}

const AnyBattle& Example::battle_in(const std::vector<AnyBattle>& battles) const {
    const auto found = std::find_if(battles.begin(), battles.end(), [&](const AnyBattle& battle) {
        return battle->encounter().id == layout && battle->outcome() != "won";
    });
    return found != battles.end() ? *found : battles.back();
}

std::string Example::file_name(const Study& study) const {
    return fmt::format("game-{}{}{}.json", game,
                       study.variants.size() > 1 ? fmt::format("-variant-{}", variant + 1) : "",
                       layout.empty() ? "" : "-" + layout);
}

std::vector<Finding> findings(const Results& results) {
    const Study& study = results.study;
    Findings all = change_findings(results);
    if (study.has_two_sweeps()) return all;
    using Finder = Findings (*)(const Evidence&);
    const std::vector<Finder> finders =
        study.is_sweep() ? std::vector<Finder>{spike_findings, ware_findings}
                         : std::vector<Finder>{stuck_findings, spike_findings, defeat_findings,
                                               ware_findings,  harm_findings,  hero_findings};
    for (std::size_t i = study.is_comparison() ? 1 : 0; i < study.variants.size(); ++i) {
        const Evidence games(results, i);
        for (const Finder find : finders) {
            for (Finding& finding : find(games)) {
                if (study.is_sweep()) finding.text = variant_title(study, i) + ": " + finding.text;
                all.push_back(std::move(finding));
            }
        }
    }
    return all;
}

}  // namespace sortie::lab
