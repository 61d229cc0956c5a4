#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "base/text.hpp"

// An enum becomes a set of keywords through an overload of `keywords_of` in its own namespace,
// which lists one word for each enumerator, in order.

namespace sortie {

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> keyword_list(Words... words) {
    return {words...};
}

template <class Enum>
inline constexpr auto keywords = keywords_of(Enum{});

template <class Enum>
constexpr std::string_view keyword(Enum value) {
    return keywords<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
std::optional<Enum> find_keyword(std::string_view word) {
    for (std::size_t i = 0; i < keywords<Enum>.size(); ++i) {
        if (same_word(keywords<Enum>[i], word)) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

}  // namespace sortie
