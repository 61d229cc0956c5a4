#pragma once

#include <cstdint>
#include <optional>
#include <utility>

namespace sortie::gridless {

/// Lets long path searches pause. It counts work and not time, so they pause at the same points on
/// every machine.
class Allowance {
public:
    /// The result of `work()`, or nothing if a search in it had to pause. The searches keep their
    /// progress, so the same work ends after enough attempts. It must change nothing else.
    template <class Work>
    auto attempt(const Work& work) {
        left_ = tangents_in_an_attempt;
        std::optional<decltype(work())> result(std::in_place, work());
        if (is_spent()) result.reset();
        left_ = unlimited;
        return result;
    }

    bool is_spent() const { return left_ < 0; }
    void spend(std::int64_t tangents) { left_ -= tangents; }

private:
    static constexpr std::int64_t tangents_in_an_attempt = 6'000;  ///< About a millisecond.
    static constexpr std::int64_t unlimited = INT64_MAX;

    std::int64_t left_ = unlimited;
};

}  // namespace sortie::gridless
