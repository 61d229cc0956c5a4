#pragma once

#include "lab/lint.hpp"
#include "mechanics/in_play.hpp"

namespace sortie::lab {

/// Warns of each trait that no unit has, and each status or tile that nothing can bring about.
/// `setups` are all of the pack's boards, and `used` are the rules that a run can give.
template <class Scenario, class Content, class Setup>
void warn_of_unused_rules(const Content& content, const std::vector<const Setup*>& setups,
                          const Node& root, Faults& warnings, std::vector<RuleSource> used = {}) {
    if (!content.index.is_used) return;
    const auto note = [&](const auto& effect) {
        if (const auto brought = effect.rule_brought()) used.push_back(*brought);
    };
    for_each_effect(content, note);
    for (const auto& unit : content.units)
        used.insert(used.end(), unit.traits.begin(), unit.traits.end());
    Scenario scenario{content, {}};
    for (const Setup* setup : setups) {
        scenario.setup = *setup;
        const InPlayOf<Scenario> in_play(scenario);
        used.insert(used.end(), in_play.rules.begin(), in_play.rules.end());
    }
    constexpr auto catalogues = keyword_list("traits", "statuses", "tiles");
    constexpr auto causes =
        keyword_list("no unit has it", "no piece starts with it, and nothing applies it",
                     "no board has it, and nothing lays it");
    content.for_each_mechanic([&](const auto& rule, RuleSource source) {
        if (rule.is_standard || setups.empty() || std::count(used.begin(), used.end(), source) > 0)
            return;
        const auto kind = static_cast<std::size_t>(source.kind);
        const Node* entry = root.find(catalogues[kind])->find(rule.id);
        warnings.push_back({entry != nullptr ? entry->key_place : root.place,
                            fmt::format("the {} {} is never used: {}", keyword(source.kind),
                                        in_quotes(rule.id), causes[kind])});
    });
}

}  // namespace sortie::lab
