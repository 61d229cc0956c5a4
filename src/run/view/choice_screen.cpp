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
        : RunScreen(host, run), prize_(event_prize(world(), journey())) {
        if (const auto id = open_event(world(), journey())) event_ = &world()[*id];
        if (journey().promoted) promoted_ = journey().member(*journey().promoted);
        word_choices();
    }

private:
    struct Outcome {
        std::string text;
        bool is_refused = false;
    };

    /// Once for each language, as it tries every choice out.
    void word_choices() {
        if (std::exchange(language_, host().language()) == host().language()) return;
        choices_ = choices_of(world(), journey());
        results_.clear();
        for (std::size_t i = 0; i < choices_.size(); ++i) results_.push_back(result_of(i));
    }

    std::size_t line_count() const { return event_ != nullptr ? event_->lines.size() : 0; }
    bool is_talking() const { return line_ + 1 < line_count(); }

    std::string title() const {
        if (promoted_ != nullptr)
            return tr("{member} reaches level {level}",
                      {{"member", world()[promoted_->unit].title()}, {"level", promoted_->level}});
        return event_ != nullptr ? event_->title() : tr("Repair stop");
    }
    std::string story() const {
        if (promoted_ != nullptr) return tr("Choose a perk. It lasts for the rest of the run.");
        if (event_ != nullptr) return translated(event_->description);
        return own_line(
            "repair_story",
            world().has_cargo()
                ? tr("A lean-to, a pit and a few tools. There is daylight enough for one job.")
                : tr("A quiet corner, out of the wind. There is time enough for one thing."));
    }

    struct Layout {
        Rect box;
        Rect picture;
        Rect title;
        Rect story;
        Rect speech = {};
        Rect prize = {};
        std::vector<Rect> choices = {};
    };
    Layout places() const { return is_compact() ? compact_layout() : wide_layout(); }

    Layout wide_layout() const {
        const float top = 150.0F + (line_count() > 0 ? 108.0F : 0.0F) + (prize_ ? 44.0F : 0.0F);
        const float pitch = choices_.size() < max_choices ? 80 : 72;
        const float height = top + pitch * static_cast<float>(choices_.size()) + 12;
        const Rect box = layout().in_frame({32, 116 + (596 - height) / 3, 844, height});
        Layout all{box,
                   {box.x + 20, box.y + 18, 120, 120},
                   {box.x + 162, box.y + 15, 660, 42},
                   {box.x + 162, box.y + 60, 660, 86},
                   {box.x + 20, box.y + 150, 804, 98},
                   {box.x + 20, box.y + top - 44, 804, 40}};
        for (std::size_t i = 0; i < choices_.size(); ++i)
            all.choices.push_back(
                {box.x + 20, box.y + top + pitch * static_cast<float>(i), 804, pitch - 6});
        return all;
    }

    Layout compact_layout() const {
        const Rect main = layout().main();
        const float width = main.width - 20;
        Flow flow({main.x + 10, main.y + 10, width, 0});
        const Rect head = flow.take(frame().is_upright() ? 84 : 56);
        Layout all{main,
                   {head.x, head.y, head.height, head.height},
                   {head.x + head.height + 12, head.y, width - head.height - 12, head.height},
                   flow.take(story(), type::body)};
        float speech = 0;  // For the longest line, so that Go on stays put.
        for (std::size_t i = 0; i < line_count(); ++i)
            speech = std::max(
                speech, rough_height(translated(event_->lines[i].text), type::body, width - 90));
        if (line_count() > 0) all.speech = flow.take(std::max(speech + 38, 74.0F));
        if (prize_)
            all.prize = flow.take(
                std::max(rough_height(about_ware(*prize_), type::body, width - 46), 36.0F));
        const float words = width - choice_indent() - 10;
        for (std::size_t i = 0; i < choices_.size() && !is_talking(); ++i)
            all.choices.push_back(
                flow.take(std::max(22 + rough_height(name_of(i), type::strong, words) +
                                       rough_height(results_[i].text, type::body, words),
                                   64.0F)));
        all.box.height = flow.rest().y + 2 - main.y;
        return all;
    }

    float choice_indent() const {
        return (promoted_ != nullptr ? 76.0F : 18.0F) - (is_compact() ? 6.0F : 0.0F);
    }
    Rect squad_start() const override { return layout().side(places().box.bottom() + Flow::gap); }
    Rect wide_card(std::size_t index, std::size_t count) const override {
        const float height = std::min(150 * static_cast<float>(count), 592.0F);
        return Frame::row(layout().in_frame({892, 116, 356, height}), index, count, 10);
    }
    bool has_foot() const override { return is_talking(); }
    float page_bottom() const override {
        return std::max(places().box.bottom(), RunScreen::page_bottom());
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
    std::string name_of(std::size_t index) const {
        if (event_ != nullptr || promoted_ != nullptr) return text_of(index);
        return own_line(index == 0 ? "mend" : "strip", text_of(index));
    }
    std::string about_ware(WareId ware) const {
        return tr("{name}: {text}",
                  {{"name", world().title_of(ware)}, {"text", ware_text(world(), ware)}});
    }

    std::vector<Control> controls() override {
        word_choices();
        std::vector<Control> all = frame_controls();
        add_members(all);
        const std::vector<Rect> areas = places().choices;
        if (is_talking()) {
            const Rect area =
                is_compact() ? frame().foot() : Rect::around(areas[0].centre(), grown(240), 48);
            const auto go_on = [this] {
                ++line_;
                if (is_talking()) return;
                focus_on(places().choices[0]);
                host().ignore_double_press();
            };
            all.push_back(pinned(
                button({area, tr("Go on"), "speech", {}, true, true}, go_on, Command::end_turn)));
            return all;
        }
        for (std::size_t i = 0; i < choices_.size(); ++i) {
            Control& control = all.emplace_back(hotspot(
                text_of(i), areas[i], [this, i] { take(Choose{i}); }, i));
            control.takes_focus = control.button.enabled = !results_[i].is_refused;
            control.takes_two_taps = is_compact() && choice_tip(i, areas[i]);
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

    std::optional<Tip> choice_tip(std::size_t index, const Rect& area) const {
        if (promoted_ != nullptr) {
            if (const auto ability = world()[journey().stock[index]].ability)
                return tip_for(area, promoted_->unit, *ability);
        }
        const std::string details = details_of(choices_[index]);
        return details.empty() ? std::nullopt : std::optional(Tip{area, text_of(index), details});
    }

    std::optional<Tip> pointed_tip() const override {
        const std::vector<Rect> areas = places().choices;
        for (std::size_t i = 0; i < areas.size() && !is_talking(); ++i) {
            if (areas[i].contains(pointer())) return choice_tip(i, areas[i]);
        }
        return member_tip();
    }

    void draw_content(Canvas& canvas) const override {
        draw_frame(canvas);
        draw_relics(canvas);
        draw_members(canvas);
        const Colour colour = journey().stage == Stage::event ? palette::friendly : palette::good;
        const Layout all = places();
        panel(canvas, all.box, colour);
        draw_head(canvas, all, colour);
        if (line_count() > 0) draw_line(canvas, all.speech);
        if (is_talking()) return;
        if (prize_) {
            const Rect& area = all.prize;
            draw_emblem(canvas, area.at(18, 18), 17, world(), *prize_);
            paragraph(canvas, about_ware(*prize_),
                      {area.x + 46, area.y, area.width - 46, area.height},
                      {type::body, colour_of(world()[*prize_])});
        }
        for (std::size_t i = 0; i < choices_.size(); ++i) draw_choice(canvas, i, all.choices[i]);
    }

    Font prose() const { return is_compact() ? type::body : type::lead; }

    void draw_head(Canvas& canvas, const Layout& all, Colour colour) const {
        if (promoted_ != nullptr) {
            draw_portrait(canvas, all.picture,
                          art_of(world().content, promoted_->unit, grid::Side::squad));
        } else {
            fill(canvas, platform::rounded(all.picture, 8), palette::ink,
                 palette::ink.toward(colour, 0.2F));
            draw_scene(canvas, all.picture.centre(), all.picture.width, event_,
                       journey().stage == Stage::event ? "event" : "repair", colour);
        }
        middle_paragraph(
            canvas, title(), all.title,
            {is_compact() ? type::heading : Font{30, platform::Weight::bold, 15}, colour});
        paragraph(canvas, story(), all.story, {prose(), palette::cream});
    }

    void draw_line(Canvas& canvas, const Rect& area) const {
        const Line& line = event_->lines[line_];
        fill(canvas, platform::rounded(area, 6), palette::ink.faded(0.6F));
        Rect text{area.x + 16, area.y + 10, area.width - 80, area.height - 12};
        if (is_compact()) text = {area.x + 10, area.y + 29, area.width - 20, area.height - 31};
        if (line.speaker) {
            const Pictured& speaker = world()[*line.speaker];
            const float side = is_compact() ? 70 : area.height;
            const Rect portrait = Rect{area.x, area.y, side, side}.inset(5);
            if (const std::string picture = "units/" + speaker.art; platform::has_image(picture)) {
                draw_portrait(canvas, portrait, picture);
            } else {
                icon(canvas, "speech", portrait.centre(), 48, palette::muted);
            }
            text = {portrait.right() + 14, area.y + 29, area.width - side - 20, area.height - 31};
            label(canvas, speaker.title(), {text.x, area.y + 17},
                  {type::strong, palette::amber, Align::left, text.width - 60});
        }
        paragraph(canvas, translated(line.text), text, {prose(), palette::cream});
        if (line_count() > 1)
            label(canvas,
                  tr("{number} of {total}", {{"number", line_ + 1}, {"total", line_count()}}),
                  area.at(area.width - 12, 17), {type::caption, palette::muted, Align::right});
    }

    void draw_choice(Canvas& canvas, std::size_t index, const Rect& area) const {
        const Outcome& result = results_[index];
        const float opacity = result.is_refused ? 0.4F : 1;
        panel(canvas, area, border(area, false, !result.is_refused));
        const float left = choice_indent();
        if (promoted_ != nullptr)
            draw_emblem(canvas, area.at(left - 36, area.height / 2), 24, world(),
                        journey().stock[index]);
        const float width = area.width - left - (is_compact() ? 10.0F : 52.0F);
        const float name =
            height_of(canvas, name_of(index), type::strong, width, is_compact() ? 4 : 1);
        const float both = name + height_of(canvas, result.text, type::body, width);
        const float top = std::max((area.height - both) / 2 - 2, 4.0F);
        paragraph(canvas, name_of(index), {area.x + left, area.y + top, width, name},
                  {type::strong, palette::cream.faded(opacity)});
        paragraph(canvas, result.text,
                  {area.x + left, area.y + top + name + 1, width, area.height - top - name - 2},
                  {type::body, result.is_refused ? palette::warning : palette::amber});
        key_cap(canvas, digit_cap(index), area.at(area.width - 16, area.height / 2),
                palette::muted.faded(opacity));
    }

    const Event* event_ = nullptr;
    const Member* promoted_ = nullptr;
    std::optional<WareId> prize_;
    std::string language_;
    std::vector<Choice> choices_;
    std::vector<Outcome> results_;
    std::size_t line_ = 0;  ///< Of the conversation.
};

}  // namespace

std::unique_ptr<Screen> choice_screen(Host& host, Run& run) {
    return std::make_unique<ChoiceScreen>(host, run);
}

}  // namespace sortie::run
