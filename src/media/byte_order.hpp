#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Reading the headers of binary files, any of which may be cut short.

namespace sortie {

constexpr const char* cut_short = "is cut short or damaged";

/// Empty past the end.
inline std::string_view bytes_at(std::string_view bytes, std::size_t at, std::size_t count) {
    return at <= bytes.size() ? bytes.substr(at, count) : std::string_view();
}

inline std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t count = 4) {
    std::uint32_t value = 0;
    for (const char byte : bytes_at(bytes, at, count))
        value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

inline std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count = 4) {
    const std::string_view part = bytes_at(bytes, at, count);
    return big_endian(std::string(part.rbegin(), part.rend()), 0, count);
}

}  // namespace sortie
