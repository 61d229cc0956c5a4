#pragma once

#include <cstddef>
#include <cstdint>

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

}  // namespace sortie
