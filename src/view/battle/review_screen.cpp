#include "base/text.hpp"
#include "base/translation.hpp"
#include "view/battle/review.hpp"
#include "view/menus/menu_screen.hpp"

namespace sortie {
namespace {

using namespace ui;

constexpr float figure_row_pitch = 30;

bool is_better(const TurnResult::Figure& figure, const TurnResult::Figure& other) {
    return figure.less_is_better ? figure.value < other.value : figure.value > other.value;
}

/// A row for each figure, with its name between the two values. The better one is in a box.
void draw_comparison(Canvas& canvas, const Rect& area, const TurnResult& played,
                     const TurnResult* best) {
    for (std::size_t i = 0; i < played.figures.size(); ++i) {
        const Rect row = Frame::row(area, i, played.figures.size(), 2);
        const auto draw_value = [&](const TurnResult& own, const TurnResult& other, float x) {
            const Rect box = Rect::around(row.at(x, row.height / 2), 28, row.height);
            const bool leads = is_better(own.figures[i], other.figures[i]);
            if (leads) stroke_closed(canvas, platform::rounded(box, 4), 1.5F, palette::good);
            label(canvas, std::to_string(own.figures[i].value), box.centre(),
                  {type::strong, leads ? palette::good : palette::cream, Align::centre, box.width});
        };
        fill(canvas, platform::rounded(row, 4), palette::ink.faded(0.6F));
        label(canvas, played.figures[i].name, row.centre(),
              {type::caption, palette::muted, Align::centre, row.width - 58});
        draw_value(played, best != nullptr ? *best : played, 14);
        if (best != nullptr) draw_value(*best, played, row.width - 14);
    }
}

/// Each figure by its name, and ticked if it is better than the `other` side's.
void draw_figures(Canvas& canvas, const Rect& area, const TurnResult& result,
                  const TurnResult& other, bool in_rows) {
    for (std::size_t i = 0; i < result.figures.size(); ++i) {
        const TurnResult::Figure& figure = result.figures[i];
        const Rect part = (in_rows ? Frame::row : Frame::column)(area, i, result.figures.size(), 4);
        const Vec2 value =
            in_rows ? part.at(part.width - 44, part.height / 2) : part.at(part.width / 2, 39);
        const bool leads = is_better(figure, other.figures[i]);
        fill(canvas, platform::rounded(part, 5), palette::ink.faded(0.6F));
        label(
            canvas, figure.name,
            in_rows ? part.at(8, part.height / 2) : part.at(part.width / 2, 15),
            {type::caption, palette::muted, in_rows ? Align::left : Align::centre, part.width - 6});
        const float width = label(
            canvas, std::to_string(figure.value), value,
            {type::heading, leads ? palette::good : palette::cream, Align::centre, part.width - 6});
        if (!leads) continue;
        stroke_closed(canvas, platform::rounded(part, 5), 1.5F, palette::good);
        icon(canvas, "check", value + Vec2{width / 2 + 13, 0}, 15, palette::good);
    }
}

class ReviewScreen final : public MenuScreen {
public:
    ReviewScreen(Host& host, std::unique_ptr<Review> review)
        : MenuScreen(host), review_(std::move(review)) {
        go_to(0);
    }

    bool is_busy() const override {
        return is_running_ || review_->is_busy() || unstudied().has_value();
    }

    void handle(const Input& input) override {
        if (is(input, Command::next_unit))
            return go_to_turn(std::min(turn_ + 1, turns().size() - 1));
        if (is(input, Command::previous_unit)) return go_to_turn(turn_ > 0 ? turn_ - 1 : 0);
        if (const auto* wheel = std::get_if<platform::Scrolled>(&input);
            wheel != nullptr && !frame().is_compact())
            return step(wheel->rows);
        MenuScreen::handle(input);
    }

    void advance(float seconds) override {
        MenuScreen::advance(seconds);
        if (rows_to_scroll_ != 0)
            MenuScreen::handle(platform::Scrolled{std::exchange(rows_to_scroll_, 0)});
        review_->advance(seconds);
        if (const auto turn = unstudied()) review_->study(*turn);

        if (review_->is_playing()) return;
        view_turn(turn_at(moment_));
        is_running_ = is_running_ && moment_ < last_moment();
        if (is_running_) play_next();
    }

private:
    using Turn = Review::Turn;

