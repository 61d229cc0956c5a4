#pragma once

#include <mutex>

#include "apps/python/episode.hpp"

namespace sortie::python {

/// Of the game that follows, if none is asked for.
std::uint64_t next_seed(std::uint64_t seed);

/// Games that take their steps together. After each call, its arrays hold a row for each game.
/// Calls from several threads take turns.
class Batch {
public:
    Batch(const Episode& original, std::size_t size, std::size_t most_steps, std::size_t threads);

    /// Starts each game that has a seed here.
    void reset(const std::vector<std::optional<std::uint64_t>>& wanted);
    /// Plays `actions`. With `starts_again`, a game that has ended starts its next seed instead.
    void step(bool starts_again);

    Game game(std::size_t index);
    /// Nothing for an action that is not legal now.
    std::optional<std::string> text_of(std::size_t index, std::size_t action);

    Shape shape;
    std::vector<std::string> plane_names;
    std::vector<std::int64_t> actions;
    std::vector<std::int16_t> observations;
    std::vector<std::uint8_t> masks;
    std::vector<double> rewards;
    std::vector<std::uint8_t> terminated;
    std::vector<std::uint8_t> truncated;
    std::vector<std::uint8_t> illegal;
    std::vector<std::uint64_t> seeds;

private:
    void start(std::size_t index, std::uint64_t seed);
    void advance(std::size_t index, bool starts_again);
    void show(std::size_t index);
    std::optional<std::size_t> choice_of(std::size_t index, std::size_t action) const;
    void for_each_game(const std::function<void(std::size_t)>& work);

    std::vector<std::unique_ptr<Episode>> episodes_;
    std::vector<std::size_t> steps_;
    std::size_t most_steps_;
    std::size_t threads_;
    std::mutex turn_;
};

}  // namespace sortie::python
