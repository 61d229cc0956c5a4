#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/battle/theatre.hpp"

namespace sortie::game {

/// What the real rules made of one ability, on a small board of its own.
template <Ruleset R>
struct Reel {
    std::string title;
    typename R::Scenario scenario;
    typename R::State start;
    std::vector<typename R::Event> events;
    float zoom = 1;  ///< Above 1, the board's empty edges are cropped.
};

/// Plays some reels in turn, a few times over, and then stops so that the game can rest.
template <Ruleset R>
class Demo {
public:
    void show(std::vector<Reel<R>> reels);
    void advance(float seconds);
    bool is_empty() const { return reels_.empty(); }
    bool is_busy() const;
    void draw(ui::Canvas& canvas, const ui::Rect& area, float clock) const;

private:
    const Reel<R>& reel() const { return reels_[played_ % reels_.size()]; }
    void cue();

    std::vector<Reel<R>> reels_;
    std::unique_ptr<Theatre<R>> theatre_;
    std::size_t played_ = 0;
    float pause_left_ = 0;
    bool is_cued_ = false;
};

}  // namespace sortie::game
