#include "game/battle/review_screen.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "game/battle/battle_session.hpp"
#include "game/battle/event_player.hpp"
#include "game/battle/review.hpp"
#include "game/battle/views.hpp"
#include "game/landscape.hpp"
#include "game/menus/menu_screen.hpp"

namespace sortie::game {
namespace {

using namespace ui;

/// A copy of a battle from one of its turns on. The battle itself is not touched.
template <Ruleset R>
class Practice final : public LoneBattle<R> {
public:
    Practice(Host& host, Match<R> match, const typename R::State& from)
        : LoneBattle<R>(host, std::move(match)), from_(from) {
        this->resume(from_);
    }

    void rewind() override { this->resume(from_); }
    void reword(Heading& heading) const override { heading.title = "Practice: " + heading.title; }
    DialogButton way_out() const override {
        return {"To the review", "review", [&host = this->host()] { host.pop(); }};
    }
    bool offers_review() const override { return false; }

private:
    typename R::State from_;
};

/// Each figure under its name, and ticked if it is better than the `other` side's.
void draw_figures(Canvas& canvas, const Rect& area, const TurnResult& result,
                  const TurnResult& other) {
    for (std::size_t i = 0; i < result.figures.size(); ++i) {
        const TurnResult::Figure& figure = result.figures[i];
        const Rect part = Frame::column(area, i, result.figures.size(), 4);
        const int lead = figure.value - other.figures[i].value;
        const bool is_better = figure.less_is_better ? lead < 0 : lead > 0;
        fill(canvas, platform::rounded(part, 5), palette::ink.faded(0.6F));
        label(canvas, figure.name, part.at(part.width / 2, 15),
              {type::caption, palette::muted, Align::centre, part.width - 6});
        const float width = label(canvas, std::to_string(figure.value), part.at(part.width / 2, 39),
                                  {type::heading, is_better ? palette::good : palette::cream,
                                   Align::centre, part.width - 6});
        if (!is_better) continue;
        stroke_closed(canvas, platform::rounded(part, 5), 1.5F, palette::good);
        icon(canvas, "check", part.at(part.width / 2 + width / 2 + 13, 39), 15, palette::good);
    }
}

template <Ruleset R>
class ReviewScreen final : public MenuScreen {
public:
    ReviewScreen(Host& host, const Match<R>& match)
        : MenuScreen(host), review_(match), played_(scenario(), &host), best_(scenario(), &host) {
        go_to(0);
    }

    bool is_busy() const override {
        return is_running_ || played_.is_busy() || best_.is_busy() || unstudied().has_value();
    }

    void handle(const Input& input) override {
        if (is(input, Command::next_unit))
            return go_to_turn(std::min(turn_ + 1, turns().size() - 1));
        if (is(input, Command::previous_unit)) return go_to_turn(turn_ > 0 ? turn_ - 1 : 0);
        if (const auto* wheel = std::get_if<platform::Scrolled>(&input)) return step(wheel->rows);
        MenuScreen::handle(input);
    }

    void advance(float seconds) override {
        MenuScreen::advance(seconds);
        played_.advance(seconds);
        best_.advance(seconds);
        if (const auto turn = unstudied()) review_.study(*turn);
        if (is_showing_best_ && !best_.is_busy()) cue_best();
        if (played_.is_playing()) return;
        view_turn(review_.turn_at(moment_));
        is_running_ = is_running_ && moment_ < last_moment();
        if (is_running_) play_next();
    }

private:
    using Turn = typename Review<R>::Turn;
    static constexpr std::size_t turns_shown = 10;

    const typename R::Scenario& scenario() const { return review_.match().scenario(); }
    const std::vector<Turn>& turns() const { return review_.turns(); }
    const Turn& turn() const { return turns()[turn_]; }
    const typename R::State& start_of(const Turn& turn) const {
        return review_.moments()[turn.first].state;
    }
    std::size_t last_moment() const { return review_.moments().size() - 1; }
    RowWindow window() const { return RowWindow::of(turns().size(), turns_shown, turn_); }

    /// The turn in view first, and then the others that have a tab.
    std::optional<std::size_t> unstudied() const {
        if (!turn().best) return turn_;
        for (std::size_t i = window().first; i < window().first + window().count; ++i) {
            if (!turns()[i].best) return i;
        }
        return std::nullopt;
    }

