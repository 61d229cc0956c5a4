#pragma once

#include "rulesets/grid/ai/solver/pruning.hpp"

namespace sortie::grid::search {

/// What an attack is good for by itself.
enum class Use : std::uint8_t { none, no_gain, gain };

/// Lists what the pieces of one position can do. It also records what each attack did where no
/// other mover was in its way, and from those records a successor knows many attacks without trying
/// them.
template <class Spots>
class TaskList {
public:
    /// A piece that can still move or act.
    struct Actor {
        Value value = 0;  ///< With all its flags, and without a tile.
        Spot at = no_spot;
        std::optional<std::uint8_t> mover;
    };

    /// All must outlive it.
    TaskList(const SearchRules& rules, RuleCache<Spots>& cache, Position<Spots>& position,
             Pruning<Spots>& pruning)
        : rules_(rules), cache_(cache), position_(position), pruning_(pruning) {}

    /// `origin` led to the position from that of the `parent`. Both are null for the first.
    void begin(const TaskList* parent, const Successor<Spots>* origin) {
        parent_ = parent;
        origin_ = origin;
        find_actors();
        for (std::size_t i = 0; i < position_.movers.count; ++i) records_[i].is_complete = false;
        begun_ = taken_ = 0;
        unlisted_ = {};
        ungrouped_ = {};
        listed_.clear();
        recording_ = nullptr;
    }
    /// Null if there are several, or none.
    const Actor* only_actor() const { return actors_.size() == 1 ? actors_.begin() : nullptr; }

    /// Whether some actor but that one might yet repair a piece.
    bool may_repair(const Actor* left_out) const {
        return std::any_of(actors_.begin(), actors_.end(), [&](const Actor& each) {
            return &each != left_out && cache_.packer().form_of(each.value).repairs;
        });
    }

    /// Gives the next task, unless there are no more.
    bool next(Task<Spots>& task) {
        if (recording_ != nullptr && taken_ > 0) keep(listed_[taken_ - 1]);
        while (taken_ == listed_.size()) {
            listed_.clear();
            taken_ = 0;
            if (!list_more()) return false;
        }
        Record& record = listed_[taken_++];
        const bool is_group = record.candidate.kind == Candidate::Kind::group;
        task = {record.candidate, is_group ? record.sources & armed_ : record.sources,
                actor().mover};
        return true;
    }
    /// Whose the last task was.
    const Actor& actor() const { return actors_.begin()[begun_ - 1]; }

    /// Takes note of a trial of the last task.
    void record(const Trials<Spots>& trials, const RuleResult<Spots>& result, Use use) {
        if (recording_ == nullptr) return;
        const Places& places = trials.partition().places();
        for (std::size_t i = 0; i < position_.movers.count; ++i) {
            if (result.access.read.contains(places[i]) && i != *actor().mover && !is_fixed(i))
                return;
        }
        Record& record = listed_[taken_ - 1];
        record.access |= result.access;
        if (record.candidate.kind != Candidate::Kind::group) record.access.read |= record.sources;
        if (result.outcome != Outcome::ongoing) record.access.sought |= whole_state_slot;
        record.use = std::max(record.use, use);
        record.untried -= trials.sources();
    }

private:
    struct Record {
        Spots sources;  ///< Where it can be done from.
        Spots untried;  ///< Those of them that this says nothing about.
        Access<Spots> access;
        Candidate candidate;
        Use use = Use::none;
    };

    /// One mover's. If they are complete, there is one for each group and each aim from `spots`.
    struct Records {
        std::vector<Record> useful;
        std::vector<Record> useless;
        Spots spots;
        bool is_complete = false;
    };

