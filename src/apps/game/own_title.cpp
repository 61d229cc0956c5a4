#include "apps/game/own_title.hpp"

#include <fmt/core.h>

#include "run/format/opening.hpp"
#include "view/battle/lessons.hpp"
#include "view/landscape.hpp"
#include "view/menus/battle_card.hpp"
#include "view/menus/dialog.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/pager.hpp"
#include "view/menus/screens.hpp"
#include "view/progress.hpp"
#include "view/ruleset_view.hpp"
#include "view/vocabulary.hpp"

namespace sortie {
namespace {

using namespace ui;

class OwnTitle final : public MenuScreen {
public:
    OwnTitle(Host& host, std::vector<DialogButton> saved, std::size_t focus)
        : MenuScreen(host),
          pack_(*host.own_pack()),
          encounters_(pack_.boards("encounters")),
          pager_(encounters_.size(), 4, focus),
          buttons_(std::move(saved)) {
        if (const auto world = run::world_of(pack_))
            buttons_.push_back({"New run", "flag",
                                [&host, world] { host.choose_squad(world, run::fresh_seed()); }});

        if (!pack_.boards("lessons").empty())
            minor_buttons_.push_back(
                {"Learn to play", "learn", [&host] { host.show(lessons_screen(host)); }});
        if (const RulesetView* view = RulesetView::find(pack_->ruleset)) {
            for (const DialogButton& mode : view->modes(host, pack_))
                minor_buttons_.push_back(mode);
        }
        minor_buttons_.push_back(
            {"Settings", "settings", [&host] { host.push(settings_screen(host)); }});
        deal();
    }

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

private:
    /// Only this page's battles are opened, as each one's enemies plan when it is.
    void deal() {
        battles_.clear();
        for (std::size_t i = 0; i < pager_.shown(); ++i)
            battles_.push_back(*open_battle(pack_, encounters_[pager_.first() + i].id, 0));
    }

    /// Without cards, all the rest moves down to the middle.
    Vec2 place(float x, float y) const {
        return frame().in_frame({x, y + (battles_.empty() ? 130.0F : 0.0F), 0, 0}).centre();
    }
    Rect in_row(std::size_t index, std::size_t count, float y, Vec2 size) const {
        const float offset = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
        return Rect::around(place(640 + offset * (size.x + 12), y), size.x, size.y);
    }
    Rect card_area(std::size_t index) const {
        const float width = battles_.size() > 2 || pager_.has_pages() ? 300 : 400;
        return in_row(index, battles_.size(), 562, {width, 284});
    }

    std::vector<Control> controls() override {
        std::vector<Control> all;
        for (std::size_t i = 0; i < buttons_.size(); ++i) {
            const DialogButton& way = buttons_[i];
            all.push_back(button(
                {in_row(i, buttons_.size(), 274, {280, 50}), way.text, way.icon, {}, true, i == 0},
                way.take));
        }
        for (std::size_t i = 0; i < minor_buttons_.size(); ++i) {
            const DialogButton& way = minor_buttons_[i];
            all.push_back(
                button({in_row(i, minor_buttons_.size(), buttons_.empty() ? 296 : 334, {180, 40}),
                        way.text, way.icon},
                       way.take));
        }
        for (std::size_t i = 0; i < battles_.size(); ++i) {
            all.push_back(hotspot(
                battles_[i]->encounter().title(), card_area(i),
                [this, i] { host().open_battle(battles_[i]); }, i));
            all.back().takes_focus = buttons_.empty() && !has_won(host(), battles_[i]->encounter());
        }
        for (const auto& [face, step] : pager_.buttons(place(640, 392))) {
            all.push_back(button(face, [this, step = step] {
                pager_.turn(step);
                deal();
            }));
        }
        const DialogButton corner = corner_button(host());
        all.push_back(button({{12, 12, grown(104), 36}, corner.text, corner.icon}, corner.take));
        return all;
    }

    void draw_name(Canvas& canvas) const {
        const std::string& name = game_title();
        Font font{76, platform::Weight::bold};
        while (font.size > 40 && canvas.text_width(name, font) > 1'000) font.size -= 6;
        if (canvas.text_width(name, font) > 1'000) {
            paragraph(canvas, name, Rect::around(place(640, 116), 1'000, 112),
                      {{40, font.weight, 18}, palette::cream, Align::centre});
        } else {
            label(canvas, name, place(640, 104), {font, palette::cream, Align::centre});
        }
        const Vec2 middle = place(640, 172);
        for (const float side : {-1.0F, 1.0F})
            stroke(canvas, {middle + Vec2{side * 16, 0}, middle + Vec2{side * 170, 0}}, 2,
                   palette::amber);
        fill(canvas,
             {middle + Vec2{0, -6}, middle + Vec2{6, 0}, middle + Vec2{0, 6}, middle + Vec2{-6, 0}},
             palette::amber);
    }

    void draw_tagline(Canvas& canvas) const {
        const std::string& own = pack_->presentation.tagline;
        const std::string& tagline = own.empty() ? pack_->description : own;
        if (tagline.empty()) return;
        const Font font{type::lead.size + 3, platform::Weight::medium, 13};
        const Rect area = Rect::around(place(640, 218), 1'100, 54);
        // A long line crosses the sun, or whatever a pack's own backdrop has there.
        const float width = std::min(canvas.text_width(tagline, font), area.width);
        const float height = height_of(canvas, tagline, font, area.width, 2);
        soft_fill(
            canvas,
            rounded(Rect::around(area.at(area.width / 2, height / 2), width + 24, height), 12), 18,
            palette::ink.faded(0.5F));
        paragraph(canvas, tagline, area, {font, palette::cream, Align::centre});
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, frame().size, palette::white, clock());
        if (platform::has_image("title/own-logo")) {
            canvas.image("title/own-logo", Rect::around(place(640, 98), 160 * logo_aspect, 160));
        } else {
            draw_name(canvas);
        }
        draw_tagline(canvas);
        pager_.draw(canvas, place(640, 392));
        for (std::size_t i = 0; i < battles_.size(); ++i) {
            const Labelled& encounter = battles_[i]->encounter();
            draw_battle_card(canvas, card_area(i),
                             {&battles_[i], encounter.title(), encounter.description,
                              host().prompts().digit_cap(i), has_won(host(), encounter),
                              card_area(i).contains(pointer())},
                             clock());
        }
        if (battles_.empty() && buttons_.empty() && minor_buttons_.size() == 1)
            ui::draw(canvas,
                     Chip{"Nothing to play yet. Add an encounter to the pack and save "
                          "it, and it "
                          "appears here."},
                     place(640, 370));
    }

    const Pack& pack_;
    std::vector<Labelled> encounters_;
    Pager pager_;
    std::vector<DialogButton> buttons_;
    std::vector<DialogButton> minor_buttons_;
    std::vector<AnyBattle> battles_;
};

/// The index of the first encounter that has not been won.
std::size_t first_to_win(const Host& host) {
    const std::vector<Labelled> all = host.own_pack()->boards("encounters");
    const auto next = std::find_if(all.begin(), all.end(),
                                   [&](const Labelled& each) { return !has_won(host, each); });
    return next == all.end() ? 0 : static_cast<std::size_t>(next - all.begin());
}

}  // namespace

std::unique_ptr<Screen> own_title_screen(Host& host, std::vector<DialogButton> saved) {
    return std::make_unique<OwnTitle>(host, std::move(saved), first_to_win(host));
}

}  // namespace sortie
