#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "mechanics/format/pack_names.hpp"
#include "mechanics/format/plain_words.hpp"

namespace sortie::testing {
namespace {

/// Its answers are the numbers that arithmetic is most likely to trip on.
struct HardNumbers {
    std::vector<int> all{0, 1, 2};

    const std::vector<int>& pieces() const { return all; }
    static int answer(Question question, const int* one, const int* /*other*/) {
        constexpr std::array numbers{0, -1, max_value, -max_value, 1};
        const int choice = question.kind + question.index + (one != nullptr ? *one : 0);
        return numbers[static_cast<std::size_t>(choice) % numbers.size()];
    }
};

Lexicon sample_lexicon() {
    Lexicon words = common_lexicon();
    const std::vector<std::string> ids{"rage", "rage-2", "élan"};
    add_words(words.values, ids, Fact::counter);
    add_words(words.properties, ids, Fact::status);
    add_words(words.tests["is"], ids, Fact::unit);
    return words;
}

std::vector<std::string> sample_expressions() {
    return {"self.hp * 2 <= self.max_hp and not is(other, élan)",
            "if(turn % 2 == 0, min(amount, dealt / 2), max(-stacks, abs(rage-2-rage)))",
            "count(it != self and (allies(self, it) or it.rage >= 1000000)) > 0 or true"};
}

void read_as_expression(std::string_view input) {
    static const Lexicon lexicon = sample_lexicon();
    const auto parsed = parse_expression(input, lexicon);
    if (!parsed) return require(!parsed.error().empty(), "a fault is explained");
    const HardNumbers world;
    const auto value =
        evaluate(*parsed, world, Subjects<int>{world.all.data(), &world.all[1], &world.all[2]});
    require(value && std::abs(*value) <= max_value, "an expression has a value in range");
    require(!condition_words(*parsed).empty(), "an expression can be put into words");
    const auto again = parse_expression(parsed->text, lexicon);
    require(again && again->terms.size() == parsed->terms.size(), "its text reads back");
}

}  // namespace

FuzzTarget expressions_target() { return {"expressions", sample_expressions, read_as_expression}; }

}  // namespace sortie::testing
