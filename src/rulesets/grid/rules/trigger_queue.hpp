#pragma once

#include <initializer_list>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {

/// Something that has just happened to a piece, or that it has just done.
struct Occurrence {
    On on = On::damaged;
    std::optional<PieceId> piece = {};  ///< Without one, it is nothing to any piece.
    std::optional<PieceId> other = {};
    int amount = 0;
    Dir onward = Dir::north;       ///< The way that it last moved.
    Status status = Status::fire;  ///< That was gained or has expired.
    bool is_teleport = false;
};

/// The triggers of one action that are yet to run, and the record that makes every chain end.
class TriggerQueue {
public:
    struct Entry {
        const Trigger* trigger = nullptr;
        RuleSource source;
        std::optional<PieceId> self;
        std::optional<PieceId> other;
        Cell cell;  ///< Of a tile.
        Occurrence cause;
    };

    /// Queues what waits for these, which happen together: by piece, and then as written.
    void raise(const Scenario& scenario, const State& state, Sink sink,
               std::initializer_list<Occurrence> occurrences);
    /// Queues the encounter's own triggers for the start or the end of a turn.
    void raise_for_encounter(const Scenario& scenario, On on);

    std::optional<Entry> take() {
        return taken_ < entries_.size() ? std::optional(entries_[taken_++]) : std::nullopt;
    }
    bool has_fired(const Entry& entry) const { return fired_.contains(key_of(entry)); }
    void mark_fired(const Entry& entry) { fired_.insert(key_of(entry)); }

    /// So that a trigger can still ask about a piece that has been removed.
    void remember(const Piece& piece) { gone_.push_back(piece); }
    const Piece* find_gone(PieceId id) const;

private:
    using Key = std::tuple<const Trigger*, std::size_t, std::size_t, std::size_t>;
    static Key key_of(const Entry& entry);

    void offer_to_encounter(const Setup& setup, std::initializer_list<Occurrence> occurrences);
    void add(const Held& held, const Piece& holder, const Occurrence& occurrence,
             const Trigger& trigger);

    std::vector<Entry> entries_;
    std::size_t taken_ = 0;
    std::set<Key> fired_;
    std::vector<Piece> gone_;
};

}  // namespace sortie::grid
