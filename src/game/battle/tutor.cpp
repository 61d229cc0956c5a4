#include "game/battle/tutor.hpp"

#include "formats/play.hpp"

namespace sortie::game {

template <Ruleset R>
Tutor<R>::Tutor(formats::Lesson<R> lesson, const Match<R>& match)
    : lesson_(std::move(lesson)), match_(match) {
    read_step();
}

template <Ruleset R>
void Tutor<R>::read_step() {
    action_.reset();
    piece_.reset();
    if (is_done()) return;
    const formats::LessonStep& now = lesson_.steps[step_];
    if (same_word(now.target, formats::end_turn_target)) return;
    if (!now.action.empty()) {
        if (const auto action = formats::legal_action(match_, now.action)) action_ = *action;
    } else if (const auto id = formats::find_piece(match_.scenario(), now.target);
               id && match_.state().find(*id) != nullptr) {
        piece_ = *id;
    }
    if (!action_ && !piece_) step_ = lesson_.steps.size();
}

template <Ruleset R>
void Tutor<R>::go_on() {
    shown_ = piece_;
    if (!is_done()) ++step_;
    read_step();
}

template <Ruleset R>
void Tutor<R>::start_over() {
    shown_.reset();
    step_ = 0;
    read_step();
}

template class Tutor<grid::Rules>;
template class Tutor<gridless::Rules>;

}  // namespace sortie::game
