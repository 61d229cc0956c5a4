#include <iostream>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "formats/pack_files.hpp"
#include "lab/checks.hpp"

namespace sortie::cli {

namespace {

/// False if one cannot be played through.
bool check_lessons(const formats::Pack& pack) {
    const auto results = lab::run_lessons(pack);
    std::size_t passed = results.size();
    for (const lab::CheckResult& result : results) {
        if (!result.failure) continue;
        report({"check-failed", result.failure->text()});
        --passed;
    }
    if (!results.empty())
        std::cout << fmt::format("{} of {} lessons can be played through.\n", passed,
                                 results.size());
    return passed == results.size();
}

}  // namespace

Exit check(const std::string& pack, bool trace) {
    const auto loaded = formats::load_pack(pack);
    if (!loaded) return report(loaded.error());

    const auto results = lab::run_checks(*loaded, trace ? lab::Tracing::on : lab::Tracing::off);
    std::size_t passed = 0;
    for (const lab::CheckResult& result : results) {
        std::cout << (result.failure ? "FAIL " : "ok   ") << result.id << '\n';
        if (trace) std::cout << formats::align_columns(result.trace) << '\n';
        if (result.failure) {
            report({"check-failed", result.failure->text()});
        } else {
            ++passed;
        }
    }
    const bool lessons_play = check_lessons(*loaded);
    const std::size_t encounters =
        std::visit([](const auto& each) { return each.encounters.size(); }, *loaded);
    std::cout << fmt::format("The pack is valid, with {} encounter{}. {} of {} checks passed.\n",
                             encounters, encounters == 1 ? "" : "s", passed, results.size());
    return passed == results.size() && lessons_play ? Exit::success : Exit::fault;
}

}  // namespace sortie::cli
