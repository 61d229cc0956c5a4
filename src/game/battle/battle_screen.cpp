#include "game/battle/battle_screen.hpp"

#include <fmt/core.h>

#include "game/battle/log_screen.hpp"
#include "game/battle/review_screen.hpp"
#include "game/battle/views.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

constexpr float banner_seconds = 1.3F;
constexpr float refusal_seconds = 3;

bool only_moves_pointer(const Input& input) {
    return std::holds_alternative<platform::PointerMoved>(input) ||
           std::holds_alternative<platform::Scrolled>(input) ||
           std::holds_alternative<Glided>(input) || way_of(input) || is(input, Command::zoom_in) ||
           is(input, Command::zoom_out);
}

}  // namespace

template <Ruleset R>
BattleScreen<R>::BattleScreen(Host& host, std::unique_ptr<Conduct<R>> conduct)
    : host_(host),
      conduct_(std::move(conduct)),
      match_(conduct_->match()),
      tutor_(conduct_->tutor()),
      timeline_(match_.scenario()),
      coach_(match_.scenario()),
      layout_{{}, tutor_ != nullptr} {
    show_from_start();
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
std::vector<std::pair<ui::Button, Command>> BattleScreen<R>::buttons() const {
    const bool may_end = !match_.is_over() && !(is_enemy_playing_ && timeline_.is_playing());
    std::vector<std::pair<ui::Button, Command>> all{
        {{layout_.end_turn(),
          std::string(warning_.empty() ? end_text() : "End Anyway"),
          "end-turn",
          {},
          may_end,
          true},
         Command::end_turn},
        {{layout_.undo(), "Undo", "undo", {}, conduct_->can_undo()}, Command::undo},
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
std::optional<Command> BattleScreen<R>::command_in(const Input& input) const {
    if (const auto* command = std::get_if<Command>(&input))
        return *command != Command::fine ? std::optional(*command) : std::nullopt;
    if (!std::holds_alternative<platform::Clicked>(input)) return std::nullopt;
    for (const auto& [button, command] : buttons()) {
        if (button.area.contains(pointer_)) return command;
    }
    return Command::confirm;
}

template <Ruleset R>
void BattleScreen<R>::handle(const Input& input) {
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) pointer_ = moved->at;
    if (const auto* clicked = std::get_if<platform::Clicked>(&input)) pointer_ = clicked->at;
    const auto command = command_in(input);
    if (only_moves_pointer(input)) {
        coach_spoke_last_ = false;
        if (has_cursor()) {
            warning_.clear();
            foresees_end_ = false;
        }
        steer(input);
    } else if ((command || std::holds_alternative<Typed>(input)) && catch_up(input, command)) {
        command ? obey(*command) : steer(input);
    }
    refresh();
}

template <Ruleset R>
void BattleScreen<R>::tap(ui::Vec2 at) {
    constexpr float fingertip = 26;
    const bool was_waiting = deliberation_ || (timeline_.is_playing() && is_enemy_playing_);
    const auto shown = previewed_ ? std::optional(previewed_->first) : std::nullopt;
    catch_up(platform::Clicked{at}, std::nullopt);
    if (was_waiting || match_.is_over()) return refresh();
    // No finger finds the same point twice, and what is played must be what was shown.
    const bool is_on_shown =
        shown && listening() == Listening::free_cursor && (at - pointer_).length() < fingertip &&
        layout_.end_turn().contains(at) == layout_.end_turn().contains(pointer_);
    if (!is_on_shown) {
        if (!layout_.end_turn().contains(at)) warning_.clear();
        end_preview_is_armed_ = true;
        foresees_end_ = false;
        handle(platform::PointerMoved{at});
    }
    if (previewed_ && !(shown && previewed_->first == *shown)) return host_.play(Sound::tick);
    handle(platform::Clicked{pointer_});
}

/// Ends any animation, and says whether the input still counts. It does, unless it could commit the
/// player to something on a board that they have not seen.
template <Ruleset R>
bool BattleScreen<R>::catch_up(const Input& input, std::optional<Command> command) {
    if (deliberation_) deliberation_->finish();
    think();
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
        case Command::hint: return ask_coach();
        case Command::log: return host_.push(log_screen(host_, match_));
        case Command::menu: return pause();
        default: return steer(command);
    }
}

template <Ruleset R>
void BattleScreen<R>::confirm() {
    if (const auto action = pointed_action()) return act(*action);
    const auto piece = pointed_piece(state());
    if (!piece) return click();
    choose(*piece);
}

template <Ruleset R>
void BattleScreen<R>::ask_coach() {
    if (match_.is_over()) return;
    if (tutor_ != nullptr && !tutor_->is_done()) return refuse("The lesson says what to do next.");
    coach_.ask(state());
    coach_spoke_last_ = true;
    host_.play(Sound::hint);
}

template <Ruleset R>
void BattleScreen<R>::undo() {
    const auto last =
        match_.steps().empty() ? std::nullopt : std::optional(match_.steps().back().action);
    if (!last || !conduct_->undo())
        return refuse(match_.can_undo()
                          ? "That cannot be undone in this battle."
                          : "There is nothing to undo: only this turn's actions can be.");
    host_.play(Sound::undo);
    effects_.clear();
    coach_.forget();
    show(state(), {}, false);
    adjust_selection(std::nullopt);
    return_to(*last);
}

template <Ruleset R>
void BattleScreen<R>::rewind() {
    conduct_->rewind();
    effects_.clear();
    coach_.forget();
    show_from_start();
    adjust_selection(std::nullopt);
    home_cursor();
}

template <Ruleset R>
void BattleScreen<R>::pause() {
    std::vector<Way> ways;
    if (const std::string text(conduct_->rewind_text()); !text.empty())
        ways.push_back({text, "restart", [this] { rewind(); }});
    ways.push_back(conduct_->way_out());
    if (host_.browser() != nullptr && !conduct_->link().empty())
        ways.push_back(way_to_share(*host_.browser(), conduct_->link()));
    Heading words = heading();
    conduct_->reword(words);
    host_.play(Sound::select);
    host_.push(pause_menu(host_, words.briefing.empty() ? words.goal : words.briefing, ways));
}

template <Ruleset R>
void BattleScreen<R>::end_turn(bool is_warned) {
    const Action end = typename R::End{};
    const auto ending = match_.preview(end);
    if (!ending) return;
    if (tutor_ != nullptr && !tutor_->is_done()) {
        foresees_end_ = tutor_->waits_for_forecast();
        if (!foresees_end_) act(end);
        return;
    }
    if (!is_warned && host_.settings().end_turn_warning) warning_ = end_warning(*ending);
    if (!warning_.empty()) return host_.play(Sound::warning);
    deliberation_ = match_.deliberate(end);
    if (!deliberation_) act(end);
}

/// Lets the opponent search for one frame, and ends the turn once it has its answer.
template <Ruleset R>
void BattleScreen<R>::think() {
    if (!deliberation_) return;
    deliberation_->advance(nodes_per_frame);
    if (deliberation_->is_finished())
        act(typename R::End{}, std::exchange(deliberation_, nullptr).get());
}

template <Ruleset R>
void BattleScreen<R>::act(const Action& action, const Deliberation<R>* answer) {
    if (tutor_ != nullptr && !tutor_->permits(action))
        return refuse("Not yet. The lesson, above the board, says what to do.");
    const State before = state();
    const auto events = conduct_->act(action, answer);
    if (!events) return refuse(objection(action, events.error()));
    if (tutor_ != nullptr) tutor_->go_on();
    coach_.follow(action);
    coach_spoke_last_ = true;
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
    shown_from_ = from;
    timeline_.play(from, events);
    is_enemy_playing_ = by_enemy;
    has_offered_verdict_ = false;
    previewed_.reset();
    // The pointer still rests on End Turn, and must leave it before it previews the next turn.
    end_preview_is_armed_ = !by_enemy;
    if (const auto error = conduct_->keep()) host_.notify(error->message);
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
    banner_progress_ += seconds / banner_seconds;
    think();
    coach_.advance();
    effects_.advance(seconds);
    demo_.advance(seconds);
    timeline_.advance(seconds * speed_of(host_.settings()), [this](const auto& event) {
        host_.play(sound_of(scenario(), event));
        return begin(event);
    });
    refresh();
}

template <Ruleset R>
bool BattleScreen<R>::is_busy() const {
    return !is_ready() || !effects_.is_empty() || demo_.is_busy() || notice_left_ > 0;
}

template <Ruleset R>
bool BattleScreen<R>::is_ready() const {
    return !deliberation_ && !timeline_.is_playing() && !coach_.is_thinking() &&
           banner_progress_ >= 1;
}

template <Ruleset R>
void BattleScreen<R>::refresh() {
    refresh_preview();
    choose_demo();
    if (match_.is_over() && !timeline_.is_playing() && !std::exchange(has_offered_verdict_, true))
        offer_verdict();
    if (tutor_ == nullptr || !awaits_orders()) return;
    const bool is_pointed_at = tutor_->piece() ? tutor_->piece() == pointed_piece(state())
                                               : tutor_->waits_for_forecast() && previews_end();
    if (!is_pointed_at) return;
    tutor_->go_on();
    host_.play(Sound::hint);
}

template <Ruleset R>
void BattleScreen<R>::refresh_preview() {
    const bool is_on_end = layout_.end_turn().contains(pointer_);
    end_preview_is_armed_ = end_preview_is_armed_ || !is_on_end;
    const bool asks_end =
        (is_on_end && end_preview_is_armed_) || foresees_end_ || !warning_.empty();
    std::optional<Action> action;
    if (awaits_orders()) action = asks_end ? Action(typename R::End{}) : pointed_action();
    if (action && previewed_ && previewed_->first == *action) return;
    previewed_.reset();
    if (!action) return;
    auto result = match_.preview(*action);
    if (!result) return;
    previewed_.emplace(*action, std::move(*result));
    // The player has moved on to something legal, and wants to read about that.
    notice_left_ = std::min(notice_left_, refusal_seconds / 3);
}

template <Ruleset R>
void BattleScreen<R>::offer_verdict() {
    Verdict result = verdict();
    std::vector<Way> ways =
        conduct_->conclude(result, {"Play again", "restart", [this] { rewind(); }});
    if (conduct_->offers_review() && can_review(match_))
        ways.insert(
            ways.begin() + 1,
            {"Review", "review", [this] { host_.push(review_screen(host_, match_)); }, {}, true});
    if (conduct_->can_undo() && ways.size() < 4)
        ways.insert(ways.begin() + 1, {"Undo", "undo", [this] { undo(); }, Command::undo});
    effects_.clear();
    banner_progress_ = 1;
    host_.play(result.is_win ? Sound::victory : Sound::defeat);
    host_.push(dialog(host_, std::move(result), std::move(ways)));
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
    const Hint stakes = conduct_->stakes(last).value_or(stakes_of(last));
    return {stakes.text + " " + outcome.text, stakes.colour};
}

template <Ruleset R>
std::optional<Hint> BattleScreen<R>::line_under_board() const {
    const Prompts prompts = host_.prompts();
    if (notice_left_ > 0) return Hint{notice_, ui::palette::warning};
    if (timeline_.is_playing() && is_enemy_playing_)
        return Hint{prompts.confirm() + " to skip.", ui::palette::muted};
    if (!awaits_orders()) return std::nullopt;
    auto advice = coach_.words(prompts.has_mouse() && coach_.has_more()
                                   ? prompts.verb(Command::confirm) + " More"
                                   : prompts.verb(Command::hint),
                               conduct_->can_undo());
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
    conduct_->reword(words);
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
    if (!warning_.empty())
        draw_end_warning(
            canvas, layout_, warning_,
            fmt::format("{} again to end it anyway, or {} to go back.",
                        prompts.has_mouse() ? prompts.confirm()
                                            : capitalised(prompts.verb(Command::end_turn)),
                        prompts.verb(Command::back)));
}

template class BattleScreen<grid::Rules>;
template class BattleScreen<gridless::Rules>;

}  // namespace sortie::game
