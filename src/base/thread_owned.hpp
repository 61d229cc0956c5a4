#pragma once

#include "system/system.hpp"

namespace sortie {

/// For a `thread_local` that has a destructor. MinGW frees a thread's variables before it destroys
/// them, so on Windows this destroys nothing.
template <class T>
class ThreadOwned {
public:
    ThreadOwned() : value() {}
    ThreadOwned(const ThreadOwned&) = delete;
    ThreadOwned& operator=(const ThreadOwned&) = delete;
    ~ThreadOwned() {
        if constexpr (!os::is_windows) value.~T();
    }

    union {
        T value;
    };
};

}  // namespace sortie
