#include "rulesets/grid/ai/trials.hpp"

#include <cstring>

#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/ai/transposition_table.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::grid {
namespace {

/// Much quicker than `==`. Where it wrongly says no, that costs only time.
bool has_same_bytes(const Piece& one, const Piece& other) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    return std::memcmp(&one, &other, sizeof(Piece)) == 0;
}

}  // namespace

Trials::Trials(const Scenario& scenario, const QuietMoves& quiet)
    : scenario_(scenario),
      quiet_(quiet),
      sought_(slots_of(RuleSource::Kind::status) | scenario.content.index.instant[On::turn_end] |
              scenario.content.index.instant[On::muster]) {
    if (scenario.has_rules()) sought_ = ~Slots{0};
}

void Trials::begin(const Position& position, const PlacedAction& placed) {
    position_ = &position;
    placed_ = placed;
    partition_.begin(position, placed.mover, placed.from);
}

bool Trials::is_allowed() {
    const State& state = successor_.state;
    if (const auto* attack = std::get_if<Attack>(&placed_.action)) {
        const Piece& piece = state.get(attack->id);
        return !objection(scenario_, state, piece, Intent::of(attack->aim, piece.at), footprint_);
    }
    const Move& move = std::get<Move>(placed_.action);
    const Piece& piece = state.get(move.id);
    footprint_.looked_at |= CellSet(Body{move.to, piece.size});
    footprint_.looked_for |= whole_state_slot;  // For its path.
    footprint_.has_effect = true;
    return !without_others(state, piece, CellSet(move.to)).empty();
}

bool Trials::play() {
    State& state = successor_.state;
    position_->place(partition_.places(), state);
    footprint_ = {};
    const bool is_legal = is_allowed();
    if (is_legal) apply(scenario_, state, placed_.action, footprint_);
    // The rules stop looking once the battle is lost, but the ranking still asks who holds.
    if (state.outcome == Outcome::lost && scenario_.setup.mission == Mission::hold)
        footprint_.looked_at |= scenario_.setup.zone;
    partition_.narrow(footprint_.looked_at);
    access_ = {footprint_.looked_at | CellSet(placed_.from), {}, footprint_.looked_for};
    return is_legal;
}

bool Trials::is_undisturbed() const {
    const Places& places = partition_.places();
    return std::none_of(places.begin(), places.end(), [&](Cell cell) {
        return cell != placed_.from && footprint_.looked_at.contains(cell);
    });
}

void Trials::compare() {
    const Position& before = *position_;
    successor_.movers = before.movers;
    successor_.places = partition_.places();
    successor_.spent = before.spent + 1;
    successor_.key = before.key;
    access_.changed = whole_state_slot;
    access_.written = footprint_.written;
    may_gain_ = false;
    hp_swing_ = 0;
    displaced_ = 0;

    // The survivors keep their order, so one pass pairs them up.
    const auto& pieces = successor_.state.pieces;
    const Piece* next = pieces.begin();
    for (const Piece& was : before.state.pieces) {
        const Piece* now = next != pieces.end() && next->id == was.id ? next++ : nullptr;
        const Cell* place = was.side == Side::squad
                                ? before.places.find([&](Cell each) { return each == was.at; })
                                : nullptr;
        if (place != nullptr) {
            compare_mover(static_cast<std::size_t>(place - before.places.begin()), was, now);
        } else if (now == nullptr || !has_same_bytes(was, *now)) {
            successor_.key += (now != nullptr ? key_of(*now) : 0) - key_of(was);
            access_.written.set(was.body(), true);
            note_change(&was, now);
        }
    }
    for (; next != pieces.end(); ++next) {
        successor_.key += key_of(*next);
        note_change(nullptr, next);
    }
    compare_surroundings();
    successor_.key +=
        mix_bits(~std::uint64_t(successor_.spent)) - mix_bits(~std::uint64_t(before.spent));
    access_.read |= access_.written;
}

void Trials::compare_mover(std::size_t number, const Piece& before, const Piece* now) {
    const Cell place = successor_.places[number];
    // Where it stands has mattered, so it was there before the action.
    if (footprint_.looked_at.contains(place)) access_.written.insert(place);
    if (now != nullptr && place == before.at && has_same_bytes(before, *now)) return;
    Piece was = before;
    if (place != was.at) {
        was.at = place;
        was.moved = true;
        was.has_extra_move = false;
        if (now != nullptr && number != placed_.mover && was == *now) return;
    }

    successor_.key -= successor_.movers[number].key_of(was);
    note_change(&was, now);
    const bool stays = now != nullptr && now->at == was.at && now->size == 1 &&
                       now->moved == was.moved && now->refreshes == was.refreshes;
    if (!stays) return note_displacement(number, was, now);
    successor_.key += successor_.movers[number].key_of(*now);
    if (number != placed_.mover) access_.written |= partition_.choices()[number];
}

