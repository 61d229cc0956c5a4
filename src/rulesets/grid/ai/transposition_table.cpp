#include "rulesets/grid/ai/transposition_table.hpp"

#include "sortie/parts/random.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t first_size = std::size_t{1} << 10U;
constexpr std::size_t largest_size = std::size_t{1} << 20U;
constexpr std::size_t slots_tried = 8;

static_assert(sizeof(Piece) == 40 && sizeof(Board) == 392,
              "the key must cover everything that the squad's actions can change");

std::uint64_t key_of(const Board& board) {
    std::uint64_t key = 0;
    for (const CellSet* cells :
         {&board.rock, &board.chasm, &board.water, &board.fragile, &board.fire, &board.smoke}) {
        for (const std::uint64_t word : cells->words()) key = mix_bits(key + word + 1);
    }
    return key;
}

std::uint64_t key_of(const State& state, int actions) {
    std::uint64_t key = mix_bits(~static_cast<std::uint64_t>(actions * 256 + state.summoned));
    for (const Piece& piece : state.pieces) {
        const std::uint64_t progress = piece.acted ? 2 : static_cast<std::uint64_t>(piece.moved);
        key += mix_bits(piece.at.index() | progress << 8U |
                        static_cast<std::uint64_t>(piece.side) << 10U | piece.id.index() << 16U |
                        static_cast<std::uint64_t>(piece.hp) << 32U |
                        std::uint64_t{piece.condition()} << 48U);
    }
    return key;
}

/// All that the other two leave out.
std::uint64_t key_of_rest(const State& state) {
    std::uint64_t key = 0;
    const auto add = [&key](auto... parts) {
        std::uint64_t word = 0;
        ((word = word << 16U | static_cast<std::uint16_t>(parts)), ...);
        key = mix_bits(key + word + 1);
    };
    for (const Piece& piece : state.pieces) {
        const auto& counts = piece.counts.words();
        add(counts[0], counts[1], counts[2], counts[3]);
        add(counts[4], piece.cooling.words()[0], piece.cooling.words()[1], piece.spent);
        add(piece.unit.index(), piece.max_hp,
            piece.order << 8U | static_cast<int>(piece.intent.dir),
            piece.refreshes << 2U | (piece.moved ? 2 : 0) | (piece.has_extra_move ? 1 : 0));
    }
    for (std::size_t i = 0; i < max_counters; i += 4)
        add(state.counters[i], state.counters[i + 1], state.counters[i + 2], state.counters[i + 3]);
    for (const CellSet& cells : state.board.kinds) {
        for (const std::uint64_t word : cells.words()) key = mix_bits(key + word + 1);
    }
    return key;
}

}  // namespace

bool TranspositionTable::insert(const State& state, int actions) {
    if (2 * count_ >= keys_.size() && keys_.size() < largest_size) grow();
    const std::uint64_t ground = covers_board_ ? key_of(state.board) : 0;
    return insert(std::max<std::uint64_t>(
        key_of(state, actions) + ground + (covers_all_ ? key_of_rest(state) : 0), 1));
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
