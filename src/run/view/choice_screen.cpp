#include <fmt/format.h>

#include "base/translation.hpp"
#include "engine/language.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "run/format/notation.hpp"
#include "run/format/summaries.hpp"
#include "run/rules/effects.hpp"
#include "run/view/cards.hpp"
#include "run/view/run_screen.hpp"
#include "run/view/screens.hpp"
#include "view/battle/hud.hpp"

namespace sortie::run {
namespace {

using namespace ui;

class ChoiceScreen final : public RunScreen {
public:
    ChoiceScreen(Host& host, Run& run)
        : RunScreen(host, run),
          prize_(event_prize(world(), journey())),
          choices_(choices_of(world(), journey())) {
        if (const auto id = open_event(world(), journey())) event_ = &world()[*id];
        if (journey().promoted) promoted_ = journey().member(*journey().promoted);
        for (std::size_t i = 0; i < choices_.size(); ++i) results_.push_back(result_of(i));
    }

private:
    static constexpr float head_height = 150;
    static constexpr float speech_height = 108;
    static constexpr float prize_height = 44;

    struct Outcome {
        std::string text;
        bool is_refused = false;
    };

    std::size_t line_count() const { return event_ != nullptr ? event_->lines.size() : 0; }
    bool is_talking() const { return line_ + 1 < line_count(); }

    float choices_top() const {
        return head_height + (line_count() > 0 ? speech_height : 0) + (prize_ ? prize_height : 0);
    }
    float choice_pitch() const { return choices_.size() < max_choices ? 80 : 72; }
    Rect box() const {
        const float height =
            choices_top() + choice_pitch() * static_cast<float>(choices_.size()) + 12;
        return layout().in_frame({32, 116 + (596 - height) / 3, 844, height});
    }
    Rect choice_area(std::size_t index) const {
        return {box().x + 20, box().y + choices_top() + choice_pitch() * static_cast<float>(index),
                box().width - 40, choice_pitch() - 6};
    }
    Rect card_area(std::size_t index) const {
        const auto count = static_cast<float>(journey().members.size());
        return Frame::row(layout().in_frame({892, 116, 356, std::min(150 * count, 592.0F)}), index,
                          journey().members.size(), 10);
    }

    /// Whether the effect gives HP back where none is missing.
    bool heals_nobody(const RunEffect& effect) const {
        Journey after = journey();
        run_effects(world(), after, {effect});
        return effect.verb == RunVerb::repair && effect.condition.empty() && after == journey();
    }

    /// The choice's `summary`, unless that would promise HP which nobody can use.
    std::string with_waste(const Choice& choice, const std::string& summary) const {
        const RunEffects effects = choice.sure_effects();
        const auto wasted = std::find_if(effects.begin(), effects.end(),
                                         [&](const RunEffect& each) { return heals_nobody(each); });
        if (wasted == effects.end()) return summary;
        const std::string reason = wasted->area == RunArea::cargo
                                       ? tr("the cargo is unhurt")
                                       : tr("there are no such wounds to heal");
        Journey after = journey();
        run_effects(world(), after, effects);
        const int price = journey().scrap - after.scrap;
        after.scrap = journey().scrap;
        if (price < 0 || !choice.odds.empty() || !(after == journey()))
            return passage_text(
                {summary, tr("The HP would be wasted: {reason}.", {{"reason", reason}})});
        return price == 0 ? tr("This would do nothing: {reason}.", {{"reason", reason}})
                          : tr("This costs {price} and buys nothing: {reason}.",
                               {{"price", money_text(world(), price)}, {"reason", reason}});
    }

    Outcome result_of(std::size_t index) const {
        if (promoted_ != nullptr) return {ware_text(world(), journey().stock[index])};
        const auto refusal = check(world(), journey(), Choose{index});
        if (refusal == Refusal::unmet)
            return {tr("Needs {needs}.", {{"needs", translated(choices_[index].needs)}}), true};
        const std::string lines = summary(world(), journey(), Choose{index});
        std::string text;
        for (const std::string_view line : split_lines(lines))
            text = passage_text({text, as_sentence(std::string(line))});
        if (text.empty()) text = tr("Nothing gained, and nothing lost.");
        if (refusal)
            return {passage_text(
                        {text, as_sentence(explain(world(), journey(), Choose{index}, *refusal))}),
                    true};
        return {with_waste(choices_[index], text)};
    }

