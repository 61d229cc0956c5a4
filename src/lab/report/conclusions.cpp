#include "lab/report/conclusions.hpp"

#include <cmath>

#include <fmt/format.h>

#include "lab/report/names.hpp"
#include "lab/report/statistics.hpp"
#include "lab/report/tables.hpp"

namespace sortie::lab {
namespace {

std::string win_verdict(const Tally& total) {
    const Count differing = total.win_changes.better + total.win_changes.worse;
    if (differing == 0)
        return "More than noise: no. The bot won exactly the same games in both packs.";
    const double change = win_rate_change(total);
    if (evidence_of(total.win_changes).is_more_than_noise()) {
        return fmt::format("More than noise: yes. This pack is {} to win, by {:.1f} points.",
                           change > 0 ? "easier" : "harder", 100 * std::abs(change));
    }
    return fmt::format(
        "More than noise: no. The win rate moved by {:+.1f} points, which chance could explain.",
        100 * change);
}

void add_verdicts(std::vector<std::string>& sentences, const Tally& total) {
    if (total.games == 0) return;
    sentences.push_back(win_verdict(total));
    const Changes& hp = total.hp_changes;
    if (!evidence_of(hp).is_more_than_noise()) return;
    sentences.push_back(fmt::format(
        "Where both packs are won, this one costs the player's side {} HP: less in {}, and more in "
        "{}.",
        hp.better > hp.worse ? "less" : "more", counted(hp.better, "game"), grouped(hp.worse)));
}

/// What limits the figures of one variant.
void add_caveats(std::vector<std::string>& sentences, const Results& results, std::size_t variant) {
    const Study& study = results.study;
    const auto add = [&](const std::string& sentence) {
        sentences.push_back(
            (study.variants.size() > 1 ? variant_title(study, variant) + ": " : "") + sentence);
    };
    const Tally total = total_of(results.tallies[variant]);
    if (total.invariant_failures > 0)
        add(counted(total.invariant_failures, "game") + " broke an invariant.");
    if (const Count distinct = win_rate(total).distinct;
        distinct < total.games - total.games / 10 && !study.has_two_sweeps()) {
        add(fmt::format("Only {} of the {} games {} distinct, so the bot tried few lines of play.",
                        grouped(distinct), grouped(total.games), distinct == 1 ? "was" : "were"));
    }
    if (total.draws > 0) add(counted(total.draws, "game") + " ended in a draw, which is no win.");
    if (total.fairness.doubted > 0) {
        add(fmt::format("On {}, the enemies held back because the solver ran out of nodes.",
                        counted(total.fairness.doubted, "turn")));
    }
    for (std::size_t i = 0; i < results.tallies[variant].size(); ++i) {
        if (results.tallies[variant][i].fairness.unmended == 0) continue;
        add(
            fmt::format("Turn 1 of {} could not be mended: no lossless plan was found against its "
                        "written intents.",
                        study.variants[variant].encounters[i].name));
    }
}

}  // namespace

std::string circumstances(const Results& results) {
    const Study& study = results.study;
    const Count games = total_of(results.tallies.front()).games;
    std::string text = games == study.battles ? "" : grouped(games) + " of ";
    text += counted(study.battles, study.game_noun());
    if (study.is_of_runs()) text += " on " + study.difficulty;
    if (!study.party.empty()) text += " of " + study.party;
    if (study.is_sweep())
        text += study.has_two_sweeps() ? " for each pair of values" : " for each value";
    if (study.is_comparison()) text += " for each pack";
    text += fmt::format(", played by {}, seed {}", study.bot, study.seed);
    if (!study.overrides.empty())
        text += fmt::format(", with {}", fmt::join(study.overrides, ", "));
    return text;
}

std::string variant_title(const Study& study, std::size_t variant) {
    const std::string& label = study.variants[variant].label;
    if (study.has_two_sweeps())
        return fmt::format("{}={}, {}={}", study.sweep, label, study.second_sweep,
                           study.second_values[variant % study.columns()]);
    if (study.is_sweep()) return study.sweep + "=" + label;
    if (study.is_comparison()) return (variant == 0 ? "Other pack (" : "This pack (") + label + ")";
    return label;
}

std::vector<std::string> conclusions(const Results& results) {
    std::vector<std::string> sentences;
    if (!results.complete)
        sentences.emplace_back("Stopped early: these are the games that finished.");
    for (std::size_t i = 0; i < results.tallies.size(); ++i) add_caveats(sentences, results, i);
    if (results.study.is_comparison()) add_verdicts(sentences, total_of(results.tallies[1]));
    return sentences;
}

}  // namespace sortie::lab
