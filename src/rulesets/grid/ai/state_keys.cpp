#include "rulesets/grid/ai/state_keys.hpp"

#include "sortie/parts/random.hpp"

namespace sortie::grid {
namespace {

static_assert(sizeof(Piece) == 40 && sizeof(Board) == 392, "the key must cover the whole state");

/// The numbers side by side, in 16 bits each.
template <class... Parts>
std::uint64_t packed(Parts... parts) {
    static_assert(sizeof...(parts) <= 4);
    std::uint64_t word = 0;
    ((word = word << 16U | static_cast<std::uint16_t>(parts)), ...);
    return word;
}

std::uint64_t key_of_tile(Cell cell, Tile tile) {
    return mix_bits(
        ~packed(cell.index(), tile.terrain, tile.kind, (tile.fire ? 1 : 0) | (tile.smoke ? 2 : 0)));
}

std::uint64_t key_of_counts(const Counts& counters) {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < counters.size(); i += 4)
        key = mix_bits(mix_bits(key + 1) +
                       packed(counters[i], counters[i + 1], counters[i + 2], counters[i + 3]));
    return key;
}

}  // namespace

std::uint64_t key_between(const StateHeader& before, const StateHeader& after,
                          const Footprint& footprint) {
    auto key = static_cast<std::uint64_t>(after.summoned - before.summoned) * mix_bits(1);
    if (footprint.changes_ground) {
        footprint.written.for_each([&](Cell cell) {
            key += key_of_tile(cell, after.board.tile(cell)) -
                   key_of_tile(cell, before.board.tile(cell));
        });
    }
    if ((footprint.looked_for & counters_slot) == 0) return key;
    return key + key_of_counts(after.counters) - key_of_counts(before.counters);
}

std::uint64_t key_of(const Piece& piece) {
    static_assert(std::has_unique_object_representations_v<Piece>);
    const auto word = [&](std::size_t i) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(&piece) + i * sizeof(bits), sizeof(bits));
        return bits;
    };
    const std::uint64_t key = mix_bits(mix_bits(mix_bits(word(0)) + word(1)) + word(2));
    return (word(3) | word(4)) == 0 ? key : mix_bits(mix_bits(key + word(3)) + word(4));
}

}  // namespace sortie::grid
