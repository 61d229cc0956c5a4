#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include <windows.h>

// GCC 12 reads the bytes of a `std::filesystem::path` with `mbrtowc`, which here knows no UTF-8.
// The linker puts this in its place. A character beyond 16 bits takes two calls, the second for its
// last byte.

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* bytes, std::size_t size,
                                      int* waiting) {
    std::array<wchar_t, 4> units{};
    int length = 1;
    if (*waiting != 0) {
        units[0] = static_cast<wchar_t>(std::exchange(*waiting, 0));
    } else {
        length = std::clamp(std::countl_one(static_cast<unsigned char>(bytes[0])), 1,
                            static_cast<int>(std::min<std::size_t>(size, 4)));
        MultiByteToWideChar(CP_UTF8, 0, bytes, length, units.data(), units.size());
        if (IS_HIGH_SURROGATE(units[0])) {
            *waiting = units[1];
            --length;
        }
    }
    if (out != nullptr) *out = units[0];
    return units[0] != 0 ? static_cast<std::size_t>(length) : 0;
}
