#include "fuzz/mutation.hpp"

#include <array>

#include "support/draws.hpp"

namespace sortie::testing {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view word_bytes =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";

constexpr std::array edge_numbers{"0",
                                  "1",
                                  "-1",
                                  "2",
                                  "15",
                                  "16",
                                  "17",
                                  "48",
                                  "64",
                                  "100",
                                  "255",
                                  "256",
                                  "1000",
                                  "10000",
                                  "32768",
                                  "65536",
                                  "1000000",
                                  "2147483647",
                                  "2147483648",
                                  "9223372036854775807",
                                  "18446744073709551616",
                                  "0.000001",
                                  "0.5",
                                  "1e9",
                                  "1e-400",
                                  "nan",
                                  "inf",
                                  "0x10",
                                  "1_0"};
constexpr std::array marks{"\"",
                           "'",
                           R"(""")",
                           "[",
                           "]",
                           "{",
                           "}",
                           ",",
                           "=",
                           ":",
                           "#",
                           "\\",
                           "\n",
                           "\r",
                           "\t",
                           " ",
                           "true",
                           "false",
                           "null",
                           "[]",
                           "{}",
                           "\\u0000",
                           "é",
                           "\xe2\x80\x9c",
                           "\xef\xbb\xbf",
                           "\xff\xfe",
                           "\xc0",
                           "<",
                           ">"};

struct Span {
    std::size_t start = 0;
    std::size_t size = 0;
};

Span some_run_of(std::string_view bytes, std::string_view text, Random& random) {
    const std::size_t inside = text.find_first_of(bytes, random.below(text.size() + 1));
    if (inside == std::string_view::npos) return {};
    const std::size_t start = text.find_last_not_of(bytes, inside) + 1;
    return {start, std::min(text.find_first_not_of(bytes, inside), text.size()) - start};
}

Span some_line(std::string_view text, Random& random) {
    const std::size_t start = text.rfind('\n', random.below(text.size() + 1)) + 1;
    const std::size_t end = text.find('\n', start);
    return {start, (end == std::string_view::npos ? text.size() : end + 1) - start};
}

void change_once(std::string& text, std::string_view donor, Random& random) {
    const auto put = [&](Span span, std::string_view with) {
        text.replace(span.start, span.size, std::string(with));
    };
    const auto part = [](std::string_view whole, Span span) {
        return whole.substr(span.start, span.size);
    };
    const Span word = some_run_of(word_bytes, text, random);
    const Span number = some_run_of(digits, text, random);
    const Span line = some_line(text, random);
    const std::string_view source = one_in(random, 3) ? donor : std::string_view(text);
    switch (random.below(10)) {
        case 0:
        case 1: return put(number, std::to_string(random.below(10)));
        case 2: return put(number, edge_numbers.at(random.below(edge_numbers.size())));
        case 3:
        case 4: return put(word, part(source, some_run_of(word_bytes, source, random)));
        case 5: return put(line, "");
        case 6: return put({line.start, 0}, part(source, some_line(source, random)));
        case 7: return put(line, part(source, some_line(source, random)));
        case 8: return put(word, marks.at(random.below(marks.size())));
        default:
            return put({random.below(text.size() + 1), random.below(2)},
                       marks.at(random.below(marks.size())));
    }
}

}  // namespace

std::string mutated(std::string text, std::string_view donor, Random& random) {
    do {
        change_once(text, donor, random);
    } while (one_in(random, 3));
    return text;
}

}  // namespace sortie::testing
