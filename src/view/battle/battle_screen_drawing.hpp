#pragma once

// The members of BattleScreen that choose what is shown around the board, and draw it.

#include "ui/tween.hpp"
#include "view/battle/battle_screen.hpp"

namespace sortie {

template <Ruleset R>
std::vector<std::pair<ui::Button, Command>> BattleScreen<R>::buttons() const {
    const bool may_end = !match_.is_over() && !is_showing_enemy();
    std::vector<std::pair<ui::Button, Command>> all{
        {{layout_.end_turn(),
          warning_.empty() ? end_text() : tr("End Anyway"),
          layout_.is_upright() ? "" : "end-turn",
          {},
          may_end,
          true},
         Command::end_turn},
        {{layout_.undo(), tr("Undo"), "undo", {}, session_->can_undo()}, Command::undo},
        {{layout_.hint_button(),
          hints_.has_more() ? tr("More") : tr("Hint"),
          "hint",
          {},
          !match_.is_over()},
         Command::hint},
        {{layout_.log(), tr("Log"), "log"}, Command::log},
        {{layout_.menu(), tr("Menu"), "menu"}, Command::menu}};
    for (auto& [button, command] : all) {
        if (!layout_.is_compact()) button.key = host_.prompts().cap(command);
    }
    for (auto& own : own_buttons()) all.push_back(std::move(own));
    return all;
}

template <Ruleset R>
std::vector<Spot> BattleScreen<R>::spots() const {
    std::vector<Spot> all;
    for (const auto& [button, command] : buttons())
        all.push_back({button.text.empty() ? std::string(button.icon) : button.text, button.area});
    if (layout_.is_compact()) all.push_back({"Details", layout_.right()});
    return all;
}

template <Ruleset R>
std::optional<typename R::Action> BattleScreen<R>::taught_action() const {
    return guide_ != nullptr ? guide_->action() : std::nullopt;
}

template <Ruleset R>
std::optional<typename R::Action> BattleScreen<R>::guided_action() const {
    return hints_.plan().empty() ? taught_action() : hints_.plan().front();
}

template <Ruleset R>
std::span<const typename R::Action> BattleScreen<R>::advised_plan() const {
    return awaits_orders() && !previews_end() ? hints_.plan() : std::span<const Action>();
}

template <Ruleset R>
std::optional<PieceId> BattleScreen<R>::advised_piece() const {
    if (!awaits_orders()) return std::nullopt;
    return guide_ != nullptr && guide_->piece() ? guide_->piece() : hints_.starter();
}

template <Ruleset R>
Hint BattleScreen<R>::with_stakes(const Hint& outcome) const {
    if (preview() == nullptr) return outcome;
    State last = preview()->state;
    for (const auto& event : preview()->foregone) play_event(scenario(), last, event);
    if (last.outcome == R::Outcome::ongoing) return outcome;
    const Hint stakes = session_->stakes(last).value_or(stakes_of(last));
    return {passage_text({stakes.text, outcome.text}), stakes.colour};
}

template <Ruleset R>
std::optional<Hint> BattleScreen<R>::line_under_board() const {
    const Prompts prompts = host_.prompts();
    if (notice_left_ > 0) return Hint{notice_, ui::palette::warning};
    if (is_showing_enemy())
        return Hint{tr("{confirm} to skip.", {{"confirm", prompts.confirm()}}), ui::palette::muted};
    if (!awaits_orders()) return std::nullopt;
    const Argument more{"button", tr("More")};
    const std::string on_more =
        prompts.is_touch() ? tr("tap {button}", {more}) : tr("click {button}", {more});
    // A compact button has no word on it to change.
    const bool says_more = prompts.has_mouse() && hints_.has_more() && !layout_.is_compact();
    auto advice = hints_.words(says_more ? on_more : prompts.verb(Command::hint),
                               session_->can_undo(), state());
    const bool is_crowded_out = previews_end() || (preview() != nullptr && !hint_spoke_last_);
    if (advice && !is_crowded_out) return advice;
    Hint line = with_stakes(hint());
    if (prompts.is_touch() && preview() != nullptr)
        line.text = passage_text({line.text, tr("Tap again to confirm.")});
    return line;
}

template <Ruleset R>
void BattleScreen<R>::draw(ui::Canvas& canvas) const {
    const Prompts prompts = host_.prompts();
    draw_battle(canvas);
    Heading words = heading();
    session_->reword(words);
    draw_heading(canvas, layout_, words);
    for (const auto& [button, command] : buttons()) draw_bar_button(canvas, button, pointer_);
    if (const auto line = line_under_board()) draw_hint(canvas, layout_, *line);
    if (guide_ != nullptr) {
        draw_lesson(canvas, layout_, prompts.filled(guide_->saying()), guide_->step(),
                    guide_->lesson().steps.size());
        if (guide_->waits_for_forecast() || taught_action() == Action(typename R::End{}))
            ui::focus_ring(canvas, layout_.end_turn(), ui::pulse(clock(), 0.8F) * 3 - 2);
    }
    if (banner_progress_ < 1 && !is_banner_held())
        draw_banner(canvas, layout_, banner_, banner_progress_);
    if (warning_.empty()) return;
    const std::string by_pointer = prompts.is_touch()
                                       ? tr("Tap End Anyway, or tap the board to go back.")
                                       : tr("Click End Anyway, or click the board to go back.");
    draw_end_warning(
        canvas, layout_, warning_,
        prompts.has_mouse()
            ? by_pointer
            : prompts.filled(tr("{end-turn} again to end it anyway, or {back} to go back.")));
}

}  // namespace sortie
