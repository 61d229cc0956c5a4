#include "sortie/parts/hash.hpp"

#include "sortie/parts/random.hpp"

namespace sortie {
namespace {

constexpr std::uint64_t fnv_prime = 0x100000001b3U;

}  // namespace

void Hasher::number(std::string_view tag, std::int64_t value) {
    if (value == 0) return;
    add_bytes(tag);
    add_word(static_cast<std::uint64_t>(value));
}

void Hasher::text(std::string_view tag, std::string_view value) {
    if (value.empty()) return;
    add_bytes(tag);
    add_bytes(value);
}

std::uint64_t Hasher::digest() const { return mix_bits(state_); }

void Hasher::add_bytes(std::string_view bytes) {
    add_word(bytes.size());
    for (const char byte : bytes) state_ = (state_ ^ static_cast<unsigned char>(byte)) * fnv_prime;
}

void Hasher::add_word(std::uint64_t word) {
    for (unsigned shift = 0; shift < 64; shift += 8) {
        state_ = (state_ ^ ((word >> shift) & 0xffU)) * fnv_prime;
    }
}

std::string hash_text(std::uint64_t hash) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (unsigned shift = 64; shift > 0; shift -= 4) text += digits[(hash >> (shift - 4)) & 0xfU];
    return text;
}

}  // namespace sortie
