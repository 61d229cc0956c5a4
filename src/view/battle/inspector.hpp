#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/battle/hud.hpp"

namespace sortie {

/// What the window says about something that the pointer is on.
struct InspectorCard {
    struct Paragraph {
        std::string text;
        ui::Colour colour = ui::palette::cream;
        std::string name = {};  ///< Of the rule that it describes, for when it finds no room.
    };

    std::string art;
    std::string title;
    std::string facts;
    std::vector<Paragraph> paragraphs;  ///< The most pressing first, as the last may find no room.
};

/// `Name: text`
InspectorCard::Paragraph named_paragraph(const std::string& name, const std::string& text,
                                         ui::Colour colour = ui::palette::cream);

float inspector_height(ui::Canvas& canvas, float width, const InspectorCard& card);
/// On a panel that is already drawn.
void draw_inspector_card(ui::Canvas& canvas, const ui::Rect& area, const InspectorCard& card);

/// The strip that opens a compact window's details, with a picture of the `subject` that they
/// would describe. Returns the room that is left in it.
ui::Rect draw_details_strip(ui::Canvas& canvas, const ui::Rect& area,
                            const std::optional<InspectorCard>& subject);
/// The same, all given to the subject.
void draw_subject_strip(ui::Canvas& canvas, const ui::Rect& area, const InspectorCard& subject);

}  // namespace sortie
