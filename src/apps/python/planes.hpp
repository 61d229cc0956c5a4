#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sortie::python {

/// Writes an observation one plane after another. Given a list for names, it writes those too, so
/// that the code which fills the planes is also what names them.
class Planes {
public:
    /// Row by row. What does not fit is left out.
    struct Plane {
        std::span<std::int16_t> cells;

        void set(std::size_t place, std::int64_t value) const {
            if (place < cells.size()) cells[place] = held(value);
        }
        template <class Items, class Reader = std::identity>
        void list(const Items& items, Reader value_of = {}) const {
            std::size_t place = 0;
            for (const auto& item : items) set(place++, static_cast<std::int64_t>(value_of(item)));
        }
        void fill(std::int64_t value) const { std::fill(cells.begin(), cells.end(), held(value)); }

    private:
        static std::int16_t held(std::int64_t value) {
            return static_cast<std::int16_t>(std::clamp<std::int64_t>(value, INT16_MIN, INT16_MAX));
        }
    };

    /// `values` must be all 0.
    Planes(std::span<std::int16_t> values, std::size_t area) : rest_(values), area_(area) {}
    explicit Planes(std::vector<std::string>& names) : names_(&names) {}

    Plane next(std::string_view name, std::string_view id = "") {
        if (names_ != nullptr) names_->push_back(std::string(name).append(id));
        const Plane plane{rest_.first(area_)};
        rest_ = rest_.subspan(area_);
        return plane;
    }

private:
    std::span<std::int16_t> rest_;
    std::size_t area_ = 0;
    std::vector<std::string>* names_ = nullptr;
};

}  // namespace sortie::python
