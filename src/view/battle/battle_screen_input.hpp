#pragma once

// The members of BattleScreen that turn a pointer, keys and taps into orders.

#include "view/battle/battle_screen.hpp"
#include "view/battle/log_screen.hpp"

namespace sortie {

inline bool only_moves_pointer(const Input& input) {
    return std::holds_alternative<platform::PointerMoved>(input) ||
           std::holds_alternative<platform::Scrolled>(input) ||
           std::holds_alternative<Glided>(input) || way_of(input) || is(input, Command::zoom_in) ||
           is(input, Command::zoom_out);
}

template <Ruleset R>
void BattleScreen<R>::lay_out(ui::Vec2 size) {
    const bool is_resized = std::exchange(layout_.size, size) != size;
    const bool is_new_cursor = !std::exchange(had_cursor_, has_cursor());
    // Taking over from a mouse that was on the board, the cursor starts there.
    if (has_cursor() && (is_resized || (is_new_cursor && !layout_.stage().contains(pointer_))))
        home_cursor();
}

template <Ruleset R>
void BattleScreen<R>::move_cursor(ui::Vec2 to) {
    if (has_cursor()) pointer_ = to;
}

template <Ruleset R>
Framing BattleScreen<R>::shaken_framing() const {
    Framing shaken = framing();
    shaken.floor = shaken.floor.moved(effects_.shake_offset());
    if (!is_zoomed()) shaken.area = shaken.area.moved(effects_.shake_offset());
    return shaken;
}

template <Ruleset R>
void BattleScreen<R>::zoom(int steps) {
    const ui::Rect window = framing().window();
    const auto all = buttons();
    const auto is_pointed_at = [&](const auto& each) { return each.first.area.contains(pointer_); };
    if (window.inset(-1).contains(pointer_) && std::none_of(all.begin(), all.end(), is_pointed_at))
        return move_cursor(camera_.zoom(whole_framing(), steps, pointer_));
    camera_.zoom(whole_framing(), steps, window.centre());
    if (const auto point = selected_point()) reveal(*point);
}

template <Ruleset R>
void BattleScreen<R>::keep_in_view(ui::Vec2 point) {
    if (framing().window().contains(point)) return;
    const ui::Vec2 shift = reveal(point) - point;
    // The cursor goes with the board as far as it can.
    const ui::Rect cursor = ui::Rect::around(pointer_ + shift, 2, 2);
    move_cursor(cursor.kept_in(framing().window()).centre());
}

template <Ruleset R>
bool BattleScreen<R>::move_camera(const Input& input, ui::Vec2 pointer_before) {
    int steps = 0;
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) {
        if (moved->is_dragging && pointer_before != platform::nowhere)
            camera_.pan(whole_framing(), moved->at - pointer_before);
        steps = moved->pinch;
    }
    if (const auto* wheel = std::get_if<platform::Scrolled>(&input))
        steps = std::clamp(-wheel->rows, -1, 1);
    if (is(input, Command::zoom_in)) steps = 1;
    if (is(input, Command::zoom_out)) steps = -1;
    if (steps != 0) zoom(steps);
    return steps != 0;
}

template <Ruleset R>
std::optional<Command> BattleScreen<R>::command_in(const Input& input) const {
    if (const auto* command = std::get_if<Command>(&input))
        return *command != Command::fine ? std::optional(*command) : std::nullopt;
    if (!std::holds_alternative<platform::Clicked>(input)) return std::nullopt;
    for (const auto& [button, command] : buttons()) {
        if (button.area.contains(pointer_)) return command;
    }
    return warning_.empty() ? Command::confirm : Command::back;
}

template <Ruleset R>
void BattleScreen<R>::handle(const Input& input) {
    const ui::Vec2 before = pointer_;
    const auto* moved = std::get_if<platform::PointerMoved>(&input);
    const auto* clicked = std::get_if<platform::Clicked>(&input);
    // The pointer stays on what the details are to describe.
    if (clicked != nullptr && opens_details(clicked->at)) return open_details();
    if (moved != nullptr && !opens_details(moved->at)) pointer_ = moved->at;
    if (clicked != nullptr) pointer_ = clicked->at;
    const auto command = command_in(input);
    if (only_moves_pointer(input)) {
        hint_spoke_last_ = false;
        if (has_cursor()) {
            warning_.clear();
            foresees_end_ = false;
        }
        if (!move_camera(input, before)) steer(input);
    } else if ((command || std::holds_alternative<Typed>(input)) && catch_up(input, command)) {
        command ? obey(*command) : steer(input);
    }
    refresh();
}

