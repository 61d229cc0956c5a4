#include "mechanics/format/plain_words.hpp"

#include <span>

#include "schema/decimal.hpp"

namespace sortie {
namespace {

/// What a word of the expression language is to a player.
struct PlainWord {
    std::string_view word;
    Message text;
};

/// A condition, and its opposite.
struct PlainClaim {
    std::string_view word;
    Message so;
    Message not_so;
};

constexpr auto plain_claims = std::to_array<PlainClaim>({
    // TRANSLATORS: {piece} is a subject, such as "it" or "no enemy".
    {"aiming", tr_noop_in("condition", "{piece} is aiming"),
     tr_noop_in("condition", "{piece} is not aiming")},
    {"flying", tr_noop_in("condition", "{piece} is flying"),
     tr_noop_in("condition", "{piece} is not flying")},
    {"enemy", tr_noop_in("condition", "{piece} is an enemy"),
     tr_noop_in("condition", "{piece} is not an enemy")},
    {"cargo", tr_noop_in("condition", "{piece} is cargo"),
     tr_noop_in("condition", "{piece} is not cargo")},
    {"moved", tr_noop_in("condition", "{piece} has moved"),
     tr_noop_in("condition", "{piece} has not moved")},
    {"acted", tr_noop_in("condition", "{piece} has acted"),
     tr_noop_in("condition", "{piece} has not acted")},
    // TRANSLATORS: Both are subjects.
    {"allies", tr_noop_in("condition", "{piece} and {second} are allies"),
     tr_noop_in("condition", "{piece} and {second} are not allies")},
    {"foes", tr_noop_in("condition", "{piece} and {second} are foes"),
     tr_noop_in("condition", "{piece} and {second} are not foes")},
    // TRANSLATORS: {other} has the form that comes after a preposition.
    {"in_line", tr_noop_in("condition", "{piece} is in line with {other}"),
     tr_noop_in("condition", "{piece} is not in line with {other}")},
    {"behind", tr_noop_in("condition", "{piece} is behind {other}"),
     tr_noop_in("condition", "{piece} is not behind {other}")},
    {"wards", tr_noop_in("condition", "{piece} is a guardian of {other}"),
     tr_noop_in("condition", "{piece} is no guardian of {other}")},
    {"sees", tr_noop_in("condition", "{piece} has sight of {other}"),
     tr_noop_in("condition", "{piece} has no sight of {other}")},
    {"empty", tr_noop_in("condition", "the place is empty"),
     tr_noop_in("condition", "the place is not empty")},
    {"won", tr_noop_in("condition", "the run is won"),
     tr_noop_in("condition", "the run is not won")},
    {"lost", tr_noop_in("condition", "the run is lost"),
     tr_noop_in("condition", "the run is not lost")},
    {"elite", tr_noop_in("condition", "this is an elite battle"),
     tr_noop_in("condition", "this is no elite battle")},
    {"boss", tr_noop_in("condition", "this is a boss battle"),
     tr_noop_in("condition", "this is no boss battle")},
});

constexpr auto plain_values = std::to_array<PlainWord>({
    {"turn", tr_noop_in("number in a rule", "the turn")},
    {"stacks", tr_noop_in("number in a rule", "its stacks")},
    {"amount", tr_noop_in("number in a rule", "the amount")},
    {"dealt", tr_noop_in("number in a rule", "the damage dealt")},
    {"blue_score", tr_noop_in("number in a rule", "the blue score")},
    {"red_score", tr_noop_in("number in a rule", "the red score")},
    {"relics", tr_noop_in("number in a rule", "the relic count")},
    {"members", tr_noop_in("number in a rule", "the size of the squad")},
    {"cargo_hp", tr_noop_in("number in a rule", "the cargo HP")},
    {"max_cargo_hp", tr_noop_in("number in a rule", "the full cargo HP")},
    {"region", tr_noop_in("number in a rule", "the region")},
    {"row", tr_noop_in("number in a rule", "the row of the map")},
    {"difficulty", tr_noop_in("number in a rule", "the difficulty")},
    {"battles", tr_noop_in("number in a rule", "the number of battles won")},
    {"kills", tr_noop_in("number in a rule", "the number of enemies destroyed")},
    {"turns", tr_noop_in("number in a rule", "the number of turns")},
    {"bonuses", tr_noop_in("number in a rule", "the number of bonuses met")},
    {"wrecks", tr_noop_in("number in a rule", "the number of the fallen")},
    {"cargo_lost", tr_noop_in("number in a rule", "the cargo HP lost")},
    {"battle_damage", tr_noop_in("number in a rule", "the damage taken")},
});

constexpr auto plain_properties = std::to_array<PlainWord>({
    {"hp", tr_noop_in("stat", "HP")},
    {"max_hp", tr_noop_in("stat", "full HP")},
    {"ap", tr_noop_in("stat", "AP")},
    {"xp", tr_noop_in("stat", "XP")},
    {"move", tr_noop_in("stat", "move")},
    {"size", tr_noop_in("stat", "size")},
    {"level", tr_noop_in("stat", "level")},
    {"column", tr_noop_in("stat", "column")},
    {"row", tr_noop_in("stat", "row")},
});

constexpr auto plain_sides = std::to_array<PlainWord>({
    {"squad", tr_noop_in("side", "squad")},
    {"enemy", tr_noop_in("side", "enemy")},
    {"neutral", tr_noop_in("side", "neutral")},
    {"cargo", tr_noop_in("side", "cargo")},
    {"blue", tr_noop_in("side", "blue")},
    {"red", tr_noop_in("side", "red")},
});

constexpr auto plain_grounds = std::to_array<PlainWord>({
    {"ground", tr_noop_in("terrain", "ground")},
    {"rock", tr_noop_in("terrain", "rock")},
    {"chasm", tr_noop_in("terrain", "chasm")},
    {"water", tr_noop_in("terrain", "water")},
    {"forest", tr_noop_in("terrain", "forest")},
    {"crag", tr_noop_in("terrain", "crag")},
    {"fire", tr_noop_in("terrain", "fire")},
    {"smoke", tr_noop_in("terrain", "smoke")},
    {"zone", tr_noop_in("terrain", "a marked cell")},
    {"objective", tr_noop_in("terrain", "an objective")},
    {"slow", tr_noop_in("terrain", "slow ground")},
    {"screen", tr_noop_in("terrain", "a screen")},
});

/// What a `count` counts, in each of its three uses.
struct PlainNoun {
    Message number;
    Message none;
    Message some;
};

constexpr PlainNoun plain_pieces{tr_noop_in("number in a rule", "the number of pieces"),
                                 tr_noop_in("subject", "no piece"),
                                 tr_noop_in("subject", "some piece")};
constexpr PlainNoun plain_enemies{tr_noop_in("number in a rule", "the number of enemies"),
                                  tr_noop_in("subject", "no enemy"),
                                  tr_noop_in("subject", "some enemy")};
constexpr PlainNoun plain_allies{tr_noop_in("number in a rule", "the number of allies"),
                                 tr_noop_in("subject", "no ally"),
                                 tr_noop_in("subject", "some ally")};
constexpr PlainNoun plain_foes{tr_noop_in("number in a rule", "the number of foes"),
                               tr_noop_in("subject", "no foe"), tr_noop_in("subject", "some foe")};
// TRANSLATORS: {name} is a unit, a trait or a side, here and in the next two.
constexpr PlainNoun plain_kind{tr_noop_in("number in a rule", "the number of {name} pieces"),
                               tr_noop_in("subject", "no {name} piece"),
                               tr_noop_in("subject", "some {name} piece")};

/// The three forms of a piece in a rule.
struct PlainPiece {
    Message subject;
    Message object;
    Message owner;
};

/// By `Subject`, and then the `it` of a `count`.
constexpr std::array<PlainPiece, 4> plain_subjects{{
    // TRANSLATORS: The piece that has the rule.
    {tr_noop_in("subject", "it"), tr_noop_in("after a preposition", "it"),
     // TRANSLATORS: {stat} is such as "HP" or "move".
     tr_noop_in("number in a rule", "its {stat}")},
    // TRANSLATORS: The other piece in an event, such as the attacker.
    {tr_noop_in("subject", "the other"), tr_noop_in("after a preposition", "the other"),
     tr_noop_in("number in a rule", "the other's {stat}")},
    {tr_noop_in("subject", "the target"), tr_noop_in("after a preposition", "the target"),
     tr_noop_in("number in a rule", "the target's {stat}")},
    // TRANSLATORS: Each of the pieces that are being counted.
    {tr_noop_in("subject", "each"), tr_noop_in("after a preposition", "each"),
     tr_noop_in("number in a rule", "each one's {stat}")},
}};

template <class Table>
const auto* plain_entry(const Table& table, std::string_view word) {
    const auto found = std::find_if(table.begin(), table.end(),
                                    [word](const auto& each) { return each.word == word; });
    return found != table.end() ? &*found : nullptr;
}

class PlainWriter {
public:
    explicit PlainWriter(const Expression& expression, bool is_counting = false)
        : expression_(expression), is_counting_(is_counting) {}

