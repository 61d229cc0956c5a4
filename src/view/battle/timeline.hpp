#pragma once

#include <deque>
#include <vector>

#include "sortie/ruleset.hpp"

namespace sortie {

/// Why a board that takes no orders is shown. A demo is too small for labels.
enum class SceneUse : bool { demo, review };

/// Plays events one tween at a time. The scene is the state as far as they have been played, so the
/// view never has to know a rule.
template <Ruleset R>
class Timeline {
public:
    using Event = typename R::Event;

    explicit Timeline(const typename R::Scenario& scenario) : scenario_(scenario) {}

    const typename R::State& scene() const { return scene_; }
    bool is_playing() const { return !queue_.empty(); }

    /// The event that is being shown, if it is of this kind. The scene does not include it yet.
    template <class Kind>
    const Kind* showing() const {
        return is_playing() ? std::get_if<Kind>(&queue_.front()) : nullptr;
    }
    /// How far that event has come, from 0 to 1.
    float progress() const { return has_begun_ && duration_ > 0 ? elapsed_ / duration_ : 0; }

    void play(const typename R::State& from, const std::vector<Event>& events) {
        scene_ = from;
        queue_.assign(events.begin(), events.end());
        elapsed_ = 0;
        has_begun_ = false;
    }

    /// `begin(event)` is called once as each event starts, and returns its length in seconds.
    template <class Begin>
    void advance(float seconds, Begin begin) {
        elapsed_ += seconds;
        while (is_playing()) {
            if (!has_begun_) duration_ = begin(queue_.front());
            has_begun_ = true;
            if (elapsed_ < duration_) return;
            elapsed_ -= duration_;
            finish_event();
        }
    }

    void skip() {
        while (is_playing()) finish_event();
    }

private:
    void finish_event() {
        play_event(scenario_, scene_, queue_.front());
        queue_.pop_front();
        has_begun_ = false;
    }

    const typename R::Scenario& scenario_;
    typename R::State scene_;
    std::deque<Event> queue_;
    float elapsed_ = 0;
    float duration_ = 0;
    bool has_begun_ = false;
};

}  // namespace sortie
