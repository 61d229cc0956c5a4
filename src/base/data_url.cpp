#include "base/data_url.hpp"

namespace sortie {
namespace {

constexpr std::string_view base64_mark = ";base64,";
constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string data_url(std::string_view media_type, std::string_view bytes) {
    std::string url = "data:" + std::string(media_type) + std::string(base64_mark);
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < three.size() ? static_cast<unsigned char>(three[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            url += i <= three.size() ? base64_digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return url;
}

std::string bytes_of_data_url(std::string_view text) {
    const std::size_t start = text.find(base64_mark);
    if (start == std::string_view::npos) return "";
    std::string bytes;
    std::size_t bits = 0;
    unsigned held = 0;
    for (const char digit : text.substr(start + base64_mark.size())) {
        const std::size_t value = base64_digits.find(digit);
        if (value == std::string_view::npos) break;
        bits = bits << 6U | value;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes += static_cast<char>(bits >> held);
    }
    return bytes;
}

}  // namespace sortie
