#pragma once

#include <utility>
#include <vector>

#include "run/rules/journey.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::run {

enum class Stream : std::uint8_t {
    map,
    prizes,
    battle,
    shop,
    spare_prize,
    spare_event,
    perks,
    odds
};

/// Each part of a run draws from a stream of its own, which nothing that the player does can shift.
inline Random stream_for(Stream purpose, std::uint64_t seed, std::size_t region,
                         const Stop& stop = {}) {
    return Random::derived_from({seed, static_cast<std::uint64_t>(purpose), region,
                                 static_cast<std::uint64_t>(stop.row),
                                 static_cast<std::uint64_t>(stop.lane)});
}

/// One of several streams at a stop, which `which` tells apart.
inline Random stream_at(Stream purpose, const Journey& journey, const Stop* stop,
                        std::uint64_t which = 0) {
    const Stop start{StopKind::battle, -1};
    return Random::derived_from(
        {stream_for(purpose, journey.seed, journey.region, stop != nullptr ? *stop : start).next(),
         which});
}

template <class T>
std::vector<T> shuffled(std::vector<T> items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left)
        std::swap(items[left - 1], items[static_cast<std::size_t>(random.below(left))]);
    return items;
}

/// Deals every item once before it deals any again.
template <class T>
class Deck {
public:
    explicit Deck(std::vector<T> items) : items_(std::move(items)) {}

    bool is_empty() const { return items_.empty(); }

    T deal(Random& random) {
        if (left_.empty()) left_ = shuffled(items_, random);
        const T item = left_.back();
        left_.pop_back();
        return item;
    }

private:
    std::vector<T> items_;
    std::vector<T> left_;
};

}  // namespace sortie::run
