#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/gauges.hpp"
#include "ui/widgets.hpp"
#include "view/battle/layout.hpp"

// The panels and labels that both kinds of battle share.

namespace sortie {

struct Heading {
    std::string title;
    std::string goal;
    std::string turn;
    std::string briefing = {};  ///< For the pause menu, in place of the goal.
};
/// A compact one leaves room for that many of the `Frame::corner` buttons.
void draw_top_bar(ui::Canvas& canvas, ui::Vec2 size, const Heading& heading,
                  std::size_t buttons = 1);

/// A battle's top bar, or what a sideways window has in its place.
void draw_heading(ui::Canvas& canvas, const BattleLayout& layout, const Heading& heading);

/// The line under the board, which says what a click would do or why it did nothing.
struct Hint {
    std::string text;
    ui::Colour colour = ui::palette::cream;
};
void draw_hint(ui::Canvas& canvas, const BattleLayout& layout, const Hint& hint);

/// Slides in under the top bar, and out again, as `progress` runs from 0 to 1.
void draw_banner(ui::Canvas& canvas, const BattleLayout& layout, const Hint& banner,
                 float progress);

/// An icon in a ring, on the top edge of a panel.
void draw_crest(ui::Canvas& canvas, const ui::Rect& box, std::string_view picture,
                ui::Colour colour, float glow = 1);

struct Verdict {
    std::string title;
    std::string reason;
    std::string_view icon;
    ui::Colour colour;
    bool is_win = false;
};

/// Over the End Turn button. It covers what is there.
void draw_end_warning(ui::Canvas& canvas, const BattleLayout& layout, const std::string& warning,
                      const std::string& advice);

/// What a lesson is saying, with a pip for each of its steps.
void draw_lesson(ui::Canvas& canvas, const BattleLayout& layout, const std::string& text,
                 std::size_t step, std::size_t steps);

/// Rings that close in on a point, to draw the eye to it.
void draw_attention_rings(ui::Canvas& canvas, ui::Vec2 at, ui::Vec2 radii, float clock);

/// What some keys or buttons do, in a column that stands on `foot`.
using Legend = std::vector<std::pair<ui::Prompt, std::string>>;
void draw_legend(ui::Canvas& canvas, ui::Vec2 foot, const Legend& legend);
inline float legend_pitch() { return ui::grown(25); }

constexpr float caption_height = 26;
/// The title of a sidebar's section, which starts at the top left of `area`.
void draw_caption(ui::Canvas& canvas, const ui::Rect& area, std::string_view title,
                  std::string_view aside = "");

/// `4 of 8` for a list that is cut short, and `otherwise` for a whole one.
std::string shown_of(std::size_t shown, std::size_t total, const std::string& otherwise = "");

struct PieceCard {
    std::string art;
    std::string name;
    ui::Gauge hp;
    bool is_selected = false;
    bool is_pointed_at = false;
    bool is_spent = false;
};
constexpr float card_height = 62;
constexpr float card_pitch = card_height + 6;
/// Leaves the lower right of the card free, from `card_text_left`, for the ruleset's own line.
void draw_card(ui::Canvas& canvas, const ui::Rect& area, const PieceCard& card);
constexpr float card_text_left = 66;
/// The same in a strip, with no name. Leaves its top corners free.
void draw_small_card(ui::Canvas& canvas, const ui::Rect& area, const PieceCard& card);

/// A bar's button, whose icon gives way to a long word and a key cap.
void draw_bar_button(ui::Canvas& canvas, ui::Button button, ui::Vec2 pointer);
/// An attack's button in a strip: its icon, and as many of its words as fit.
void draw_attack_button(ui::Canvas& canvas, const ui::Button& button, const std::string& note = "");

/// `4` as `−4`, with a real minus sign.
std::string loss_text(int amount);

/// `destroyed (bump)`, or only the text if the note is empty.
std::string with_note(const std::string& text, const std::string& note);

/// Roughly, for a layout that has no canvas to measure with. Chinese characters are twice as wide.
std::size_t width_in_letters(std::string_view text);

/// With its first letter a capital and a full stop, as the engine's sentences have neither.
std::string as_sentence(std::string text);

}  // namespace sortie
