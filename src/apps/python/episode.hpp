#pragma once

#include <memory>
#include <optional>

#include "apps/python/planes.hpp"
#include "run/format/game.hpp"

namespace sortie::python {

/// What an environment plays.
struct Task {
    Pack pack;
    std::optional<std::string> encounter;
    std::optional<RunChoice> run;
    std::size_t slots = 0;  ///< For the pieces that act on a grid. With 0, they are counted.
};

/// The sizes of an observation's planes, and how many numbers of actions there are.
struct Shape {
    std::size_t height = 0;
    std::size_t width = 0;
    std::size_t actions = 0;
};

/// One game after another, with numbers for its actions and planes for its state.
class Episode {
public:
    virtual ~Episode() = default;
    virtual std::unique_ptr<Episode> copy() const = 0;

    virtual void reset(std::uint64_t seed) = 0;
    /// These two take a place in `legal`.
    virtual void act(std::size_t choice) = 0;
    virtual std::string text_of(std::size_t choice) const = 0;
    /// Nothing while it goes on. Then 1 for a win, -1 for a loss and 0 for a draw.
    virtual std::optional<int> result() const = 0;
    virtual void observe(Planes planes) const = 0;
    /// With its whole log, to be saved or shown.
    virtual Game game() const = 0;

    Shape shape;
    std::vector<std::size_t> legal;  ///< The numbers of the actions that it would take now.
};

Result<std::unique_ptr<Episode>> open_episode(Task task);

}  // namespace sortie::python
