#pragma once

#include "rulesets/grid/ai/solver/attack_record.hpp"
#include "rulesets/grid/ai/solver/pruning.hpp"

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

    /// Gives the next task, unless there are no more.
    bool next(Task<Spots>& task) {
        if (recording_ != nullptr && taken_ > 0) keep(record_);
        while (taken_ == listed_.size()) {
            listed_.clear();
            taken_ = 0;
            if (!list_more()) return false;
        }
        const Listed& listed = listed_[taken_++];
        const bool is_group = listed.candidate.kind == Candidate::Kind::group;
        task = {listed.candidate, is_group ? listed.sources & armed_ : listed.sources,
                actor().mover, listed.known != nullptr ? listed.known->always_read : Spots()};
        if (recording_ == nullptr) return true;
        record_ = {listed.candidate, listed.sources};
        if (listed.known != nullptr) {
            record_.crowded_access = listed.known->crowded_access;
            record_.crowded_safety = listed.known->crowded_safety;
        }
        return true;
    }
    /// Whose the last task was.
    const Actor& actor() const { return actors_.begin()[begun_ - 1]; }

    /// Takes note of a trial of the last task.
    void record(const Trials<Spots>& trials, const RuleResult<Spots>& result, bool is_idle) {
        if (recording_ != nullptr) record_.add(trials, result, is_idle, fixed_);
    }
    /// The same for one that is not made.
    void skip() { record_.crowded_safety = INT64_MAX; }

private:
    using Record = AttackRecord<Spots>;

    struct Listed {
        Candidate candidate;
        Spots sources;
        const Record* known = nullptr;  ///< If its crowded trials are known to be of no use.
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

    void list(const Candidate& candidate, const Spots& sources, const Record* known = nullptr) {
        listed_.push_back({candidate, sources, known});
    }
    void keep(const Record& record) {
        constexpr std::size_t most_records = 20'000;
        if (record.candidate.kind == Candidate::Kind::move) return;
        std::vector<Record>& kept =
            record.safety == Record::idle ? recording_->useless : recording_->useful;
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
            fixed_ = {};
            for (std::size_t i = 0; i < position_.movers.count; ++i) {
                if (is_fixed(i) && i != *actor.mover) fixed_ |= position_.choices[i];
            }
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
                keep({group.candidate, sources});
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
        const Sequel<Spots> sequel = sequel_for(mover);
        if (recording_ == nullptr && (actor().value & cell_bits::extra_move) == 0)
            return recall_last(known, sequel);
        for (const Record& record : known.useful) pass_on(record, sequel);
        for (const Record& record : known.useless) pass_on(record, sequel);
    }

    Sequel<Spots> sequel_for(std::size_t mover) const {
        const std::int64_t floor = floor_after(&actor());
        Sequel<Spots> sequel{origin_->access, {}, Record::idle + 1};
        if (floor != INT64_MIN) sequel.least_safety = floor - position_.state.sums.totals.safety;
        const Movers& now = position_.movers;
        const Movers& then = parent_->position_.movers;
        for (std::size_t i = 0; i < now.count; ++i) {
            if (i == mover) continue;
            const Spots& choices = position_.choices[i];
            const Spots& before = parent_->position_.choices[i];
            const bool is_alike =
                ((now.at_home[i] ^ then.at_home[i]) & ~cache_.packer().hidden_flags()) == 0 &&
                (!rules_.heeds_flags || now.homes[i] == then.homes[i]);
            sequel.crowd |= choices;
            if (!parent_->is_fixed(i)) {
                sequel.change.written |= is_alike ? choices - before : choices;
            } else if (choices != before || !is_alike) {
                sequel.change.written |= choices | before;
            }
        }
        return sequel;
    }

    void list_again(const Record& record, const Spots& from, const Sequel<Spots>& sequel) {
        const bool shuns = sequel.keeps(record) && record.access.read.overlaps(sequel.crowd) &&
                           !record.untried.overlaps(from & armed_);
        list(record.candidate, from, shuns ? &record : nullptr);
    }

    void pass_on(const Record& record, const Sequel<Spots>& sequel) {
        const Spots from = record.sources & armed_;
        const bool is_same = sequel.keeps(record);
        if (!from.empty() &&
            (!is_same || record.safety >= sequel.least_safety || record.untried.overlaps(from))) {
            list_again(record, record.sources, sequel);
        } else if (recording_ != nullptr &&
                   (!from.empty() || record.candidate.kind == Candidate::Kind::group)) {
            keep(is_same ? record : Record{record.candidate, record.sources});
        }
    }

    /// For the attack that ends a plan, of which far fewer are of use.
    void recall_last(const Records& known, const Sequel<Spots> sequel) {
        const Spots armed = armed_;
        const auto offer = [&](const Record& record, const Spots& wanted) {
            const Spots from = record.sources & armed & wanted.or_all_if(!sequel.keeps(record));
            if (!from.empty()) list_again(record, from, sequel);
        };
        const Pruning<Spots> pruning = pruning_;
        for (const Record& record : known.useful) {
            const Spots of_use = armed & Spots().or_all_if(record.safety >= sequel.least_safety);
            const Spots matter = pruning.where_it_matters(record.access, of_use, record.gains);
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
    const Floors& floors_;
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
    Spots fixed_;    ///< Those of the other movers that have only one.
    Record record_;  ///< Of the last task.
    std::vector<Listed> listed_;
    std::size_t taken_ = 0;
};

}  // namespace sortie::grid::search
