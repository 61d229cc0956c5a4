#include "lab/checks.hpp"

#include "lab/ruleset_lab.hpp"

namespace sortie::lab {

std::vector<CheckResult> run_checks(const Pack& pack, Tracing tracing) {
    return RulesetLab::named(pack->ruleset).run_checks(pack, tracing);
}

std::vector<CheckResult> run_lessons(const Pack& pack) {
    return RulesetLab::named(pack->ruleset).run_lessons(pack);
}

Faults find_warnings(const PackReading& reading) {
    Faults warnings;
    if (reading.faults.empty())
        RulesetLab::named(reading.pack->ruleset).lint(reading.pack, reading.root, warnings);
    sort_by_place(warnings);
    return warnings;
}

}  // namespace sortie::lab
