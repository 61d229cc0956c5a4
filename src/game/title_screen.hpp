#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/screen.hpp"
#include "ui/widgets.hpp"

namespace sortie::game {

/// Where the card of one of `count` battles is. Each pack's cards stand together in a `group`.
ui::Rect title_card_area(ui::Vec2 size, std::size_t index, std::size_t count, std::size_t group,
                         std::size_t groups);

/// Across the window from a battle's Title button, so that a double click on that never quits.
constexpr ui::Rect title_quit_area{12, 12, 96, 34};

/// Offers every shipped battle, each with a picture of its opening position.
class TitleScreen final : public Screen {
public:
    TitleScreen(Host& host, std::optional<api::Battle> unfinished);

    void lay_out(ui::Vec2 size) override;
    void handle(const platform::Input& input) override;
    void advance(float seconds) override;
    void draw(ui::Canvas& canvas) const override;

private:
    struct Card {
        api::Battle battle;
        std::size_t pack = 0;
        ui::Rect area = {};
        float lift = 0;  ///< Eases toward 1 under the pointer.
    };

    ui::Button continue_button() const;
    void draw_pack_heading(ui::Canvas& canvas, std::size_t pack) const;
    void draw_card(ui::Canvas& canvas, std::size_t index) const;

    Host& host_;
    std::optional<api::Battle> unfinished_;
    std::string continue_text_;
    std::vector<Labelled> packs_;
    std::vector<Card> cards_;
    ui::Vec2 size_;
    ui::Vec2 pointer_ = platform::nowhere;
    float clock_ = 0;
};

}  // namespace sortie::game
