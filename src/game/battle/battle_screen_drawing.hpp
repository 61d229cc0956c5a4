#pragma once

// The members of BattleScreen that choose what is shown around the board, and draw it.
// Only battle_screen.cpp includes this, as a class template is instantiated in one place.

#include <fmt/core.h>

#include "game/battle/battle_screen.hpp"
#include "game/battle/views.hpp"
#include "ui/tween.hpp"

namespace sortie::game {

template <Ruleset R>
std::vector<std::pair<ui::Button, Command>> BattleScreen<R>::buttons() const {
    const bool may_end = !match_.is_over() && !is_showing_enemy();
    std::vector<std::pair<ui::Button, Command>> all{
        {{layout_.end_turn(),
          std::string(warning_.empty() ? end_text() : "End Anyway"),
          "end-turn",
          {},
          may_end,
          true},
         Command::end_turn},
        {{layout_.undo(), "Undo", "undo", {}, session_->can_undo()}, Command::undo},
        {{layout_.coach(), coach_.has_more() ? "More" : "Hint", "hint", {}, !match_.is_over()},
         Command::hint},
        {{layout_.log(), "Log", "log"}, Command::log},
        {{layout_.menu(), "Menu", "menu"}, Command::menu}};
    for (auto& [button, command] : all) button.key = host_.prompts().cap(command);
    return all;
}

template <Ruleset R>
std::vector<Spot> BattleScreen<R>::spots() const {
    std::vector<Spot> all;
    for (const auto& [button, command] : buttons()) all.push_back({button.text, button.area});
    return all;
}

template <Ruleset R>
std::optional<typename R::Action> BattleScreen<R>::taught_action() const {
    return tutor_ != nullptr ? tutor_->action() : std::nullopt;
}

template <Ruleset R>
std::optional<typename R::Action> BattleScreen<R>::guided_action() const {
    return coach_.plan().empty() ? taught_action() : coach_.plan().front();
}

template <Ruleset R>
std::span<const typename R::Action> BattleScreen<R>::advised_plan() const {
    return awaits_orders() && !previews_end() ? coach_.plan() : std::span<const Action>();
}

template <Ruleset R>
std::optional<PieceId> BattleScreen<R>::advised_piece() const {
    if (!awaits_orders()) return std::nullopt;
    return tutor_ != nullptr && tutor_->piece() ? tutor_->piece() : coach_.starter();
}

template <Ruleset R>
Hint BattleScreen<R>::with_stakes(const Hint& outcome) const {
    if (preview() == nullptr) return outcome;
    State last = preview()->state;
    for (const auto& event : preview()->foregone) play_event(scenario(), last, event);
    if (last.outcome == R::Outcome::ongoing) return outcome;
    const Hint stakes = session_->stakes(last).value_or(stakes_of(last));
    return {stakes.text + " " + outcome.text, stakes.colour};
}

template <Ruleset R>
std::optional<Hint> BattleScreen<R>::line_under_board() const {
    const Prompts prompts = host_.prompts();
    if (notice_left_ > 0) return Hint{notice_, ui::palette::warning};
    if (is_showing_enemy()) return Hint{prompts.confirm() + " to skip.", ui::palette::muted};
    if (!awaits_orders()) return std::nullopt;
    auto advice = coach_.words(prompts.has_mouse() && coach_.has_more()
                                   ? prompts.verb(Command::confirm) + " More"
                                   : prompts.verb(Command::hint),
                               session_->can_undo());
    const bool is_crowded_out = previews_end() || (preview() != nullptr && !coach_spoke_last_);
    if (advice && !is_crowded_out) return advice;
    Hint line = with_stakes(hint());
    if (prompts.is_touch() && preview() != nullptr) line.text += " Tap again to confirm.";
    return line;
}

template <Ruleset R>
void BattleScreen<R>::draw(ui::Canvas& canvas) const {
    const Prompts prompts = host_.prompts();
    draw_battle(canvas);
    Heading words = heading();
    session_->reword(words);
    draw_top_bar(canvas, layout_.size, words);
    for (const auto& [button, command] : buttons()) ui::draw(canvas, button, pointer_);
    if (const auto line = line_under_board()) draw_hint(canvas, layout_, *line);
    if (tutor_ != nullptr) {
        draw_lesson(canvas, layout_.lesson(), prompts.filled(tutor_->saying()), tutor_->step(),
                    tutor_->lesson().steps.size());
        if (tutor_->waits_for_forecast() || taught_action() == Action(typename R::End{}))
            ui::focus_ring(canvas, layout_.end_turn(), ui::pulse(clock(), 0.8F) * 3 - 2);
    }
    if (banner_progress_ < 1) draw_banner(canvas, layout_, banner_, banner_progress_);
    if (warning_.empty()) return;
    draw_end_warning(
        canvas, layout_, warning_,
        prompts.has_mouse()
            ? fmt::format("{} End Anyway, or {} the board to go back.", prompts.confirm(),
                          prompts.verb(Command::confirm))
            : prompts.filled("{end-turn} again to end it anyway, or {back} to go back."));
}

}  // namespace sortie::game
