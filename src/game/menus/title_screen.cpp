#include "game/menus/title_screen.hpp"

#include <fmt/core.h>

#include "api/run.hpp"
#include "game/gridless/campaign.hpp"
#include "game/landscape.hpp"
#include "game/learn/screens.hpp"
#include "game/menus/battle_card.hpp"
#include "game/menus/dialog.hpp"
#include "game/menus/menu_screen.hpp"
#include "game/menus/screens.hpp"

namespace sortie::game {
namespace {

using namespace ui;

class TitleScreen final : public MenuScreen {
public:
    TitleScreen(Host& host, std::vector<DialogButton> saved)
        : MenuScreen(host), ways_(std::move(saved)) {
        for (const formats::Pack& pack : host.packs()) {
            const ArenaPack* campaign = as_campaign(pack);
            campaign != nullptr ? add_campaign(pack, *campaign) : add(pack);
        }
    }

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

private:
    struct Card {
        api::Battle battle;
        std::size_t pack = 0;
        std::string title;
        std::string description;
        Deed open;
    };

    /// One card stands for all of its encounters, and shows the last.
    void add_campaign(const formats::Pack& pack, const ArenaPack& campaign) {
        cards_.push_back(
            {*api::open_battle(pack, campaign.encounters.back().id, 0), packs_.size(), "Campaign",
             fmt::format("{} of {} won. For one player or two.", count_won(host(), campaign),
                         campaign.encounters.size()),
             [&app = host(), &campaign] { app.show(campaign_screen(app, campaign)); }});
        packs_.push_back(&campaign);
    }

    void add(const formats::Pack& pack) {
        if (const auto world = formats::world_of(pack))
            ways_.push_back({"New " + world->title() + " run", "flag",
                             [this, world] { host().open_muster(world, api::fresh_seed()); }});
        std::visit(
            [&](const auto& each) {
                for (const auto& encounter : each.encounters) {
                    const api::Battle battle = *api::open_battle(pack, encounter.id, 0);
                    cards_.push_back({battle, packs_.size(), encounter.title(),
                                      encounter.description,
                                      [&app = host(), battle] { app.open_battle(battle); }});
                }
                packs_.push_back(&each);
            },
            pack);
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
        for (std::size_t i = 0; i < ways_.size(); ++i)
            all.push_back(button({in_row(i, ways_.size(), 244, {312, 50}),
                                  ways_[i].text,
                                  ways_[i].icon,
                                  {},
                                  true,
                                  i == 0},
                                 ways_[i].take));
        Host& app = host();
        const auto minor = [&](std::size_t index) { return in_row(index, 3, 306, {180, 40}); };
        all.push_back(button({minor(0), "Learn to play", "learn"},
                             [&app] { app.show(lessons_screen(app)); }));
        all.push_back(
            button({minor(1), "Puzzles", "puzzle"}, [&app] { app.show(puzzles_screen(app)); }));
        all.push_back(
            button({minor(2), "Settings", "settings"}, [&app] { app.push(settings_screen(app)); }));
        for (std::size_t i = 0; i < cards_.size(); ++i)
            all.push_back(hotspot(cards_[i].title, card_area(i), cards_[i].open, i));
        const DialogButton corner = corner_way(app);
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

    std::vector<DialogButton> ways_;
    std::vector<const Labelled*> packs_;
    std::vector<Card> cards_;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Host& host, std::vector<DialogButton> saved) {
    return std::make_unique<TitleScreen>(host, std::move(saved));
}

}  // namespace sortie::game
