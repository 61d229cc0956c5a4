#include "lab/warnings.hpp"

#include "lab/lint/lint.hpp"

namespace sortie::lab {

formats::Faults find_warnings(const formats::Reading& reading) {
    formats::Faults warnings;
    if (!reading.faults.empty()) return warnings;
    std::visit(
        [&](const auto& pack) {
            warn_of_unused(pack, reading.root, warnings);
            warn_of_encounters(pack, reading.root, warnings);
        },
        reading.pack);
    formats::sort_by_place(warnings);
    return warnings;
}

}  // namespace sortie::lab
