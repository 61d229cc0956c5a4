#pragma once

#include "rulesets/grid/ai/solver/decision_trees.hpp"
#include "rulesets/grid/ai/solver/rule_runner.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::grid::search {

/// What an action or a step of the turn does, in every state that has the values that it read.
template <class Spots>
struct RuleResult : RunSummary {
    Access<Spots> access;
    Spots altered;  ///< Where it changes anything but a mover.
    std::uint32_t first_write = 0;
    std::uint32_t first_mover = 0;
    std::uint16_t writes = 0;
    std::uint16_t movers = 0;
};

/// How a turn ended.
template <class Spots>
struct Ending {
    Access<Spots> access;  ///< It has only what was read.
    Totals totals;
    Outcome outcome = Outcome::ongoing;
    int shortfall = 0;
    bool is_ruined = false;  ///< If so, it was cut short.
};

/// Where a squad piece can go, wherever the movers stand.
template <class Spots>
struct Destinations {
    Spots quiet;  ///< Only a mover has any. They include its own cell.
    Spots loud;
};

/// Answers one thread's questions about the rules, and remembers each answer under the values that
/// it depends on. A search asks most questions many times. An answer is good until the next.
template <class Spots>
class RuleCache {
public:
    using Result = RuleResult<Spots>;

    /// They must outlive it.
    explicit RuleCache(const SearchRules& rules)
        : groups(rules.scenario), rules_(rules), runner_(rules) {
        results_.reserve(most_answers / 8);  // So that a usual proof need not move them.
    }

    const Packer& packer() const { return runner_.packer(); }

    /// Whether an attack may go by the HP or the statuses of a piece that it does not look at.
    bool heeds_attacker() const { return heeds_attacker_; }

    /// Names the tree of a candidate, for the piece with that value.
    std::uint64_t root_of(const Candidate& candidate, Value actor) const {
        const PieceForm& form = packer().form_of(actor);
        if (heeds_attacker_ || has_uses(candidate))
            return DecisionTrees::root(candidate.key(), form.key);
        // Otherwise the cell that it attacks from says all there is to say of the attacker.
        return DecisionTrees::root(candidate.key(),
                                   candidate.kind == Candidate::Kind::group ? form.rank : 0);
    }
    /// For the piece on that spot, which must be armed.
    [[gnu::always_inline]] const Result& result_of(std::uint64_t root, const PackedState& state,
                                                   const Candidate& candidate, Spot from) {
        const std::size_t known = trees_.find(root, state);
        return known != 0 ? results_[known] : learn(root, state, candidate, from);
    }
    void apply(const Result& result, Spot from, PackedState& state) const {
        add_writes(result, state);
        state.at(from) += result.own_change;
        state.sums = state.sums + result.sums;
    }
    std::span<const MoverChange> movers_of(const Result& result) const {
        return {movers_.data() + result.first_mover, result.movers};
    }

    /// As `play_out_turn`, but it stops once the state's `safety` is below the floor.
    Ending<Spots> play_out(PackedState& state, Outcome outcome, std::int64_t floor) {
        Ending<Spots> ending{{}, state.sums.totals, outcome};
        const auto take = [&](std::size_t step) -> const Result& {
            const std::size_t known = trees_.find(root_of(step), state);
            const Result& result = known != 0 ? results_[known] : learn_step(state, step);
            ending.access.read |= result.access.read;
            ending.access.sought |= result.access.sought;
            return result;
        };
        for (std::size_t i = 0; i < runner_.steps() && ending.outcome == Outcome::ongoing; ++i) {
            const Result& result = take(i);
            ending.totals = ending.totals + result.sums.totals;
            ending.is_ruined = ending.totals.safety < floor;
            if (ending.is_ruined) return ending;
            const Value census = state.values[variables::census];
            add_writes(result, state);
            // Only then could one more loss have decided the battle here.
            if (state.values[variables::census] != census) ending.access.sought |= roster_slot;
            ending.outcome = result.outcome;
        }
        if (ending.outcome != Outcome::won && rules_.scenario.setup.mission != Mission::protect)
            ending.shortfall = take(runner_.steps()).shortfall;
        return ending;
    }

    /// False only if a piece with that value, which includes its tile, cannot attack at all.
    bool is_armed(Value value) {
        return rules_.has_own_hindrances ||
               recall(arms_, value, [&] { return runner_.is_armed(value); });
    }

    /// For the piece with that value, without a tile, on that spot. `get_state()` gives a packed
    /// state with those sums, which `whole_key` covers.
    template <class Getter>
    const Destinations<Spots>& destinations_of(Value piece, Spot at, const Sums& sums,
                                               std::uint64_t whole_key, Getter get_state) {
        // A pack's own mechanics may make a move depend on anything.
        const std::uint64_t key = mix_bits((heeds_attacker_ ? whole_key : sums.obstacles) +
                                           piece * max_cells + Value(at));
        const std::uint32_t known = destination_numbers_.find(key);
        return known != 0 ? destinations_[known - 1] : learn_destinations(key, get_state(), at);
    }

    AttackGroups groups;

private:
    /// Past either of these, it forgets what it has learnt. It then takes some 50 MB.
    static constexpr std::size_t most_answers = 120'000;
    static constexpr std::size_t most_tests_and_writes = 1'000'000;

