#include "mechanics/expression_parser.hpp"

#include <span>

#include "base/characters.hpp"
#include "base/keyword.hpp"

namespace sortie {
namespace {

constexpr int max_brackets = 32;
constexpr auto subject_words = keyword_list("self", "other", "it");
constexpr auto grammar_words = keyword_list("self", "other", "it", "true", "false", "not", "and",
                                            "or", "if", "min", "max", "abs", "count");

struct Operator {
    std::string_view sign;
    Operation operation;
    int level;
};
constexpr int not_level = 2;
constexpr int comparison_level = 3;
constexpr int sign_level = 6;
/// Where one sign starts another, the longer comes first.
constexpr std::array<Operator, 13> operators{{{"or", Operation::logical_or, 0},
                                              {"and", Operation::logical_and, 1},
                                              {"==", Operation::equal, comparison_level},
                                              {"!=", Operation::unequal, comparison_level},
                                              {"<=", Operation::at_most, comparison_level},
                                              {">=", Operation::at_least, comparison_level},
                                              {"<", Operation::less, comparison_level},
                                              {">", Operation::greater, comparison_level},
                                              {"+", Operation::add, 4},
                                              {"-", Operation::subtract, 4},
                                              {"*", Operation::multiply, 5},
                                              {"/", Operation::divide, 5},
                                              {"%", Operation::remainder, 5}}};

struct Function {
    std::string_view name;
    Operation operation;
    std::size_t operands;
};
constexpr std::array<Function, 5> functions{{{"if", Operation::choose, 3},
                                             {"min", Operation::least, 2},
                                             {"max", Operation::greatest, 2},
                                             {"abs", Operation::magnitude, 1},
                                             {"count", Operation::count, 1}}};

bool is_figure(char c) { return c >= '0' && c <= '9'; }
/// The name that the text starts with. An id may hold dashes, so it may run on into a subtraction.
std::string_view leading_name(std::string_view text) {
    return text.starts_with('-') ? "" : leading_word(text);
}

template <class Map>
void add_names(std::vector<std::string_view>& names, const Map& words) {
    for (const auto& entry : words) names.push_back(entry.first);
}

/// Recursive descent. After a fault it reads nothing more, and every step returns at once.
class ExpressionParser {
public:
    ExpressionParser(std::string_view text, const Lexicon& lexicon)
        : text_(folded(text)), rest_(trimmed(text_)), lexicon_(lexicon) {
        result_.text = trimmed(text);
    }

    Result<Expression, std::string> parse() && {
        operand(0);
        if (!rest_.empty()) unexpected("an operator");
        if (!fault_.empty()) return std::move(fault_);
        return std::move(result_);
    }

private:
    using Index = std::uint16_t;

    Index add(const Term& term) {
        result_.terms.push_back(term);
        return static_cast<Index>(result_.terms.size() - 1);
    }

    Index fail(const std::string& fault) {
        if (fault_.empty()) fault_ = fault;
        rest_ = {};
        return 0;
    }

    Index unexpected(std::string_view wanted) {
        if (rest_.empty()) return fail("it ends where " + std::string(wanted) + " should be");
        if (rest_.starts_with("&") || rest_.starts_with("|") || rest_.starts_with("!"))
            return fail("write 'and', 'or' and 'not' as words");
        if (rest_.starts_with("=")) return fail("write '==' to compare");
        if (rest_.starts_with(".") && rest_.size() > 1 && is_figure(rest_[1]))
            return fail("it can hold only whole numbers; write a half as '/ 2'");
        return fail("it has " + in_quotes(name().empty() ? first_character(rest_) : name()) +
                    " where " + std::string(wanted) + " should be");
    }

    void skip(std::size_t size) { rest_ = trimmed(rest_.substr(size)); }

    std::string_view name() const { return leading_name(rest_); }

    bool take(std::string_view token) {
        if (!rest_.starts_with(token)) return false;
        if (!leading_name(token).empty() && !leading_name(rest_.substr(token.size())).empty())
            return false;
        skip(token.size());
        return true;
    }

    void expect(std::string_view token) {
        if (!take(token)) unexpected(in_quotes(token));
    }

    /// The longest of the `words` that comes next.
    std::optional<Question> take_any(const Lexicon::Words& words) {
        for (std::string_view word = name(); !word.empty();) {
            if (const auto found = words.find(word); found != words.end()) {
                result_.names_used.emplace_back(word);
                skip(word.size());
                return found->second;
            }
            const std::size_t dash = word.rfind('-');
            word = word.substr(0, dash == std::string_view::npos ? 0 : dash);
        }
        return std::nullopt;
    }

    Index unknown(std::span<const std::string_view> known) {
        if (name().empty()) return unexpected("a name or a number");
        return fail(in_quotes(name()) + " is unknown" + spelling_hint(name(), known));
    }

    Question one_of(const Lexicon::Words& words) {
        if (const auto query = take_any(words)) return *query;
        std::vector<std::string_view> known;
        add_names(known, words);
        unknown(known);
        return {};
    }

    std::optional<Subject> take_subject() {
        for (std::size_t i = 0; i < subject_words.size(); ++i) {
            if (!take(subject_words[i])) continue;
            const auto subject = static_cast<Subject>(i);
            if (subject != Subject::it || !is_counting_) result_.needs[i] = true;
            return subject;
        }
        return std::nullopt;
    }

