#pragma once

#include <memory>
#include <string_view>

#include <SDL.h>

// For this module's sources only: no other module sees SDL.

namespace sortie::platform {

template <auto Release>
struct Releaser {
    template <class T>
    void operator()(T* resource) const {
        Release(resource);
    }
};
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;
using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// The bytes must outlive it.
inline SDL_RWops* open_stream(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace sortie::platform