    const std::vector<Turn>& turns() const { return review_->turns; }
    const Turn& turn() const { return turns()[turn_]; }
    std::size_t last_moment() const { return review_->actions.size() - 1; }
    /// The turn that is played from this moment, or the last.
    std::size_t turn_at(std::size_t moment) const {
        std::size_t turn = 0;
        while (turn + 1 < turns().size() && turns()[turn + 1].first <= moment) ++turn;
        return turn;
    }
    RowWindow window() const {
        const std::size_t compact = frame().is_upright() ? 3 : 5;
        return RowWindow::of(turns().size(), frame().is_compact() ? compact : 10, turn_);
    }

    /// The turn in view first, and then the others that have a tab.
    std::optional<std::size_t> unstudied() const {
        if (!turn().best) return turn_;
        for (std::size_t i = window().first; i < window().first + window().count; ++i) {
            if (!turns()[i].best) return i;
        }
        return std::nullopt;
    }

    void view_turn(std::size_t turn) {
        if (std::exchange(turn_, turn) != turn) review_->show_best(turn_, false);
    }
    void go_to(std::size_t moment) {
        is_running_ = false;
        moment_ = moment;
        review_->show_moment(moment_, false);
        turn_ = turn_at(moment_);
        review_->show_best(turn_, false);
    }
    void go_to_turn(std::size_t turn) { go_to(turns()[turn].first); }
    void play_next() {
        view_turn(turn_at(moment_));
        review_->show_moment(moment_++, true);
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
        if (runs) scroll_to_board(0);
    }

    struct Layout {
        Rect tabs;
        Rect scrubber;
        std::array<Rect, 2> halves;
        std::array<Rect, 3> buttons;
        float head = 44;     ///< Of a half, above its board.
        float figures = 56;  ///< The height of a half's. Sideways, they are between the halves.
    };
    Layout layout() const {
        if (!frame().is_compact()) {
            const Rect boards = frame().in_frame({12, 66, 1256, 480});
            const Rect foot = frame().in_frame({12, 657, 1256, 48});
            return {
                frame().in_frame({12, 556, 1256, 40}),
                frame().in_frame({12, 606, 1256, 40}),
                {Frame::column(boards, 0, 2), Frame::column(boards, 1, 2)},
                {Frame::column(foot, 0, 3), Frame::column(foot, 1, 3), Frame::column(foot, 2, 3)}};
        }
        Layout compact;
        const Rect foot = frame().foot();
        const Rect square{foot.x, foot.y, touch_size, touch_size};
        const float last = frame().is_upright() ? foot.width - 100 : 244;
        compact.buttons = {
            square, square.moved({50, 0}), {foot.right() - last, foot.y, last, touch_size}};
        if (is_sideways()) {
            const Rect view = frame().view().inset(3);
            const float width = std::min(view.height, view.width / 2 - 92);
            const Rect first{view.x, view.y, width, view.height};
            const bool has_outcome = !turn().result.outcome.empty() ||
                                     (turn().best && !turn().best->result.outcome.empty());
            compact.head = has_outcome ? 40 : 24;
            compact.tabs = {104, frame().corner().y, frame().corner().x - 110, touch_size};
            compact.scrubber = {foot.x + 100, foot.y, foot.width - last - 106, touch_size};
            compact.halves = {first, first.moved({view.width - width, 0})};
            return compact;
        }
        Flow page(frame().page());
        compact.head = 72;
        compact.figures = figure_row_pitch * static_cast<float>(turn().result.figures.size()) - 4;
        compact.tabs = page.take(touch_size);
        compact.scrubber = page.take(touch_size);
        for (Rect& each : compact.halves) each = page.take(compact.head + 334 + compact.figures);
        return compact;
    }
    bool is_sideways() const { return is_compact() && !frame().is_upright(); }
    bool has_foot() const override { return true; }
    float page_bottom() const override { return is_sideways() ? 0 : half(1).bottom(); }

