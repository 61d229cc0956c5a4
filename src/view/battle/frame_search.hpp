#pragma once

#include <chrono>
#include <cstdint>

namespace sortie {

/// Gives an `Advisor` or a `Deliberation` half a frame, and returns whether it is finished. What a
/// node costs depends on the pack, so it goes by the clock. That changes only when a result comes.
template <class Search>
bool search_for_a_frame(Search& search) {
    using Clock = std::chrono::steady_clock;
    constexpr std::uint64_t nodes_between_looks = 4;
    const auto deadline = Clock::now() + std::chrono::milliseconds(8);
    while (!search.is_finished() && Clock::now() < deadline) search.advance(nodes_between_looks);
    return search.is_finished();
}

}  // namespace sortie
