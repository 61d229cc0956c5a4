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
    blocks_.back().columns.add(bit, span.west, span.east);
    blocks_.back().rows.add(bit, span.north, span.south);
}

void BoxIndex::Strips::add(Word bit, std::size_t first, std::size_t last) {
    for (std::size_t i = 0; i < strips; ++i) {
        begun[i] |= i >= first ? bit : 0;
        unended[i] |= i <= last ? bit : 0;
    }
}

}  // namespace sortie::gridless
