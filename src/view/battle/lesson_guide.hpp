#pragma once

#include <optional>
#include <string>

#include "engine/lessons.hpp"
#include "engine/play.hpp"
#include "engine/words.hpp"
#include "sortie/match.hpp"

namespace sortie {

/// Leads the player through a lesson's steps. One that the battle no longer allows ends them.
template <Ruleset R>
class LessonGuide {
public:
    using Action = typename R::Action;

    /// The match must outlive it.
    LessonGuide(Lesson<R> lesson, const Match<R>& match)
        : lesson_(std::move(lesson)), match_(match) {
        read_step();
    }

    const Lesson<R>& lesson() const { return lesson_; }
    std::size_t step() const { return step_; }
    bool is_done() const { return step_ == lesson_.steps.size(); }
    /// The step's text, or after the last, the moral.
    const std::string& saying() const {
        return translated(is_done() ? lesson_.moral : lesson_.steps[step_].say);
    }

    // What the step waits for: one of these.
    const std::optional<Action>& action() const { return action_; }
    std::optional<PieceId> piece() const { return piece_; }
    bool waits_for_forecast() const { return !is_done() && !action_ && !piece_; }

    /// Whether the step before this one was to point at the piece.
    bool has_just_shown(PieceId id) const { return shown_ == id; }
    bool permits(const Action& asked) const { return is_done() || action_ == asked; }
    /// Call it once the step's action is played, or its thing is pointed at.
    void go_on() {
        shown_ = piece_;
        if (!is_done()) ++step_;
        read_step();
    }

    void start_over() {
        shown_.reset();
        step_ = 0;
        read_step();
    }

private:
    void read_step() {
        action_.reset();
        piece_.reset();
        if (is_done()) return;
        const LessonStep& now = lesson_.steps[step_];
        if (same_word(now.target, end_turn_target)) return;
        if (!now.action.empty()) {
            if (const auto action = legal_action(match_, now.action)) action_ = *action;
        } else if (const auto id = find_piece(match_.scenario(), now.target);
                   id && match_.state().find(*id) != nullptr) {
            piece_ = *id;
        }
        if (!action_ && !piece_) step_ = lesson_.steps.size();
    }

    Lesson<R> lesson_;
    const Match<R>& match_;
    std::size_t step_ = 0;
    std::optional<Action> action_;
    std::optional<PieceId> piece_;
    std::optional<PieceId> shown_;
};

}  // namespace sortie
