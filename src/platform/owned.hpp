#pragma once

#include <memory>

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

}  // namespace sortie::platform
