#include "apps/game/title_screen.hpp"

#include <fmt/core.h>

#include "run/format/opening.hpp"
#include "view/battle/lessons.hpp"
#include "view/landscape.hpp"
#include "view/menus/battle_card.hpp"
#include "view/menus/dialog.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/screens.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {
namespace {

using namespace ui;

class TitleScreen final : public MenuScreen {
public:
    TitleScreen(Host& host, std::vector<DialogButton> saved)
        : MenuScreen(host), buttons_(std::move(saved)) {
        minor_buttons_.push_back(
            {"Learn to play", "learn", [&host] { host.show(lessons_screen(host)); }});
        for (const Pack& pack : host.packs()) add(pack);
        minor_buttons_.push_back(
            {"Settings", "settings", [&host] { host.push(settings_screen(host)); }});
    }

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

private:
    struct Card {
        AnyBattle battle;
        std::size_t pack = 0;
        std::string title;
        std::string description;
        Callback open;
    };

    void add(const Pack& pack) {
        if (const auto world = run::world_of(pack))
            buttons_.push_back({"New " + world->title() + " run", "flag",
                                [this, world] { host().choose_squad(world, run::fresh_seed()); }});
        const RulesetView& view = RulesetView::named(pack->ruleset);
        for (const DialogButton& mode : view.modes(host(), pack)) minor_buttons_.push_back(mode);
        const std::vector<Labelled> encounters = pack.boards("encounters");
        if (view.is_campaign(
                pack)) {  // One card stands for all of its encounters, and shows the last.
            const CampaignCard card = view.campaign_card(host(), pack);
            cards_.push_back({*open_battle(pack, encounters.back().id, 0), packs_.size(),
                              "Campaign", card.description, card.open});
        } else {
            for (const Labelled& encounter : encounters) {
                const AnyBattle battle = *open_battle(pack, encounter.id, 0);
                cards_.push_back({battle, packs_.size(), encounter.title(), encounter.description,
                                  [&app = host(), battle] { app.open_battle(battle); }});
            }
        }
        packs_.push_back(&*pack);
    }

    /// Each pack's cards stand together.
    Rect card_area(std::size_t index) const {
        constexpr float pack_gap = 16;
        const float gaps = pack_gap * static_cast<float>(packs_.size() - 1);
        return Frame::column(frame().in_frame({16, 428, 1248 - gaps, 276}), index, cards_.size(),
                             10)
            .moved({pack_gap * static_cast<float>(cards_[index].pack), 0});
    }

    Rect in_row(std::size_t index, std::size_t count, float y, Vec2 size) const {
        const float offset = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
        return frame().in_frame(Rect::around({640 + offset * (size.x + 12), y}, size.x, size.y));
    }

    std::vector<Control> controls() override {
        std::vector<Control> all;
        for (std::size_t i = 0; i < buttons_.size(); ++i)
            all.push_back(button({in_row(i, buttons_.size(), 244, {312, 50}),
                                  buttons_[i].text,
                                  buttons_[i].icon,
                                  {},
                                  true,
                                  i == 0},
                                 buttons_[i].take));
        for (std::size_t i = 0; i < minor_buttons_.size(); ++i)
            all.push_back(button({in_row(i, minor_buttons_.size(), 306, {180, 40}),
                                  minor_buttons_[i].text, minor_buttons_[i].icon},
                                 minor_buttons_[i].take));
        for (std::size_t i = 0; i < cards_.size(); ++i)
            all.push_back(hotspot(cards_[i].title, card_area(i), cards_[i].open, i));
        const DialogButton corner = corner_button(host());
        all.push_back(button({{12, 12, grown(104), 36}, corner.text, corner.icon}, corner.take));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, frame().size, palette::white, clock());
        const Vec2 middle = frame().size * 0.5F;
        canvas.image("title/logo", Rect::around(middle + Vec2{10, -264}, 496, 112));
        label(canvas, "Tactics with nothing hidden", middle + Vec2{0, -182},
              {type::heading, palette::cream, Align::centre});
        for (std::size_t i = 0; i < cards_.size(); ++i) {
            if (i == 0 || cards_[i].pack != cards_[i - 1].pack) draw_pack_heading(canvas, i);
            draw_battle_card(
                canvas, card_area(i),
                {&cards_[i].battle, cards_[i].title, cards_[i].description,
                 host().prompts().digit_cap(i), false, card_area(i).contains(pointer())},
                clock());
        }
    }

    void draw_pack_heading(Canvas& canvas, std::size_t first_card) const {
        const std::size_t pack = cards_[first_card].pack;
        Rect span = card_area(first_card);
        for (std::size_t i = first_card; i < cards_.size() && cards_[i].pack == pack; ++i)
            span.width = card_area(i).right() - span.x;
        label(canvas, packs_[pack]->title(), span.at(2, -46),
              {type::heading, palette::amber, Align::left, span.width});
        label(canvas, packs_[pack]->description, span.at(2, -20),
              {type::body, palette::muted, Align::left, span.width});
    }

    std::vector<DialogButton> buttons_;
    std::vector<DialogButton> minor_buttons_;
    std::vector<const Labelled*> packs_;
    std::vector<Card> cards_;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Host& host, std::vector<DialogButton> saved) {
    return std::make_unique<TitleScreen>(host, std::move(saved));
}

}  // namespace sortie
