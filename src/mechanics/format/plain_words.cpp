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
        if (const auto text = none_or_some(term, is_so)) return *text;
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
            case Operation::count: return count_words(first);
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
        if (term.operation == Operation::divide && is_number(second, 2))
            return "half of " + part(first);
        if (term.operation == Operation::subtract && is_number(first, 0))
            return "minus " + number(second);
        const auto which =
            static_cast<std::size_t>(term.operation) - static_cast<std::size_t>(Operation::add);
        return fmt::format("{} {} {}", part(first), signs[which], part(second));
    }

private:
    PlainWriter(const Expression& expression, std::string_view it)
        : expression_(expression), it_(it) {}

    /// What a `count` counts: a kind of piece, and maybe a further test of it.
    struct Counted {
        std::string noun = "piece";
        std::optional<std::size_t> test;
    };

    bool is_number(std::size_t index, int number) const {
        const Term& term = expression_.terms[index];
        return term.operation == Operation::number && term.number == number;
    }

    /// The noun for a piece of which this is true, if there is one.
    std::optional<std::string> noun(std::size_t index) const {
        const Term& term = expression_.terms[index];
        const auto is_it = [&](std::size_t i) {
            return i < term.parties && term.subjects[i] == Subject::it;
        };
        if (term.operation != Operation::query || is_it(0) == is_it(1)) return std::nullopt;
        std::string name = word(index);
        if (term.query.is(Fact::unit) || name == "enemy") return name;
        if (term.query.is(Fact::side) || term.query.is(Fact::trait)) return name + " piece";
        const bool is_of_self = term.subjects[is_it(0) ? 1 : 0] == Subject::self;
        if (term.query.is(Fact::allies) && is_of_self) return "ally";
        if (term.query.is(Fact::foes) && is_of_self) return "foe";
        return std::nullopt;
    }

    Counted counted(std::size_t index) const {
        const Term& term = expression_.terms[index];
        if (const auto all = noun(index)) return {*all, {}};
        const auto first =
            term.operation == Operation::logical_and ? noun(term.operands[0]) : std::nullopt;
        return first ? Counted{*first, term.operands[1]} : Counted{"piece", index};
    }

    std::string count_words(std::size_t index) const {
        const auto [one, test] = counted(index);
        const std::string many =
            one == "enemy" || one == "ally" ? one.substr(0, one.size() - 1) + "ies" : one + "s";
        return "the number of " + many +
               (test ? " where " + PlainWriter(expression_, "each").truth(*test) : "");
    }

    /// `no enemy is left`, for a count that is compared with none.
    std::optional<std::string> none_or_some(const Term& term, bool is_so) const {
        const auto [left, right, unused] = term.operands;
        const auto compares = [&, right = right](Operation operation, int number) {
            return term.operation == operation && is_number(right, number);
        };
        const bool is_none = compares(Operation::equal, 0) || compares(Operation::less, 1);
        const bool is_some = compares(Operation::greater, 0) || compares(Operation::at_least, 1);
        if ((!is_none && !is_some) || expression_.terms[left].operation != Operation::count)
            return std::nullopt;
        const auto [one, test] = counted(expression_.terms[left].operands[0]);
        const std::string subject = (is_none == is_so ? "no " : "some ") + one;
        if (!test) return subject + " is left";
        const Term& fact = expression_.terms[*test];
        if (fact.operation != Operation::query || fact.parties == 0 ||
            fact.subjects[0] != Subject::it)
            return std::nullopt;
        return PlainWriter(expression_, subject).truth(*test);
    }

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
        if (term.is_test && name == "zone") return one + is + "on a marked cell";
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
        return (owner == "it" ? "its " : owner + (owner == "each" ? " one's " : "'s ")) +
               (name == "max hp" ? "full HP" : name);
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

std::string quantity_words(const Amount& amount, const std::string& noun) {
    const std::vector<Term>& terms = amount.formula.terms;
    if (terms.empty()) return amount_words(amount) + " " + noun;
    if (terms.size() == 1 && amount.formula.asks_about(Fact::stacks))
        return "1 " + noun + " for each stack";
    return noun + " equal to " + PlainWriter(amount.formula).number(terms.size() - 1);
}

std::string if_words(const Expression& condition) {
    return condition.empty() ? "" : " if " + condition_words(condition);
}

}  // namespace sortie
