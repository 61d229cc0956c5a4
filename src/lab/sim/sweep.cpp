#include "lab/sim/sweep.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "schema/decimal.hpp"

namespace sortie::lab {
namespace {

using Values = std::vector<std::string>;

constexpr std::size_t max_values = 64;

Error bad_override(std::string message) { return {"bad-override", std::move(message)}; }

Error too_many() {
    return bad_override("a sweep has at most " + std::to_string(max_values) + " values");
}

Result<Values> range_values(std::string_view text, std::size_t dots) {
    const std::size_t colon = text.find(':', dots);
    const auto first = Decimal::parse(text.substr(0, dots));
    const auto last = Decimal::parse(text.substr(0, colon).substr(dots + 2));
    const auto stride =
        Decimal::parse(colon == std::string_view::npos ? "1" : text.substr(colon + 1));
    // `1...5` would otherwise be read as from 1 down to 0.5.
    const bool has_third_dot = text.find("...") != std::string_view::npos;
    if (!first || !last || !stride || stride->millionths_nearest() <= 0 || has_third_dot)
        return bad_override(in_quotes(text) +
                            " is not a range such as 1..5, or 3..5:0.5 for a step of 0.5");

    const std::int64_t from = first->millionths_nearest();
    const std::int64_t span = last->millionths_nearest() - from;
    const std::int64_t step = stride->millionths_nearest();
    Values values;
    for (std::int64_t offset = 0; offset <= std::abs(span); offset += step) {
        if (values.size() == max_values) return too_many();
        values.push_back(millionths_text(span < 0 ? from - offset : from + offset));
    }
    return values;
}

/// Splits at the commas that are outside brackets, so that a value may be a list.
Result<Values> listed_values(std::string_view text) {
    Values values(1);
    int depth = 0;
    for (const char next : text) {
        depth += (next == '[' || next == '{' ? 1 : 0) - (next == ']' || next == '}' ? 1 : 0);
        if (next == ',' && depth == 0) {
            values.emplace_back();
        } else {
            values.back() += next;
        }
    }
    if (values.size() > max_values) return too_many();
    for (std::string& value : values) {
        value = std::string(trimmed(value));
        if (value.empty()) return bad_override(in_quotes(text) + " has an empty value");
    }
    return values;
}

}  // namespace

Result<Override> parse_override(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string_view path = trimmed(text.substr(0, equals));
    const std::string_view value =
        equals == std::string_view::npos ? "" : trimmed(text.substr(equals + 1));
    if (path.empty() || value.empty())
        return bad_override(in_quotes(text) + " is not PATH=VALUE, such as units.mortar.hp=3");
    return Override{std::string(path), std::string(value)};
}

Result<Sweep> parse_sweep(std::string_view text) {
    const auto whole = parse_override(text);
    if (!whole) return whole.error();
    const std::size_t dots = whole->value.find("..");
    auto values =
        dots == std::string::npos ? listed_values(whole->value) : range_values(whole->value, dots);
    if (!values) return values.error();
    return Sweep{whole->path, std::move(*values)};
}

}  // namespace sortie::lab