    void cue_best() {
        is_showing_best_ = false;
        best_.play(start_of(turn()), {});
    }
    void view_turn(std::size_t turn) {
        if (std::exchange(turn_, turn) != turn) cue_best();
    }
    void go_to(std::size_t moment) {
        is_running_ = false;
        moment_ = moment;
        played_.play(review_.moments()[moment_].state, {});
        turn_ = review_.turn_at(moment_);
        cue_best();
    }
    void go_to_turn(std::size_t turn) { go_to(turns()[turn].first); }
    void play_next() {
        view_turn(review_.turn_at(moment_));
        played_.play(review_.moments()[moment_].state, review_.moments()[moment_ + 1].events);
        ++moment_;
    }
    void step(int by) {
        is_running_ = false;
        if (by > 0 && moment_ < last_moment()) play_next();
        if (by < 0 && moment_ > 0) go_to(moment_ - 1);
    }
    void toggle_running() {
        const bool runs = !is_running_;
        if (runs && moment_ == last_moment()) go_to(0);
        is_running_ = runs;
    }

    void show_best() {
        const auto& best = turn().best;
        if (!best) return;
        Match<R> trial = review_.match();
        trial.resume(start_of(turn()));
        typename Match<R>::Events events;
        const auto add = [&](const auto& more) {
            events.insert(events.end(), more.begin(), more.end());
        };
        for (const auto& action : best->plan) add(*trial.act(action));
        if (const auto ending = trial.preview(typename R::End{})) add(ending->events);
        best_.play(start_of(turn()), events);
        is_showing_best_ = true;
    }

    void practise() const {
        host().push(battle_screen(
            host(), std::make_unique<Practice<R>>(host(), review_.match(), start_of(turn()))));
    }

    Rect half(std::size_t index) const {
        return Frame::column(frame().in_frame({12, 66, 1256, 480}), index, 2);
    }
    Rect scrubber() const { return frame().in_frame({12, 606, 1256, 40}); }
    Rect tab(std::size_t index) const {
        return Frame::column(frame().in_frame({12, 556, 1256, 40}), index, window().count, 6);
    }
    Rect rail() const { return Rect::around(scrubber().centre(), scrubber().width - 48, 6); }
    Vec2 on_rail(std::size_t moment) const {
        return rail().at(
            rail().width * static_cast<float>(moment) / static_cast<float>(last_moment()), 3);
    }

    std::vector<Control> controls() override {
        std::vector<Control> all{back_button([this] { host().pop(); })};
        for (std::size_t i = 0; i < window().count; ++i) {
            const std::size_t index = window().first + i;
            all.push_back(hotspot(fmt::format("Turn {}", start_of(turns()[index]).turn), tab(i),
                                  [this, index] { go_to_turn(index); }));
        }
        Control& bar =
            all.emplace_back(hotspot("Timeline", scrubber(), [this] { toggle_running(); }));
        bar.takes_focus = true;
        bar.adjust = [this](int by) { step(by); };
        bar.drag = [this](float x) {
            const float share = std::clamp((x - rail().x) / rail().width, 0.0F, 1.0F);
            go_to(static_cast<std::size_t>(std::lround(share * static_cast<float>(last_moment()))));
        };
        const Rect foot = frame().in_frame({12, 657, 1256, 48});
        all.push_back(button(
            {Frame::column(foot, 0, 3), is_running_ ? "Pause" : "Play the replay",
             is_running_ ? "pause" : "play"},
            [this] { toggle_running(); }, Command::end_turn));
        all.push_back(button(
            {Frame::column(foot, 1, 3),
             "Watch " + folded(other_title()),
             "hint",
             {},
             turn().best.has_value()},
            [this] { show_best(); }, Command::hint));
        all.push_back(button(
            {Frame::column(foot, 2, 3), "Try again from this turn", "restart", {}, true, true},
            [this] { practise(); }));
        return all;
    }

    static Rect board_in(const Rect& box) {
        return {box.x + 8, box.y + 44, box.width - 16, box.height - 144};
    }

    static void draw_half(Canvas& canvas, const Rect& box, std::string_view title,
                          const Hint& aside) {
        panel(canvas, box);
        const float width = label(canvas, title, box.at(16, 24), {type::heading, palette::cream});
        label(canvas, aside.text, box.at(box.width - 16, 24),
              {type::body, aside.colour, Align::right, box.width - width - 48});
    }

