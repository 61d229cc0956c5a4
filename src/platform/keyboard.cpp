#include "platform/keyboard.hpp"

#include <utility>

#include "base/text.hpp"

namespace sortie::platform {
namespace {

bool has_latin_letters() {
    for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_Z; ++place) {
        const SDL_Keycode key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(place));
        if (key >= SDLK_a && key <= SDLK_z) return true;
    }
    return false;
}

/// A letter, a digit or a sign of the main block.
bool types_a_character(SDL_Scancode place) {
    return (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_0) ||
           (place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH);
}

/// Twin keys share a name, so that either one does.
std::string key_name(SDL_Keycode key) {
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER) return "Enter";
    if (key == SDLK_LSHIFT || key == SDLK_RSHIFT) return "Shift";
    if (key == SDLK_LCTRL || key == SDLK_RCTRL) return "Ctrl";
    return SDL_GetKeyName(key);
}

/// Digits go by their place, as some layouts have them only with Shift.
std::string key_name(SDL_Scancode place, SDL_Keycode key) {
    constexpr int digits = 10;
    for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        if (place >= one && place < one + digits) return std::to_string((place - one + 1) % digits);
    }
    return key_name(key);
}

}  // namespace

bool is_key_name(std::string_view name) {
    if (same_word(name, "Enter") || same_word(name, "Shift") || same_word(name, "Ctrl"))
        return true;
    const SDL_Keycode key = SDL_GetKeyFromName(std::string(name).c_str());
    return key != SDLK_UNKNOWN && same_word(key_name(key), name);
}

SDL_Keycode latin_key(const SDL_Keysym& key) {
    if (!types_a_character(key.scancode) || has_latin_letters()) return key.sym;
    return SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
}

Keyboard::Keyboard() { SDL_AddEventWatch(watch, this); }
Keyboard::~Keyboard() { SDL_DelEventWatch(watch, this); }

int Keyboard::watch(void* self, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP || event->type == SDL_TEXTINPUT)
        static_cast<Keyboard*>(self)->note(*event);
    return 0;
}

/// Only a text event tells what a key typed. If those were on all the time, an input method such as
/// one for Japanese would swallow the letters. So they are on from a press, which the input method
/// has then missed, until the text that SDL sends right after it.
void Keyboard::note(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT && !strokes_.empty() && strokes_.back().text.empty())
        strokes_.back().text = event.text.text;
    if (std::exchange(is_listening_, false)) SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return;
    strokes_.push_back({event.key.keysym.scancode});
    is_listening_ = types_a_character(event.key.keysym.scancode) &&
                    SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE) == SDL_DISABLE;
}

std::string Keyboard::take_text(SDL_Scancode place) {
    while (!strokes_.empty()) {
        Stroke stroke = std::move(strokes_.front());
        strokes_.pop_front();
        if (stroke.place == place) return std::move(stroke.text);
    }
    return "";
}

std::optional<Keyed> Keyboard::read(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    if (event.repeat != 0) return std::nullopt;
    if (event.state != SDL_PRESSED) {
        // It comes up as it went down, though Shift or the layout may have changed since.
        const auto held = held_.extract(key.scancode);
        if (held.empty()) return std::nullopt;
        held.mapped().is_down = false;
        return held.mapped();
    }
    Keyed keyed{Device::keyboard, key_name(key.scancode, latin_key(key))};
    keyed.aliases = {key_name(key.scancode, key.sym), take_text(key.scancode)};
    const bool is_the_desktops = (key.mod & (KMOD_ALT | KMOD_GUI)) != 0;
    if (is_the_desktops || !is_key_name(keyed.name)) return std::nullopt;
    return held_[key.scancode] = keyed;
}

}  // namespace sortie::platform
