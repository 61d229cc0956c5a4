#pragma once

#include <functional>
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

/// The row of buttons over the cards: a new run, and whatever there is to continue.
ui::Rect title_button_area(ui::Vec2 size, std::size_t index, std::size_t count);

/// Offers a run, and every shipped battle, each with a picture of its opening position.
class TitleScreen final : public Screen {
public:
    /// `run` is the one that is under way, if any.
    TitleScreen(Host& host, const std::optional<api::Battle>& unfinished, const run::Run* run);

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

    struct Way {
        std::string text;
        std::string_view icon;
        std::function<void()> take;
    };

    ui::Button button_for(std::size_t way) const;
    void draw_pack_heading(ui::Canvas& canvas, std::size_t pack) const;
    void draw_card(ui::Canvas& canvas, std::size_t index) const;

    Host& host_;
    std::vector<Way> ways_;  ///< The first is the one to be taken with Enter.
    std::vector<Labelled> packs_;
    std::vector<Card> cards_;
    ui::Vec2 size_;
    ui::Vec2 pointer_ = platform::nowhere;
    float clock_ = 0;
};

}  // namespace sortie::game
