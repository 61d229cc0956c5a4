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
    std::vector<Control> controls() override {
        const auto again = [this] {
            host().start_run(
                {shared_world(), set_out(world(), journey().squad, journey().difficulty,
                                         journey().seed, journey().locked)});
        };
        return {button({layout().ending(0), tr("New run"), "end-turn", {}, true, true},
                       [this] { host().choose_squad(shared_world(), fresh_seed()); }),
                button({layout().ending(1), tr("Same seed"), "restart"}, again),
                button({layout().ending(2), tr("Title screen"), "home"},
                       [this] { host().open_title(); })};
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
        const Rect box = layout().story();
        panel(canvas, box, colour);
        draw_crest(canvas, box, is_won ? "trophy" : "skull", colour,
                   0.7F + 0.3F * pulse(clock(), 2.4F));
        label(canvas, heading(is_won), box.at(box.width / 2, 82),
              {type::display, colour, Align::centre, box.width - 48});
        paragraph(canvas, story_of(ended_), {box.x + 24, box.y + 110, box.width - 48, 48},
                  {type::lead, palette::cream, Align::centre});

        float top = 176;
        for (const auto& [name, figure] : figures_of(world(), journey().statistics)) {
            label(canvas, name, box.at(48, top), {type::body, palette::muted, Align::left, 220});
            label(canvas, std::to_string(figure), box.at(310, top),
                  {type::strong, palette::cream, Align::right});
            stroke(canvas, {box.at(48, top + 16), box.at(310, top + 16)}, 1,
                   palette::rule.faded(0.5F));
            top += 32;
        }
        draw_crew(canvas, {box.x + 350, box.y + 160, box.width - 382, 226}, is_won);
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
