#pragma once

#include "rulesets/grid/ai/solver/trials.hpp"

namespace sortie::grid::search {

/// What some trials of one attack showed, all together.
template <class Spots>
struct Gist {
    /// The `safety` of an attack that does nothing.
    static constexpr std::int64_t idle = INT64_MIN;

    Access<Spots> access = {};
    std::int64_t safety = idle;  ///< The most that one adds.
    std::int64_t gains = idle;   ///< The same.

    void add(const RuleResult<Spots>& result, bool is_idle) {
        access |= result.access;
        if (result.outcome != Outcome::ongoing) access.sought |= whole_state_slot;
        if (is_idle) return;
        safety = std::max(safety, result.sums.totals.safety);
        gains = std::max(gains, result.sums.totals.gains);
    }
};

/// What the trials of one attack in one position showed. A trial is *crowded* if the rules came
/// upon another mover that could have been elsewhere.
template <class Spots>
struct AttackRecord {
    AttackRecord(const Candidate& of, const Spots& from) : candidate(of), sources(from) {}

    Candidate candidate;
    Spots sources;                            ///< Where it can be done from.
    Spots untried = sources;                  ///< Those of them that no `clear` trial stands for.
    Spots always_read = Spots::everything();  ///< By those, but for the movers that had no choice.
    Gist<Spots> clear = {};
    Gist<Spots> crowded = {};

    /// `fixed` are the spots of the other movers that have only one.
    void add(const Trials<Spots>& trials, const RuleResult<Spots>& result, bool is_idle,
             const Spots& fixed) {
        Spots others;
        for (std::size_t i = 0; i < trials.movers(); ++i)
            others |= Spots(trials.partition().places()[i]);
        const Spots read = result.access.read - fixed - Spots(trials.from());
        Gist<Spots>& gist = read.overlaps(others) ? crowded : clear;
        gist.add(result, is_idle);
        if (result.access.read.contains(trials.from()))
            gist.access.sought |= slot_of_mover(*trials.task().mover);
        if (&gist == &crowded) return;
        always_read = always_read & read;
        untried -= trials.sources();
    }
    /// Follows the trials. They stand for a state in which that mover is out of the way only if it
    /// could get out of the way here too, to a `spare` spot that none of its `rivals` has taken.
    void note_room(std::size_t mover, const Spots& spare, std::size_t rivals) {
        Spots room = spare - clear.access.read - crowded.access.read;
        for (; rivals > 0 && !room.empty(); --rivals) room.take_first();
        if (room.empty()) crowded.access.sought |= slot_of_mover(unsigned(mover));
    }
};

/// A few sets from a record, or the same sets as a question about many records. Only a record that
/// `meets` the question needs a closer look.
template <class Spots>
struct Outline {
    Spots read;
    Spots written;
    Spots sources;  ///< None, if it never does anything.
    Spots untried;
    std::uint64_t slots = 0;  ///< Those that are sought, and then those that are changed.

    void trace(const AttackRecord<Spots>& record) {
        const Access<Spots>& clear = record.clear.access;
        const Access<Spots>& crowded = record.crowded.access;
        const bool acts = std::max(record.clear.safety, record.crowded.safety) != Gist<Spots>::idle;
        read = clear.read | crowded.read;
        written = clear.written | crowded.written;
        sources = acts ? record.sources : Spots();
        untried = record.untried;
        slots = std::uint64_t{clear.sought | crowded.sought} << 32U |
                (acts ? clear.changed | crowded.changed : 0);
    }
    /// Asks also for the records that depend on that.
    void add_followers(const Access<Spots>& access) {
        read |= access.written;
        slots |= std::uint64_t{access.changed} << 32U;
    }
    /// Asks also for those that it depends on.
    void add_causes(const Access<Spots>& access) {
        written |= access.read;
        slots |= access.sought;
    }
    bool meets(const Outline& other) const {
        const Spots shared = (read & other.read) | (written & other.written) |
                             (sources & other.sources) | (untried & other.untried);
        return !shared.empty() | ((slots & other.slots) != 0);
    }
};

/// One mover's in one position. If they are complete, there is one for each group, and for each aim
/// from `spots`.
template <class Spots>
struct AttackRecords {
    std::vector<AttackRecord<Spots>> all;
    std::vector<Outline<Spots>> outlines;
    Spots spots;
    bool is_complete = false;

    void complete(const Position<Spots>& position, std::size_t actor) {
        const Movers& movers = position.movers;
        for (std::size_t i = 0; i < movers.count; ++i) {
            if (i == actor) continue;
            const std::size_t rivals = position.is_fixed(i) ? 0 : movers.count - 1;
            const Spots spare = position.choices[i] - position.homes_of_others(i);
            for (AttackRecord<Spots>& record : all) record.note_room(i, spare, rivals);
        }
        outlines.resize(all.size());
        for (std::size_t i = 0; i < all.size(); ++i) outlines[i].trace(all[i]);
        is_complete = true;
    }
    /// Lists those that meet the question. It takes no branch, as most positions ask one.
    std::span<const AttackRecord<Spots>* const> sift(
        const Outline<Spots> question, std::vector<const AttackRecord<Spots>*>& room) const {
        room.resize(std::max(room.size(), all.size()));
        const AttackRecord<Spots>* next = all.data();
        std::size_t count = 0;
        for (const Outline<Spots>& outline : outlines) {
            room[count] = next++;
            count += outline.meets(question) ? 1U : 0U;
        }
        return {room.data(), count};
    }
};

}  // namespace sortie::grid::search