    Rect half(std::size_t index) const { return layout().halves[index]; }
    Rect scrubber() const { return layout().scrubber; }
    Rect tab(std::size_t index) const {
        return Frame::column(layout().tabs, index, window().count, 6);
    }
    static std::string tab_text(const Turn& turn) {
        return tr("Turn {number}", {{"number", turn.number}});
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
            all.push_back(
                hotspot(tab_text(turns()[index]), tab(i), [this, index] { go_to_turn(index); }));
            all.back().is_pinned = is_sideways();
        }
        Control& bar =
            all.emplace_back(hotspot("Timeline", scrubber(), [this] { toggle_running(); }));
        bar.takes_focus = true;
        bar.is_pinned = !frame().is_upright();
        bar.adjust = [this](int by) { step(by); };
        bar.drag = [this](float x) {
            const float share = std::clamp((x - rail().x) / rail().width, 0.0F, 1.0F);
            go_to(static_cast<std::size_t>(std::lround(share * static_cast<float>(last_moment()))));
        };
        const auto foot = layout().buttons;
        all.push_back(pinned(button(
            {foot[0], is_running_ ? tr_in("replay", "Pause") : tr("Play the replay"),
             is_running_ ? "pause" : "play"},
            [this] { toggle_running(); }, Command::end_turn)));
        all.push_back(pinned(button(
            {foot[1], other_words().watch, "hint", {}, turn().best.has_value()},
            [this] { watch_best(); }, Command::hint)));
        all.push_back(pinned(button({foot[2],
                                     tr("Try again from this turn"),
                                     frame().is_compact() ? "" : "restart",
                                     {},
                                     true,
                                     true},
                                    [this] { host().push(review_->practice(turn_)); })));
        return all;
    }

    void watch_best() {
        review_->show_best(turn_, turn().best.has_value());
        scroll_to_board(1);
    }
    void scroll_to_board(std::size_t index) {
        const float below = board_in(half(index)).centre().y - frame().view().centre().y;
        rows_to_scroll_ = static_cast<int>(std::lround(below / touch_size));
    }

    Rect board_in(const Rect& box) const {
        const Layout parts = layout();
        if (is_sideways()) return {box.x, box.y + parts.head, box.width, box.height - parts.head};
        return {box.x + 8, box.y + parts.head, box.width - 16,
                box.height - parts.head - parts.figures - 44};
    }

    void draw_half(Canvas& canvas, const Rect& box, std::string_view title,
                   const Hint& aside) const {
        if (frame().is_compact()) {
            label(canvas, title, box.at(12, 18), {type::strong, palette::cream});
            paragraph(canvas, aside.text, {box.x + 12, box.y + 30, box.width - 24, 36},
                      {type::caption, aside.colour});
            return;
        }
        const float width = label(canvas, title, box.at(16, 24), {type::heading, palette::cream});
        label(canvas, aside.text, box.at(box.width - 16, 24),
              {type::body, aside.colour, Align::right, box.width - width - 48});
    }

    void draw_result(Canvas& canvas, const Rect& box, const TurnResult& result,
                     const TurnResult& other) const {
        const float height = layout().figures;
        const Rect figures{box.x + 10, box.bottom() - 10 - height, box.width - 20, height};
        const Rect caption{box.x + 8, figures.y - 26, box.width - 16, 20};
        if (frame().is_compact() && !result.outcome.empty()) {
            draw_caption(canvas, caption, result.outcome);
        } else {
            draw_caption(canvas, caption, tr("WHEN THE TURN HAS ENDED"), result.outcome);
        }
        draw_figures(canvas, figures, result, other, frame().is_compact());
    }

    static bool is_trade(const Turn& turn) {
        return turn.best && turn.best->judgement == Judgement::trade;
    }

    /// For the turn that the player's is compared with.
    struct OtherWords {
        std::string title;
        std::string watch;
    };
    OtherWords other_words() const {
        if (is_trade(turn())) return {tr("The alternative"), tr("Watch the alternative")};
        const auto& best = turn().best;
        if (best && best->judgement == Judgement::mistake && !best->is_proven)
            return {tr("A better turn"), tr("Watch a better turn")};
        return {tr("The best turn"), tr("Watch the best turn")};
    }

    Hint judgement() const {
        const auto& best = turn().best;
        if (!best) return {tr("Searching…"), palette::muted};
        // TRANSLATORS: This and the next four compare the player's turn with the solver's.
        if (is_trade(turn())) return {tr("A trade: each is better in something"), palette::cream};
        if (best->judgement == Judgement::mistake)
            return {best->is_proven ? tr("Better than yours, and proven best")
                                    : tr("Better than yours"),
                    palette::amber};
        return {
            best->is_proven ? tr("Yours is proven best") : tr("Nothing better was found; no proof"),
            palette::good};
    }

    static std::string played_title() { return tr_in("the one that you played", "Your turn"); }
    Hint moment_words() const {
        return {
            moment_ == turn().first ? tr("As it began") : capitalised(review_->actions[moment_]),
            palette::muted};
    }

