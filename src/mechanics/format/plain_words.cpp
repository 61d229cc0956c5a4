#include "mechanics/format/plain_words.hpp"

#include <fmt/core.h>

#include "base/keyword.hpp"
#include "schema/decimal.hpp"

namespace sortie {
namespace {

class PlainWriter {
public:
    explicit PlainWriter(const Expression& expression) : expression_(expression) {}

    std::string truth(std::size_t index, bool is_so = true) const {
        constexpr auto comparisons =
            keyword_list("is", "is not", "is under", "is at most", "is over", "is at least");
        constexpr std::array<std::size_t, 6> opposites{1, 0, 5, 4, 3, 2};
        const Term& term = expression_.terms[index];
        const auto [left, right, unused] = term.operands;
        if (term.operation == Operation::logical_not) return truth(left, !is_so);
        if (term.operation == Operation::logical_and || term.operation == Operation::logical_or) {
            const bool is_and = (term.operation == Operation::logical_and) == is_so;
            return clause(left, term, is_so) + (is_and ? " and " : " or ") +
                   clause(right, term, is_so);
        }
        if (term.operation >= Operation::equal && term.operation <= Operation::at_least) {
            const auto which = static_cast<std::size_t>(term.operation) -
                               static_cast<std::size_t>(Operation::equal);
            return fmt::format("{} {} {}", number(left),
                               comparisons[is_so ? which : opposites[which]], number(right));
        }
        if (term.operation != Operation::query || !is_about_a_piece(index))
            return number(index) + (is_so ? " is not 0" : " is 0");
        return statement(index, is_so);
    }

    std::string number(std::size_t index) const {
        constexpr auto signs = keyword_list("+", "-", "x", "/", "modulo");
        const Term& term = expression_.terms[index];
        const auto [first, second, third] = term.operands;
        switch (term.operation) {
            case Operation::number: return std::to_string(term.number);
            case Operation::query: return quantity(index);
            case Operation::count:
                return "the number of pieces where " +
                       PlainWriter(expression_, "each").truth(first);
            case Operation::choose:
                return fmt::format("{} if {}, or else {}", number(second), truth(first),
                                   number(third));
            case Operation::least:
            case Operation::greatest:
                return fmt::format("the {} of {} and {}",
                                   term.operation == Operation::least ? "lesser" : "greater",
                                   number(first), number(second));
            case Operation::magnitude: return "the size of " + part(first);
            default: break;
        }
        if (term.operation < Operation::add) return "1 if " + truth(index);
        const auto which =
            static_cast<std::size_t>(term.operation) - static_cast<std::size_t>(Operation::add);
        return fmt::format("{} {} {}", part(first), signs[which], part(second));
    }

private:
    PlainWriter(const Expression& expression, std::string_view it)
        : expression_(expression), it_(it) {}

    std::string clause(std::size_t index, const Term& whole, bool is_so) const {
        const Operation own = expression_.terms[index].operation;
        const bool is_mixed = own != whole.operation &&
                              (own == Operation::logical_and || own == Operation::logical_or);
        return is_mixed ? "(" + truth(index, is_so) + ")" : truth(index, is_so);
    }
    std::string part(std::size_t index) const {
        const bool is_simple = expression_.terms[index].operation <= Operation::query;
        return is_simple ? number(index) : "(" + number(index) + ")";
    }

    std::string word(std::size_t index) const {
        const auto begin = expression_.terms.begin();
        const auto earlier =
            std::count_if(begin, begin + static_cast<std::ptrdiff_t>(index),
                          [](const Term& term) { return term.operation == Operation::query; });
        std::string text = expression_.names_used[static_cast<std::size_t>(earlier)];
        std::replace(text.begin(), text.end(), '_', ' ');
        std::replace(text.begin(), text.end(), '-', ' ');
        return text == "hp" || text == "ap" ? std::string{text == "hp" ? 'H' : 'A', 'P'} : text;
    }
    std::string who(std::size_t index, std::size_t which) const {
        const Subject subject = expression_.terms[index].subjects[which];
        if (subject == Subject::it) return std::string(it_);
        return subject == Subject::self ? "it" : "the other";
    }
    bool is_about_a_piece(std::size_t index) const {
        return expression_.terms[index].parties > 0 || word(index) == "empty";
    }

    std::string statement(std::size_t index, bool is_so) const {
        const Term& term = expression_.terms[index];
        const std::string is = is_so ? " is " : " is not ";
        const std::string name = word(index);
        if (term.parties == 0) return "the place" + is + name;
        const std::string one = who(index, 0);
        if (term.parties == 2 && (term.query.is(Fact::allies) || term.query.is(Fact::foes)))
            return one + " and " + who(index, 1) + (is_so ? " are " : " are not ") + name;
        if (term.parties == 2)
            return one + is + name + (name == "in line" ? " with " : " ") + who(index, 1);
        if (term.query.is(Fact::status)) return one + (is_so ? " has " : " has no ") + name;
        if (name == "moved" || name == "acted") return one + (is_so ? " has " : " has not ") + name;
        if (term.query.is(Fact::immune_to_status) || term.query.is(Fact::immune_to_tile))
            return one + is + "immune to " + name;
        if (term.query.is(Fact::unit)) return one + is + "a " + name;
        return one + is + (term.is_test ? "on " : "") + name;
    }

    std::string quantity(std::size_t index) const {
        const Term& term = expression_.terms[index];
        std::string name = word(index);
        if (term.query.is(Fact::identity)) return who(index, 0);
        if (term.query.is(Fact::stacks)) return "its stacks";
        if (term.query.is(Fact::dealt)) return "the damage dealt";
        if (term.query.is(Fact::counter)) return name;
        if (term.parties == 0) return "the " + name;
        if (name == "distance")
            return fmt::format("the distance from {} to {}", who(index, 0), who(index, 1));
        if (term.parties == 2 || term.is_test) return "1 if " + statement(index, true);
        const std::string owner = who(index, 0);
        return (owner == "it" ? "its " : owner + "'s ") + (name == "max hp" ? "full HP" : name);
    }

    const Expression& expression_;
    std::string_view it_ = "the target";
};

}  // namespace

std::string condition_words(const Expression& condition) {
    return PlainWriter(condition).truth(condition.terms.size() - 1);
}

std::string amount_words(const Amount& amount) {
    if (amount.formula.empty()) return millionths_text(amount.fixed * million + amount.millionths);
    return "(" + PlainWriter(amount.formula).number(amount.formula.terms.size() - 1) + ")";
}

std::string if_words(const Expression& condition) {
    return condition.empty() ? "" : " if " + condition_words(condition);
}

}  // namespace sortie
