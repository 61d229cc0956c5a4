#pragma once

#include <cstddef>

#include "base/fixed_vector.hpp"
#include "base/id.hpp"

namespace sortie {

/// The pieces in play, which every ruleset's state starts from. A `Piece` has an `id` and a `side`.
template <class Piece, std::size_t Capacity>
struct Roster {
    FixedVector<Piece, Capacity> pieces;  ///< In written order, then order of arrival.

    /// Null once the piece is gone, and before it arrives.
    Piece* find(PieceId id) {
        return pieces.find([id](const Piece& piece) { return piece.id == id; });
    }
    const Piece* find(PieceId id) const {
        return pieces.find([id](const Piece& piece) { return piece.id == id; });
    }

    /// A piece that is known to be in play.
    Piece& get(PieceId id) { return *present(find(id)); }
    const Piece& get(PieceId id) const { return *present(find(id)); }

    bool has(decltype(Piece::side) side) const {
        return pieces.find([side](const Piece& piece) { return piece.side == side; }) != nullptr;
    }

    friend bool operator==(const Roster&, const Roster&) = default;

private:
    template <class Pointer>
    static Pointer present(Pointer piece) {
        SORTIE_ASSERT(piece != nullptr);
        return piece;
    }
};

}  // namespace sortie
