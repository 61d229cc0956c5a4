#include "mechanics/expression.hpp"

namespace sortie {
namespace {

std::int64_t unbounded(Operation operation, std::int64_t left, std::int64_t right) {
    const auto truth = [](bool is_so) { return is_so ? 1 : 0; };
    switch (operation) {
        case Operation::logical_not: return truth(left == 0);
        case Operation::equal: return truth(left == right);
        case Operation::unequal: return truth(left != right);
        case Operation::less: return truth(left < right);
        case Operation::at_most: return truth(left <= right);
        case Operation::greater: return truth(left > right);
        case Operation::at_least: return truth(left >= right);
        case Operation::add: return left + right;
        case Operation::subtract: return left - right;
        case Operation::multiply: return left * right;
        case Operation::divide: return right == 0 ? 0 : left / right;
        case Operation::remainder: return right == 0 ? 0 : left % right;
        case Operation::least: return std::min(left, right);
        case Operation::greatest: return std::max(left, right);
        default: return std::max(left, -left);
    }
}

}  // namespace

int calculate(Operation operation, std::int64_t left, std::int64_t right) {
    return static_cast<int>(
        std::clamp<std::int64_t>(unbounded(operation, left, right), -max_value, max_value));
}

}  // namespace sortie
