#pragma once

#include <map>
#include <string>
#include <string_view>

#include "mechanics/expression.hpp"
#include "sortie/parts/result.hpp"

namespace sortie {

constexpr std::size_t max_expression_length = 500;

/// The names that a ruleset and its pack give to expressions, all in lower case.
struct Lexicon {
    using Words = std::map<std::string, Question, std::less<>>;

    Words values;      ///< `turn`
    Words properties;  ///< `self.hp`
    Words relations;   ///< `distance(self, other)`
    /// By the function that takes them after a piece: `is(self, ogre)`.
    std::map<std::string, Words, std::less<>> tests;
};

/// From loosest to tightest: `or`, `and`, `not`, one comparison, `+ -`, `* / %`, and `-`.
/// On failure, the end of a sentence that says what is wrong.
Result<Expression, std::string> parse_expression(std::string_view text, const Lexicon& lexicon);

/// Whether the grammar itself uses this word, so that a pack cannot.
bool is_reserved_word(std::string_view word);

}  // namespace sortie
