#include <fmt/format.h>

#include "lab/report/finding_parts.hpp"
#include "lab/report/names.hpp"
#include "lab/report/tables.hpp"

// A gap in a bot's win rate is not what a thing is worth: a pure gain can turn the enemies onto the
// objective. So these give the gap with what went with it, and pass no verdict.

namespace sortie::lab {
namespace {

std::string price_note(const Aftermath& after) {
    if (after.sold == 0) return " Passing it over meant picking something else.";
    if (after.spent == 0) return " It is free, so its price is not the reason.";
    return fmt::format(" It cost {:.3g}, which the others had left to spend.",
                       share(after.spent, after.sold));
}

std::string aftermath_text(const Variant& variant, const Aftermath& after, bool is_loss) {
    std::string text = price_note(after);
    const auto aims = shifts_between(after.passed.aims, after.taken.aims);
    const auto damage = shifts_between(after.passed.damage, after.taken.damage);
    if (!aims.empty()) text += " With it, " + aims_text(variant, aims) + ".";
    if (!damage.empty())
        text += (aims.empty() ? " With it, " : " ") + damage_text(variant, damage) + ".";
    if (!is_loss) return text;
    return text + (aims.empty()
                       ? " The bot may be using it badly, so try another bot before you change it."
                       : " So look at how the enemies choose their targets before you change it.");
}

}  // namespace

std::vector<Finding> ware_findings(const Evidence& games) {
    // Among so many intervals, some would stand out by chance if each were taken alone.
    const std::size_t among = games.total.wares.size() * games.study.variants.size();
    std::vector<Finding> found;
    for (const auto& [id, trials] : games.total.wares) {
        const WareValue worth = worth_of(trials, among);
        if (!worth.stands_out() || std::min(trials.bought, trials.passed) < 10) continue;
        const bool is_loss = worth.lift < 0;
        std::string text = fmt::format(
            "The bot won {} of the runs in which it took {}, and {} of those in which it did not.",
            whole_percent(share(trials.bought_wins, trials.bought)),
            name_in(games.variant.ware_names, id),
            whole_percent(share(trials.passed_wins, trials.passed)));
        const auto after = games.total.insights.wares.find(id);
        if (after != games.total.insights.wares.end())
            text += aftermath_text(games.variant, after->second, is_loss);
        found.push_back({"ware", text, games.typical((is_loss ? "lost-with/" : "won-with/") + id)});
    }
    return found;
}

}  // namespace sortie::lab
