#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sortie/parts/api.h"

namespace sortie {

/// A 64-bit hash of tagged fields, the same on every platform. A field that holds its default (0 or
/// empty) is left out, so adding a field to a state changes no hash that was stored before.
class SORTIE_API Hasher {
public:
    void number(std::string_view tag, std::int64_t value);
    void text(std::string_view tag, std::string_view value);

    std::uint64_t digest() const;

private:
    void add_bytes(std::string_view bytes);
    void add_word(std::uint64_t word);

    std::uint64_t state_ = 0xcbf29ce484222325U;
};

/// Sixteen hexadecimal digits.
SORTIE_API std::string hash_text(std::uint64_t hash);

}  // namespace sortie
