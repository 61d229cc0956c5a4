#pragma once

#include "view/battle/battle_screen.hpp"
#include "view/battle/battle_screen_drawing.hpp"
#include "view/battle/battle_screen_input.hpp"
#include "view/battle/details_screen.hpp"
#include "view/battle/review_of.hpp"

// The members of BattleScreen that play the match. A ruleset's screen includes this file,
// which brings the other members too.

namespace sortie {

constexpr float banner_seconds = 1.3F;
constexpr float refusal_seconds = 3;

template <class Event>
concept HasSpeaker = requires(const Event& event) {
    event.speaker;
};

template <Ruleset R>
BattleScreen<R>::BattleScreen(Host& host, std::unique_ptr<BattleSession<R>> session)
    : host_(host),
      session_(std::move(session)),
      match_(session_->match()),
      guide_(session_->guide()),
      timeline_(match_.scenario()),
      hints_(match_.scenario(), session_->horizon()),
      layout_{{}, guide_ != nullptr} {
    show_from_start();
}

template <Ruleset R>
void BattleScreen<R>::ask_for_hint() {
    if (match_.is_over()) return;
    if (guide_ != nullptr && !guide_->is_done())
        return refuse(tr("The lesson says what to do next."));
    hints_.ask(state());
    hint_spoke_last_ = true;
    host_.play(Sound::hint);
}

template <Ruleset R>
void BattleScreen<R>::undo() {
    const auto last =
        match_.steps().empty() ? std::nullopt : std::optional(match_.steps().back().action);
    if (!last || !session_->undo())
        return refuse(match_.can_undo()
                          ? tr("That cannot be undone in this battle.")
                          : tr("There is nothing to undo: only this turn's actions can be."));
    host_.play(Sound::undo);
    effects_.clear();
    hints_.forget();
    show(state(), {}, false);
    adjust_selection(std::nullopt);
    return_to(*last);
}

template <Ruleset R>
void BattleScreen<R>::rewind() {
    session_->rewind();
    reset_camera();
    effects_.clear();
    hints_.forget();
    show_from_start();
    adjust_selection(std::nullopt);
    home_cursor();
}

template <Ruleset R>
void BattleScreen<R>::ask_to_rewind() {
    const std::string cost = session_->rewind_cost();
    if (cost.empty()) return rewind();
    const std::string text = session_->rewind_text();
    // TRANSLATORS: Asks whether a button, such as Restart, was meant.
    host_.push(question(host_, tr("{button}?", {{"button", text}}), cost,
                        {text, "restart", [this] { rewind(); }}));
}

template <Ruleset R>
void BattleScreen<R>::pause() {
    host_.play(Sound::select);
    host_.push(pause_menu(host_, [this] {
        std::vector<DialogButton> buttons;
        // Keys and pads cannot reach the strip that opens them.
        if (layout_.is_compact())
            buttons.push_back({tr("Details"), "eye", [this] { open_details(); }});
        if (const std::string text = session_->rewind_text(); !text.empty())
            buttons.push_back({text, "restart", [this] { ask_to_rewind(); }});
        buttons.push_back(session_->exit_button());
        if (host_.browser() != nullptr && !session_->link().empty())
            buttons.push_back(share_battle_button(host_, session_->link()));
        Heading words = heading();
        session_->reword(words);
        return Pause{words.briefing.empty() ? words.goal : words.briefing, std::move(buttons)};
    }));
}

template <Ruleset R>
void BattleScreen<R>::open_details() {
    BattleDetails details{
        heading(), subject(), nullptr,
        [this](float seconds) {
            demo_.advance(seconds);
            return demo_.is_busy();
        },
        [this](ui::Canvas& canvas, const ui::Rect& area) { return draw_sidebars(canvas, area); }};
    session_->reword(details.heading);
    if (!demo_.is_empty())
        details.draw_demo = [this](ui::Canvas& canvas, const ui::Rect& area) {
            demo_.draw(canvas, area, clock());
        };
    host_.play(Sound::select);
    host_.push(details_screen(host_, std::move(details)));
}

template <Ruleset R>
void BattleScreen<R>::end_turn(bool is_warned) {
    const Action end = typename R::End{};
    if (match_.is_over()) return;
    host_.ignore_double_press();
    if (R::preview_shows_opponent && !has_answer()) {
        once_answered_ = [this, is_warned] { end_turn(is_warned); };
        return;
    }
    const auto ending = match_.preview(end, answer_to(end));
    if (!ending) return;
    if (guide_ != nullptr && !guide_->is_done()) {
        foresees_end_ = guide_->waits_for_forecast();
        if (!foresees_end_) act(end);
        return;
    }
    if (!is_warned && host_.settings().end_turn_warning && !session_->is_solution(ending->state))
        warning_ = end_warning(*ending);
    if (!warning_.empty()) return host_.play(Sound::warning);
    if (has_answer()) return act(end);
    once_answered_ = [this, end] { act(end); };
}

/// Whether the opponent has its answer to `end`. If it has not begun, it does so now.
template <Ruleset R>
bool BattleScreen<R>::has_answer() {
    if (!deliberation_) deliberation_ = match_.deliberate(typename R::End{});
    return !deliberation_ || deliberation_->is_finished();
}

template <Ruleset R>
const Deliberation<R>* BattleScreen<R>::answer_to(const Action& action) const {
    const bool is_end = std::holds_alternative<typename R::End>(action);
    return is_end && deliberation_ && deliberation_->is_finished() ? deliberation_.get() : nullptr;
}

template <Ruleset R>
void BattleScreen<R>::think() {
    if (deliberation_ && search_for_a_frame(*deliberation_) && once_answered_)
        std::exchange(once_answered_, nullptr)();
}

template <Ruleset R>
void BattleScreen<R>::act(const Action& action) {
    if (guide_ != nullptr && !guide_->permits(action))
        return refuse(layout_.is_sideways()
                          ? tr("The lesson says what to do next.")
                          : tr("Not yet. The lesson, above the board, says what to do."));
    const State before = state();
    const auto events = session_->act(action, answer_to(action));
    if (!events) return refuse(objection(action, events.error()));
    if (guide_ != nullptr) guide_->go_on();
    hints_.follow(action);
    hint_spoke_last_ = true;
    show(before, *events, std::holds_alternative<typename R::End>(action));
    adjust_selection(action);
}

template <Ruleset R>
void BattleScreen<R>::show_from_start() {
    if (!match_.steps().empty() || match_.resumed_from()) return show(state(), {}, false);
    show(start(scenario()), match_.opening_events(), true);
}

template <Ruleset R>
void BattleScreen<R>::show(const State& from, const typename Match<R>::Events& events,
                           bool by_enemy) {
    deliberation_.reset();
    once_answered_ = nullptr;
    shown_from_ = from;
    timeline_.play(from, events);
    is_enemy_playing_ = by_enemy;
    has_offered_verdict_ = false;
    previewed_.reset();
    // The pointer still rests on End Turn, and must leave it before it previews the next turn.
    end_preview_is_armed_ = !by_enemy;
    session_->keep();
}

template <Ruleset R>
void BattleScreen<R>::show_banner(Hint banner) {
    banner_ = std::move(banner);
    banner_progress_ = 0;
}

template <Ruleset R>
void BattleScreen<R>::refuse(std::string text) {
    notice_ = std::move(text);
    notice_left_ = refusal_seconds;
    host_.play(Sound::refuse);
}

template <Ruleset R>
void BattleScreen<R>::advance(float seconds) {
    notice_left_ -= seconds;
    if (!is_banner_held()) banner_progress_ += seconds / banner_seconds;
    think();
    hints_.advance();
    if (awaits_orders()) work_on_overlays();
    effects_.advance(seconds);
    demo_.advance(seconds);
    timeline_.advance(seconds * speed_of(host_.settings()), [this](const auto& event) {
        host_.play(sound_of(scenario(), event));
        is_speech_ = std::visit([]<class Each>(const Each&) { return HasSpeaker<Each>; }, event);
        return begin(event);
    });
    refresh();
}

template <Ruleset R>
bool BattleScreen<R>::is_busy() const {
    return !is_ready() || !effects_.is_empty() || demo_.is_busy() || notice_left_ > 0 ||
           (awaits_orders() && !has_whole_overlays());
}

template <Ruleset R>
bool BattleScreen<R>::is_ready() const {
    return (!deliberation_ || deliberation_->is_finished()) && !once_answered_ &&
           !timeline_.is_playing() && !hints_.is_thinking() && !is_preview_late_ &&
           banner_progress_ >= 1;
}

template <Ruleset R>
void BattleScreen<R>::refresh() {
    refresh_preview();
    // A demo has its title in the language that it was made in.
    if (std::exchange(demo_language_, host_.language()) != host_.language()) demo_.show({});
    choose_demo();
    if (match_.is_over() && !timeline_.is_playing() && !std::exchange(has_offered_verdict_, true))
        offer_verdict();
    if (guide_ == nullptr || !awaits_orders()) return;
    const bool is_pointed_at = guide_->piece() ? guide_->piece() == pointed_piece(state())
                                               : guide_->waits_for_forecast() && previews_end();
    if (!is_pointed_at) return;
    guide_->go_on();
    host_.play(Sound::hint);
}

template <Ruleset R>
void BattleScreen<R>::refresh_preview() {
    const bool is_on_end = layout_.end_turn().contains(pointer_);
    end_preview_is_armed_ = end_preview_is_armed_ || !is_on_end;
    const bool asks_end =
        (is_on_end && end_preview_is_armed_) || foresees_end_ || !warning_.empty();
    std::optional<Action> action;
    is_preview_late_ = awaits_orders() && !asks_end && !works_out_pointed_action();
    if (awaits_orders() && !is_preview_late_)
        action = asks_end ? Action(typename R::End{}) : pointed_action();
    if (action && previewed_ && previewed_->first == *action) return;
    previewed_.reset();
    if (!action || (asks_end && R::preview_shows_opponent && !has_answer())) return;
    auto result = match_.preview(*action, answer_to(*action));
    if (!result) return;
    previewed_.emplace(*action, std::move(*result));
    // The player has moved on to something legal, and wants to read about that.
    notice_left_ = std::min(notice_left_, refusal_seconds / 3);
}

template <Ruleset R>
void BattleScreen<R>::offer_verdict() {
    Verdict result = verdict();
    std::vector<DialogButton> buttons =
        session_->conclude(result, {tr("Play again"), "restart", [this] { rewind(); }});
    if (session_->offers_review() && can_review(match_))
        buttons.insert(
            buttons.begin() + 1,
            {tr("Review"),
             "review",
             [this] {
                 host_.push(review_screen(host_, std::make_unique<ReviewOf<R>>(host_, match_)));
             },
             {},
             true});
    if (session_->can_undo() && buttons.size() < 4)
        buttons.insert(buttons.begin() + 1,
                       {tr("Undo"), "undo", [this] { undo(); }, Command::undo});
    effects_.clear();
    banner_progress_ = 1;
    host_.play(result.is_win ? Sound::victory : Sound::defeat);
    host_.push(dialog(host_, std::move(result), std::move(buttons)));
}

}  // namespace sortie