    std::string truth(std::size_t index, bool is_so = true) const {
        const Term& term = expression_.terms[index];
        const auto [left, right, unused] = term.operands;
        if (term.operation == Operation::logical_not) return truth(left, !is_so);
        if (term.operation == Operation::logical_and || term.operation == Operation::logical_or) {
            const std::vector both{clause(left, term, is_so), clause(right, term, is_so)};
            const bool is_and = (term.operation == Operation::logical_and) == is_so;
            return is_and ? and_list_text(both) : or_list_text(both);
        }
        if (const auto text = none_or_some(term, is_so)) return *text;
        if (term.operation >= Operation::equal && term.operation <= Operation::at_least)
            return comparison(term.operation, is_so, number(left), number(right));
        if (const auto text = statement(index, is_so, tr(piece(term, 0).subject))) return *text;
        return comparison(Operation::unequal, is_so, number(index), "0");
    }

    std::string number(std::size_t index) const {
        constexpr std::array<std::string_view, 4> signs{" + ", " - ", " x ", " / "};
        const Term& term = expression_.terms[index];
        const auto [first, second, third] = term.operands;
        switch (term.operation) {
            case Operation::number: return std::to_string(term.number);
            case Operation::query: return quantity(index);
            case Operation::count: return count_words(first);
            case Operation::choose:
                return tr_in("number in a rule", "{first} if {condition}, or else {second}",
                             {{"first", number(second)},
                              {"condition", truth(first)},
                              {"second", number(third)}});
            case Operation::least:
                return tr_in("number in a rule", "the lesser of {first} and {second}",
                             {{"first", number(first)}, {"second", number(second)}});
            case Operation::greatest:
                return tr_in("number in a rule", "the greater of {first} and {second}",
                             {{"first", number(first)}, {"second", number(second)}});
            case Operation::magnitude:
                // TRANSLATORS: Its absolute value.
                return tr_in("number in a rule", "the size of {number}", {{"number", part(first)}});
            case Operation::remainder:
                return tr_in("number in a rule", "{first} modulo {second}",
                             {{"first", part(first)}, {"second", part(second)}});
            default: break;
        }
        if (term.operation < Operation::add) return one_if(truth(index));
        if (term.operation == Operation::divide && is_number(second, 2))
            return tr_in("number in a rule", "half of {number}", {{"number", part(first)}});
        if (const auto size = negated(index))
            return tr_in("number in a rule", "minus {number}", {{"number", *size}});
        const auto which =
            static_cast<std::size_t>(term.operation) - static_cast<std::size_t>(Operation::add);
        return part(first).append(signs[which]) + part(second);
    }

