#pragma once

#include <utility>
#include <variant>

namespace sortie {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Calls the case that takes what `variant` holds. A missing case does not compile.
template <class Variant, class... Cases>
decltype(auto) visit_cases(Variant&& variant, Cases... cases) {
    return std::visit(Overloaded{std::move(cases)...}, std::forward<Variant>(variant));
}

}  // namespace sortie
