#include "rulesets/grid/ai/attack_records.hpp"

namespace sortie::grid {

void AttackRecords::clear() {
    records_.clear();
    cells_ = {};
}

bool AttackRecords::begin_cell(std::size_t mover, Cell from) {
    constexpr std::size_t most_records = 20'000;
    if (records_.size() >= most_records) return false;
    cells_[mover].insert(from);
    return true;
}

std::size_t AttackRecords::add(const AttackRecord& record) {
    records_.push_back(record);
    return records_.size() - 1;
}

std::span<const AttackRecord> AttackRecords::from(std::size_t mover, Cell cell,
                                                  std::size_t& passed) const {
    const auto rank = [](std::size_t of, Cell at) { return of * max_cells + at.index(); };
    const auto pass_those_below = [&](std::size_t limit) {
        while (passed < records_.size() &&
               rank(records_[passed].mover, records_[passed].from) < limit)
            ++passed;
        return records_.data() + passed;
    };
    const AttackRecord* first = pass_those_below(rank(mover, cell));
    return {first, pass_those_below(rank(mover, cell) + 1)};
}

}  // namespace sortie::grid