    void find_actors() {
        actors_.clear();
        for (std::size_t i = 0; i < position_.movers.count; ++i) {
            const Spot place = position_.places[i];
            const Value value = position_.movers.value_at(i, place);
            if (place != no_spot && cell_bits::can_move_or_act(value))
                actors_.push_back({value, place, static_cast<std::uint8_t>(i)});
        }
        if (position_.state.sums.actors == 0) return;
        const Packer& packer = cache_.packer();
        rules_.start.board.for_each_cell([&](Cell cell) {
            const Spot spot = packer.spot_of(cell);
            const Value value = position_.state.at(spot) & ~cell_bits::tile;
            const PieceForm& form = packer.form_of(value);
            if (form.piece.side == Side::squad && !form.mover && cell_bits::can_move_or_act(value))
                actors_.push_back({value, spot, {}});
        });
    }

    void list(const Candidate& candidate, const Spots& sources) {
        listed_.push_back({sources, sources, {}, candidate});
    }
    void keep(const Record& record) {
        constexpr std::size_t most_records = 20'000;
        if (record.candidate.kind == Candidate::Kind::move) return;
        std::vector<Record>& kept =
            record.use == Use::none ? recording_->useless : recording_->useful;
        if (kept.size() == most_records) recording_->is_complete = false;
        if (recording_->is_complete) kept.push_back(record);
    }

    /// It lists only some at a time, as a pack may have millions. False if there are no more.
    bool list_more() {
        if (!ungrouped_.empty()) {
            list_groups(ungrouped_.front());
            ungrouped_ = ungrouped_.subspan(1);
        } else if (!unlisted_.empty()) {
            list_attacks(unlisted_.take_first());
        } else if (begun_ < actors_.size()) {
            begin_actor(actors_[begun_++]);
        } else {
            return false;
        }
        return true;
    }

    void begin_actor(const Actor& actor) {
        pruning_.begin_actor(actor.mover);
        recording_ = nullptr;
        if (cell_bits::can_move(actor.value)) list_loud_moves(actor);
        if (!cell_bits::can_act(actor.value)) return;
        unlisted_ = armed_ =
            armed_among(actor.mover ? position_.choices[*actor.mover] : Spots(actor.at));
        if (!actor.mover) return;
        if (only_actor() == nullptr) {
            recording_ = &records_[*actor.mover];
            recording_->useful.clear();
            recording_->useless.clear();
            recording_->spots = armed_;
            recording_->is_complete = true;
        }
        if (can_recall(actor)) return recall(parent_->records_[*actor.mover], *actor.mover);
        ungrouped_ = rules_.scenario.unit(piece().unit).abilities;
    }

    const Piece& piece() const { return cache_.packer().form_of(actor().value).piece; }

    Spots armed_among(const Spots& spots) {
        const Value value = actor().value;
        Spots plain;
        Spots armed;
        for (Spots rest = spots; !rest.empty();) {
            const Spot spot = rest.take_first();
            const Value tile = position_.state.at(spot) & cell_bits::tile;
            if (tile == 0) plain |= Spots(spot);
            if (tile != 0 && cache_.is_armed(value | tile)) armed |= Spots(spot);
        }
        return cache_.is_armed(value) ? armed | plain : armed;
    }

    void list_loud_moves(const Actor& actor) {
        const auto get_state = [&]() -> const PackedState& {
            position_.stand(position_.places, cache_.packer().hidden_flags());
            return position_.state;
        };
        Spots loud = cache_
                         .destinations_of(actor.value, actor.at, position_.state.sums,
                                          position_.movers.key, get_state)
                         .loud;
        while (!loud.empty()) {
            const auto to = std::uint8_t(Spots::cell_of(loud.take_first()).index());
            list({{}, Candidate::Kind::move, to}, Spots(actor.at));
        }
    }

    void list_groups(AbilityId ability) {
        if (!cache_.groups.has(ability) || !is_ready(rules_.scenario, piece(), ability)) return;
        for (const AttackGroups::Group& group : cache_.groups.of(ability)) {
            const Spots sources(group.sources);
            if (sources.overlaps(armed_)) {
                list(group.candidate, sources);
            } else if (recording_ != nullptr) {
                keep({sources, sources, {}, group.candidate});
            }
        }
    }

