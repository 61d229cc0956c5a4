#include <iostream>

#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/tune.hpp"
#include "apps/cli/window.hpp"
#include "base/text.hpp"
#include "engine/pack_files.hpp"
#include "lab/checks.hpp"
#include "lab/translations.hpp"
#include "schema/excerpts.hpp"

namespace sortie::cli {
namespace {

void print_notes(const Faults& notes, std::string_view severity, Excerpts& excerpts) {
    std::cout.flush();
    for (const Fault& note : notes) std::cerr << excerpts.with_message(note, severity);
}

/// Returns how many passed.
std::size_t print_checks(const std::vector<lab::CheckResult>& results, Excerpts& excerpts) {
    std::size_t passed = results.size();
    for (const lab::CheckResult& result : results) {
        std::cout << (result.failure ? "FAIL " : "ok   ") << result.id << '\n';
        if (!result.trace.empty()) std::cout << align_columns(result.trace) << '\n';
        if (!result.failure) continue;
        print_notes({*result.failure}, "error", excerpts);
        --passed;
    }
    return passed;
}

/// False if one cannot be played through.
bool check_lessons(const Pack& pack, Excerpts& excerpts) {
    const auto results = lab::run_lessons(pack);
    std::size_t passed = results.size();
    for (const lab::CheckResult& result : results) {
        if (!result.failure) continue;
        print_notes({*result.failure}, "error", excerpts);
        --passed;
    }
    if (!results.empty())
        std::cout << fmt::format("{} of {} lessons can be played through.\n", passed,
                                 results.size());
    return passed == results.size();
}

}  // namespace

Exit messages(const std::string& pack, bool has_all) {
    const auto reading = read_sound_pack(pack);
    if (!reading) return report(reading.error());
    std::cout << lab::message_template(*reading, has_all);
    return Exit::success;
}

Exit check(const std::string& pack, bool trace, bool plays_targets) {
    const auto source = find_pack(pack);
    if (!source) return report(source.error());
    Excerpts excerpts;
    for (const SourceFile& file : source->files) excerpts.add(file.path, file.text);
    for (const std::string& path : source->foreign)
        std::cout << fmt::format("'{}' is not part of this pack, and is not read.\n",
                                 printable(path));
    const PackReading reading = read_source(*source);
    print_notes(reading.faults, "error", excerpts);
    if (!reading.faults.empty()) return Exit::fault;

    for (const auto find : {lab::find_warnings, lab::translation_warnings, window_warnings})
        print_notes(find(reading), "warning", excerpts);

    const auto results =
        lab::run_checks(reading.pack, trace ? lab::Tracing::on : lab::Tracing::off);
    const std::size_t passed = print_checks(results, excerpts);
    const bool lessons_play = check_lessons(reading.pack, excerpts);
    const std::size_t encounters = reading.pack.boards("encounters").size();
    std::cout << fmt::format("The pack is valid, with {} encounter{}. {} of {} checks passed.\n",
                             encounters, encounters == 1 ? "" : "s", passed, results.size());
    const Exit balance = plays_targets ? check_targets(pack, reading.root) : Exit::success;
    return passed == results.size() && lessons_play ? balance : Exit::fault;
}

}  // namespace sortie::cli
