#pragma once

#include <string>

#include "mechanics/expression.hpp"

// Expressions as players read them, in descriptions that are made from a rule.

namespace sortie {

/// `the other is undead and its HP is at most 2`
std::string condition_words(const Expression& condition);
/// `2`, `1.5`, or `(its stacks)`
std::string amount_words(const Amount& amount);
/// `2 damage`, or `damage equal to its HP`
std::string quantity_words(const Amount& amount, const std::string& noun);
/// ` if ...`, or nothing for an empty one.
std::string if_words(const Expression& condition);

}  // namespace sortie
