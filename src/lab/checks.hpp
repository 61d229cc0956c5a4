#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/columns.hpp"
#include "engine/pack.hpp"
#include "engine/pack_files.hpp"

namespace sortie::lab {

struct CheckResult {
    std::string id;
    /// The first step that failed, with the expected and the actual value.
    std::optional<Fault> failure;
    /// A heading, the start, and a row after every action of either side. Only if asked for.
    std::vector<Row> trace;
};

enum class Tracing : bool { off, on };

/// Runs each of the pack's checks, in written order.
std::vector<CheckResult> run_checks(const Pack& pack, Tracing tracing = Tracing::off);

/// Plays each of the pack's lessons through. One fails at a step that the player could not take.
std::vector<CheckResult> run_lessons(const Pack& pack);

/// What is legal in the pack but probably not meant, sorted by place. None for a pack with faults,
/// whose parts may not fit together.
Faults find_warnings(const PackReading& reading);

}  // namespace sortie::lab
