#include "rulesets/grid/ai/position.hpp"

#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/ai/transposition_table.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::grid {

std::uint64_t Mover::key_of(Piece piece) const {
    piece.at = home;
    piece.moved = has_moved;
    piece.has_extra_move = has_extra_move;
    return grid::key_of(piece);
}

Position Position::at_start(const QuietMoves& quiet, const State& state,
                            const std::vector<PieceId>& ids) {
    Position position{{}, state};
    CellSet fixed = state.occupied;
    for (const PieceId id : ids) fixed.erase(state.get(id).at);
    for (const PieceId id : ids) {
        const Piece& piece = state.get(id);
        position.movers.push_back(Mover::at_home(piece));
        position.places.push_back(piece.at);
        position.choices.push_back(can_move(piece) ? quiet.area(state, piece) - fixed
                                                   : CellSet(piece.at));
    }
    return position;
}

std::uint64_t Outline::whole_key() const {
    std::uint64_t whole = key;
    for (const CellSet& cells : choices) {
        for (const std::uint64_t word : cells.words()) whole = mix_bits(whole + 1) + word;
    }
    return mix_bits(whole);
}

int Outline::actions(const Places& at) const {
    int count = spent;
    for (std::size_t i = 0; i < movers.size(); ++i) count += at[i] != movers[i].home ? 1 : 0;
    return count;
}

void Position::place(const Places& at, State& copy) const {
    copy.copy_from(state);
    for (std::size_t i = 0; i < movers.size(); ++i) {
        if (at[i] != places[i]) copy.occupied.erase(places[i]);
    }
    for (std::size_t i = 0; i < movers.size(); ++i) {
        if (at[i] == places[i]) continue;
        Piece& piece = copy.get(movers[i].id);
        piece.at = at[i];
        piece.moved = true;
        piece.has_extra_move = false;
        copy.occupied.insert(at[i]);
    }
}

std::optional<std::vector<Move>> moves_between(const FixedVector<Mover, max_movers>& movers,
                                               const Places& from, const Places& to) {
    std::vector<Move> moves;
    Places now = from;
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (now[i] == to[i] || std::find(now.begin(), now.end(), to[i]) != now.end()) continue;
            now[i] = to[i];
            moves.push_back({movers[i].id, to[i]});
            has_moved = true;
        }
    }
    return now == to ? std::optional(moves) : std::nullopt;
}

void Partition::begin(const Position& position, std::optional<std::size_t> actor, Cell from) {
    position_ = &position;
    pending_.clear();
    choices_.copy_from(position.choices);
    places_ = position.places;
    first_ = First::placed;
    if (!actor) return;
    choices_[*actor] = {};
    choices_[*actor].insert(from);
    if (from == places_[*actor]) return;
    places_[*actor] = from;
    // Most cells are in nobody's way.
    for (std::size_t i = 0; i < places_.size(); ++i) {
        if (position.places[i] == from || position.movers[i].home == from) first_ = First::unplaced;
    }
}

bool Partition::next() {
    const First first = std::exchange(first_, First::taken);
    if (first == First::placed || (first == First::unplaced && pick_places())) return true;
    while (!pending_.empty()) {
        choices_.copy_from(pending_.back());
        pending_.pop_back();
        if (pick_places()) return true;
    }
    return false;
}

void Partition::narrow(const CellSet& looked_at) {
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        if (!choices_[i].overlaps(looked_at)) continue;
        put_off(i, looked_at.contains(places_[i]) ? choices_[i] - CellSet(places_[i])
                                                  : choices_[i] & looked_at);
    }
}

void Partition::put_off(std::size_t mover, const CellSet& cells) {
    if (cells.empty()) return;
    Choices& later = pending_.emplace_back();
    later.copy_from(choices_);
    later[mover] = cells;
    choices_[mover] -= cells;
}

bool Partition::pick_places() {
    CellSet pinned;
    while (pin_singles(pinned)) {
        const auto crowded_out = place_the_rest(pinned);
        if (!crowded_out) {
            Places homes;
            int guests = 0;
            for (const Mover& mover : position_->movers) homes.push_back(mover.home);
            for (std::size_t i = 0; i < homes.size(); ++i)
                guests += homes[i] != places_[i] && pinned.contains(homes[i]) ? 1 : 0;
            return guests < 2 || moves_between(position_->movers, homes, places_);
        }
        // It must take a cell that another mover has or had, so each is a case of its own.
        CellSet others = choices_[*crowded_out];
        others.take_first();
        put_off(*crowded_out, others);
    }
    return false;
}

/// Places the movers that have one choice. False if two have the same.
bool Partition::pin_singles(CellSet& pinned) {
    pinned = {};
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        if (choices_[i].empty()) continue;
        const Cell cell = choices_[i].first();
        places_[i] = choices_[i] == CellSet(cell) ? cell : nowhere;
        if (pinned.contains(places_[i])) return false;
        pinned.insert(places_[i]);
    }
    return true;
}

/// Returns the first that has no cell of its own, if there is one.
std::optional<std::size_t> Partition::place_the_rest(const CellSet& pinned) {
    CellSet taken = pinned;
    for (const Mover& mover : position_->movers) taken.insert(mover.home);
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        if (places_[i] != nowhere || choices_[i].empty()) continue;
        const Cell home = position_->movers[i].home;
        if (pinned.contains(home)) choices_[i].erase(home);
        const CellSet free = choices_[i] - taken;
        if (!choices_[i].contains(home) && free.empty()) return i;
        places_[i] = choices_[i].contains(home) ? home : free.first();
        taken.insert(places_[i]);
    }
    return std::nullopt;
}

}  // namespace sortie::grid
