#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "sortie/parts/labelled.hpp"

namespace sortie {

/// The serial number of a thing, in a type that cannot be mixed up with that of another kind.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint16_t>(index)) {}

    constexpr std::size_t index() const { return index_; }

    friend constexpr bool operator==(Id, Id) = default;

private:
    std::uint16_t index_ = 0;
};

using PieceId = Id<struct PieceTag>;
using UnitId = Id<struct UnitTag>;

/// A piece or nobody. The rules pass many about, and a `std::optional` is written in two parts and
/// read in one, which stalls the processor.
class MaybePiece {
public:
    constexpr MaybePiece() = default;
    constexpr MaybePiece(PieceId id) : id_(id) {}
    constexpr MaybePiece(std::optional<PieceId> id) : id_(id.value_or(nobody)) {}

    constexpr explicit operator bool() const { return id_ != nobody; }
    constexpr PieceId operator*() const { return id_; }
    constexpr PieceId value_or(PieceId other) const { return id_ != nobody ? id_ : other; }

    friend constexpr bool operator==(MaybePiece, MaybePiece) = default;

private:
    static constexpr PieceId nobody{UINT16_MAX};

    PieceId id_ = nobody;
};

}  // namespace sortie
