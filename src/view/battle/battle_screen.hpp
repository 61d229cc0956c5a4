#pragma once

#include <optional>
#include <utility>

#include "base/translation.hpp"
#include "view/battle/battle_session.hpp"
#include "view/battle/camera.hpp"
#include "view/battle/demo.hpp"
#include "view/battle/hint_search.hpp"
#include "view/battle/inspector.hpp"

namespace sortie {

/// Runs a match in the window: the shared buttons, the timeline, the preview, the camera, hints and
/// the result. A ruleset's screen adds its board, and says what the pointer means there.
template <Ruleset R>
class BattleScreen : public Screen {
public:
    using Action = typename R::Action;
    using State = typename R::State;
    using Preview = typename Match<R>::Preview;

    void lay_out(ui::Vec2 size) final;
    void handle(const Input& input) final;
    /// The first tap on an action previews it, and the second plays it.
    void tap(ui::Vec2 at) final;
    void advance(float seconds) final;
    void draw(ui::Canvas& canvas) const final;
    bool is_busy() const final;
    bool is_ready() const final;
    Reopening reopening() const final { return session_->reopening(); }
    std::string link() const final { return session_->link(); }
    std::vector<Spot> spots() const override;
    ui::Vec2 pointer() const final { return pointer_; }

protected:
    BattleScreen(Host& host, std::unique_ptr<BattleSession<R>> session);

    /// The action that a click at the pointer asks for, legal or not.
    virtual std::optional<Action> pointed_action() const = 0;
    /// Spends part of a frame on that. False if it would still keep the window waiting.
    virtual bool works_out_pointed_action() const { return true; }
    /// On the board or on a card, in a scene that may be halfway through its events.
    virtual std::optional<PieceId> pointed_piece(const State& scene) const = 0;
    /// Whether the piece is the player's.
    virtual bool commands(PieceId id) const = 0;
    virtual void choose(PieceId id) = 0;
    /// A click that asks for no action and is on no piece.
    virtual void click() {}
    /// False if there was nothing to drop.
    virtual bool cancel() = 0;
    /// A direction, a number key, or a command that is not shared.
    virtual void steer(const Input& input) = 0;
    /// Puts the cursor of keys and pads somewhere useful.
    virtual void home_cursor() = 0;
    /// The match has a new state: through `action`, or else through an undo or a restart.
    virtual void adjust_selection(const std::optional<Action>& action) = 0;
    /// The action has been taken back.
    virtual void return_to(const Action& /*undone*/) {}
    /// Sets off an event's effects, and returns how many seconds its tween takes.
    virtual float begin(const typename R::Event& event) = 0;
    /// Gives `demo()` the demos for what is pointed at, if that has changed.
    virtual void choose_demo() = 0;

    /// Where the board is when all of it is in view.
    virtual Framing whole_framing() const = 0;
    /// Where the selected piece is on the screen, if there is one.
    virtual std::optional<ui::Vec2> selected_point() const = 0;
    /// Besides those that every battle has.
    virtual std::vector<std::pair<ui::Button, Command>> own_buttons() const { return {}; }

    /// Spends part of a frame on what the last could draw only some of.
    virtual void work_on_overlays() {}
    virtual bool has_whole_overlays() const { return true; }
    virtual void draw_battle(ui::Canvas& canvas) const = 0;
    /// In full, for a compact window's page of details. Returns where they end.
    virtual float draw_sidebars(ui::Canvas& canvas, const ui::Rect& area) const = 0;
    /// What the pointer is on.
    virtual std::optional<InspectorCard> subject() const = 0;
    virtual Heading heading() const = 0;
    virtual Hint hint() const = 0;
    virtual Verdict verdict() const = 0;
    virtual std::string end_text() const { return tr("End Turn"); }
    /// What ending the turn now would waste or lose. Empty if nothing.
    virtual std::string end_warning(const Preview& ending) const = 0;
    /// Why the rules refuse an action, in the window's words.
    virtual std::string objection(const Action& action, typename R::Refusal refusal) const = 0;

    Host& host() const { return host_; }
    const typename R::Scenario& scenario() const { return match_.scenario(); }
    /// Where the battle really stands. The timeline's scene lags behind it while events play.
    const State& state() const { return match_.state(); }
    const Timeline<R>& timeline() const { return timeline_; }
    const BattleLayout& layout() const { return layout_; }
    float clock() const { return host_.clock(); }
    bool has_cursor() const { return !host_.prompts().has_mouse(); }
    /// Moves the cursor of keys and pads. The mouse stays where it is.
    void move_cursor(ui::Vec2 to);
    bool awaits_orders() const {
        return !once_answered_ && !timeline_.is_playing() && !match_.is_over();
    }

