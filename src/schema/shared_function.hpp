#pragma once

#include <memory>
#include <utility>

namespace sortie {

/// Takes ownership. It is not inline, so that no type gets a control block of its own.
std::shared_ptr<const void> share(const void* object, void (*destroy)(const void*));

template <class Signature>
class SharedFunction;

/// A `std::function` whose copies share one callable. The field tables nest a thousand lambdas,
/// and compiling a copy and a move of each took a third of the whole build.
template <class Returned, class... Arguments>
class SharedFunction<Returned(Arguments...)> {
public:
    SharedFunction() = default;
    template <class F>
    SharedFunction(F function)
        : function_(share(new F(std::move(function)),
                          [](const void* f) { delete static_cast<const F*>(f); })),
          call_([](const void* f, Arguments... arguments) -> Returned {
              return (*static_cast<const F*>(f))(arguments...);
          }) {}

    explicit operator bool() const { return call_ != nullptr; }
    Returned operator()(Arguments... arguments) const {
        return call_(function_.get(), arguments...);
    }

private:
    std::shared_ptr<const void> function_;
    Returned (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace sortie
