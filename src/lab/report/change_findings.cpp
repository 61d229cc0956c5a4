#include <cmath>

#include <fmt/format.h>

#include "lab/report/conclusions.hpp"
#include "lab/report/finding_parts.hpp"
#include "lab/report/names.hpp"
#include "lab/report/tables.hpp"

namespace sortie::lab {
namespace {

std::string from_to(double before, double after) {
    return fmt::format("from {:.0f}% to {:.0f}%", 100 * before, 100 * after);
}

/// The greatest rise and the greatest fall, each as `word(shift, trend, is_first)` puts it.
template <class Word>
std::string shifts_text(const std::vector<Shift>& shifts, Word word) {
    std::vector<std::string> parts;
    for (const Shift& shift : shifts) {
        const bool is_rise = shift.after > shift.before;
        if (&shift == (is_rise ? &shifts.front() : &shifts.back()))
            parts.push_back(word(shift, is_rise ? "more" : "less", parts.empty()));
    }
    return fmt::format("{}", fmt::join(parts, ", and "));
}

/// The same seed on both variants.
std::vector<Example> pair_in(const Evidence& before, const Evidence& after,
                             const std::string& group) {
    const std::vector<Example> typical = after.typical(group);
    if (typical.empty()) return {};
    return {{"before", before.index, typical[0].game}, {"after", after.index, typical[0].game}};
}

/// The id whose count went furthest in the direction of all defeats.
std::string moved_most(CountById before, CountById after, bool is_rise) {
    CountById moves;
    for (const auto& [id, count] : is_rise ? after : before)
        moves[id] = count - std::min(count, (is_rise ? before : after)[id]);
    return greatest_of(moves).first;
}

CountById defeats_by_layout(const Tally& total) {
    CountById counts;
    for (const auto& [id, fights] : total.layouts) counts[id] = fights.lost;
    return counts;
}

Finding outcome_finding(const Evidence& before, const Evidence& after) {
    const Changes& changes = after.total.win_changes;
    const bool is_harder = changes.worse > changes.better;
    std::string text = fmt::format(
        "The win rate went {}: {} turned from a win into a defeat, and {} the other way.",
        from_to(win_rate(before.total).rate, win_rate(after.total).rate),
        counted(changes.worse, "seed"), grouped(changes.better));
    const auto add = [&](CountById (*counts_of)(const Tally&), auto name_of) {
        CountById was = counts_of(before.total);
        CountById now = counts_of(after.total);
        const std::string id = moved_most(was, now, is_harder);
        if (!id.empty())
            text += fmt::format(" Defeats {} went from {} to {}.", name_of(id), grouped(was[id]),
                                grouped(now[id]));
    };
    add(defeats_by_cause, [](const std::string& id) { return "in which " + cause_name(id); });
    add(defeats_by_layout,
        [&](const std::string& id) { return "at " + name_in(after.variant.layout_names, id); });
    return {"change", text, pair_in(before, after, is_harder ? "worse" : "better")};
}

std::vector<Finding> step_findings(const Evidence& before, const Evidence& after) {
    std::vector<Finding> found;
    if (evidence_of(after.total.win_changes).is_more_than_noise())
        found.push_back(outcome_finding(before, after));
    const Pressure& was = before.total.insights.pressure;
    const Pressure& now = after.total.insights.pressure;
    const auto example = [&](const std::string& prefix, const Shift& greatest) {
        const auto pair = pair_in(before, after, prefix + greatest.unit);
        return pair.empty() ? pair_in(before, after, after.total.wins > 0 ? "won" : "lost") : pair;
    };
    if (const auto shifts = shifts_between(was.aims, now.aims); !shifts.empty())
        found.push_back({"aims", "With the change, " + aims_text(after.variant, shifts) + ".",
                         example("aims/", shifts.front())});
    if (const auto shifts = shifts_between(was.damage, now.damage); !shifts.empty())
        found.push_back({"damage", "With the change, " + damage_text(after.variant, shifts) + ".",
                         example("damage/", shifts.front())});
    return found;
}

}  // namespace

std::string aims_text(const Variant& variant, const std::vector<Shift>& shifts) {
    return shifts_text(shifts, [&](const Shift& shift, const char* trend, bool is_first) {
        return fmt::format("{}at {} {} ({}{})", is_first ? "the enemies aimed " : "",
                           name_in(variant.unit_names, shift.unit), trend,
                           from_to(shift.before, shift.after), is_first ? " of their attacks" : "");
    });
}

std::string damage_text(const Variant& variant, const std::vector<Shift>& shifts) {
    return shifts_text(shifts, [&](const Shift& shift, const char* trend, bool is_first) {
        return fmt::format("{} took {}{} ({})", name_in(variant.unit_names, shift.unit), trend,
                           is_first ? " of the damage" : "", from_to(shift.before, shift.after));
    });
}

std::vector<Finding> change_findings(const Results& results) {
    const Study& study = results.study;
    std::vector<Finding> greatest;
    double size = -1;
    for (std::size_t i = 1; i < study.variants.size(); ++i) {
        const Evidence after(results, i);
        const double step = std::abs(win_rate_change(after.total));
        if (step <= size) continue;
        std::vector<Finding> found = step_findings({results, study.baseline_of(i)}, after);
        if (found.empty()) continue;
        if (study.is_sweep())
            found[0].text = fmt::format("The greatest step is from {} to {}. {}",
                                        variant_title(study, study.baseline_of(i)),
                                        variant_title(study, i), found[0].text);
        greatest = std::move(found);
        size = step;
    }
    return greatest;
}

}  // namespace sortie::lab