    static void draw_result(Canvas& canvas, const Rect& box, const TurnResult& result,
                            const TurnResult& other) {
        draw_caption(canvas, {box.x + 8, box.bottom() - 92, box.width - 16, 20},
                     "WHEN THE TURN HAS ENDED", result.outcome);
        draw_figures(canvas, {box.x + 10, box.bottom() - 66, box.width - 20, 56}, result, other);
    }

    static bool is_trade(const Turn& turn) {
        return turn.best && turn.best->judgement == ai::Judgement::trade;
    }

    std::string_view other_title() const {
        if (is_trade(turn())) return "The alternative";
        const auto& best = turn().best;
        const bool is_mistake = best && best->judgement == ai::Judgement::mistake;
        return is_mistake && !best->is_proven ? "A better turn" : "The best turn";
    }

    Hint judgement() const {
        const auto& best = turn().best;
        if (!best) return {"Searching…", palette::muted};
        if (is_trade(turn())) return {"A trade: each is better in something", palette::cream};
        if (best->judgement == ai::Judgement::mistake)
            return {best->is_proven ? "Better than yours, and proven best" : "Better than yours",
                    palette::amber};
        return {best->is_proven ? "Yours is proven best" : "Nothing better was found; no proof",
                palette::good};
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, frame().size, palette::haze, clock());
        draw_top_bar(
            canvas, frame().size,
            {scenario().setup.title(), "Practice changes nothing in the battle itself.", "Review"});
        const auto& action = review_.moments()[moment_].action;
        const bool is_at_start = moment_ == turn().first || !action;
        const auto& best = turn().best;
        draw_half(canvas, half(0), "Your turn",
                  {is_at_start ? "As it began" : capitalised(action_words(scenario(), *action)),
                   palette::muted});
        played_.draw(canvas, board_in(half(0)), clock());
        draw_result(canvas, half(0), turn().result, best ? best->result : turn().result);

        draw_half(canvas, half(1), other_title(), judgement());
        best_.draw(canvas, board_in(half(1)), clock(),
                   best && !is_showing_best_ ? std::span(best->plan)
                                             : std::span<const typename R::Action>());
        if (best) draw_result(canvas, half(1), best->result, turn().result);
        for (std::size_t i = 0; i < window().count; ++i) draw_tab(canvas, i);
        draw_scrubber(canvas);
    }

    void draw_tab(Canvas& canvas, std::size_t place) const {
        const Rect area = tab(place);
        const Turn& shown = turns()[window().first + place];
        panel(canvas, area, border(area, &shown == &turn()));
        const float width =
            label(canvas, fmt::format("Turn {}", start_of(shown).turn), area.centre() - Vec2{12, 0},
                  {type::body, palette::cream, Align::centre, area.width - 40});
        if (!shown.best) return;
        const Vec2 mark = area.centre() + Vec2{width / 2 + 4, 0};
        switch (shown.best->judgement) {
            case ai::Judgement::sound: return icon(canvas, "check", mark, 18, palette::good);
            case ai::Judgement::trade: return icon(canvas, "swap", mark, 18, palette::cream);
            case ai::Judgement::mistake: return icon(canvas, "warning", mark, 18, palette::amber);
        }
    }

    void draw_scrubber(Canvas& canvas) const {
        fill(canvas, platform::rounded(rail(), 3), palette::rule);
        stroke(canvas, {on_rail(0), on_rail(moment_)}, 6, palette::amber);
        for (std::size_t i = 0; last_moment() < 150 && i <= last_moment(); ++i) {
            const bool starts_turn = turns()[review_.turn_at(i)].first == i;
            fill(canvas, platform::circle(on_rail(i), starts_turn ? 7.5F : 4.5F),
                 i <= moment_ ? palette::amber : palette::muted);
        }
        fill(canvas, platform::circle(on_rail(moment_), 13), palette::ink);
        fill(canvas, platform::circle(on_rail(moment_), 10.5F), palette::cream);
    }

    Review<R> review_;
    EventPlayer<R> played_;
    EventPlayer<R> best_;
    std::size_t moment_ = 0;
    std::size_t turn_ = 0;
    bool is_running_ = false;
    bool is_showing_best_ = false;
};

}  // namespace

template <Ruleset R>
std::unique_ptr<Screen> review_screen(Host& host, const Match<R>& match) {
    return std::make_unique<ReviewScreen<R>>(host, match);
}

template std::unique_ptr<Screen> review_screen(Host&, const Match<grid::Rules>&);
template std::unique_ptr<Screen> review_screen(Host&, const Match<gridless::Rules>&);

}  // namespace sortie::game
