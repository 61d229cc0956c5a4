#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A pack's conditions and amounts, compiled. `expression_parser.hpp` has their grammar.

namespace sortie {

/// Every step of a sum is held within this, so that nothing can overflow.
constexpr int max_value = 1'000'000;

/// The pieces that an expression can name. `it` is the one being acted on, modified or counted.
enum class Subject : std::uint8_t { self, other, it };

/// What an expression can ask under any ruleset. A ruleset numbers its own from `own`, which
/// is its `empty`.
enum class Fact : std::uint8_t {
    turn,
    stacks,
    amount,
    dealt,
    counter,
    // Of one piece.
    identity,
    hp,
    unit_hp,
    side,
    aiming,
    status,
    trait,
    unit,
    immune_to_status,
    immune_to_tile,
    // Of two.
    allies,
    foes,
    own,
};

struct Question {
    std::uint8_t kind = 0;  ///< A `Fact`, or one of the ruleset's.
    std::uint16_t index = 0;

    template <class Kind>
    static Question of(Kind kind, std::size_t index = 0) {
        return {static_cast<std::uint8_t>(kind), static_cast<std::uint16_t>(index)};
    }
    template <class Kind>
    bool is(Kind wanted) const {
        return kind == static_cast<std::uint8_t>(wanted);
    }
};

enum class Operation : std::uint8_t {
    number,
    query,
    count,
    choose,
    logical_not,
    logical_and,
    logical_or,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    least,
    greatest,
    magnitude,
};

struct Term {
    Operation operation = Operation::number;
    int number = 0;
    std::array<std::uint16_t, 3> operands = {};  ///< Earlier terms.
    Question query = {};
    std::array<Subject, 2> subjects = {};
    std::uint8_t parties = 0;  ///< How many of those the query takes.
    bool is_test = false;      ///< Whether it is written with a name after the piece.
};

struct Expression {
    std::string text;
    std::vector<Term> terms;              ///< The last is the whole.
    std::vector<std::string> names_used;  ///< The word for each query, in order.
    std::array<bool, 3> needs{};  ///< By `Subject`: whether it means nothing without that piece.

    bool empty() const { return terms.empty(); }
    bool names(Subject subject) const { return needs[static_cast<std::size_t>(subject)]; }

    template <class Predicate>
    bool asks(Predicate matches) const {
        return std::any_of(terms.begin(), terms.end(), [&](const Term& term) {
            return term.operation == Operation::query && matches(term.query);
        });
    }
    template <class Kind>
    bool asks_about(Kind fact) const {
        return asks([fact](Question query) { return query.is(fact); });
    }
    bool counts() const {
        return std::any_of(terms.begin(), terms.end(),
                           [](const Term& term) { return term.operation == Operation::count; });
    }
};

/// A number, or an expression in its place.
struct Amount {
    Amount(int number = 0) : fixed(number) {}

    int fixed;
    int millionths = 0;  ///< What a length in metres has beyond its whole number.
    Expression formula;
};

/// The pieces that the subjects stand for, or null.
template <class Piece>
using Subjects = std::array<const Piece*, 3>;

/// An operation on numbers alone. Division rounds toward 0, and by 0 gives 0.
int calculate(Operation operation, std::int64_t left, std::int64_t right);

template <class World, class Piece>
int evaluate_term(const Expression& expression, const Term& term, const World& world,
                  const Subjects<Piece>& subjects) {
    const auto operand = [&](std::size_t which, const Subjects<Piece>& with) {
        return evaluate_term(expression, expression.terms[term.operands[which]], world, with);
    };
    const auto piece = [&](std::size_t which) {
        return subjects[static_cast<std::size_t>(term.subjects[which])];
    };
    if (term.operation == Operation::number) return term.number;
    if (term.operation == Operation::query) return world.answer(term.query, piece(0), piece(1));
    if (term.operation == Operation::count) {
        int count = 0;
        for (const Piece& each : world.pieces())
            count += operand(0, {subjects[0], subjects[1], &each}) != 0 ? 1 : 0;
        return count;
    }
    const int first = operand(0, subjects);
    switch (term.operation) {
        case Operation::choose: return operand(first != 0 ? 1 : 2, subjects);
        case Operation::logical_and: return first != 0 && operand(1, subjects) != 0 ? 1 : 0;
        case Operation::logical_or: return first != 0 || operand(1, subjects) != 0 ? 1 : 0;
        case Operation::logical_not:
        case Operation::magnitude: return calculate(term.operation, first, 0);
        default: return calculate(term.operation, first, operand(1, subjects));
    }
}

/// Nothing if it names a piece that is not there. The `world` has `pieces()`, and
/// `answer(query, one, other)`.
template <class World, class Piece>
std::optional<int> evaluate(const Expression& expression, const World& world,
                            const Subjects<Piece>& subjects) {
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        if (expression.needs[i] && subjects[i] == nullptr) return std::nullopt;
    }
    return evaluate_term(expression, expression.terms.back(), world, subjects);
}

}  // namespace sortie