template <Ruleset R>
void BattleScreen<R>::tap(ui::Vec2 at) {
    constexpr float fingertip = 26;
    if (opens_details(at)) return open_details();
    const bool was_waiting = once_answered_ || is_showing_enemy();
    const auto shown = previewed_ ? std::optional(previewed_->first) : std::nullopt;
    catch_up(platform::Clicked{at}, std::nullopt);
    if (was_waiting || match_.is_over()) return refresh();
    // No finger finds the same point twice, and what is played must be what was shown.
    const bool is_on_shown =
        shown && input_mode() == InputMode::free_cursor && (at - pointer_).length() < fingertip &&
        layout_.end_turn().contains(at) == layout_.end_turn().contains(pointer_);
    if (!is_on_shown) {
        if (!layout_.end_turn().contains(at)) warning_.clear();
        end_preview_is_armed_ = true;
        foresees_end_ = false;
        handle(platform::PointerMoved{at});
    }
    const bool awaits_preview =
        is_preview_late_ ||
        (layout_.end_turn().contains(pointer_) && deliberation_ && !deliberation_->is_finished());
    if (awaits_preview || (previewed_ && !(shown && previewed_->first == *shown)))
        return host_.play(Sound::tick);
    handle(platform::Clicked{pointer_});
}

/// Ends any animation, and says whether the input still counts. It does, unless it could commit the
/// player to something on a board that they have not seen.
template <Ruleset R>
bool BattleScreen<R>::catch_up(const Input& input, std::optional<Command> command) {
    // A key that is pressed early should count, so it waits a little longer than a frame would.
    for (int slices = 0; once_answered_ && slices < 12; ++slices) think();
    if (once_answered_) return command == Command::menu;
    if (!timeline_.is_playing()) return true;
    const auto seen = pointed_piece(timeline_.scene());
    timeline_.skip();
    if (match_.is_over()) return command == Command::undo && !is_enemy_playing_;
    if (is(input, Command::back)) cancel();
    if (command == Command::back) return false;
    if (command == Command::end_turn) return !is_enemy_playing_;
    if (command != Command::confirm) return true;
    if (!is_enemy_playing_)
        return seen == pointed_piece(state()) && (seen || !pointed_piece(shown_from_));
    if (seen) choose(*seen);
    return false;
}

template <Ruleset R>
void BattleScreen<R>::obey(Command command) {
    const bool is_warned = !std::exchange(warning_, {}).empty();
    const bool was_foreseeing = std::exchange(foresees_end_, false);
    notice_left_ = 0;
    switch (command) {
        case Command::confirm: return is_warned && has_cursor() ? end_turn(true) : confirm();
        case Command::back:
            if (is_warned || was_foreseeing || cancel()) return host_.play(Sound::back);
            if (host_.controls().is_held(Command::back)) pause();  // A right click never does.
            return;
        case Command::end_turn: return end_turn(is_warned);
        case Command::preview_end: foresees_end_ = !was_foreseeing; return host_.play(Sound::tick);
        case Command::undo: return undo();
        case Command::hint: return ask_for_hint();
        case Command::log: return host_.push(log_screen(host_, told_events(match_)));
        case Command::menu: return pause();
        case Command::zoom_in: return zoom(1);
        case Command::zoom_out: return zoom(-1);
        default: return steer(command);
    }
}

template <Ruleset R>
void BattleScreen<R>::confirm() {
    const auto action = pointed_action();
    const auto piece = pointed_piece(state());
    // A lesson that says to point at a piece is obeyed by a tap or a click on it too.
    const bool is_obeying = guide_ != nullptr && piece && guide_->has_just_shown(*piece);
    if (is_obeying && !commands(*piece) && !(action && guide_->permits(*action))) return;
    if (!action) return piece ? choose(*piece) : click();
    const auto result = match_.preview(*action);
    const std::string risk = result ? session_->risk_of(*result) : "";
    if (risk.empty()) return act(*action);
    host_.play(Sound::warning);
    host_.push(question(host_, tr("Are you sure?"), risk,
                        {tr("Attack anyway"), "crosshair", [this, action] { act(*action); }}));
}

}  // namespace sortie
