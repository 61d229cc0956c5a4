#pragma once

#include "view/battle/turn_result.hpp"
#include "view/host.hpp"

namespace sortie {

/// A battle taken apart into turns, each beside the best that the solver can find for it. A moment
/// is the board after one of the player's steps. It has two boards to show them on.
class Review {
public:
    struct Best {
        TurnResult result;                       ///< The player's own, if that is sound.
        Judgement judgement = Judgement::sound;  ///< Of the player's.
        bool is_proven = false;
    };
    struct Turn {
        int number = 0;
        std::size_t first = 0;  ///< The moment that it starts at.
        TurnResult result = {};
        std::optional<Best> best = {};  ///< Once the search is done.
    };

    virtual ~Review() = default;

    std::string title;
    /// A deployment is left out, as it has no result of its own.
    std::vector<Turn> turns;
    /// For each moment, the action that led to it, in words. The first has none.
    std::vector<std::string> actions;

    /// Searches this turn for one frame, unless it has its `best`.
    virtual void study(std::size_t turn) = 0;
    /// On the first board. `plays_on` plays the step that follows.
    virtual void show_moment(std::size_t moment, bool plays_on) = 0;
    /// On the second board: the start of the turn, and with `plays_on` the best plan and its end.
    virtual void show_best(std::size_t turn, bool plays_on) = 0;
    virtual void draw_played(ui::Canvas& canvas, const ui::Rect& area, float clock) const = 0;
    virtual void draw_best(ui::Canvas& canvas, const ui::Rect& area, float clock) const = 0;
    virtual void advance(float seconds) = 0;
    virtual bool is_playing() const = 0;
    virtual bool is_busy() const = 0;
    /// A copy of the battle from this turn on.
    virtual std::unique_ptr<Screen> practice(std::size_t turn) const = 0;
};

/// Scrubs through a battle, compares each turn with the best, and offers it again as practice.
std::unique_ptr<Screen> review_screen(Host& host, std::unique_ptr<Review> review);

}  // namespace sortie
