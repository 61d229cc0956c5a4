#include "platform/fingers.hpp"

#include <utility>

namespace sortie::platform {

Vec2 Fingers::middle() const {
    Vec2 sum;
    for (const auto& [finger, track] : down_) sum = sum + track.at;
    return sum * (1 / static_cast<float>(down_.size()));
}

float Fingers::spread() const {
    constexpr float fingertip = 20;
    return down_.empty() ? fingertip
                         : std::max(2 * (down_.begin()->second.at - middle()).length(), fingertip);
}

/// A step is as much as one of the camera's, so that the board keeps pace with the fingers.
int Fingers::pinch() {
    const float steps = 2 * std::log2(spread() / last_spread_);
    if (std::abs(steps) < 0.7F) return 0;
    last_spread_ *= std::exp2(steps > 0 ? 0.5F : -0.5F);
    return steps > 0 ? 1 : -1;
}

std::optional<Input> Fingers::press(std::int64_t finger, Vec2 at) {
    down_[finger] = {at, at};
    last_spread_ = spread();
    had_several_ = down_.size() > 1;
    has_strayed_ = has_strayed_ && had_several_;
    is_panning_ = false;
    return std::nullopt;
}

std::optional<Input> Fingers::move(std::int64_t finger, Vec2 to) {
    constexpr float longest_tap = 14;  // No finger lands and lifts on one spot.
    const auto found = down_.find(finger);
    if (found == down_.end()) return std::nullopt;
    Track& track = found->second;
    const Vec2 from = std::exchange(track.at, to);
    has_strayed_ = has_strayed_ || (to - track.start).length() > longest_tap;
    if (!has_strayed_) return std::nullopt;
    if (!had_several_) return Swiped{track.start, from, to};
    if (down_.size() == 1) return std::nullopt;
    return PointerMoved{middle(), std::exchange(is_panning_, true), true, pinch()};
}

std::optional<Input> Fingers::lift(std::int64_t finger) {
    const auto lifted = down_.extract(finger);
    last_spread_ = spread();
    is_panning_ = false;
    if (!lifted || !down_.empty() || has_strayed_) return std::nullopt;
    return had_several_ ? Input(RightClicked{true}) : Tapped{lifted.mapped().start};
}

}  // namespace sortie::platform
