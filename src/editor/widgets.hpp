#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/style.hpp"
#include "view/screen.hpp"

// ImGui reads `%` and `##` in its labels, so a pack's text is only ever drawn through these.

namespace sortie::editor {

void text(std::string_view words, Colour colour = palette::cream, Face face = Face::body);
void paragraph(std::string_view words, Colour colour = palette::muted, Face face = Face::body);
/// One line, centred in the area's height, that ends in an ellipsis if it is too long. It is not
/// an ImGui item.
void text_in(const Rect& area, std::string_view words, Colour colour, Face face = Face::body);
float width_of(std::string_view words, Face face = Face::body);

/// Of the last item.
Rect item_area();
void tooltip(std::string_view words);

/// The right end of the line is where the next item of this width is to go.
void align_right(float width);

/// After `ImGui::SameLine`: goes to a new line if an item of this width would not fit.
void wrap_before(float width);

/// A card with a border, which is a child window. It needs `ImGui::EndChild`.
void begin_card(const char* id, const Rect& area, Vec2 padding = {10, 10});

struct Button {
    enum class Look : std::uint8_t { plain, quiet, chosen, primary };

    std::string label = {};
    std::string_view icon = {};
    std::string tip = {};  ///< It names a button that has no label.
    Look look = Look::plain;
    bool is_enabled = true;
    std::string_view key = {};
    std::optional<Colour> icon_tint = {};

    float width() const;
    /// For where room is short. Its label and its key go into its tip.
    Button as_icon() const;
};

struct Row {
    std::string id;
    std::string_view title;
    std::string_view detail = {};
    std::string picture = {};
    Colour tint = palette::white;
    bool is_chosen = false;
    std::optional<Colour> flag = {};  ///< Of a fault or a warning.
    float room = 0;                   ///< Left free at its right end, for buttons.
};

/// How a drop-down list shows its choices.
struct ChoiceLook {
    /// The picture of a choice, or nothing. It is asked only for those that are in view.
    std::function<std::string(const std::string&)> picture_of = {};
    bool is_gallery = false;  ///< Large pictures in rows, with their names below.
};

enum class ReportWhen : bool { live, on_leaving };

/// The controls that have pictures or a state, and where the named ones are.
class Widgets {
public:
    explicit Widgets(platform::ImGuiLayer& gui) : gui_(gui) {}

    platform::ImGuiLayer& gui() const { return gui_; }
    void icon(std::string_view name, Vec2 centre, float size, Colour colour) const;

    /// In a square of this size, in which an icon has a margin.
    void thumbnail(const std::string& picture, Vec2 centre, float size,
                   Colour tint = palette::white) const;

    /// Names the last item, for whatever drives the editor without seeing it.
    void name(const std::string& spot, const std::optional<Rect>& area = std::nullopt);
    const std::vector<Spot>& spots() const { return spots_; }
    void begin_frame() { spots_.clear(); }

    /// Its spot is `spot`, or else its label or tip.
    bool press(const Button& button, const std::string& spot = "");
    bool row(const Row& row);

    /// A button that is a picture, with a caption if it is high enough for one.
    bool tile(const Row& row, Vec2 size);

    /// A drop-down list, which can be searched if it is long. Its items' spots are `= WORD`.
    std::optional<std::string> pick(const std::string& spot, std::string_view shown,
                                    const std::function<std::vector<std::string>()>& list_choices,
                                    float width, bool is_default = false,
                                    const ChoiceLook& look = {});
    std::optional<std::string> pick(const std::string& spot, std::string_view shown,
                                    const std::vector<std::string>& choices, float width,
                                    const ChoiceLook& look = {}) {
        const auto list_choices = [&] { return choices; };
        return pick(spot, shown, list_choices, width, false, look);
    }
    /// Returns what was typed. A live box reports that it is empty only once it is left.
    std::optional<std::string> type(const std::string& spot, std::string value,
                                    const std::string& hint, float width,
                                    ReportWhen reporting = ReportWhen::live);

private:
    bool draw_choice(const std::string& choice, bool is_chosen, const ChoiceLook& look);
    std::optional<std::string> draw_choices(std::string_view shown, const ChoiceLook& look);

    platform::ImGuiLayer& gui_;
    std::vector<Spot> spots_;
    std::vector<std::string> choices_;  ///< Of the list that is open.
    std::string search_;
    /// A box's spot, and its text.
    std::optional<std::pair<std::string, std::string>> unreported_;
};

}  // namespace sortie::editor