    void draw_content(Canvas& canvas) const override {
        draw_page(canvas, {is_sideways() ? "" : review_->title,
                           tr("Practice changes nothing in the battle itself."), tr("Review")});
        for (const Rect& each : layout().halves) panel(canvas, each);
        review_->draw_played(canvas, board_in(half(0)), clock());
        review_->draw_best(canvas, board_in(half(1)), clock());
        is_sideways() ? draw_in_columns(canvas) : draw_in_halves(canvas);
        if (!frame().is_upright()) canvas.scroll_in(std::nullopt);
        for (std::size_t i = 0; i < window().count; ++i) draw_tab(canvas, i);
        draw_scrubber(canvas);
    }

    void draw_in_halves(Canvas& canvas) const {
        const auto& best = turn().best;
        draw_half(canvas, half(0), played_title(), moment_words());
        draw_result(canvas, half(0), turn().result, best ? best->result : turn().result);
        draw_half(canvas, half(1), other_words().title, judgement());
        if (best) draw_result(canvas, half(1), best->result, turn().result);
    }

    /// Both boards are in view at once, with all the rest between them.
    void draw_in_columns(Canvas& canvas) const {
        const TurnResult* best = turn().best ? &turn().best->result : nullptr;
        const auto draw_head = [&](const Rect& box, const std::string& title,
                                   const std::string& outcome) {
            label(canvas, title, box.at(box.width / 2, 12),
                  {type::strong, palette::cream, Align::centre, box.width - 12});
            label(canvas, outcome, box.at(box.width / 2, 29),
                  {type::caption, palette::amber, Align::centre, box.width - 12});
        };
        draw_head(half(0), played_title(), turn().result.outcome);
        draw_head(half(1), other_words().title, best != nullptr ? best->outcome : "");

        const Rect left = half(0);
        const Rect box{left.right() + 3, left.y, half(1).x - left.right() - 6, left.height};
        const Rect room = box.inset(4);
        const Rect top{room.x, room.y, room.width, 50};
        panel(canvas, box);
        middle_paragraph(canvas, judgement().text, top,
                         {type::caption, judgement().colour, Align::centre});
        draw_comparison(canvas, {room.x, top.bottom(), room.width, room.height - 100},
                        turn().result, best);
        middle_paragraph(canvas, moment_words().text, top.moved({0, room.height - top.height}),
                         {type::caption, palette::muted, Align::centre});
    }

    void draw_tab(Canvas& canvas, std::size_t place) const {
        const Rect area = tab(place);
        const Turn& shown = turns()[window().first + place];
        panel(canvas, area, border(area, &shown == &turn()));
        const float width = label(canvas, tab_text(shown), area.centre() - Vec2{12, 0},
                                  {type::body, palette::cream, Align::centre, area.width - 40});
        if (!shown.best) return;
        const Vec2 mark = area.centre() + Vec2{width / 2 + 4, 0};
        switch (shown.best->judgement) {
            case Judgement::sound: return icon(canvas, "check", mark, 18, palette::good);
            case Judgement::trade: return icon(canvas, "swap", mark, 18, palette::cream);
            case Judgement::mistake: return icon(canvas, "warning", mark, 18, palette::amber);
        }
    }

    void draw_scrubber(Canvas& canvas) const {
        fill(canvas, platform::rounded(rail(), 3), palette::rule);
        stroke(canvas, {on_rail(0), on_rail(moment_)}, 6, palette::amber);
        const bool has_room = static_cast<float>(last_moment()) * 8 < rail().width;
        for (std::size_t i = 0; has_room && i <= last_moment(); ++i) {
            const bool starts_turn = turns()[turn_at(i)].first == i;
            fill(canvas, platform::circle(on_rail(i), starts_turn ? 7.5F : 4.5F),
                 i <= moment_ ? palette::amber : palette::muted);
        }
        fill(canvas, platform::circle(on_rail(moment_), 13), palette::ink);
        fill(canvas, platform::circle(on_rail(moment_), 10.5F), palette::cream);
    }

    std::unique_ptr<Review> review_;
    std::size_t moment_ = 0;
    std::size_t turn_ = 0;
    int rows_to_scroll_ = 0;  ///< Later, as scrolling replaces the control that asks for it.
    bool is_running_ = false;
};

}  // namespace

std::unique_ptr<Screen> review_screen(Host& host, std::unique_ptr<Review> review) {
    return std::make_unique<ReviewScreen>(host, std::move(review));
}

}  // namespace sortie
