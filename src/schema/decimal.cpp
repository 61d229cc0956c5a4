#include "schema/decimal.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace sortie {
namespace {

constexpr std::uint64_t max_whole = 1'000'000'000;

bool take_sign(std::string_view& text) {
    constexpr std::string_view typeset_minus = "\u2212";
    if (text.starts_with(typeset_minus)) {
        text.remove_prefix(typeset_minus.size());
        return true;
    }
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    return negative;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

std::optional<std::int64_t> take_exponent(std::string_view& text) {
    if (!text.starts_with('e')) return 0;
    text.remove_prefix(1);
    const bool negative = take_sign(text);
    const std::string_view digits = take_digits(text);
    if (digits.empty()) return std::nullopt;
    std::int64_t exponent = 0;
    for (const char digit : digits)
        exponent = std::min(exponent * 10 + (digit - '0'), million * million);
    return negative ? -exponent : exponent;
}

std::uint64_t power_of_ten(std::int64_t power) {
    std::uint64_t value = 1;
    while (power-- > 0) value *= 10;
    return value;
}

}  // namespace

std::optional<Decimal> Decimal::parse(std::string_view text) {
    const std::string plain = folded(text);
    text = plain;
    const bool minus = take_sign(text);
    const std::string_view before_point = take_digits(text);
    std::string_view after_point;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        after_point = take_digits(text);
    }
    const auto exponent = take_exponent(text);
    if (!exponent || !text.empty() || (before_point.empty() && after_point.empty())) {
        return std::nullopt;
    }

    Decimal number;
    std::int64_t power = static_cast<std::int64_t>(before_point.size()) + *exponent;
    for (const std::string_view digits : {before_point, after_point}) {
        for (const char digit : digits) {
            --power;
            if (digit == '0') continue;
            number.negative_ = minus;
            number.add_digit(static_cast<unsigned>(digit - '0'), power);
        }
    }
    return number;
}

void Decimal::add_digit(unsigned digit, std::int64_t power) {
    constexpr std::int64_t largest_power = 19;
    if (power >= 0) {
        const std::uint64_t unit = power_of_ten(std::min(power, largest_power));
        overflowed_ = overflowed_ || power > largest_power || digit > (UINT64_MAX - whole_) / unit;
        whole_ = overflowed_ ? UINT64_MAX : whole_ + digit * unit;
    } else if (power >= -6) {
        fraction_ += static_cast<std::int64_t>(digit * power_of_ten(6 + power));
    } else if (rest_ == Rest::none) {
        rest_ = power == -7 && digit >= 5 ? Rest::half_or_more : Rest::under_half;
    }
}

std::optional<std::uint64_t> Decimal::natural() const {
    if (!is_whole() || negative_ || overflowed_) return std::nullopt;
    return whole_;
}

bool Decimal::is_huge() const { return whole_ >= max_whole; }

int Decimal::whole() const {
    const auto size = static_cast<int>(std::min(whole_, max_whole));
    return negative_ ? -size : size;
}

std::int64_t Decimal::signed_millionths(bool round_outward) const {
    const std::int64_t size = std::abs(whole()) * million + fraction_ + (round_outward ? 1 : 0);
    return negative_ ? -size : size;
}

std::int64_t Decimal::millionths_nearest() const {
    return signed_millionths(rest_ == Rest::half_or_more);
}

std::int64_t Decimal::millionths_toward(std::int64_t anchor) const {
    const std::int64_t inward = signed_millionths(false);
    const bool anchor_is_outward = negative_ ? anchor < inward : anchor > inward;
    return signed_millionths(rest_ != Rest::none && anchor_is_outward);
}

std::string number_hint(std::string_view text) {
    if (is_curly_quote(code_of(trimmed(text)))) return "; leave out the curly quotes";
    std::string plain = folded(text);
    if (std::erase(plain, ',') == 0) return "";
    return Decimal::parse(plain) ? "; write a decimal point, and no comma" : "";
}

std::string millionths_text(std::int64_t millionths) {
    const std::int64_t size = std::abs(millionths);
    std::string text =
        fmt::format("{}{}.{:06}", millionths < 0 ? "-" : "", size / million, size % million);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

}  // namespace sortie
