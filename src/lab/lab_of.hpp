#pragma once

#include "lab/check_run.hpp"
#include "lab/ruleset_lab.hpp"
#include "lab/sim/game_loop.hpp"
#include "mechanics/mechanic.hpp"

namespace sortie::lab {

template <class T>
std::map<std::string, std::string> names_of(const std::vector<T>& things) {
    std::map<std::string, std::string> names;
    for (const T& thing : things) names[thing.id] = thing.title();
    return names;
}

template <class Content>
void name_content(const Content& content, Variant& variant) {
    if constexpr (requires { content.units; }) variant.unit_names = names_of(content.units);
    if constexpr (requires { content.abilities; })
        variant.ability_names = names_of(content.abilities);
    if constexpr (requires { content.traits; }) {
        variant.ability_names.merge(names_of(content.traits));
        content.for_each_mechanic([&](const auto& mechanic, RuleSource source) {
            variant.rule_names[std::string(keyword(source.kind)) + "/" + mechanic.id] =
                mechanic.title();
        });
    }
}

/// Gives a ruleset `check` and `sim`. Define one object of it at namespace scope. To have traces,
/// warnings and reports say more, derive from it and override what its bases have defaults for.
template <Ruleset R>
class LabOf : public RulesetLab, public Tracer<R>, public SimRules<R> {
public:
    LabOf() : RulesetLab(R::name) {}

    std::vector<CheckResult> run_checks(const Pack& pack, Tracing tracing) const override {
        const auto& own = *pack.as<PackOf<R>>();
        std::vector<CheckResult> results;
        results.reserve(own.checks.size());
        for (const Check<R>& check : own.checks)
            results.push_back(
                run_check<R>(own.content, check, tracing == Tracing::on ? this : nullptr));
        return results;
    }

    std::vector<CheckResult> run_lessons(const Pack& pack) const override {
        std::vector<CheckResult> results;
        if constexpr (HasPieces<R>) {
            const auto& own = *pack.as<PackOf<R>>();
            for (const Lesson<R>& lesson : own.lessons)
                results.push_back(play_through(own.content, lesson));
        }
        return results;
    }

    Playable add_encounter(const Pack& pack, std::size_t index, Variant& variant) const override {
        const auto& own = *pack.as<PackOf<R>>();
        typename R::Scenario scenario{own.content, own.encounters[index]};
        if constexpr (requires { prepare(scenario); }) prepare(scenario);
        name_content(own.content, variant);

        return
            [this, scenario,
             ground = variant.encounters.emplace_back(this->map_of(scenario.setup))](
                const GameStart& with) { return GameLoop<R>(*this, scenario, ground, with).run(); };
    }
};

}  // namespace sortie::lab