    /// Only an event's choices are in the pack's own words.
    const std::string& text_of(std::size_t index) const {
        return event_ != nullptr ? translated(choices_[index].text) : choices_[index].text;
    }
    std::string about_ware(WareId ware) const {
        return tr("{name}: {text}",
                  {{"name", world().title_of(ware)}, {"text", ware_text(world(), ware)}});
    }

    std::vector<Control> controls() override {
        std::vector<Control> all = frame_controls();
        for (std::size_t i = 0; i < journey().members.size(); ++i)
            add_card(all, card_area(i), journey().members[i], slots());
        if (is_talking()) {
            const Rect area = Rect::around(choice_area(0).centre(), grown(240), 48);
            const auto go_on = [this] {
                ++line_;
                if (is_talking()) return;
                focus_on(choice_area(0));
                host().ignore_double_press();
            };
            all.push_back(
                button({area, tr("Go on"), "speech", {}, true, true}, go_on, Command::end_turn));
            return all;
        }
        for (std::size_t i = 0; i < choices_.size(); ++i) {
            Control& control = all.emplace_back(hotspot(
                text_of(i), choice_area(i), [this, i] { take(Choose{i}); }, i));
            control.takes_focus = control.button.enabled = !results_[i].is_refused;
        }
        return all;
    }

    /// What the choice names: the wares that it may give, and who may join.
    std::string details_of(const Choice& choice) const {
        RunEffects effects = choice.effects;
        for (const Consequence& each : choice.odds)
            effects.insert(effects.end(), each.effects.begin(), each.effects.end());
        std::vector<std::string> lines;
        for (const RunEffect& effect : effects) {
            std::string line;
            if (effect.ware) line = about_ware(*effect.ware);
            if (effect.verb == RunVerb::recruit)
                line = tr("{name}: {summary}. {text}",
                          {{"name", world()[effect.unit].title()},
                           {"summary", summary(world().content, world()[effect.unit])},
                           {"text", translated(world()[effect.unit].description)}});
            if (!line.empty() && !holds(lines, line)) lines.push_back(line);
        }
        return fmt::format("{}", fmt::join(lines, "\n"));
    }

    std::optional<Tip> pointed_tip() const override {
        for (std::size_t i = 0; i < choices_.size() && !is_talking(); ++i) {
            if (!choice_area(i).contains(pointer())) continue;
            if (promoted_ != nullptr && world()[journey().stock[i]].ability)
                return tip_for(choice_area(i), promoted_->unit,
                               world()[journey().stock[i]].ability.value_or(AbilityId()));
            const std::string details = details_of(choices_[i]);
            if (!details.empty()) return Tip{choice_area(i), text_of(i), details};
        }
        for (std::size_t i = 0; i < journey().members.size(); ++i) {
            if (auto tip = tip_on(card_area(i), journey().members[i], slots())) return tip;
        }
        return RunScreen::pointed_tip();
    }

    void draw_content(Canvas& canvas) const override {
        draw_frame(canvas);
        draw_relics(canvas);
        for (std::size_t i = 0; i < journey().members.size(); ++i)
            draw_member(canvas, card_area(i), world(), journey(), journey().members[i], slots());
        const Colour colour = journey().stage == Stage::event ? palette::friendly : palette::good;
        const Rect area = box();
        panel(canvas, area, colour);
        draw_head(canvas, area, colour);
        if (line_count() > 0)
            draw_line(canvas,
                      {area.x + 20, area.y + head_height, area.width - 40, speech_height - 10});
        if (is_talking()) return;
        if (prize_) {
            const Vec2 corner = area.at(20, choices_top() - prize_height);
            draw_emblem(canvas, corner + Vec2{18, 18}, 17, world(), *prize_);
            paragraph(canvas, about_ware(*prize_),
                      {corner.x + 46, corner.y, area.width - 86, prize_height - 4},
                      {type::body, colour_of(world()[*prize_])});
        }
        for (std::size_t i = 0; i < choices_.size(); ++i) draw_choice(canvas, i);
    }

