#pragma once

#include <memory>
#include <utility>

namespace sortie {

/// A `std::shared_ptr` to anything, none of whose code is inline.
class SharedObject {
public:
    SharedObject() noexcept;
    SharedObject(const void* object, void (*destroy)(const void*));
    SharedObject(const SharedObject& other) noexcept;
    SharedObject& operator=(const SharedObject& other) noexcept;
    ~SharedObject();

    const void* get() const { return object_.get(); }

private:
    std::shared_ptr<const void> object_;
};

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
        : function_(static_cast<const void*>(new F(std::move(function))), destroy<F>),
          call_(call<F>) {}

    explicit operator bool() const { return call_ != nullptr; }
    Returned operator()(Arguments... arguments) const {
        return call_(function_.get(), arguments...);
    }

private:
    template <class F>
    static void destroy(const void* function) {
        delete static_cast<const F*>(function);
    }
    template <class F>
    static Returned call(const void* function, Arguments... arguments) {
        return (*static_cast<const F*>(function))(arguments...);
    }

    SharedObject function_;
    Returned (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace sortie