    std::optional<std::string> negated(std::size_t index) const {
        const Term& term = expression_.terms[index];
        if (term.operation != Operation::subtract || !is_number(term.operands[0], 0))
            return std::nullopt;
        return number(term.operands[1]);
    }

private:
    /// What a `count` counts: a kind of piece, and maybe a further test of it.
    struct Counted {
        const PlainNoun* noun = &plain_pieces;
        std::string name = {};
        std::optional<std::size_t> test = {};
    };

    static std::string comparison(Operation operation, bool is_so, const std::string& left,
                                  const std::string& right) {
        constexpr std::array comparisons{tr_noop_in("condition", "{number} is {value}"),
                                         tr_noop_in("condition", "{number} is not {value}"),
                                         tr_noop_in("condition", "{number} is under {value}"),
                                         tr_noop_in("condition", "{number} is at most {value}"),
                                         tr_noop_in("condition", "{number} is over {value}"),
                                         tr_noop_in("condition", "{number} is at least {value}")};
        constexpr std::array<std::size_t, 6> opposites{1, 0, 5, 4, 3, 2};
        const auto which =
            static_cast<std::size_t>(operation) - static_cast<std::size_t>(Operation::equal);
        return tr(comparisons[is_so ? which : opposites[which]],
                  {{"number", left}, {"value", right}});
    }

