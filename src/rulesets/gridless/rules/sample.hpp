#pragma once

#include <vector>

#include "rulesets/gridless/rules/movement.hpp"

namespace sortie::gridless {

/// Lists a piece's `sampled_attacks`, and then its moves for 1 AP: toward objectives and their
/// edges, to just inside its own range of each foe and just outside theirs, in sixteen directions,
/// behind cover, and to where a push would tell. It works in small steps, so that it can pause.
class ActionSampler {
public:
    /// A point that the piece may want to move to.
    struct Wish {
        enum class Kind : std::uint8_t {
            exact,
            near,    ///< Or to one near it, where the piece fits.
            toward,  ///< Or as far along the way there as it gets.
        };

        Kind kind = Kind::exact;
        Point point;
    };

    /// All must outlive it.
    ActionSampler(const Scenario& scenario, const State& state, const Piece& piece,
                  PathCache& paths);

    bool is_finished() const { return weighed_ == wishes_.size(); }
    void step();
    /// Once it is finished.
    std::vector<Action> take() { return std::move(actions_); }

private:
    /// Nothing unless it is legal and new.
    std::optional<Move> move_for(const Wish& wish) const;

    const Scenario& scenario_;
    const State& state_;
    const Piece& piece_;
    PathCache& paths_;
    Length move_ = move_of(scenario_, state_, piece_);
    std::vector<Wish> wishes_;
    std::size_t weighed_ = 0;
    std::vector<Action> actions_;
};

}  // namespace sortie::gridless
