#include "game/own/own_title.hpp"

#include <fmt/core.h>

#include "api/run.hpp"
#include "formats/media/pack_parts.hpp"
#include "game/gridless/campaign.hpp"
#include "game/landscape.hpp"
#include "game/learn/screens.hpp"
#include "game/menus/battle_card.hpp"
#include "game/menus/dialog.hpp"
#include "game/menus/menu_screen.hpp"
#include "game/menus/pager.hpp"
#include "game/menus/screens.hpp"
#include "game/own/progress.hpp"
#include "game/own/vocabulary.hpp"

namespace sortie::game {
namespace {

using namespace ui;

class OwnTitle final : public MenuScreen {
public:
    OwnTitle(Host& host, std::vector<DialogButton> saved, std::size_t focus)
        : MenuScreen(host),
          pack_(*host.own_pack()),
          pager_(formats::count_encounters(pack_), 4, focus),
          ways_(std::move(saved)) {
        if (const auto world = formats::world_of(pack_))
            ways_.push_back({"New run", "flag",
                             [&host, world] { host.open_muster(world, api::fresh_seed()); }});

        if (std::visit([](const auto& each) { return !each.lessons.empty(); }, pack_))
            minor_ways_.push_back(
                {"Learn to play", "learn", [&host] { host.show(lessons_screen(host)); }});
        if (api::start_puzzle_search(pack_, {}))
            minor_ways_.push_back(
                {"Puzzles", "puzzle", [&host] { host.show(puzzles_screen(host)); }});
        if (const auto* arenas = std::get_if<ArenaPack>(&pack_);
            arenas != nullptr && !arenas->encounters.empty())
            minor_ways_.push_back({"Two players", "players", [&host, arenas] {
                                       host.show(campaign_screen(host, *arenas, Players::two));
                                   }});
        minor_ways_.push_back(
            {"Settings", "settings", [&host] { host.push(settings_screen(host)); }});
        deal();
    }

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

private:
    /// Only this page's battles are opened, as each one's enemies plan when it is.
    void deal() {
        battles_.clear();
        for (std::size_t i = 0; i < pager_.shown(); ++i) {
            const std::string id = std::visit(
                [&](const auto& each) { return each.encounters[pager_.first() + i].id; }, pack_);
            battles_.push_back(*api::open_battle(pack_, id, 0));
        }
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
        for (std::size_t i = 0; i < ways_.size(); ++i) {
            const DialogButton& way = ways_[i];
            all.push_back(button(
                {in_row(i, ways_.size(), 274, {280, 50}), way.text, way.icon, {}, true, i == 0},
                way.take));
        }
        for (std::size_t i = 0; i < minor_ways_.size(); ++i) {
            const DialogButton& way = minor_ways_[i];
            all.push_back(
                button({in_row(i, minor_ways_.size(), ways_.empty() ? 296 : 334, {180, 40}),
                        way.text, way.icon},
                       way.take));
        }
        for (std::size_t i = 0; i < battles_.size(); ++i) {
            all.push_back(hotspot(
                encounter_of(battles_[i]).title(), card_area(i),
                [this, i] { host().open_battle(battles_[i]); }, i));
            all.back().takes_focus = ways_.empty() && !has_won(host(), encounter_of(battles_[i]));
        }
        for (const auto& [face, step] : pager_.buttons(place(640, 392))) {
            all.push_back(button(face, [this, step = step] {
                pager_.turn(step);
                deal();
            }));
        }
        const DialogButton corner = corner_way(host());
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
        const std::string& own = formats::presentation_of(pack_).tagline;
        const std::string& tagline = own.empty() ? formats::labels_of(pack_).description : own;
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
            const Labelled& encounter = encounter_of(battles_[i]);
            draw_battle_card(canvas, card_area(i),
                             {&battles_[i], encounter.title(), encounter.description,
                              host().prompts().digit_cap(i), has_won(host(), encounter),
                              card_area(i).contains(pointer())},
                             clock());
        }
        if (battles_.empty() && ways_.empty() && minor_ways_.size() == 1)
            ui::draw(canvas,
                     Chip{"Nothing to play yet. Add an encounter to the pack and save "
                          "it, and it "
                          "appears here."},
                     place(640, 370));
    }

    const formats::Pack& pack_;
    Pager pager_;
    std::vector<DialogButton> ways_;
    std::vector<DialogButton> minor_ways_;
    std::vector<api::Battle> battles_;
};

/// The index of the first encounter that has not been won.
std::size_t first_to_win(const Host& host) {
    return std::visit(
        [&](const auto& pack) {
            const auto next =
                std::find_if(pack.encounters.begin(), pack.encounters.end(),
                             [&](const Labelled& each) { return !has_won(host, each); });
            return next == pack.encounters.end()
                       ? 0
                       : static_cast<std::size_t>(next - pack.encounters.begin());
        },
        *host.own_pack());
}

}  // namespace

std::unique_ptr<Screen> own_title_screen(Host& host, std::vector<DialogButton> saved) {
    return std::make_unique<OwnTitle>(host, std::move(saved), first_to_win(host));
}

}  // namespace sortie::game
