#pragma once

#include "engine/registry.hpp"
#include "lab/checks.hpp"
#include "lab/sim/experiment.hpp"

namespace sortie::lab {

/// A ruleset as `check` and `sim` know it. `LabOf` implements this for any ruleset's types.
class RulesetLab : public Registered<RulesetLab> {
public:
    virtual std::vector<CheckResult> run_checks(const Pack& pack, Tracing tracing) const = 0;
    virtual std::vector<CheckResult> run_lessons(const Pack& pack) const = 0;
    /// Adds what is legal in a pack without faults, but probably not meant.
    virtual void lint(const Pack& /*pack*/, const Node& /*root*/, Faults& /*warnings*/) const {}

    /// The `expect` steps that describe the battle, other than its turn and its outcome.
    virtual std::string expectations(const AnyBattle& /*battle*/) const { return ""; }
    /// Takes out of the battle's `pack_json` whatever cannot matter to it.
    virtual void drop_unused(const AnyBattle& /*battle*/, Json& /*pack*/) const {}

    /// Adds one of the pack's encounters to a variant, and returns what plays it.
    virtual Playable add_encounter(const Pack& pack, std::size_t index, Variant& variant) const = 0;
    /// The same for the pack's runs, in the study's last variant. There is one for each squad of
    /// `main`, the pack that is studied.
    virtual Result<std::vector<Playable>> add_runs(const Pack& /*pack*/, const Pack& /*main*/,
                                                   const RunChoice& /*choice*/,
                                                   Study& /*study*/) const {
        return no_run();
    }
    /// The same for one of the run's layouts alone.
    virtual Result<std::vector<Playable>> add_layout(const Pack& /*pack*/, std::size_t /*index*/,
                                                     const Party& /*party*/,
                                                     Study& /*study*/) const {
        return no_run();
    }

protected:
    using Registered::Registered;

private:
    static Error no_run() {
        return {"no-run", "the pack has no run: that takes a grid pack with 'run' and 'regions'"};
    }
};

}  // namespace sortie::lab