void Trials::note_displacement(std::size_t number, const Piece& was, const Piece* now) {
    Mover& mover = successor_.movers[number];
    access_.written.insert(was.at);
    if (now != nullptr) access_.written.set(now->body(), true);
    displaced_ |= 1U << number;
    const bool has_moved = was.at != mover.home;
    // Its home may be forgotten, and with it the means to tell who would trade places.
    CellSet homes;
    for (const Mover& each : position_->movers) homes.insert(each.home);
    partition_.narrow(has_moved && homes.contains(was.at) ? homes : CellSet(was.at));
    const bool is_still_mover = now != nullptr && now->size == 1;
    // One that cannot move again is alike wherever it has been sent.
    const bool roams = is_still_mover && has_moved && now->moved && !now->has_extra_move;
    // It keeps its home where it can, as it may as well have walked there.
    if (!roams || homes.contains(now->at))
        mover = is_still_mover && !roams ? Mover::at_home(*now) : Mover{was.id, nowhere};
    successor_.places[number] = is_still_mover ? now->at : nowhere;
    successor_.spent += has_moved && !roams ? 1 : 0;
    if (now != nullptr) successor_.key += is_still_mover ? mover.key_of(*now) : key_of(*now);
}

void Trials::note_change(const Piece* was, const Piece* now) {
    if (was != nullptr) note_holder(position_->state, *was);
    if (now != nullptr) note_holder(successor_.state, *now);
    if (was == nullptr) return;
    const int hp = now != nullptr ? now->hp : 0;
    hp_swing_ += was->side == Side::enemy ? was->hp - hp : hp - was->hp;
    may_gain_ =
        may_gain_ || hp > was->hp || (hp < was->hp && was->side == Side::enemy) || was->cargo;
    // The turn then goes on in ways that it could not before.
    if (now != nullptr && (now->refreshes != was->refreshes || now->unit != was->unit))
        access_ = Access::of_everything();
}

void Trials::note_holder(const State& state, const Piece& piece) {
    if (!Space::may_hold(scenario_, state, piece, sought_)) return;
    Space::for_each_held(scenario_, state, piece, sought_,
                         [&](const Held& held) { access_.changed |= slot_of(held.source); });
}

void Trials::compare_surroundings() {
    const State& before = position_->state;
    const State& after = successor_.state;
    successor_.key += key_between(before, after, footprint_);
    if (footprint_.changes_roster) access_.changed |= roster_slot;
    if ((footprint_.looked_for & counters_slot) != 0 && after.counters != before.counters)
        access_.changed |= counters_slot;
    if ((sought_ & slots_of(RuleSource::Kind::tile)) == 0) return;
    // One whose ground has changed holds other rules.
    for (const Piece& piece : after.pieces) {
        if (!footprint_.written.touches(piece.body())) continue;
        note_holder(before, piece);
        note_holder(after, piece);
    }
}

const Position& Trials::find_successor() {
    const State& after = successor_.state;
    const std::size_t count = successor_.movers.size();
    open_.clear();
    for (std::size_t i = 0; i < count; ++i) {
        open_.push_back({});
        if (successor_.places[i] == nowhere || successor_.places[i] != successor_.movers[i].home)
            continue;
        const Piece& piece = after.get(successor_.movers[i].id);
        if (!can_move(piece)) continue;
        CellSet fixed = after.occupied;
        for (const Cell place : successor_.places) fixed.erase(place);
        open_[i] = quiet_.area(after, piece) - fixed;
    }
    CellSet homes;
    for (std::size_t i = 0; i < count; ++i) {
        if (partition_.places()[i] == position_->movers[i].home)
            homes.insert(partition_.places()[i]);
    }
    successor_.choices.clear();
    late_.clear();
    for (std::size_t i = 0; i < count; ++i) {
        CellSet early(successor_.places[i]);
        if (!has_displaced(i)) {
            // To be on another's home, it needs the other to have left by now.
            const CellSet shared = (partition_.choices()[i] & homes) - early;
            partition_.put_off(i, shared - open_[i]);
            early = partition_.choices()[i] - shared;
        }
        successor_.choices.push_back(early | open_[i]);
        late_.push_back(open_[i] - early);
    }
    return successor_;
}

}  // namespace sortie::grid
