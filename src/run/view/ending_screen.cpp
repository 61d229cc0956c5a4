#include "base/translation.hpp"
#include "engine/language.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "run/format/opening.hpp"
#include "run/format/summaries.hpp"
#include "run/view/cards.hpp"
#include "run/view/records.hpp"
#include "run/view/run_screen.hpp"
#include "run/view/screens.hpp"
#include "ui/tween.hpp"
#include "view/battle/hud.hpp"

namespace sortie::run {
namespace {

using namespace ui;

class EndingScreen final : public RunScreen {
public:
    EndingScreen(Host& host, Run& run) : RunScreen(host, run), ended_(run) {}

private:
    struct Layout {
        Rect box;
        Rect heading;
        Rect story;
        Rect figures;
        Rect crew;
    };
    static constexpr float figure_pitch = 32;

    bool has_crest() const { return !is_compact() || frame().is_upright(); }
    Layout places() const {
        if (!is_compact()) {
            const Rect box = layout().in_frame({300, 140, 680, 500});
            return {box,
                    {box.x + 24, box.y + 54, 632, 56},
                    {box.x + 24, box.y + 110, 632, 48},
                    {box.x + 48, box.y + 160, 262, 226},
                    {box.x + 350, box.y + 160, 298, 226}};
        }
        const float crest = has_crest() ? 38 : 0;
        Rect box = frame().page().moved({0, crest});
        Flow flow({box.x + 14, box.y + crest + 4, box.width - 28, 0});
        const Rect heading = flow.take(40);
        const Rect story = flow.take(story_of(ended_), type::lead);
        const std::vector<Rect> halves = flow.take(2, 280, 226);
        box.height = flow.rest().y + 6 - box.y;
        return {box, heading, story, halves[1].inset(frame().is_upright() ? 0 : 4), halves[0]};
    }
    Rect button_area(std::size_t index) const {
        const Rect box = places().box;
        if (!is_compact())
            return Frame::column({box.x + 32, box.bottom() - 78, box.width - 64, 48}, index, 3);
        const Rect foot = frame().foot();
        if (!frame().is_upright()) return Frame::column(foot, index, 3, 8);
        // The way home is its icon alone.
        if (index == 2) return {foot.right() - touch_size, foot.y, touch_size, touch_size};
        return Frame::column({foot.x, foot.y, foot.width - touch_size - 8, touch_size}, index, 2,
                             8);
    }
    bool has_foot() const override { return true; }
    Rect squad_start() const override {
        const Rect box = places().box;
        return {box.x, box.bottom() + Flow::gap, box.width, 0};
    }
    float page_bottom() const override { return places().box.bottom(); }

    std::vector<Control> controls() override {
        const auto again = [this] {
            host().start_run(
                {shared_world(), set_out(world(), journey().squad, journey().difficulty,
                                         journey().seed, journey().locked)});
        };
        std::vector<Control> all{
            pinned(button({button_area(0), tr("New run"), "end-turn", {}, true, true},
                          [this] { host().choose_squad(shared_world(), fresh_seed()); })),
            pinned(button({button_area(1), tr("Same seed"), "restart"}, again)),
            pinned(button({button_area(2), tr("Title screen"), "home"},
                          [this] { host().open_title(); }))};
        if (is_compact()) {
            for (Control& control : frame_controls()) all.push_back(std::move(control));
        }
        return all;
    }

    std::string heading(bool is_won) const {
        const bool has_cargo = world().has_cargo();
        if (is_won)
            return own_line("run_won",
                            has_cargo ? tr("The convoy is through") : tr("The squad is through"));
        return own_line("run_lost", has_cargo ? tr("The convoy is lost") : tr("The squad is lost"));
    }

    void draw_content(Canvas& canvas) const override {
        draw_frame(canvas);
        draw_relics(canvas);
        const bool is_won = journey().stage == Stage::won;
        const Colour colour = is_won ? palette::amber : palette::hostile;
        const Layout all = places();
        const Rect& box = all.box;
        panel(canvas, box, colour);
        if (has_crest())
            draw_crest(canvas, box, is_won ? "trophy" : "skull", colour,
                       0.7F + 0.3F * pulse(clock(), 2.4F));
        middle_paragraph(canvas, heading(is_won), all.heading,
                         {{is_compact() ? 26 : type::display.size, platform::Weight::bold, 14},
                          colour,
                          Align::centre});
        paragraph(canvas, story_of(ended_), all.story, {type::lead, palette::cream, Align::centre});

        Rect row{all.figures.x, all.figures.y, all.figures.width, figure_pitch};
        for (const auto& [name, figure] : figures_of(world(), journey().statistics)) {
            const float used = label(canvas, std::to_string(figure), row.at(row.width, 16),
                                     {type::strong, palette::cream, Align::right});
            label(canvas, name, row.at(0, 16),
                  {type::body, palette::muted, Align::left, row.width - used - 6});
            stroke(canvas, {row.at(0, row.height), row.at(row.width, row.height)}, 1,
                   palette::rule.faded(0.5F));
            row.y += figure_pitch;
        }
        draw_crew(canvas, all.crew, is_won);
    }

    void draw_crew(Canvas& canvas, const Rect& area, bool is_won) const {
        fill(canvas, platform::rounded(area, corner_radius), palette::ink.faded(0.6F));
        const auto& members = journey().members;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Vec2 at =
                RunLayout::column({area.x + 10, area.y, area.width - 20, 110}, i, members.size())
                    .centre();
            const float hop = is_won ? 5 * pulse(clock() + static_cast<float>(i) * 0.3F, 0.9F) : 0;
            canvas.image(art_of(world().content, members[i].unit, grid::Side::squad),
                         Rect::around(at - Vec2{0, hop}, 100, 100),
                         {is_won ? palette::white : palette::muted.toward(palette::rule, 0.5F)});
        }
        label(
            canvas,
            tr("{team}, on {difficulty}", {{"team", world()[journey().squad].title()},
                                           {"difficulty", world()[journey().difficulty].title()}}),
            area.at(area.width / 2, 124),
            {type::body, palette::cream, Align::centre, area.width - 20});
        label(canvas, tr("SEED"), area.at(area.width / 2, 168),
              {type::tag, palette::muted, Align::centre});
        label(canvas, std::to_string(journey().seed), area.at(area.width / 2, 194),
              {type::heading, palette::amber, Align::centre});
    }

    const Run& ended_;
};

}  // namespace

std::unique_ptr<Screen> ending_screen(Host& host, Run& run) {
    return std::make_unique<EndingScreen>(host, run);
}

}  // namespace sortie::run
