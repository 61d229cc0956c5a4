#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sortie::testing {

struct FuzzTarget {
    std::string_view name;
    /// Sound inputs to start from.
    std::vector<std::string> (*samples)();
    /// Parses the input and, if it is accepted, uses it. Throws if a promise is broken.
    void (*read)(std::string_view input);
};

std::span<const FuzzTarget> fuzz_targets();

// What people write.
FuzzTarget packs_target();
FuzzTarget scripts_target();
FuzzTarget expressions_target();
FuzzTarget edits_target();
FuzzTarget media_target();
// What is typed or sent.
FuzzTarget notation_target();
FuzzTarget protocol_target();
// What is stored.
FuzzTarget saves_target();
FuzzTarget settings_target();
FuzzTarget progress_target();
FuzzTarget shards_target();
FuzzTarget drafts_target();

}  // namespace sortie::testing
