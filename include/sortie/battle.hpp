#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sortie/parts/api.h"
#include "sortie/parts/result.hpp"

namespace sortie {

/// A battle of any pack, on a grid or not, against the pack's own enemies. After every call it is
/// the player's turn, or the battle is over.
///
/// Actions are written as players type them: `move ram c4`, `shoot scout guard`, `end`. Codes, ids
/// and keywords are those of the protocol. A call that fails changes nothing. A copy is a battle of
/// its own, so look ahead on one; separate battles may be used on separate threads at once.
class SORTIE_API Battle {
public:
    /// x runs right and y down: in cells from 0 on a grid, and otherwise in metres.
    struct Place {
        double x = 0;
        double y = 0;
        std::string text;  ///< Exactly, as an action takes it: `c4` or `6.25 3`.
    };

    struct Piece {
        std::string id;
        std::string unit;
        std::string side;  ///< `squad`, `enemy` or `neutral` on a grid; otherwise `blue` or `red`.
        Place at;
        int hp = 0;
        int max_hp = 0;
        bool is_cargo = false;
    };

    struct State {
        int turn = 1;
        /// `ongoing`; then `won` or `lost` on a grid, and otherwise `blue`, `red` or `draw`.
        std::string outcome;
        std::vector<Piece> pieces;  ///< Those on the board.
        std::string hash;           ///< The same on every platform.
        std::string json;           ///< The protocol's `state`: also the ground, intents and score.
    };

    /// A member that the event's type does not have is empty, or 0.
    struct Event {
        std::string type;
        std::string id;  ///< Of the piece that it concerns.
        std::optional<Place> at;
        std::optional<Place> from;
        std::optional<Place> to;
        int amount = 0;
        std::string json;  ///< The protocol's event, whole.
    };

    struct Outcome {
        State state;
        std::vector<Event> events;  ///< In the order that they happened.
    };

    struct Plan {
        std::vector<std::string> actions;  ///< Without the final `end`.
        bool is_proven = false;            ///< That no plan is better.
    };

    /// `pack` is a path, or the name of a shipped pack. An empty `encounter` is the pack's first.
    static Result<Battle> open(const std::string& pack, const std::string& encounter = "",
                               std::uint64_t seed = 0);
    /// From what `save` gave, or the content of a battle's save file.
    static Result<Battle> load(std::string_view save);

    Battle(const Battle& other);
    Battle& operator=(const Battle& other);
    ~Battle();

    State state() const;
    bool is_over() const;
    /// Every legal action on a grid, and otherwise a useful sample. Empty once it is over.
    std::vector<std::string> actions() const;

    /// Plays the action, and after `end` the enemy's turn too.
    Result<Outcome> act(std::string_view action);
    /// What `act` would do. On a grid, `end` stops before the enemies plan their next turn.
    Result<Outcome> preview(std::string_view action) const;
    /// Takes back the last action of this turn. False if there is none.
    bool undo();
    void restart();

    /// The best plan for this turn that the solver finds within its usual budget.
    Result<Plan> solve() const;
    /// A save, which is also the battle's replay, and which every later version opens.
    Result<std::string> save() const;

private:
    struct Parts;

    explicit Battle(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace sortie
