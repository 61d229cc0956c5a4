#pragma once

#include <chrono>
#include <utility>

namespace sortie {

/// Gives an `Advisor` or a `Deliberation` half a frame, and returns whether it is finished. What a
/// node costs depends on the pack, so it goes by the clock. That changes only when a result comes.
template <class Search>
bool search_for_a_frame(Search& search) {
    using Clock = std::chrono::steady_clock;
    using namespace std::chrono_literals;
    auto now = Clock::now();
    // Most nodes take less time than a few looks at the clock, but some take milliseconds.
    bool are_nodes_quick = false;
    for (const auto deadline = now + 8ms; !search.is_finished() && now < deadline;) {
        search.advance(are_nodes_quick ? 4 : 1);
        const auto before = std::exchange(now, Clock::now());
        are_nodes_quick = now - before < 20us;
    }
    return search.is_finished();
}

}  // namespace sortie