    void list_attacks(Spot from) {
        const Scenario& scenario = rules_.scenario;
        const Body body{Spots::cell_of(from), piece().size};
        const auto add = [&](const Ability& /*ability*/, Intent aim) {
            list({aim, Candidate::Kind::attack, std::uint8_t(body.at.index())}, Spots(from));
        };
        for (const AbilityId id : scenario.unit(piece().unit).abilities) {
            if (!(actor().mover && cache_.groups.has(id)) && is_ready(scenario, piece(), id))
                for_each_aim_of(scenario, rules_.start.board, id, body, add);
        }
    }

    bool can_recall(const Actor& actor) const {
        if (parent_ == nullptr || !parent_->records_[*actor.mover].is_complete) return false;
        const Value before = parent_->position_.movers.at_home[*actor.mover];
        return !cache_.heeds_attacker() || (before ^ actor.value) >> cell_bits::form_shift == 0;
    }

    /// Lists those of the parent's attacks that might do something else here, or be of some use.
    void recall(const Records& known, std::size_t mover) {
        unlisted_ -= known.spots;
        Access<Spots> change = origin_->access;
        for (std::size_t i = 0; i < position_.movers.count; ++i) {
            const Spots& before = parent_->position_.choices[i];
            const bool was_fixed = parent_->is_fixed(i);
            if (i == mover || (was_fixed && position_.choices[i] == before && i != origin_->mover))
                continue;
            change.written |= was_fixed ? position_.choices[i] | before : position_.choices[i];
        }
        if (recording_ == nullptr && (actor().value & cell_bits::extra_move) == 0)
            return recall_last(known, change);
        for (const Record& record : known.useful) pass_on(record, change);
        for (const Record& record : known.useless) pass_on(record, change);
    }

    void pass_on(const Record& record, const Access<Spots>& change) {
        const Spots from = record.sources & armed_;
        const bool is_same = !record.access.depends_on(change);
        if (!from.empty() &&
            (!is_same || record.use != Use::none || record.untried.overlaps(from))) {
            list(record.candidate, record.sources);
        } else if (recording_ != nullptr &&
                   (!from.empty() || record.candidate.kind == Candidate::Kind::group)) {
            keep(is_same ? record : Record{record.sources, record.sources, {}, record.candidate});
        }
    }

    /// For the attack that ends a plan, of which far fewer are of use.
    void recall_last(const Records& known, const Access<Spots> change) {
        const Spots armed = armed_;
        const auto offer = [&](const Record& record, const Spots& wanted) {
            const Spots from =
                record.sources & armed & wanted.or_all_if(record.access.depends_on(change));
            if (!from.empty()) list(record.candidate, from);
        };
        const Pruning<Spots> pruning = pruning_;
        for (const Record& record : known.useful) {
            const Spots matter =
                pruning.where_it_matters(record.access, armed, record.use == Use::gain);
            offer(record, record.untried | pruning.where_it_comes_later(record.access, matter));
        }
        for (const Record& record : known.useless) offer(record, record.untried);
    }

    /// Whether the mover has one spot, so that a record can count on its being there.
    bool is_fixed(std::size_t mover) const {
        return position_.choices[mover] == Spots(position_.places[mover]);
    }

    const SearchRules& rules_;
    RuleCache<Spots>& cache_;
    Position<Spots>& position_;
    Pruning<Spots>& pruning_;
    const TaskList* parent_ = nullptr;
    const Successor<Spots>* origin_ = nullptr;

    FixedVector<Actor, max_pieces> actors_;  ///< The movers first, in their order.
    std::size_t begun_ = 0;                  ///< How many of them.
    PerMover<Records> records_;

    // Of the present actor.
    Spots armed_;                           ///< Where it may attack from.
    Spots unlisted_;                        ///< Those of them whose attacks are yet to be listed.
    std::span<const AbilityId> ungrouped_;  ///< Its abilities whose groups are yet to be listed.
    Records* recording_ = nullptr;
    std::vector<Record> listed_;
    std::size_t taken_ = 0;
};

}  // namespace sortie::grid::search
