#include "game/menus/battle_picker.hpp"

#include "game/landscape.hpp"
#include "game/menus/battle_card.hpp"
#include "game/menus/menu_screen.hpp"

namespace sortie::game {
namespace {

using namespace ui;

class BattlePicker final : public MenuScreen {
public:
    BattlePicker(Host& host, Heading heading, std::vector<BattleOffer> offers,
                 std::optional<Way> aside)
        : MenuScreen(host),
          heading_(std::move(heading)),
          offers_(std::move(offers)),
          aside_(std::move(aside)) {}

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

private:
    /// In two rows, of which a short second one is centred.
    Rect card_area(std::size_t index) const {
        const std::size_t columns = std::max<std::size_t>((offers_.size() + 1) / 2, 3);
        const Rect room = columns > 3 ? Rect{24, 100, 1232, 572} : Rect{100, 80, 1080, 620};
        const Rect row = Frame::row(frame().in_frame(room), index / columns, 2, 16);
        const Rect card = Frame::column(row, index % columns, columns, 16);
        const std::size_t missing =
            columns - std::min(columns, offers_.size() - index / columns * columns);
        return card.moved({(card.width + 16) * static_cast<float>(missing) / 2, 0});
    }

    std::vector<Control> controls() override {
        std::vector<Control> all;
        for (const BattleOffer& offer : offers_) {
            all.push_back(hotspot(encounter_of(offer.battle).title(), card_area(all.size()),
                                  offer.open, all.size()));
            all.back().takes_focus = !offer.is_done;
        }
        all.push_back(back_button([this] { host().open_title(); }));
        if (aside_) {
            const Rect back = all.back().button.area;
            const float width = grown(150);
            all.push_back(button(
                {{back.x - width - 8, back.y, width, back.height}, aside_->text, aside_->icon},
                aside_->take));
        }
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, frame().size, palette::haze, clock());
        draw_top_bar(canvas, frame().size, heading_);
        for (std::size_t i = 0; i < offers_.size(); ++i) {
            const Labelled& battle = encounter_of(offers_[i].battle);
            draw_battle_card(canvas, card_area(i),
                             {&offers_[i].battle, battle.title(), battle.description,
                              host().prompts().digit_cap(i), offers_[i].is_done,
                              card_area(i).contains(pointer())},
                             clock());
        }
    }

    Heading heading_;
    std::vector<BattleOffer> offers_;
    std::optional<Way> aside_;
};

}  // namespace

std::unique_ptr<Screen> battle_picker(Host& host, Heading heading, std::vector<BattleOffer> offers,
                                      std::optional<Way> aside) {
    return std::make_unique<BattlePicker>(host, std::move(heading), std::move(offers),
                                          std::move(aside));
}

}  // namespace sortie::game
