#include "view/menus/battle_picker.hpp"

#include "view/menus/battle_card.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/pager.hpp"

namespace sortie {
namespace {

using namespace ui;

class BattlePicker final : public MenuScreen {
public:
    BattlePicker(Host& host, Heading heading, std::vector<BattleOffer> offers,
                 std::optional<DialogButton> aside)
        : MenuScreen(host),
          heading_(std::move(heading)),
          offers_(std::move(offers)),
          aside_(std::move(aside)),
          pager_(offers_.size(), 10, first_not_done()) {}

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

private:
    std::size_t first_not_done() const {
        std::size_t index = 0;
        while (index < offers_.size() && offers_[index].is_done) ++index;
        return index;
    }
    const BattleOffer& shown(std::size_t index) const { return offers_[pager_.first() + index]; }

    struct Layout {
        std::vector<Rect> cards;
        Vec2 pager;
    };
    Layout layout() const {
        std::vector<std::string> texts;
        Layout all{{}, frame().in_frame({640, 696, 0, 0}).centre()};
        for (std::size_t i = 0; i < pager_.shown(); ++i) {
            texts.push_back(translated(shown(i).battle->encounter().description));
            all.cards.push_back(wide_card(i));
        }
        if (!is_compact()) return all;
        Flow flow = below_intro(heading_.goal);
        return {take_battle_cards(flow, texts), pager_.place_in(flow)};
    }
    bool has_foot() const override { return aside_ && frame().is_upright(); }

    /// In two rows, of which a short second one is centred.
    Rect wide_card(std::size_t index) const {
        const std::size_t columns =
            pager_.has_pages() ? 5 : std::max<std::size_t>((offers_.size() + 1) / 2, 3);
        const Rect room = columns > 3 ? Rect{24, 100, 1232, 572} : Rect{100, 80, 1080, 620};
        const Rect row = Frame::row(frame().in_frame(room), index / columns, 2, 16);
        const Rect card = Frame::column(row, index % columns, columns, 16);
        const std::size_t missing =
            columns - std::min(columns, pager_.shown() - index / columns * columns);
        return card.moved({(card.width + 16) * static_cast<float>(missing) / 2, 0});
    }

    std::vector<Control> controls() override {
        const Layout places = layout();
        std::vector<Control> all;
        for (std::size_t i = 0; i < pager_.shown(); ++i) {
            const BattleOffer& offer = shown(i);
            all.push_back(
                hotspot(offer.battle->encounter().title(), places.cards[i], offer.open, i));
            all.back().takes_focus = !offer.is_done;
        }
        for (const auto& [face, step] : pager_.buttons(frame(), places.pager))
            all.push_back(button(face, [this, way = step] {
                pager_.turn(way);
                scroll_to(0);
            }));
        all.push_back(back_button([this] { host().open_title(); }));
        if (aside_) {
            const Rect back = all.back().button.area;
            const float width = grown(is_compact() ? 170 : 150);
            const Rect beside{back.x - width - 8, back.y, width, back.height};
            all.push_back(pinned(button_for(*aside_, has_foot() ? frame().foot() : beside)));
        }
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_page(canvas, heading_);
        draw_intro(canvas, heading_.goal);
        const Layout places = layout();
        pager_.draw(canvas, places.pager);
        for (std::size_t i = 0; i < pager_.shown(); ++i) {
            const Labelled& battle = shown(i).battle->encounter();
            draw_battle_card(canvas, places.cards[i],
                             {&shown(i).battle, battle.title(), translated(battle.description),
                              digit_cap(i), shown(i).is_done, places.cards[i].contains(pointer())},
                             clock());
        }
    }

    Heading heading_;
    std::vector<BattleOffer> offers_;
    std::optional<DialogButton> aside_;
    Pager pager_;
};

}  // namespace

std::unique_ptr<Screen> battle_picker(Host& host, Heading heading, std::vector<BattleOffer> offers,
                                      std::optional<DialogButton> aside) {
    return std::make_unique<BattlePicker>(host, std::move(heading), std::move(offers),
                                          std::move(aside));
}

}  // namespace sortie