    static std::string one_if(const std::string& condition) {
        return tr("{effect} if {condition}", {{"effect", 1}, {"condition", condition}});
    }

    bool is_number(std::size_t index, int number) const {
        const Term& term = expression_.terms[index];
        return term.operation == Operation::number && term.number == number;
    }

    /// The kind of piece of which this is true, if there is a noun for it.
    std::optional<Counted> kind(std::size_t index) const {
        const Term& term = expression_.terms[index];
        const auto is_it = [&](std::size_t i) {
            return i < term.parties && term.subjects[i] == Subject::it;
        };
        if (term.operation != Operation::query || is_it(0) == is_it(1)) return std::nullopt;
        if (term.query.is(Fact::side))
            return Counted{word(index) == "enemy" ? &plain_enemies : &plain_kind,
                           name(index, plain_sides)};
        if (term.query.is(Fact::unit) || term.query.is(Fact::trait))
            return Counted{&plain_kind, name(index)};
        const bool is_of_self = term.subjects[is_it(0) ? 1 : 0] == Subject::self;
        if (term.query.is(Fact::allies) && is_of_self) return Counted{&plain_allies};
        if (term.query.is(Fact::foes) && is_of_self) return Counted{&plain_foes};
        return std::nullopt;
    }

    Counted counted(std::size_t index) const {
        const Term& term = expression_.terms[index];
        if (const auto all = kind(index)) return *all;
        const auto first =
            term.operation == Operation::logical_and ? kind(term.operands[0]) : std::nullopt;
        return first ? Counted{first->noun, first->name, term.operands[1]} : Counted{.test = index};
    }

    std::string count_words(std::size_t index) const {
        const Counted what = counted(index);
        std::string all = tr(what.noun->number, {{"name", what.name}});
        if (!what.test) return all;
        const std::string test = PlainWriter(expression_, true).truth(*what.test);
        // TRANSLATORS: The condition picks some of what {number} counts.
        return tr_in("number in a rule", "{number} where {condition}",
                     {{"number", all}, {"condition", test}});
    }

