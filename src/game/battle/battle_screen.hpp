#pragma once

#include <optional>
#include <utility>

#include "formats/play.hpp"
#include "game/battle/conduct.hpp"
#include "game/battle/hud.hpp"
#include "game/battle/timeline.hpp"
#include "game/screen.hpp"
#include "ui/effects.hpp"

namespace sortie::game {

/// Runs a match in the window: the shared buttons, the timeline, the preview and the result.
/// A ruleset's screen adds its board, and says what the pointer means there.
template <Ruleset R>
class BattleScreen : public Screen {
public:
    using Action = typename R::Action;
    using Preview = typename Match<R>::Preview;

    void lay_out(ui::Vec2 size) final { layout_.size = size; }

    void handle(const platform::Input& input) final {
        if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) pointer_ = moved->at;
        if (const auto* click = std::get_if<platform::Clicked>(&input)) pointer_ = click->at;
        const bool is_command = !std::holds_alternative<platform::PointerMoved>(input);
        if (is_command && deliberation_) deliberation_->finish();  // A command cannot wait.
        if (is_command) think();
        if (is_command && !only_skips()) obey(input);
        refresh_preview();
    }

    void advance(float seconds) final {
        clock_ += seconds;
        notice_left_ -= seconds;
        banner_progress_ += seconds / banner_seconds;
        think();
        effects_.advance(seconds);
        timeline_.advance(seconds, [this](const auto& event) { return begin(event); });
        verdict_age_ = shows_verdict() ? verdict_age_ + seconds : 0;
        refresh_preview();
    }

    void draw(ui::Canvas& canvas) const final {
        draw_battle(canvas);
        draw_top_bar(canvas, layout_, heading());
        if (banner_progress_ < 1) draw_banner(canvas, layout_, banner_, banner_progress_);
        if (shows_verdict()) {
            Verdict result = verdict();
            if (const auto consequence = conduct_->consequence())
                result.reason += " " + *consequence;
            draw_verdict(canvas, layout_, result, verdict_age_);
        }
        for (const auto& [button, command] : buttons()) ui::draw(canvas, button, pointer_);
        if (notice_left_ > 0) {
            draw_hint(canvas, layout_, {notice_, ui::palette::warning});
        } else if (timeline_.is_playing()) {
            if (is_enemy_playing_)
                draw_hint(canvas, layout_, {"Click to skip.", ui::palette::muted});
        } else if (!shows_verdict()) {
            draw_hint(canvas, layout_, hint());
        }
    }

protected:
    BattleScreen(Host& host, std::unique_ptr<Conduct<R>> conduct)
        : host_(host),
          conduct_(std::move(conduct)),
          match_(conduct_->match()),
          timeline_(match_.scenario()) {
        show_from_start();
    }

    /// The action that a click at the pointer asks for, legal or not.
    virtual std::optional<Action> pointed_action() const = 0;
    /// A click that asks for no action, which may select something.
    virtual void click() = 0;
    virtual void cancel() = 0;
    virtual void press(char key) = 0;
    /// The match has a new state: through `action`, or else through an undo or a restart.
    virtual void adjust_selection(const std::optional<Action>& action) = 0;
    /// Sets off an event's effects, and returns how many seconds its tween takes.
    virtual float begin(const typename R::Event& event) = 0;

    virtual void draw_battle(ui::Canvas& canvas) const = 0;
    virtual Heading heading() const = 0;
    virtual Hint hint() const = 0;
    virtual Verdict verdict() const = 0;
    virtual std::string_view end_text() const { return "End Turn"; }

    const typename R::Scenario& scenario() const { return match_.scenario(); }
    /// Where the battle really stands. The timeline's scene lags behind it while events play.
    const typename R::State& state() const { return match_.state(); }
    const Timeline<R>& timeline() const { return timeline_; }
    const BattleLayout& layout() const { return layout_; }
    ui::Vec2 pointer() const { return pointer_; }
    float clock() const { return clock_; }
    bool awaits_orders() const {
        return !deliberation_ && !timeline_.is_playing() && !match_.is_over();
    }

    /// What the action under the pointer would do, End Turn included; null if there is none.
    const Preview* preview() const { return previewed_ ? &previewed_->second : nullptr; }
    bool previews_end() const {
        return previewed_ && std::holds_alternative<typename R::End>(previewed_->first);
    }

    ui::Effects& effects() { return effects_; }
    const ui::Effects& effects() const { return effects_; }

    void show_banner(Hint banner) {
        banner_ = std::move(banner);
        banner_progress_ = 0;
    }

    /// Why the rules refuse an action, in the window's words.
    virtual std::string objection(const Action& action, typename R::Refusal refusal) const = 0;

private:
    enum class Command : std::uint8_t { end_turn, undo, restart, leave, go_on };

    static constexpr float banner_seconds = 1.3F;
    static constexpr float notice_seconds = 2.5F;
    static constexpr std::uint64_t nodes_per_frame = 10'000;

    bool shows_verdict() const { return match_.is_over() && !timeline_.is_playing(); }

