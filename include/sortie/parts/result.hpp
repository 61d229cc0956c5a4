#pragma once

#include <string>
#include <utility>
#include <variant>

#include "sortie/parts/assert.hpp"

namespace sortie {

/// Bad input: a stable code for programs, and a sentence that names the cause for people.
struct Error {
    std::string code;
    std::string message;
};

/// A value, or the reason why there is none.
template <class T, class E = Error>
class [[nodiscard]] Result {
public:
    Result(T value) : content_(std::in_place_index<0>, std::move(value)) {}
    Result(E error) : content_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }

    T& operator*() { return *operator->(); }
    const T& operator*() const { return *operator->(); }

    T* operator->() {
        SORTIE_ASSERT(content_.index() == 0);
        return std::get_if<0>(&content_);
    }
    const T* operator->() const {
        SORTIE_ASSERT(content_.index() == 0);
        return std::get_if<0>(&content_);
    }

    const E& error() const {
        SORTIE_ASSERT(content_.index() == 1);
        return *std::get_if<1>(&content_);
    }

private:
    std::variant<T, E> content_;
};

}  // namespace sortie
