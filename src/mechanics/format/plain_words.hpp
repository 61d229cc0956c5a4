#pragma once

#include <optional>
#include <string>

#include "base/translation.hpp"
#include "mechanics/expression.hpp"

// Expressions as players read them, in descriptions that are made from a rule.

namespace sortie {

/// `the other is undead and its HP is at most 2`. A translation has the order of words that follows
/// an "if", so it needs a message around it.
std::string condition_words(const Expression& condition);
/// `{effect} if ...`, or the effect alone if either is empty.
std::string with_condition(const std::string& effect, const Expression& condition);

/// `2`, `1.5`, or `(its stacks)`
std::string amount_words(const Amount& amount);
/// `half of its HP`
std::string formula_words(const Expression& formula);
/// The same without its sign, if the whole of it is negated.
std::optional<std::string> negated_words(const Expression& formula);
/// Whether it is `stacks` and no more.
bool is_stacks(const Amount& amount);

/// `2 Venom`, or `Venom equal to its HP`
std::string quantity_words(const Amount& amount, const std::string& name);
std::string damage_words(const Amount& amount);
std::string hp_words(const Amount& amount);

}  // namespace sortie
