#pragma once

#include <span>
#include <vector>

#include "rulesets/grid/ai/trials.hpp"

namespace sortie::grid {

/// What an attack did where no other mover was in its way.
struct AttackRecord {
    enum class Result : std::uint8_t { useless, no_gain, gain };

    Cell from;
    Intent aim;
    std::uint8_t mover = 0;
    Result result = Result::gain;
    Access access = Access::of_everything();
};

/// One position's records, from which its successors know many attacks without trying them.
class AttackRecords {
public:
    void clear();

    /// Promises a record for every aim from that cell. False if there is no more room. Movers and
    /// cells must come in order.
    bool begin_cell(std::size_t mover, Cell from);
    /// Returns its number.
    std::size_t add(const AttackRecord& record);
    AttackRecord& operator[](std::size_t number) { return records_[number]; }

    const CellSet& cells_of(std::size_t mover) const { return cells_[mover]; }
    /// Those from one cell. `passed` starts at 0, and saves time when cells are asked for in order.
    std::span<const AttackRecord> from(std::size_t mover, Cell cell, std::size_t& passed) const;

private:
    std::vector<AttackRecord> records_;
    std::array<CellSet, max_movers> cells_;
};

}  // namespace sortie::grid
