#include "rulesets/grid/ai/move_enumerator.hpp"

#include "rulesets/grid/ai/strikes.hpp"

namespace sortie::grid {

void MoveEnumerator::survey(const QuietMoves& quiet, const State& state) {
    movers_.clear();
    branches_.clear();
    forks_.clear();
    is_fresh_ = false;
    CellSet fixed = state.occupied;
    for (const Piece& piece : state.pieces) {
        if (!can_move(piece) || piece.size > 1) continue;
        fixed.erase(piece.at);
        movers_.push_back({piece.id, piece.at, quiet.area(state, piece), {}, {}});
    }
    for (Mover& mover : movers_) {
        mover.area -= fixed;
        mover.untried = mover.area;
        mover.untried.erase(mover.home);
    }
}

void MoveEnumerator::begin(std::optional<Move> attacker) {
    for (Mover& mover : movers_) {
        mover.to.reset();
        if (attacker && attacker->id == mover.id) mover.to = attacker->to;
    }
    is_fresh_ = true;
}

bool MoveEnumerator::next() {
    if (std::exchange(is_fresh_, false) && order_moves()) return true;
    while (!forks_.empty()) {
        Fork& fork = forks_.back();
        if (fork.left.empty()) {
            leave_branch();
            continue;
        }
        movers_[branches_[fork.current].mover].to = fork.left.take_first();
        if (order_moves()) return true;
    }
    return false;
}

void MoveEnumerator::report_dead_end(const CellSet& looked_at) {
    const std::size_t first = branches_.size();
    for (std::size_t i = 0; i < movers_.size(); ++i) {
        const Mover& mover = movers_[i];
        if (!mover.to) want(i, looked_at.contains(mover.home) ? mover.area : looked_at);
    }
    fork(first, looked_at);
}

void MoveEnumerator::report_sequel(const CellSet& looked_at, const QuietMoves& quiet,
                                   const State& after) {
    const std::size_t first = branches_.size();
    for (std::size_t i = 0; i < movers_.size(); ++i) {
        const Mover& mover = movers_[i];
        if (mover.to) continue;
        const CellSet still_open =
            looked_at.contains(mover.home) ? CellSet() : quiet.area(after, after.get(mover.id));
        want(i, looked_at | (mover.area - still_open));
    }
    fork(first, CellSet::everything());
}

/// False if the present set cannot be played as it is. It then sees to what is missing.
bool MoveEnumerator::order_moves() {
    moves_.clear();
    for (const Mover& mover : movers_) {
        if (mover.to && mover.to != mover.home) moves_.push_back({mover.id, *mover.to});
    }
    const auto resident = [&](Cell cell) {
        return std::find_if(movers_.begin(), movers_.end(),
                            [&](const Mover& mover) { return mover.home == cell; });
    };
    bool has_chain = false;
    for (const Move& move : moves_) {
        const auto other = resident(move.to);
        if (other == movers_.end()) continue;
        has_chain = true;
        if (other->to) continue;
        const std::size_t first = branches_.size();
        want(static_cast<std::size_t>(other - movers_.begin()), other->area);
        fork(first, CellSet(other->home));
        return false;
    }
    for (auto rest = moves_.begin(); has_chain && rest != moves_.end(); ++rest) {
        const auto ready = std::find_if(rest, moves_.end(), [&](const Move& move) {
            const auto other = resident(move.to);
            return other == movers_.end() ||
                   std::none_of(rest, moves_.end(),
                                [&](const Move& later) { return later.id == other->id; });
        });
        if (ready == moves_.end()) {  // Pieces cannot trade places.
            pass_up(CellSet::everything());
            return false;
        }
        std::iter_swap(rest, ready);
    }
    return true;
}

void MoveEnumerator::want(std::size_t mover, const CellSet& cells) {
    const CellSet wanted = cells & movers_[mover].untried;
    if (!wanted.empty()) branches_.push_back({mover, wanted});
}

void MoveEnumerator::fork(std::size_t first_branch, const CellSet& relied_on) {
    if (first_branch == branches_.size()) return pass_up(relied_on);
    enter_branch(forks_.emplace_back(Fork{first_branch, first_branch, {}, {}, relied_on}));
}

void MoveEnumerator::enter_branch(Fork& fork) {
    CellSet taken;
    for (const Mover& mover : movers_) {
        if (mover.to) taken.insert(*mover.to);
    }
    fork.left = branches_[fork.current].wanted - taken;
    fork.denied = branches_[fork.current].wanted & taken;
}

void MoveEnumerator::leave_branch() {
    Fork& fork = forks_.back();
    Mover& mover = movers_[branches_[fork.current].mover];
    mover.to.reset();
    // Every set with this mover on these cells is now covered, so later branches leave them out.
    mover.untried -= branches_[fork.current].wanted;
    fork.relied_on |= fork.denied;
    if (++fork.current < branches_.size()) return enter_branch(fork);

    for (; branches_.size() > fork.first; branches_.pop_back())
        movers_[branches_.back().mover].untried |= branches_.back().wanted;
    const CellSet relied_on = fork.relied_on;
    forks_.pop_back();
    pass_up(relied_on);
}

/// Tells the fork above which cells mattered below the cell that it last tried.
void MoveEnumerator::pass_up(const CellSet& relied_on) {
    if (forks_.empty()) return;
    Fork& fork = forks_.back();
    fork.relied_on |= relied_on;
    if (relied_on.contains(*movers_[branches_[fork.current].mover].to)) return;
    // The mover was out of the way there, and that one cell stands for all that are.
    fork.left = fork.left & relied_on;
    fork.denied = {};
}

}  // namespace sortie::grid
