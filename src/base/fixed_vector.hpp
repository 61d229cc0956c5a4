#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "sortie/parts/assert.hpp"

namespace sortie {

/// A vector that lives inside its owner, so that copying a state is one `memcpy`.
template <class T, std::size_t Capacity>
class FixedVector {
    static_assert(Capacity <= UINT16_MAX && std::is_trivially_copyable_v<T>);

public:
    // NOLINTNEXTLINE(modernize-use-equals-default): the default would be deleted, for the union.
    FixedVector() {}

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    T* begin() { return items_; }
    T* end() { return begin() + size_; }
    const T* begin() const { return items_; }
    const T* end() const { return begin() + size_; }

    T& operator[](std::size_t index) {
        SORTIE_ASSERT(index < size_);
        return items_[index];
    }
    const T& operator[](std::size_t index) const {
        SORTIE_ASSERT(index < size_);
        return items_[index];
    }

    void push_back(const T& item) {
        SORTIE_ASSERT(!full());
        items_[size_++] = item;
    }

    /// As `=`, but it copies only the items that are there.
    void copy_from(const FixedVector& other) {
        std::copy(other.begin(), other.end(), begin());
        size_ = other.size_;
    }
    void clear() { size_ = 0; }

    /// Keeps the order of the rest. Pointers to later items then point at their successors.
    void erase(T* item) {
        SORTIE_ASSERT(item >= begin() && item < end());
        std::copy(item + 1, end(), item);
        --size_;
    }

    /// The first item that satisfies `matches`, or null.
    template <class Predicate>
    T* find(Predicate matches) {
        for (T& item : *this) {
            if (matches(item)) return &item;
        }
        return nullptr;
    }
    template <class Predicate>
    const T* find(Predicate matches) const {
        for (const T& item : *this) {
            if (matches(item)) return &item;
        }
        return nullptr;
    }

    friend bool operator==(const FixedVector& left, const FixedVector& right) {
        return std::equal(left.begin(), left.end(), right.begin(), right.end());
    }

private:
    std::uint16_t size_ = 0;
    // Left uninitialised, as clearing it took a third of the time of an attack.
    union {
        T items_[Capacity];  // NOLINT(modernize-avoid-c-arrays)
    };
};

}  // namespace sortie