    Subject subject() {
        const auto found = take_subject();
        if (!found) unexpected("self, other or it");
        return found.value_or(Subject::self);
    }

    Index operand(int level) {
        if (level == sign_level) return take("-") ? negated() : primary();
        if (level == not_level)
            return take("not") ? add({Operation::logical_not, 0, {operand(level)}})
                               : operand(level + 1);
        Index left = operand(level + 1);
        for (bool has_compared = false;; has_compared = level == comparison_level) {
            const auto* next = std::find_if(
                operators.begin(), operators.end(),
                [&](const Operator& each) { return each.level == level && take(each.sign); });
            if (next == operators.end()) return left;
            if (has_compared) return fail("join two comparisons with 'and'");
            const Index right = operand(level + 1);
            if (next->operation == Operation::divide && is_fraction(left, right))
                return fail(
                    "values are whole numbers, so a fraction would be rounded down; divide "
                    "last, as in 'amount * 3 / 2'");
            left = add({next->operation, 0, {left, right}});
        }
    }

    bool is_fraction(Index above, Index below) const {
        const std::vector<Term>& terms = result_.terms;
        return fault_.empty() && terms[above].operation == Operation::number &&
               terms[below].operation == Operation::number &&
               calculate(Operation::remainder, terms[above].number, terms[below].number) != 0;
    }

    Index negated() {
        const Index zero = add({});
        return add({Operation::subtract, 0, {zero, operand(sign_level)}});
    }

    Index inner() {
        if (++depth_ > max_brackets)
            return fail("its brackets nest more than " + std::to_string(max_brackets) + " deep");
        const Index whole = operand(0);
        --depth_;
        return whole;
    }

    Index number() {
        int value = 0;
        for (; !rest_.empty() && is_figure(rest_.front()); rest_.remove_prefix(1)) {
            value = value * 10 + (rest_.front() - '0');
            if (value > max_value) return fail("a number may be at most 1,000,000");
        }
        skip(0);
        return add({Operation::number, value});
    }

    Index call(const Function& function) {
        const bool counts = function.operation == Operation::count;
        if (counts && is_counting_) return fail("one 'count' cannot hold another");
        if (counts) is_counting_ = true;
        Term term{function.operation};
        for (std::size_t i = 0; i < function.operands; ++i) {
            expect(i == 0 ? "(" : ",");
            term.operands[i] = inner();
        }
        expect(")");
        if (counts) is_counting_ = false;
        return add(term);
    }

    /// `(piece, piece)` for a relation, or else `(piece, name)`.
    Index question(std::optional<Question> relation, const Lexicon::Words& names) {
        Term term{Operation::query};
        expect("(");
        term.subjects[0] = subject();
        expect(",");
        if (relation) term.subjects[1] = subject();
        term.parties = relation ? 2 : 1;
        term.is_test = !relation;
        term.query = relation ? *relation : one_of(names);
        expect(")");
        return add(term);
    }

    Index primary() {
        if (!rest_.empty() && is_figure(rest_.front())) return number();
        if (take("(")) {
            const Index whole = inner();
            expect(")");
            return whole;
        }
        if (const auto value = take_any(lexicon_.values))
            return add({Operation::query, 0, {}, *value});
        if (take("true")) return add({Operation::number, 1});
        if (take("false")) return add({});
        if (const auto piece = take_subject()) {
            const bool is_bare = !take(".");
            if (is_bare) result_.names_used.emplace_back();
            const Question query =
                is_bare ? Question::of(Fact::identity) : one_of(lexicon_.properties);
            return add({Operation::query, 0, {}, query, {*piece}, 1});
        }
        for (const Function& function : functions) {
            if (take(function.name)) return call(function);
        }
        if (const auto relation = take_any(lexicon_.relations)) return question(relation, {});
        for (const auto& [word, names] : lexicon_.tests) {
            if (take(word)) return question(std::nullopt, names);
        }
        return unknown_name();
    }

    Index unknown_name() {
        if (lexicon_.properties.contains(name()))
            return fail("it does not say whose " + in_quotes(name()) + ": write " +
                        in_quotes("self." + std::string(name())));
        std::vector<std::string_view> known(grammar_words.begin(), grammar_words.end());
        add_names(known, lexicon_.values);
        add_names(known, lexicon_.relations);
        add_names(known, lexicon_.tests);
        const bool is_misplaced = std::find(known.begin(), known.end(), name()) != known.end();
        return is_misplaced ? unexpected("a name or a number") : unknown(known);
    }

    std::string text_;
    std::string_view rest_;
    const Lexicon& lexicon_;
    Expression result_;
    std::string fault_;
    int depth_ = 0;
    bool is_counting_ = false;
};

}  // namespace

Result<Expression, std::string> parse_expression(std::string_view text, const Lexicon& lexicon) {
    if (text.size() > max_expression_length)
        return "it is longer than " + std::to_string(max_expression_length) + " characters";
    return ExpressionParser(text, lexicon).parse();
}

bool is_reserved_word(std::string_view word) {
    return std::find(grammar_words.begin(), grammar_words.end(), word) != grammar_words.end();
}

}  // namespace sortie
