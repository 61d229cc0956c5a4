#include "rulesets/grid/ai/transposition_table.hpp"

#include "sortie/parts/random.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t first_size = std::size_t{1} << 10U;
constexpr std::size_t largest_size = std::size_t{1} << 20U;
constexpr std::size_t slots_tried = 8;

static_assert(sizeof(Piece) == 40 && sizeof(Board) == 392, "the key must cover the whole state");

/// The numbers side by side, in 16 bits each.
template <class... Parts>
std::uint64_t packed(Parts... parts) {
    static_assert(sizeof...(parts) <= 4);
    std::uint64_t word = 0;
    ((word = word << 16U | static_cast<std::uint16_t>(parts)), ...);
    return word;
}

std::uint64_t key_of(const Board& board) {
    std::uint64_t key = 0;
    const auto add = [&](const CellSet& cells) {
        for (const std::uint64_t word : cells.words()) key = mix_bits(key + word + 1);
    };
    for (const CellSet* cells :
         {&board.rock, &board.chasm, &board.water, &board.fragile, &board.fire, &board.smoke})
        add(*cells);
    std::for_each(board.kinds.begin(), board.kinds.end(), add);
    return key;
}

std::uint64_t key_of(const Counts& counters) {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < counters.size(); i += 4)
        key = mix_bits(key +
                       packed(counters[i], counters[i + 1], counters[i + 2], counters[i + 3]) + 1);
    return key;
}

/// The rest of a piece follows from its id and its unit, or is fixed for the turn.
std::uint64_t key_of(const Piece& piece) {
    const int progress = (piece.moved ? 1 : 0) | (piece.acted ? 2 : 0) |
                         (piece.has_extra_move ? 4 : 0) | piece.refreshes << 3U |
                         static_cast<int>(piece.side) << 5U;
    std::uint64_t key = mix_bits(packed(piece.id.index(), piece.at.index(), piece.hp, progress));
    key += packed(piece.unit.index(), piece.max_hp, piece.spent,
                  piece.order << 2U | static_cast<int>(piece.intent.dir));
    if (piece.counts.empty() && piece.cooling.empty()) return mix_bits(key);
    const auto& counts = piece.counts.words();
    key = mix_bits(key) + (std::uint64_t{counts[0]} << 32U | counts[1]);
    return mix_bits(mix_bits(key) + (std::uint64_t{counts[2]} << 32U | piece.cooling.words()[0]));
}

}  // namespace

bool TranspositionTable::insert(const State& state, int actions) {
    if (2 * count_ >= keys_.size() && keys_.size() < largest_size) grow();
    std::uint64_t key = mix_bits(~packed(actions, state.summoned));
    for (const Piece& piece : state.pieces) key += key_of(piece);
    if (state.board != start_.board) key += key_of(state.board);
    if (state.counters != start_.counters) key += key_of(state.counters);
    return insert(std::max<std::uint64_t>(key, 1));
}

bool TranspositionTable::insert(std::uint64_t key) {
    const auto slot = [&](std::size_t offset) -> std::uint64_t& {
        return keys_[static_cast<std::size_t>(key + offset) & (keys_.size() - 1)];
    };
    for (std::size_t offset = 0; offset < slots_tried; ++offset) {
        if (slot(offset) == key) return false;
        if (slot(offset) != 0) continue;
        slot(offset) = key;
        ++count_;
        return true;
    }
    slot(0) = key;
    return true;
}

void TranspositionTable::grow() {
    const std::size_t size = std::max(first_size, 4 * keys_.size());
    count_ = 0;
    for (const std::uint64_t key : std::exchange(keys_, std::vector<std::uint64_t>(size))) {
        if (key != 0) insert(key);
    }
}

}  // namespace sortie::grid
