#include "base/plural_rule.hpp"

#include <array>
#include <charconv>

#include "base/text.hpp"

namespace sortie {
namespace {

class PluralReader {
public:
    using Number = std::uint64_t;

    PluralReader(std::string_view rule, Number n) : rest_(rule), n_(n) {}

    std::optional<Number> whole() {
        const Number value = choice();
        return is_sound_ && trimmed(rest_).empty() ? std::optional(value) : std::nullopt;
    }

private:
    struct Operator {
        std::string_view sign;
        int rank = 0;  ///< The higher, the tighter it binds.
        Number (*apply)(Number, Number) = nullptr;
    };

    bool take(std::string_view sign) {
        rest_ = trimmed(rest_);
        const bool is_next = rest_.starts_with(sign);
        if (is_next) rest_.remove_prefix(sign.size());
        return is_next;
    }
    void expect(std::string_view sign) { is_sound_ = take(sign) && is_sound_; }

    Number choice() {
        const Number test = sum(0);
        if (!take("?")) return test;
        const Number if_so = choice();
        expect(":");
        const Number if_not = choice();
        return test != 0 ? if_so : if_not;
    }

    Number sum(int rank) {
        static constexpr std::array<Operator, 9> operators{{
            {"||", 0, [](Number a, Number b) { return static_cast<Number>(a != 0 || b != 0); }},
            {"&&", 1, [](Number a, Number b) { return static_cast<Number>(a != 0 && b != 0); }},
            {"==", 2, [](Number a, Number b) { return static_cast<Number>(a == b); }},
            {"!=", 2, [](Number a, Number b) { return static_cast<Number>(a != b); }},
            {"<=", 3, [](Number a, Number b) { return static_cast<Number>(a <= b); }},
            {">=", 3, [](Number a, Number b) { return static_cast<Number>(a >= b); }},
            {"<", 3, [](Number a, Number b) { return static_cast<Number>(a < b); }},
            {">", 3, [](Number a, Number b) { return static_cast<Number>(a > b); }},
            {"%", 4, [](Number a, Number b) -> Number { return b != 0 ? a % b : 0; }},
        }};
        Number value = term();
        for (const auto* each = operators.begin(); each != operators.end();) {
            const bool is_next = each->rank >= rank && take(each->sign);
            if (is_next) value = each->apply(value, sum(each->rank + 1));
            each = is_next ? operators.begin() : each + 1;
        }
        return value;
    }

    Number term() {
        if (take("n")) return n_;
        if (take("!")) return term() == 0 ? 1 : 0;
        Number value = 0;
        if (take("(")) {
            value = choice();
            expect(")");
            return value;
        }
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        is_sound_ = is_sound_ && error == std::errc();
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    std::string_view rest_;
    Number n_;
    bool is_sound_ = true;
};

}  // namespace

std::optional<std::uint64_t> plural_form(std::string_view rule, std::int64_t count) {
    constexpr std::size_t longest = 400;  // Which bounds the depth of its brackets too.
    if (rule.size() > longest) return std::nullopt;
    const auto size = static_cast<std::uint64_t>(count);
    return PluralReader(rule, count < 0 ? 0 - size : size).whole();
}

}  // namespace sortie
