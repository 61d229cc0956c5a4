#pragma once

#include "rulesets/grid/ai/solver/sequel.hpp"

namespace sortie::grid::search {

/// The least `safety` that the best plan so far leaves of interest.
struct Floors {
    std::int64_t final = 0;
    std::int64_t before_repair = 0;  ///< While the squad can still repair.
};

/// Lists what the pieces of one position can do. It also records what each attack did, and from
/// those records a successor knows many attacks without trying them.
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
             Pruning<Spots>& pruning, const Floors& floors)
        : rules_(rules), cache_(cache), position_(position), pruning_(pruning), floors_(floors) {}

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

    /// The floor once that actor, if there is one, has attacked.
    std::int64_t floor_after(const Actor* spent) const {
        const auto repairs = [&](const Actor& each) {
            return &each != spent && cache_.packer().form_of(each.value).repairs;
        };
        const bool may_repair = rules_.upper_bound.has_repairs() &&
                                std::any_of(actors_.begin(), actors_.end(), repairs);
        return may_repair ? floors_.before_repair : floors_.final;
    }

    /// Null if there are no more. It is good until the next.
    const Task<Spots>* next() {
        while (taken_ == listed_.size()) {
            listed_.clear();
            taken_ = 0;
            if (!list_more()) return nullptr;
        }
        const Listed& listed = listed_[taken_++];
        record_ = keep(listed.task.candidate, listed.sources);
        if (record_ != nullptr && listed.known != nullptr) record_->crowded = listed.known->crowded;
        return &listed.task;
    }
    /// Whose the last task was.
    const Actor& actor() const { return actors_.begin()[begun_ - 1]; }

    /// Takes note of a trial of the last task.
    void record(const Trials<Spots>& trials, const RuleResult<Spots>& result, bool is_idle) {
        if (record_ != nullptr) record_->add(trials, result, is_idle, fixed_);
    }
    /// The same for one that is not made.
    void skip() {
        if (record_ != nullptr) record_->crowded.access.sought |= whole_state_slot;
    }

private:
    using Record = AttackRecord<Spots>;

    struct Listed {
        Task<Spots> task;
        Spots sources;
        const Record* known = nullptr;  ///< If its crowded trials are known to be of no use.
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

    void list(const Candidate& candidate, const Spots& sources, const Record* known = nullptr) {
        Listed& listed = listed_.emplace_back();
        listed.task.candidate = candidate;
        listed.task.from = candidate.kind == Candidate::Kind::group ? sources & armed_ : sources;
        listed.task.mover = actor().mover;
        if (known != nullptr) listed.task.shunned = known->always_read;
        listed.sources = sources;
        listed.known = known;
    }
    /// Adds a record without trials, if this one is to be recorded.
    Record* keep(const Candidate& candidate, const Spots& sources) {
        constexpr std::size_t most_records = 20'000;
        if (recording_ == nullptr || candidate.kind == Candidate::Kind::move) return nullptr;
        if (recording_->all.size() == most_records) recording_ = nullptr;
        return recording_ != nullptr ? &recording_->all.emplace_back(candidate, sources) : nullptr;
    }

    /// It lists only some at a time, as a pack may have millions. False if there are no more.
    bool list_more() {
        if (!ungrouped_.empty()) {
            list_groups(ungrouped_.front());
            ungrouped_ = ungrouped_.subspan(1);
        } else if (!unlisted_.empty()) {
            list_attacks(unlisted_.take_first());
        } else {
            if (recording_ != nullptr)
                std::exchange(recording_, nullptr)->complete(position_, *actor().mover);
            if (begun_ == actors_.size()) return false;
            begin_actor(actors_[begun_++]);
        }
        return true;
    }

    void begin_actor(const Actor& actor) {
        pruning_.begin_actor(actor.mover);
        if (cell_bits::can_move(actor.value)) list_loud_moves(actor);
        if (!cell_bits::can_act(actor.value)) return;
        unlisted_ = armed_ =
            armed_among(actor.mover ? position_.choices[*actor.mover] : Spots(actor.at));
        if (!actor.mover) return;
        if (only_actor() == nullptr) {
            recording_ = &records_[*actor.mover];
            recording_->all.clear();
            recording_->spots = armed_;
            fixed_ = {};
            for (std::size_t i = 0; i < position_.movers.count; ++i) {
                if (position_.is_fixed(i) && i != *actor.mover) fixed_ |= position_.choices[i];
            }
        }
        if (can_recall(actor)) return recall(*actor.mover);
        ungrouped_ = rules_.scenario.unit(piece().unit).abilities;
    }

    const Piece& piece() const { return cache_.packer().form_of(actor().value).piece; }

    Spots armed_among(const Spots& spots) {
        const Value value = actor().value;
        Spots armed = cache_.is_armed(value) ? spots - position_.tiled : Spots();
        for (Spots rest = spots & position_.tiled; !rest.empty();) {
            const Spot spot = rest.take_first();
            if (cache_.is_armed(value | (position_.state.at(spot) & cell_bits::tile)))
                armed |= Spots(spot);
        }
        return armed;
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
            } else {
                keep(group.candidate, sources);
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
    void recall(std::size_t mover) {
        const AttackRecords<Spots>& known = parent_->records_[mover];
        unlisted_ -= known.spots;
        const Sequel<Spots> sequel(parent_->position_, *origin_, position_, mover,
                                   floor_after(&actor()), cache_.packer().hidden_flags());
        if (recording_ == nullptr && (actor().value & cell_bits::extra_move) == 0) {
            for (const Record* record : known.sift(sequel.question(armed_, pruning_), sifted_)) {
                const auto [from, shuns] =
                    sequel.last_retrial(*record, record->sources & armed_, pruning_);
                if (!from.empty()) list(record->candidate, from, shuns ? record : nullptr);
            }
            return;
        }
        for (const Record& record : known.all) {
            const auto [from, shuns] = sequel.retrial(record, record.sources & armed_);
            if (!from.empty()) {
                list(record.candidate, record.sources, shuns ? &record : nullptr);
            } else if (record.sources.overlaps(armed_) ||
                       record.candidate.kind == Candidate::Kind::group) {
                Record* kept = keep(record.candidate, record.sources);
                if (kept != nullptr && sequel.keeps(record)) *kept = record;
            }
        }
    }

    const SearchRules& rules_;
    RuleCache<Spots>& cache_;
    Position<Spots>& position_;
    Pruning<Spots>& pruning_;
    const Floors& floors_;
    const TaskList* parent_ = nullptr;
    const Successor<Spots>* origin_ = nullptr;

    FixedVector<Actor, max_pieces> actors_;  ///< The movers first, in their order.
    std::size_t begun_ = 0;                  ///< How many of them.
    std::array<AttackRecords<Spots>, Spots::most_movers> records_;

    // Of the present actor.
    Spots armed_;                           ///< Where it may attack from.
    Spots unlisted_;                        ///< Those of them whose attacks are yet to be listed.
    std::span<const AbilityId> ungrouped_;  ///< Its abilities whose groups are yet to be listed.
    AttackRecords<Spots>* recording_ = nullptr;
    Spots fixed_;               ///< Those of the other movers that have only one.
    Record* record_ = nullptr;  ///< Of the last task, if it has one.
    std::vector<const Record*> sifted_;
    std::vector<Listed> listed_;
    std::size_t taken_ = 0;
};

}  // namespace sortie::grid::search
