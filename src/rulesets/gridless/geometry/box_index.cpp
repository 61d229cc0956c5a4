#include "rulesets/gridless/geometry/box_index.hpp"

namespace sortie::gridless {

BoxIndex::BoxIndex(const Bounds& area) : corner_(area.least) {
    const Length side = std::max({area.most.x - corner_.x, area.most.y - corner_.y, Length{0}});
    strip_bits_ = 64 - std::countl_zero(static_cast<std::uint64_t>(side) / strips);
}

void BoxIndex::add(const Bounds& box) {
    if (count_ % word_bits == 0) blocks_.emplace_back();
    const Word bit = Word{1} << count_++ % word_bits;
    const Span span = span_of(box);
    for (std::size_t x = span.west; x <= span.east; ++x) blocks_.back().columns[x] |= bit;
    for (std::size_t y = span.north; y <= span.south; ++y) blocks_.back().rows[y] |= bit;
}

}  // namespace sortie::gridless