    /// No candidate has this key.
    static std::uint64_t root_of(std::size_t step) { return DecisionTrees::root(UINT64_MAX, step); }

    template <class Question>
    static bool recall(KeyMap& answers, Value value, Question ask) {
        const std::uint64_t key = mix_bits(value);
        std::uint32_t known = answers.find(key);
        if (known == 0) answers.insert(key, known = ask() ? 2 : 1);
        return known == 2;
    }

    bool has_uses(const Candidate& candidate) const {
        return candidate.kind == Candidate::Kind::move ||
               rules_.scenario.ability(candidate.aim.ability).uses > 0;
    }

    void add_writes(const Result& result, PackedState& state) const {
        const Write* write = writes_.data() + result.first_write;
        for (const Write* end = write + result.writes; write != end; ++write)
            state.values[write->variable] += write->change;
        state.take_census();
    }

    [[gnu::noinline]] const Result& learn(std::uint64_t root, const PackedState& state,
                                          const Candidate& candidate, Spot from) {
        Result& result = keep(root, state, runner_.run_candidate(state, candidate, from));
        // The rules are not asked whether a move is within reach, which any action may change.
        if (candidate.kind == Candidate::Kind::move) result.access.sought |= whole_state_slot;
        // The turn then goes on in ways that it could not before.
        if (result.adds_actions)
            result.access = {result.access.read, Spots::everything(), ~Slots{0}, ~Slots{0}};
        return result;
    }
    [[gnu::noinline]] const Result& learn_step(const PackedState& state, std::size_t step) {
        return keep(root_of(step), state, runner_.run_step(state, step));
    }

    Result& keep(std::uint64_t root, const PackedState& state, const RuleRunner::Run& run) {
        if (!is_last_kept_) forget_from(results_.size() - 1);
        if (results_.size() > most_answers ||
            trees_.words() + writes_.size() > most_tests_and_writes) {
            trees_ = {};
            forget_from(1);
        }
        is_last_kept_ = (run.sought & whole_state_slot) == 0;
        if (is_last_kept_)
            trees_.insert(root, state, {run.variables.begin(), run.variables.size()},
                          results_.size());
        results_.push_back({run.summary,
                            {Spots(run.read), Spots(run.written), run.sought, run.changed},
                            Spots(run.altered),
                            std::uint32_t(writes_.size()),
                            std::uint32_t(movers_.size()),
                            std::uint16_t(run.writes.size()),
                            std::uint16_t(run.movers.size())});
        writes_.insert(writes_.end(), run.writes.begin(), run.writes.end());
        movers_.insert(movers_.end(), run.movers.begin(), run.movers.end());
        return results_.back();
    }

    void forget_from(std::size_t result) {
        writes_.resize(results_[result].first_write);
        movers_.resize(results_[result].first_mover);
        results_.resize(result);
    }

    [[gnu::noinline]] const Destinations<Spots>& learn_destinations(std::uint64_t key,
                                                                    const PackedState& packed,
                                                                    Spot at) {
        if (destinations_.size() == most_answers) {
            destination_numbers_ = {};
            destinations_.clear();
        }
        const State& state = runner_.packer().unpack(packed);
        CellSet fixed = state.occupied;
        for (const PieceId id : rules_.movers) {
            const Piece* mover = state.find(id);
            if (mover != nullptr && mover->size == 1) fixed.erase(mover->at);
        }
        const Piece& piece = *state.piece_at(Spots::cell_of(at));
        const CellSet area = move_area(rules_.scenario, state, piece);
        const CellSet quiet =
            fixed.contains(piece.at) ? CellSet() : quiet_among(area, packed, state, piece);
        destinations_.push_back({Spots(quiet - fixed), Spots(area - quiet) - Spots(at)});
        destination_numbers_.insert(key, destinations_.size());
        return destinations_.back();
    }

    /// Under the standard rules, that goes only by the piece and by the ground that it comes to.
    CellSet quiet_among(CellSet cells, const PackedState& packed, const State& state,
                        const Piece& piece) {
        if (heeds_attacker_ || state.occupied == state.board.cells())
            return rules_.quiet.among(cells, state, piece);
        const Value value = packed.at(packer().spot_of(piece.at)) & ~cell_bits::tile;
        ((cells & rules_.quiet.suspects(state, piece)) - CellSet(piece.at)).for_each([&](Cell to) {
            const Value tile = packed.at(packer().spot_of(to)) & cell_bits::tile;
            cells.set(to, recall(arrivals_, value | tile, [&] {
                          return !rules_.quiet.among(CellSet(to), state, piece).empty();
                      }));
        });
        return cells;
    }

    const SearchRules& rules_;
    bool heeds_attacker_ = rules_.scenario.has_mechanics();
    RuleRunner runner_;

    DecisionTrees trees_;
    std::vector<Result> results_{1};
    std::vector<Write> writes_;
    std::vector<MoverChange> movers_;
    bool is_last_kept_ = true;  ///< Whether some tree leads to the last result.

    // Of values, for `recall`.
    KeyMap arms_;
    KeyMap arrivals_;
    KeyMap destination_numbers_;
    std::vector<Destinations<Spots>> destinations_;
};

}  // namespace sortie::grid::search
