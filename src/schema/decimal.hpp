#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sortie {

/// A decimal number read from its digits, with no trip through a double and no locale.
class Decimal {
public:
    /// Takes `4`, `-0.5`, `.5` and `1e-3`. Nothing for any other text, `inf` and `nan` included.
    /// Full-width digits and a typeset minus sign count as the plain ones.
    static std::optional<Decimal> parse(std::string_view text);

    bool is_whole() const { return fraction_ == 0 && rest_ == Rest::none; }

    /// Nothing if it has a fraction, is negative or is too large for 64 bits.
    std::optional<std::uint64_t> natural() const;

    /// A billion or more, either way.
    bool is_huge() const;

    // These stop growing at a billion, which is beyond every limit that their callers then apply.

    /// Without its fraction.
    int whole() const;
    /// In millionths, with a half rounded away from zero.
    std::int64_t millionths_nearest() const;
    /// In millionths, with any finer digits rounded in the direction of `anchor`.
    std::int64_t millionths_toward(std::int64_t anchor) const;

private:
    /// What the digits finer than a millionth amount to.
    enum class Rest : std::uint8_t { none, under_half, half_or_more };

    void add_digit(unsigned digit, std::int64_t power);
    std::int64_t signed_millionths(bool round_outward) const;

    std::uint64_t whole_ = 0;
    std::int64_t fraction_ = 0;
    Rest rest_ = Rest::none;
    bool negative_ = false;
    bool overflowed_ = false;
};

/// The end of a message about a text that is not a number: its slip, if that is a usual one.
std::string number_hint(std::string_view text);

constexpr std::int64_t million = 1'000'000;

/// The shortest decimal that is exactly this many millionths: `4`, `3.25`.
std::string millionths_text(std::int64_t millionths);

}  // namespace sortie
