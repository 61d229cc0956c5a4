#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "platform/input.hpp"

namespace sortie::platform {

/// Turns the fingers on a screen into taps and swipes. Two of them tap as the right button clicks,
/// drag as it does, and pinch. Places are in logical units.
class Fingers {
public:
    std::optional<Input> press(std::int64_t finger, Vec2 at);
    std::optional<Input> move(std::int64_t finger, Vec2 to);
    std::optional<Input> lift(std::int64_t finger);

private:
    struct Track {
        Vec2 start;
        Vec2 at;
    };

    Vec2 middle() const;
    float spread() const;
    int pinch();

    std::map<std::int64_t, Track> down_;
    float last_spread_ = 1;  ///< At the last step of a pinch.
    // Since the first of them came down.
    bool has_strayed_ = false;
    bool had_several_ = false;
    bool is_panning_ = false;
};

}  // namespace sortie::platform