    /// `no enemy is left`, for a count that is compared with none.
    std::optional<std::string> none_or_some(const Term& term, bool is_so) const {
        const auto [left, right, unused] = term.operands;
        const auto compares = [&, second = right](Operation operation, int number) {
            return term.operation == operation && is_number(second, number);
        };
        const bool is_none = compares(Operation::equal, 0) || compares(Operation::less, 1);
        const bool is_some = compares(Operation::greater, 0) || compares(Operation::at_least, 1);
        if ((!is_none && !is_some) || expression_.terms[left].operation != Operation::count)
            return std::nullopt;
        const Counted what = counted(expression_.terms[left].operands[0]);
        const std::string subject =
            tr(is_none == is_so ? what.noun->none : what.noun->some, {{"name", what.name}});
        // TRANSLATORS: {piece} is such as "no enemy" or "some ally".
        if (!what.test) return tr_in("condition", "{piece} is left", {{"piece", subject}});
        const Term& fact = expression_.terms[*what.test];
        if (fact.parties == 0 || fact.subjects[0] != Subject::it) return std::nullopt;
        return PlainWriter(expression_, true).statement(*what.test, true, subject);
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

    /// As the pack wrote it.
    const std::string& word(std::size_t index) const {
        const auto begin = expression_.terms.begin();
        const auto earlier =
            std::count_if(begin, begin + static_cast<std::ptrdiff_t>(index),
                          [](const Term& term) { return term.operation == Operation::query; });
        return expression_.names_used[static_cast<std::size_t>(earlier)];
    }
    /// A word that is not among the game's `own` is one of the pack's ids.
    std::string name(std::size_t index, std::span<const PlainWord> own = {}) const {
        const std::string& id = word(index);
        if (const auto* entry = plain_entry(own, id)) return tr(entry->text);
        std::string text = translated(id);
        if (text == id)
            std::replace_if(
                text.begin(), text.end(), [](char each) { return each == '_' || each == '-'; },
                ' ');
        return text;
    }
    const PlainPiece& piece(const Term& term, std::size_t which) const {
        const Subject subject = term.subjects[which];
        if (subject == Subject::it && is_counting_) return plain_subjects.back();
        return plain_subjects[static_cast<std::size_t>(subject)];
    }

    /// Nothing for a query whose answer is a number.
    std::optional<PlainClaim> claim(std::size_t index) const {
        const Term& term = expression_.terms[index];
        if (term.query.is(Fact::status))
            // TRANSLATORS: {name} is a status.
            return PlainClaim{"", tr_noop_in("condition", "{piece} has {name}"),
                              tr_noop_in("condition", "{piece} has no {name}")};
        if (term.query.is(Fact::immune_to_status) || term.query.is(Fact::immune_to_tile))
            return PlainClaim{"", tr_noop_in("condition", "{piece} is immune to {name}"),
                              tr_noop_in("condition", "{piece} is not immune to {name}")};
        if (term.query.is(Fact::unit))
            // TRANSLATORS: {name} is a unit.
            return PlainClaim{"", tr_noop_in("condition", "{piece} is of the kind {name}"),
                              tr_noop_in("condition", "{piece} is not of the kind {name}")};
        if (term.query.is(Fact::trait))
            // TRANSLATORS: {name} is a trait.
            return PlainClaim{"", tr_noop_in("condition", "{piece} is {name}"),
                              tr_noop_in("condition", "{piece} is not {name}")};
        if (term.is_test)
            // TRANSLATORS: {name} is a terrain or a tile.
            return PlainClaim{"", tr_noop_in("condition", "{piece} is on {name}"),
                              tr_noop_in("condition", "{piece} is not on {name}")};
        if (term.query.is(Fact::counter)) return std::nullopt;
        if (const auto* own = plain_entry(plain_claims, word(index))) return *own;
        if (!term.query.is(Fact::side)) return std::nullopt;
        return PlainClaim{"", tr_noop_in("condition", "{piece} is on the {name} side"),
                          tr_noop_in("condition", "{piece} is not on the {name} side")};
    }

    std::optional<std::string> statement(std::size_t index, bool is_so,
                                         const std::string& subject) const {
        const Term& term = expression_.terms[index];
        const auto found = term.operation == Operation::query ? claim(index) : std::nullopt;
        if (!found) return std::nullopt;
        std::span<const PlainWord> own;
        if (term.query.is(Fact::side)) own = plain_sides;
        if (term.is_test && !term.query.is(Fact::unit)) own = plain_grounds;
        return tr(is_so ? found->so : found->not_so, {{"piece", subject},
                                                      {"name", name(index, own)},
                                                      {"second", tr(piece(term, 1).subject)},
                                                      {"other", tr(piece(term, 1).object)}});
    }

    std::string quantity(std::size_t index) const {
        const Term& term = expression_.terms[index];
        const PlainPiece& one = piece(term, 0);
        if (term.query.is(Fact::identity)) return tr(one.subject);
        if (term.query.is(Fact::counter)) return name(index);
        if (term.query.is(Fact::status) || term.query.is(Fact::trait))
            return tr(one.owner, {{"stat", name(index)}});
        if (const auto text = statement(index, true, tr(one.subject))) return one_if(*text);
        if (term.parties == 1) return tr(one.owner, {{"stat", name(index, plain_properties)}});
        if (term.parties == 0) return value(index);
        return tr_in("number in a rule", "the distance from {first} to {second}",
                     {{"first", tr(one.object)}, {"second", tr(piece(term, 1).object)}});
    }

    /// A run has each of several totals for its last battle too.
    std::string value(std::size_t index) const {
        constexpr std::string_view of_battle = "battle_";
        const std::string_view id = word(index);
        if (!id.starts_with(of_battle)) return name(index, plain_values);
        const auto* total = plain_entry(plain_values, id.substr(of_battle.size()));
        const std::string text = total != nullptr ? tr(total->text) : name(index, plain_values);
        // TRANSLATORS: {number} is such as "the number of turns".
        return tr_in("number in a rule", "{number} in that battle", {{"number", text}});
    }

    const Expression& expression_;
    bool is_counting_;
};

/// `counted` has the `{amount}` of the thing that `name` names.
std::string measure_words(const Amount& amount, const std::string& name, Message counted) {
    if (amount.formula.empty())
        return tr(counted, {{"amount", amount_words(amount)}, {"name", name}});
    if (is_stacks(amount))
        // TRANSLATORS: {quantity} is such as "1 damage". A status can be had in several stacks.
        return tr("{quantity} for each stack",
                  {{"quantity", tr(counted, {{"amount", 1}, {"name", name}})}});
    // TRANSLATORS: A noun phrase, such as "damage equal to its HP".
    return tr("{name} equal to {number}",
              {{"name", name}, {"number", formula_words(amount.formula)}});
}

}  // namespace

std::string condition_words(const Expression& condition) {
    return PlainWriter(condition).truth(condition.terms.size() - 1);
}

std::string with_condition(const std::string& effect, const Expression& condition) {
    if (effect.empty() || condition.empty()) return effect;
    // TRANSLATORS: Every message in the context "condition" follows a word like this "if", and
    // never stands alone. So give it the word order of such a clause.
    return tr("{effect} if {condition}",
              {{"effect", effect}, {"condition", condition_words(condition)}});
}

std::string amount_words(const Amount& amount) {
    if (amount.formula.empty()) return millionths_text(amount.fixed * million + amount.millionths);
    return "(" + formula_words(amount.formula) + ")";
}

std::string formula_words(const Expression& formula) {
    return PlainWriter(formula).number(formula.terms.size() - 1);
}

std::optional<std::string> negated_words(const Expression& formula) {
    return PlainWriter(formula).negated(formula.terms.size() - 1);
}

bool is_stacks(const Amount& amount) {
    return amount.formula.terms.size() == 1 && amount.formula.asks_about(Fact::stacks);
}

std::string quantity_words(const Amount& amount, const std::string& name) {
    // TRANSLATORS: So much of a status, a counter or a resource, such as "3 gold".
    return measure_words(amount, name, tr_noop("{amount} {name}"));
}

std::string damage_words(const Amount& amount) {
    return measure_words(amount, tr_in("stat", "damage"), tr_noop("{amount} damage"));
}

std::string hp_words(const Amount& amount) {
    return measure_words(amount, tr_in("stat", "HP"), tr_noop("{amount} HP"));
}

}  // namespace sortie
