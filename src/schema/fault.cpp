#include "schema/fault.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"

namespace sortie {
namespace {

std::string_view file_of(const Place& place) {
    return place.file ? std::string_view(*place.file) : std::string_view();
}

}  // namespace

std::string Place::text() const {
    return printable(file_of(*this)) + ":" + std::to_string(line) + ":" + std::to_string(column);
}

std::string Fault::text() const { return place.text() + ": error: " + message; }

void sort_by_place(Faults& faults) {
    const auto key = [](const Place& place) {
        return std::tuple(file_of(place), place.line, place.column);
    };
    std::stable_sort(faults.begin(), faults.end(), [&](const Fault& left, const Fault& right) {
        return key(left.place) < key(right.place);
    });
}

std::string fault_list(const Faults& faults) {
    std::string list;
    for (const Fault& fault : faults) list += (list.empty() ? "" : "\n") + fault.text();
    return list;
}

}  // namespace sortie
