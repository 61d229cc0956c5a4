#pragma once

#include <vector>

#include "rulesets/grid/ai/attack_records.hpp"
#include "rulesets/grid/ai/best_plan.hpp"
#include "rulesets/grid/ai/ending_cache.hpp"
#include "rulesets/grid/ai/successors.hpp"

namespace sortie::grid {

/// What holds for the whole of one search.
struct SearchRules {
    /// The scenario must outlive it.
    SearchRules(const Scenario& of, const InPlay& used, const State& at_start);

    const Scenario& scenario;
    UpperBound upper_bound;
    QuietMoves quiet;
    bool heeds_idle_attacks;  ///< Whether some rule can tell one that did nothing from no attack.
};

/// Tries all that can come next in one position: first `end`, and then every other action.
class Expansion {
public:
    /// The rules must outlive it.
    explicit Expansion(const SearchRules& rules);

    void open_first(const State& state);
    /// One trial of the rules. The parent must stay as it is until this one is finished.
    void open(const Expansion& parent, const Successor& successor);

    /// Makes one trial. False if there are none left, or if the successors are to be searched
    /// first.
    bool try_next(BestPlan& best);
    /// After that, the next successor to search.
    const Successor* take_successor() { return successors_.take(); }
    /// After those, goes on with the trials. False if there are none left.
    bool resume();

private:
    /// What the trials of `end` have shown, of use where one piece is left to act.
    struct Endings {
        Access access;    ///< Of those that did not look at that piece.
        CellSet exposed;  ///< Where it stood in the others.
        bool are_all_ruined = true;
    };

    /// An action to try.
    struct Task {
        PlacedAction placed;
        std::optional<std::size_t> record = {};  ///< To fill in.
        const AttackRecord* known = nullptr;     ///< The parent's, if that rules it out.
    };

    enum class Stage : std::uint8_t { endings, actions, finished };

    void begin();
    bool has_one_actor() const { return actors_.size() == 1; }
    bool is_worth_trying(const Places& places, int more_actions, const BestPlan& best) const;

    bool play_out(State& state, const Places& places, Footprint& footprint, const BestPlan& best);
    void try_ending(BestPlan& best);

    bool begin_next_task();
    void begin_actor(const Piece& piece);
    void list_attacks(const Piece& piece, Cell from);
    bool skips_known_trial();
    void try_action(BestPlan& best);
    void finish_plan(BestPlan& best);
    void keep_record(AttackRecord::Result result);

    bool rules_out(const AttackRecord& record) const;
    bool could_come_first(const Access& access, Cell from) const;
    bool could_others_wait() const;

    std::vector<Action> plan_to(const Places& places) const;

    const SearchRules& rules_;
    const Expansion* parent_ = nullptr;
    const Successor* origin_ = nullptr;  ///< Among the parent's.
    Position position_;
    PlanScore bound_;
    Stage stage_ = Stage::finished;

    Partition partition_;  ///< For `end`.
    State ended_;
    Endings endings_;
    EndingCache cache_;
    std::optional<Places> cached_places_;

    std::vector<PieceId> actors_;       ///< The movers first, in their order.
    std::size_t begun_ = 0;             ///< How many of them.
    std::optional<std::size_t> mover_;  ///< The present one.
    CellSet unlisted_;                  ///< Its cells.
    CellSet recallable_;                ///< Those for which the parent's records are of use.
    CellSet others_;                    ///< The cells that the other movers may be on.
    std::vector<Task> tasks_;           ///< From the present cell.
    std::size_t tried_ = 0;

    Trials trials_;
    Successors successors_;
    AttackRecords records_;
    std::size_t recalled_ = 0;  ///< How many of the parent's have been passed.
};

}  // namespace sortie::grid
