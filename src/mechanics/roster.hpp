#pragma once

#include <cstddef>
#include <utility>

#include "base/fixed_vector.hpp"
#include "base/id.hpp"

namespace sortie {

/// The pieces in play, which every ruleset's state starts from. A `Piece` has an `id` and a `side`.
template <class Piece, std::size_t Capacity>
struct Roster {
    FixedVector<Piece, Capacity> pieces;  ///< In written order, then order of arrival.

    /// Null once the piece is gone, and before it arrives.
    Piece* find(PieceId id) { return const_cast<Piece*>(std::as_const(*this).find(id)); }
    const Piece* find(PieceId id) const {
        // Most pieces are in the place that their id names, or just before it.
        const Piece* const past = pieces.begin() + std::min(id.index() + 1, pieces.size());
        for (const Piece* piece = past; piece != pieces.begin();) {
            if ((--piece)->id == id) return piece;
        }
        for (const Piece* piece = past; piece != pieces.end(); ++piece) {
            if (piece->id == id) return piece;
        }
        return nullptr;
    }

    /// A piece that is known to be in play.
    Piece& get(PieceId id) { return *present(find(id)); }
    const Piece& get(PieceId id) const { return *present(find(id)); }

    // A ruleset that keeps more about its pieces hides these three with its own.
    void add(const Piece& piece) { pieces.push_back(piece); }
    static void replace(Piece& piece, const Piece& now) { piece = now; }
    /// Pointers to later pieces then point at their successors.
    void remove(Piece& piece) { pieces.erase(&piece); }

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
