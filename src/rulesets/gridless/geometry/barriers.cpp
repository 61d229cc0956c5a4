#include "rulesets/gridless/geometry/barriers.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "rulesets/gridless/geometry/box_index.hpp"

namespace sortie::gridless {
namespace {

/// More than rounding can move two points on spines.
constexpr Nano least_overlap = 8;

/// A point on each of two spines.
using Bridge = std::pair<FinePoint, FinePoint>;

/// One that is no longer than `limit`, from an end of `from` or from where it crosses `to`.
std::optional<Bridge> bridge_from(const Segment& from, const Segment& to, Nano limit) {
    const Nano first = to.heading.aside(from.from - to.from);
    const Nano last = to.heading.aside(from.at(from.length) - to.from);
    const Nano crossing = (first < 0) == (last < 0)
                              ? 0
                              : static_cast<Nano>(Wide{from.length} * first / (first - last));
    for (const Nano along : {Nano{0}, from.length, crossing}) {
        const FinePoint start = from.at(along);
        const FinePoint end =
            to.at(std::clamp<Nano>(to.heading.ahead(start - to.from), 0, to.length));
        if (within(start, end, limit)) return Bridge{start, end};
    }
    return std::nullopt;
}

bool straddles(FinePoint a, FinePoint b, FinePoint line_from, FinePoint line_to) {
    const Point way = line_to - line_from;
    return (cross(way, a - line_from) > 0) != (cross(way, b - line_from) > 0);
}

bool crosses_oddly(const std::array<FinePoint, 4>& line, FinePoint from, FinePoint to) {
    bool is_odd = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (straddles(line[i - 1], line[i], from, to) && straddles(from, to, line[i - 1], line[i]))
            is_odd = !is_odd;
    }
    return is_odd;
}

}  // namespace

Barriers::Barriers(const Bounds& area, const std::vector<Capsule>& capsules)
    : capsule_count_(capsules.size()) {
    BoxIndex earlier(area);
    std::vector<Bounds> boxes;
    for (std::size_t second = 0; second < capsules.size(); ++second) {
        const Segment& spine = capsules[second].spine;
        const Nano reach = capsules[second].reach;
        const Bounds box = Bounds::of(spine.from, spine.at(spine.length)).grown(reach);
        earlier.for_each_near(box, [&](std::size_t first) {
            if (!boxes[first].meets(box)) return;
            const Segment& other = capsules[first].spine;
            const Nano limit = capsules[first].reach + reach - least_overlap;
            if (const auto there = bridge_from(other, spine, limit))
                links_.push_back(
                    {first, second, {other.from, there->first, there->second, spine.from}});
            else if (const auto back = bridge_from(spine, other, limit))
                links_.push_back(
                    {second, first, {spine.from, back->first, back->second, other.from}});
        });
        earlier.add(boxes.emplace_back(box));
    }
}

bool Barriers::separate(FinePoint from, FinePoint to) const {
    // A union-find, in which each capsule knows whether the links to its parent cross oddly.
    struct Parent {
        std::size_t number = 0;
        bool is_odd = false;
    };
    std::vector<Parent> parents(capsule_count_);
    for (std::size_t i = 0; i < parents.size(); ++i) parents[i].number = i;
    const auto root_of = [&](std::size_t capsule) {
        Parent root{capsule, false};
        while (parents[root.number].number != root.number)
            root = {parents[root.number].number, root.is_odd != parents[root.number].is_odd};
        return parents[capsule] = root;
    };
    for (const Link& link : links_) {
        const Parent first = root_of(link.first);
        const Parent second = root_of(link.second);
        const bool is_odd = crosses_oddly(link.line, from, to) != (first.is_odd != second.is_odd);
        if (first.number == second.number && is_odd) return true;
        parents[std::max(first.number, second.number)] = {std::min(first.number, second.number),
                                                          is_odd};
    }
    return false;
}

}  // namespace sortie::gridless
