#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/columns.hpp"
#include "formats/pack.hpp"

namespace sortie::lab {

struct CheckResult {
    std::string id;
    /// The first step that failed, with the expected and the actual value.
    std::optional<formats::Fault> failure;
    /// A heading, the start, and a row after every action of either side. Only if asked for.
    std::vector<formats::Row> trace;
};

enum class Tracing : bool { off, on };

/// Runs each of the pack's checks, in written order.
std::vector<CheckResult> run_checks(const formats::Pack& pack, Tracing tracing = Tracing::off);

/// Plays each of the pack's lessons through. One fails at a step that the player could not take.
std::vector<CheckResult> run_lessons(const formats::Pack& pack);

}  // namespace sortie::lab