    void draw_head(Canvas& canvas, const Rect& area, Colour colour) const {
        const Rect picture{area.x + 20, area.y + 18, 120, 120};
        std::string title = tr("Repair stop");
        std::string story = own_line(
            "repair_story",
            world().has_cargo()
                ? tr("A lean-to, a pit and a few tools. There is daylight enough for one job.")
                : tr("A quiet corner, out of the wind. There is time enough for one thing."));
        const std::string_view art = journey().stage == Stage::event ? "event" : "repair";
        if (promoted_ != nullptr) {
            title = tr("{member} reaches level {level}",
                       {{"member", world()[promoted_->unit].title()}, {"level", promoted_->level}});
            story = tr("Choose a perk. It lasts for the rest of the run.");
            draw_portrait(canvas, picture,
                          art_of(world().content, promoted_->unit, grid::Side::squad));
        } else {
            if (event_ != nullptr) title = event_->title();
            if (event_ != nullptr) story = translated(event_->description);
            fill(canvas, platform::rounded(picture, 8), palette::ink,
                 palette::ink.toward(colour, 0.2F));
            draw_scene(canvas, picture.centre(), 120, event_, art, colour);
        }
        const float left = picture.right() + 22;
        const float width = area.right() - 22 - left;
        label(canvas, title, {left, area.y + 36},
              {{30, platform::Weight::bold, 20}, colour, Align::left, width});
        paragraph(canvas, story, {left, area.y + 60, width, head_height - 64},
                  {type::lead, palette::cream});
    }

    void draw_line(Canvas& canvas, const Rect& area) const {
        const Line& line = event_->lines[line_];
        fill(canvas, platform::rounded(area, 6), palette::ink.faded(0.6F));
        Rect text{area.x + 16, area.y + 10, area.width - 80, area.height - 12};
        if (line.speaker) {
            const Pictured& speaker = world()[*line.speaker];
            const Rect portrait = Rect{area.x, area.y, area.height, area.height}.inset(5);
            if (const std::string picture = "units/" + speaker.art; platform::has_image(picture)) {
                draw_portrait(canvas, portrait, picture);
            } else {
                icon(canvas, "speech", portrait.centre(), 48, palette::muted);
            }
            text = {portrait.right() + 14, area.y + 29, area.width - area.height - 24,
                    area.height - 31};
            label(canvas, speaker.title(), {text.x, area.y + 17},
                  {type::strong, palette::amber, Align::left, text.width - 80});
        }
        paragraph(canvas, translated(line.text), text, {type::lead, palette::cream});
        if (line_count() > 1)
            label(canvas,
                  tr("{number} of {total}", {{"number", line_ + 1}, {"total", line_count()}}),
                  area.at(area.width - 12, 17), {type::caption, palette::muted, Align::right});
    }

    void draw_choice(Canvas& canvas, std::size_t index) const {
        const Rect area = choice_area(index);
        const Outcome& result = results_[index];
        const float opacity = result.is_refused ? 0.4F : 1;
        panel(canvas, area, border(area, false, !result.is_refused));
        const float left = promoted_ != nullptr ? 76 : 18;
        if (promoted_ != nullptr)
            draw_emblem(canvas, area.at(40, area.height / 2), 24, world(), journey().stock[index]);
        std::string text = text_of(index);
        if (event_ == nullptr && promoted_ == nullptr)
            text = own_line(index == 0 ? "mend" : "strip", text);
        const float width = area.width - left - 52;
        const bool is_long = canvas.text_width(result.text, type::body) > width;
        const float top = (area.height - (is_long ? 60.0F : 44.0F)) / 2;
        label(canvas, text, area.at(left, top + 10),
              {type::strong, palette::cream.faded(opacity), Align::left, width});
        paragraph(canvas, result.text,
                  {area.x + left, area.y + top + 22, width, area.height - top - 23},
                  {type::body, result.is_refused ? palette::warning : palette::amber});
        key_cap(canvas, host().prompts().digit_cap(index),
                area.at(area.width - 16, area.height / 2), palette::muted.faded(opacity));
    }

    const Event* event_ = nullptr;
    const Member* promoted_ = nullptr;
    std::optional<WareId> prize_;
    std::vector<Choice> choices_;
    std::vector<Outcome> results_;
    std::size_t line_ = 0;  ///< Of the conversation.
};

}  // namespace

std::unique_ptr<Screen> choice_screen(Host& host, Run& run) {
    return std::make_unique<ChoiceScreen>(host, run);
}

}  // namespace sortie::run
