#include "run/format/output.hpp"
#include "run/view/cards.hpp"
#include "run/view/run_screen.hpp"
#include "run/view/screens.hpp"
#include "view/battle/hud.hpp"
#include "view/vocabulary.hpp"

namespace sortie::run {
namespace {

using namespace ui;

class ChoiceScreen final : public RunScreen {
public:
    ChoiceScreen(Host& host, Run& run)
        : RunScreen(host, run), choices_(choices_of(world(), journey())) {}

private:
    std::vector<Control> controls() override {
        std::vector<Control> all{menu_button()};
        for (std::size_t i = 0; i < choices_.size(); ++i) {
            Control& control = all.emplace_back(hotspot(
                choices_[i].text, layout().choice(i), [this, i] { take(Choose{i}); }, i));
            control.takes_focus = control.button.enabled = allows(Choose{i});
        }
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_frame(canvas);
        const Stop& stop = journey().stop();
        const Colour colour = colour_of(stop.kind);
        Rect box = layout().story();
        box.height = layout().choice(choices_.size()).y + 20 - box.y;
        panel(canvas, box, colour);
        draw_crest(canvas, box, icon_of(world(), stop), colour);
        label(canvas, stop_title(world(), stop), box.at(box.width / 2, 84),
              {type::display, colour, Align::centre, box.width - 48});
        paragraph(
            canvas,
            stop.event
                ? world()[*stop.event].description
                : own_words(
                      "A lean-to, a pit and a few tools. There is daylight enough for one job."),
            {box.x + 48, box.y + 116, box.width - 96, stop.prize ? 66.0F : 108.0F},
            {type::lead, palette::cream, Align::centre});
        if (stop.prize) {
            paragraph(canvas,
                      world().title_of(*stop.prize) + ": " + summary(world(), *stop.prize) + ".",
                      {box.x + 32, box.y + 184, box.width - 64, 48},
                      {type::body, palette::amber, Align::centre});
        }
        for (std::size_t i = 0; i < choices_.size(); ++i) draw_choice(canvas, i);
    }

    void draw_choice(Canvas& canvas, std::size_t index) const {
        const Rect area = layout().choice(index);
        const auto refusal = check(world(), journey(), Choose{index});
        const float opacity = refusal ? 0.4F : 1;
        panel(canvas, area, border(area, false, !refusal));
        const std::string& text = choices_[index].text;
        label(canvas, journey().stop().event ? text : own_words(text), area.at(20, 24),
              {type::strong, palette::cream.faded(opacity), Align::left, area.width - 70});
        std::string result =
            own_words_among_names(summary(world(), journey().stop(), choices_[index]));
        result = as_sentence(result.empty() ? "nothing gained, and nothing lost" : result);
        if (refusal)
            result += refusal == Refusal::no_scrap
                          ? " You cannot pay."
                          : own_words(" That would be the last of the cargo.");
        if (choices_[index].cargo > 0 && journey().cargo_hp() == full_cargo_hp(world()))
            result += own_words(" The cargo is unhurt.");
        label(canvas, result, area.at(20, 49),
              {type::body, refusal ? palette::warning : palette::amber, Align::left,
               area.width - 70});
        key_cap(canvas, host().prompts().digit_cap(index),
                area.at(area.width - 16, area.height / 2), palette::muted.faded(opacity));
    }

    std::vector<Choice> choices_;
};

}  // namespace

std::unique_ptr<Screen> choice_screen(Host& host, Run& run) {
    return std::make_unique<ChoiceScreen>(host, run);
}

}  // namespace sortie::run
