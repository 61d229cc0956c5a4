#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "platform/input.hpp"
#include "platform/owned.hpp"

namespace sortie::platform {

/// What the key gives. In a layout with no Latin letters, it is what the key gives in the US one,
/// which such keyboards have printed on them too.
SDL_Keycode latin_key(const SDL_Keysym& key);

/// Names the keys that are pressed, in whatever layout is in use.
class Keyboard {
public:
    Keyboard();
    ~Keyboard();
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;

    std::optional<Keyed> read(const SDL_KeyboardEvent& event);

private:
    struct Stroke {
        SDL_Scancode place = SDL_SCANCODE_UNKNOWN;
        std::string text = {};
    };

    static int watch(void* self, SDL_Event* event);
    void note(const SDL_Event& event);
    std::string take_text(SDL_Scancode place);

    std::deque<Stroke> strokes_;  ///< The presses that are still in SDL's queue.
    bool is_listening_ = false;   ///< Text events are on for one press only.
    std::map<SDL_Scancode, Keyed> held_;
};

}  // namespace sortie::platform
