#include "lab/sim/distinct.hpp"

#include <algorithm>
#include <cmath>

namespace sortie::lab {

void Distinct::add(std::uint64_t fingerprint) {
    if (!is_exact() && fingerprint >= smallest_.back()) return;
    if (std::binary_search(smallest_.begin(), smallest_.end(), fingerprint)) return;
    if (!is_exact()) smallest_.pop_back();
    smallest_.insert(std::lower_bound(smallest_.begin(), smallest_.end(), fingerprint),
                     fingerprint);
}

void Distinct::add(const Distinct& other) {
    for (const std::uint64_t fingerprint : other.smallest_) add(fingerprint);
}

std::uint64_t Distinct::count(std::uint64_t added) const {
    if (is_exact()) return smallest_.size();
    // Fingerprints are spread evenly, so the largest one kept shows how densely they lie.
    const double share_seen = std::ldexp(static_cast<double>(smallest_.back()), -64);
    const double estimate = std::max<double>((capacity - 1) / share_seen, capacity);
    return static_cast<std::uint64_t>(std::min(estimate, static_cast<double>(added)));
}

}  // namespace sortie::lab