    /// Where the camera has put the board, and the same as blows shake it.
    Framing framing() const { return camera_.view(whole_framing()); }
    Framing shaken_framing() const;
    /// About the pointer if that is on the board, and otherwise toward the selected piece.
    void zoom(int steps);
    /// Pans to bring a point well into view, and returns where on the screen that puts it.
    ui::Vec2 reveal(ui::Vec2 point) { return camera_.reveal(whole_framing(), point); }
    /// The same, only if the point is out of view.
    void keep_in_view(ui::Vec2 point);
    bool is_zoomed() const { return camera_.is_zoomed(); }
    void reset_camera() { camera_ = {}; }

    /// What the action under the pointer would do, End Turn included; null if there is none.
    const Preview* preview() const { return previewed_ ? &previewed_->second : nullptr; }
    /// The action that `preview` is of, while there is one.
    const Action* previewed_action() const { return previewed_ ? &previewed_->first : nullptr; }
    /// Whether the action under the pointer is yet to be worked out.
    bool is_preview_late() const { return is_preview_late_; }
    bool previews_end() const {
        return previewed_ && std::holds_alternative<typename R::End>(previewed_->first);
    }

    /// What a hint or a lesson has the player do, to be drawn as ghosts.
    std::span<const Action> advised_plan() const;
    /// The piece that one of them draws the eye to.
    std::optional<PieceId> advised_piece() const;
    /// The action that a lesson waits for.
    std::optional<Action> taught_action() const;
    /// That, or the next of a hint's plan.
    std::optional<Action> guided_action() const;

    ui::Effects& effects() { return effects_; }
    const ui::Effects& effects() const { return effects_; }
    DemoPlayer<R>& demo() { return demo_; }
    const DemoPlayer<R>& demo() const { return demo_; }
    void show_banner(Hint banner);
    /// Says why something cannot be done.
    void refuse(std::string text);

private:
    bool is_showing_enemy() const { return is_enemy_playing_ && timeline_.is_playing(); }
    /// It waits while a piece speaks, whose words it might cover.
    bool is_banner_held() const { return is_speech_ && timeline_.is_playing(); }
    bool opens_details(ui::Vec2 at) const {
        return layout_.is_compact() && layout_.right().contains(at) && warning_.empty() &&
               awaits_orders();
    }
    std::vector<std::pair<ui::Button, Command>> buttons() const;
    /// What a click or a press stands for. A click on the board is `confirm`, or `back` while
    /// End Turn waits for its answer.
    std::optional<Command> command_in(const Input& input) const;
    /// False if the input is not for the camera.
    bool move_camera(const Input& input, ui::Vec2 pointer_before);
    bool catch_up(const Input& input, std::optional<Command> command);
    void obey(Command command);
    void confirm();
    void ask_for_hint();
    void undo();
    void rewind();
    void ask_to_rewind();
    void pause();
    void open_details();
    void end_turn(bool is_warned);
    bool has_answer();
    const Deliberation<R>* answer_to(const Action& action) const;
    void think();
    void act(const Action& action);
    void show_from_start();
    void show(const State& from, const typename Match<R>::Events& events, bool by_enemy);
    void refresh();
    void refresh_preview();
    void offer_verdict();
    /// Puts in front of a preview's words what it would mean, if it would end the battle.
    Hint with_stakes(const Hint& outcome) const;
    std::optional<Hint> line_under_board() const;

    Host& host_;
    std::unique_ptr<BattleSession<R>> session_;
    const Match<R>& match_;
    LessonGuide<R>* guide_;
    std::unique_ptr<Deliberation<R>> deliberation_;  ///< On an `end` that is not played yet.
    std::function<void()> once_answered_;            ///< What the player is waiting for.
    Timeline<R> timeline_;
    State shown_from_;  ///< What the timeline started from.
    HintSearch<R> hints_;
    DemoPlayer<R> demo_;
    std::string demo_language_;
    ui::Effects effects_;
    BattleLayout layout_;
    Camera camera_;
    std::optional<std::pair<Action, Preview>> previewed_;
    ui::Vec2 pointer_ = platform::nowhere;
    Hint banner_;
    std::string notice_;
    std::string warning_;  ///< While it has one, End Turn waits to be pressed again.
    float banner_progress_ = 1;
    float notice_left_ = 0;
    bool is_enemy_playing_ = false;
    bool is_speech_ = false;  ///< Whether the event that began last is.
    bool end_preview_is_armed_ = true;
    bool foresees_end_ = false;  ///< By its key, and not by pointing.
    bool is_preview_late_ = false;
    bool hint_spoke_last_ = false;
    bool had_cursor_ = false;
    bool has_offered_verdict_ = false;
};

}  // namespace sortie