    std::vector<std::pair<ui::Button, Command>> buttons() const {
        const ui::Button undo{layout_.undo(), "Undo", "undo", "Z", conduct_->can_undo()};
        if (shows_verdict() && conduct_->consequence())
            return {
                {{layout_.go_on(), "Continue", "end-turn", "Space", true, true}, Command::go_on}};
        if (shows_verdict()) {
            return {
                {{layout_.play_again(), "Play again", "restart", "", true, true}, Command::restart},
                {{layout_.leave(), "Title screen", "home", ""}, Command::leave},
                {undo, Command::undo}};
        }
        const bool may_end = !match_.is_over() && !(is_enemy_playing_ && timeline_.is_playing());
        std::vector<std::pair<ui::Button, Command>> all{
            {{layout_.end_turn(), end_text(), "end-turn", "Space", may_end, true},
             Command::end_turn},
            {{layout_.menu(), "Title", "home", ""}, Command::leave},
            {undo, Command::undo}};
        if (const auto rewind = conduct_->rewind_button(); !rewind.text.empty())
            all.push_back({{layout_.restart(), rewind.text, "restart", "", rewind.is_enabled},
                           Command::restart});
        return all;
    }

    /// Any command ends the animation. During the player's own it then counts as usual. During the
    /// enemy's it does no more, as it was aimed at a board that the player has not seen yet.
    bool only_skips() {
        if (!timeline_.is_playing()) return false;
        timeline_.skip();
        return is_enemy_playing_ || match_.is_over();
    }

    void obey(const platform::Input& input) {
        notice_left_ = 0;
        if (std::holds_alternative<platform::Cancelled>(input)) return cancel();
        if (const auto* pressed = std::get_if<platform::KeyPressed>(&input)) {
            if (pressed->key == 'z') return run(Command::undo);
            if (match_.is_over()) {
                if (pressed->key == ' ' && conduct_->consequence()) run(Command::go_on);
                return;
            }
            return pressed->key == ' ' ? run(Command::end_turn) : press(pressed->key);
        }
        if (!std::holds_alternative<platform::Clicked>(input)) return;
        for (const auto& [button, command] : buttons()) {
            if (button.is_under(pointer_)) return run(command);
        }
        if (match_.is_over()) return;
        if (const auto action = pointed_action()) return act(*action);
        click();
    }

    void run(Command command) {
        if (command == Command::end_turn) return end_turn();
        if (command == Command::leave) return host_.open_title();
        if (command == Command::go_on) return host_.show_run();
        effects_.clear();
        if (command == Command::restart) {
            conduct_->rewind();
            show_from_start();
        } else if (conduct_->undo()) {
            show(state(), {}, false);
        }
        adjust_selection(std::nullopt);
    }

    void end_turn() {
        deliberation_ = match_.deliberate(typename R::End{});
        if (!deliberation_) act(typename R::End{});
    }

    /// Lets the opponent search for one frame, and ends the turn once it has its answer.
    void think() {
        if (!deliberation_) return;
        deliberation_->advance(nodes_per_frame);
        if (deliberation_->is_finished())
            act(typename R::End{}, std::exchange(deliberation_, nullptr).get());
    }

    void act(const Action& action, const Deliberation<R>* answer = nullptr) {
        const typename R::State before = state();
        const auto events = conduct_->act(action, answer);
        if (!events) return notify(objection(action, events.error()));
        show(before, *events, std::holds_alternative<typename R::End>(action));
        adjust_selection(action);
    }

    void show_from_start() {
        if (!match_.steps().empty() || match_.resumed_from()) return show(state(), {}, false);
        show(start(scenario()), match_.opening_events(), true);
    }

    void show(const typename R::State& from, const typename Match<R>::Events& events,
              bool by_enemy) {
        timeline_.play(from, events);
        is_enemy_playing_ = by_enemy;
        previewed_.reset();
        // The pointer still rests on End Turn, and must leave it before it previews the next turn.
        end_preview_is_armed_ = !by_enemy;
        if (const auto error = conduct_->keep()) notify(as_sentence(error->message));
    }

    void notify(std::string text) {
        notice_ = std::move(text);
        notice_left_ = notice_seconds;
    }

    void refresh_preview() {
        const bool is_on_end = layout_.end_turn().contains(pointer_);
        end_preview_is_armed_ = end_preview_is_armed_ || !is_on_end;
        std::optional<Action> action;
        if (awaits_orders())
            action =
                is_on_end && end_preview_is_armed_ ? Action(typename R::End{}) : pointed_action();
        if (action && previewed_ && previewed_->first == *action) return;
        previewed_.reset();
        if (!action) return;
        if (auto result = match_.preview(*action)) previewed_.emplace(*action, std::move(*result));
    }

    Host& host_;
    std::unique_ptr<Conduct<R>> conduct_;
    const Match<R>& match_;
    std::unique_ptr<Deliberation<R>> deliberation_;  ///< On an `end` that is not played yet.
    Timeline<R> timeline_;
    ui::Effects effects_;
    BattleLayout layout_;
    std::optional<std::pair<Action, Preview>> previewed_;
    ui::Vec2 pointer_ = platform::nowhere;
    Hint banner_;
    std::string notice_;
    float clock_ = 0;
    float banner_progress_ = 1;
    float notice_left_ = 0;
    float verdict_age_ = 0;
    bool is_enemy_playing_ = false;
    bool end_preview_is_armed_ = true;
};

}  // namespace sortie::game
