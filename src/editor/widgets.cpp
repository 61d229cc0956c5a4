#include "editor/widgets.hpp"

#include <filesystem>

#include <imgui_stdlib.h>

#include "base/text.hpp"

namespace sortie::editor {
namespace {

constexpr float icon_size = 15;
constexpr float side_padding = 9;
constexpr float part_gap = 6;
constexpr Vec2 gallery_tile{82, 80};

Colour ink_of(const Button& button) {
    if (button.look == Button::Look::primary) return palette::ink;
    if (button.look == Button::Look::chosen) return palette::amber;
    return button.look == Button::Look::quiet ? palette::muted : palette::cream;
}

void outline_item() {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        packed(palette::amber), 5);
}

bool bare_button(const Button& button) {
    const bool is_primary = button.look == Button::Look::primary;
    Colour face = is_primary ? palette::amber : palette::raised;
    const Colour lit = face.toward(is_primary ? palette::white : palette::muted, 0.2F);
    if (button.look == Button::Look::quiet) face = face.faded(0);
    ImGui::PushStyleColor(ImGuiCol_Button, im(face));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, im(lit));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, im(lit));
    const bool is_pressed = ImGui::Button("##button", {button.width(), row_height});
    ImGui::PopStyleColor(3);
    if (button.look == Button::Look::chosen) outline_item();
    return is_pressed;
}

/// Under the box, or over it if there is much more room there.
void place_choices(const Rect& box, float width, float most_height) {
    const Vec2 window = vec(ImGui::GetIO().DisplaySize);
    const float below = window.y - box.bottom() - 8;
    const bool opens_up = below < most_height && box.y > below;
    ImGui::SetNextWindowPos({std::max(std::min(box.x, window.x - width - 4), 0.0F),
                             opens_up ? box.y - 2 : box.bottom() + 2},
                            ImGuiCond_Always, {0, opens_up ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints(
        {width, 0}, {width, std::min(most_height, opens_up ? box.y - 8 : below)});
}

}  // namespace

void text(std::string_view words, Colour colour, Face face) {
    ImGui::PushFont(font_of(face));
    ImGui::PushStyleColor(ImGuiCol_Text, im(colour));
    ImGui::TextUnformatted(std::string(words).c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(std::string_view words, Colour colour, Face face) {
    ImGui::PushTextWrapPos(0);
    text(words, colour, face);
    ImGui::PopTextWrapPos();
}

float width_of(std::string_view words, Face face) {
    if (words.empty()) return 0;
    ImGui::PushFont(font_of(face));
    const float width = ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
    ImGui::PopFont();
    return width;
}

void text_in(const Rect& area, std::string_view words, Colour colour, Face face) {
    constexpr std::size_t more_than_fits = 600;
    std::string line(words.substr(0, std::min(words.find('\n'), more_than_fits)));
    if (line.size() < words.size() || width_of(line, face) > area.width) {
        float room = area.width - width_of("…", face);
        std::size_t kept = 0;
        while (kept < line.size()) {
            const std::string_view letter = first_character(std::string_view(line).substr(kept));
            room -= width_of(letter, face) - 0.4F;  // Each is rounded up.
            if (room < 0) break;
            kept += letter.size();
        }
        line = line.substr(0, kept) + "…";
    }
    ImGui::PushFont(font_of(face));
    ImGui::GetWindowDrawList()->AddText(
        {area.x, std::floor(area.centre().y - ImGui::GetFontSize() / 2)}, packed(colour),
        line.c_str());
    ImGui::PopFont();
}

Rect item_area() {
    const ImVec2 corner = ImGui::GetItemRectMin();
    return {corner.x, corner.y, ImGui::GetItemRectSize().x, ImGui::GetItemRectSize().y};
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {9, 6});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(340);
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
}

void wrap_before(float width) {
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void begin_card(const char* id, const Rect& area, Vec2 padding) {
    ImGui::SetCursorScreenPos({area.x, area.y});
    ImGui::PushStyleColor(ImGuiCol_ChildBg, im(palette::panel));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(padding));
    ImGui::BeginChild(id, {area.width, area.height}, true,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

float Button::width() const {
    if (label.empty()) return row_height - 2;
    return 2 * side_padding + width_of(label, look == Look::primary ? Face::strong : Face::body) +
           (icon.empty() ? 0 : icon_size + part_gap) +
           (key.empty() ? 0 : width_of(key, Face::caption) + part_gap + 2);
}

Button Button::as_icon() const {
    if (label.empty() || icon.empty()) return *this;
    const std::string name = key.empty() ? label : label + " (" + std::string(key) + ")";
    return {"", icon, tip.empty() ? name : name + "\n" + tip, look, is_enabled, {}, icon_tint};
}

void Widgets::thumbnail(const std::string& picture, Vec2 centre, float size, Colour tint) const {
    const float side = picture.starts_with("icons/") ? std::round(size * 0.62F) : size;
    if (!picture.empty()) gui_.picture(picture, Rect::around(centre, side, side), {tint});
}

void Widgets::icon(std::string_view name, Vec2 centre, float size, Colour colour) const {
    gui_.picture("icons/" + std::string(name), Rect::around(centre, size, size),
                 {colour.faded(ImGui::GetStyle().Alpha)});
}

void Widgets::name(const std::string& spot, const std::optional<Rect>& area) {
    if (area || ImGui::IsItemVisible()) spots_.push_back({spot, area.value_or(item_area())});
}

bool Widgets::press(const Button& button, const std::string& spot) {
    const std::string& own = button.label.empty() ? button.tip : button.label;
    ImGui::PushID((spot + own).c_str());
    ImGui::BeginDisabled(!button.is_enabled);
    const bool is_pressed = bare_button(button);
    if (button.is_enabled) name(spot.empty() ? own : spot);
    const Rect area = item_area();
    const Colour ink = ink_of(button);
    const float icon_x = button.label.empty() ? area.width / 2 : side_padding + icon_size / 2;
    if (!button.icon.empty() && ImGui::IsItemVisible())
        icon(button.icon, area.at(icon_x, area.height / 2), icon_size,
             button.icon_tint.value_or(ink));
    text_in(area.moved({side_padding + (button.icon.empty() ? 0 : icon_size + part_gap), 0}),
            button.label, ink, button.look == Button::Look::primary ? Face::strong : Face::body);
    text_in(area.moved({area.width - side_padding - width_of(button.key, Face::caption), 0}),
            button.key, ink.faded(0.6F), Face::caption);
    ImGui::EndDisabled();
    ImGui::PopID();
    tooltip(button.tip);
    return is_pressed;
}

bool Widgets::row(const Row& row) {
    ImGui::PushID(row.id.c_str());
    const bool is_pressed = ImGui::InvisibleButton(
        "##row", {std::max(ImGui::GetContentRegionAvail().x - row.room, 1.0F), row_height - 2});
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return is_pressed;
    name(row.id);
    const Rect area = item_area();
    if (row.is_chosen || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(
            ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
            packed(palette::raised.faded(row.is_chosen ? 1 : 0.6F)), 5);
    thumbnail(row.picture, area.at(14, area.height / 2), 23, row.tint);
    if (row.flag) icon("warning", area.at(area.width - 12, area.height / 2), 14, *row.flag);
    const float indent = row.picture.empty() ? 8 : 30;
    Rect line{area.x + indent, area.y, area.width - indent - (row.flag ? 24.0F : 6.0F),
              area.height};
    text_in(line, row.title, row.is_chosen ? palette::amber : palette::cream);
    const float taken = width_of(row.title) + 8;
    if (line.width - taken > 30)
        text_in({line.x + taken, line.y, line.width - taken, line.height}, row.detail,
                palette::muted, Face::caption);
    return is_pressed;
}

bool Widgets::tile(const Row& row, Vec2 size) {
    constexpr float caption_height = 18;
    ImGui::PushID(row.id.c_str());
    const bool is_pressed = ImGui::InvisibleButton("##tile", im(size));
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return is_pressed;
    name(row.id);
    const Rect area = item_area();
    if (row.is_chosen || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  packed(palette::raised), 5);
    if (row.is_chosen) outline_item();
    const bool has_caption = size.y > 2 * row_height;
    const float height = size.y - (has_caption ? caption_height : 0);
    thumbnail(row.picture, area.at(size.x / 2, height / 2), height - (has_caption ? 8.0F : 3.0F),
              row.tint);
    if (has_caption) {
        const float width = std::min(width_of(row.title, Face::caption), size.x - 6);
        text_in(Rect::around(area.at(size.x / 2, height + 6), width, caption_height), row.title,
                row.is_chosen ? palette::amber : palette::cream, Face::caption);
    }
    tooltip(row.detail);
    return is_pressed;
}

bool Widgets::draw_choice(const std::string& choice, bool is_chosen, const ChoiceLook& look) {
    if (look.is_gallery) wrap_before(gallery_tile.x);
    Row shown{.id = "= " + choice, .title = choice, .is_chosen = is_chosen};
    if (look.picture_of && ImGui::IsRectVisible({1, look.is_gallery ? gallery_tile.y : row_height}))
        shown.picture = look.picture_of(choice);
    const std::string stem = std::filesystem::path(choice).stem().string();
    if (look.is_gallery) {
        shown.title = stem;
        shown.detail = choice;
    }
    const bool is_pressed = look.is_gallery ? tile(shown, gallery_tile) : row(shown);
    if (is_chosen && look.is_gallery && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
    if (look.is_gallery) ImGui::SameLine(0, 0);
    return is_pressed;
}

std::optional<std::string> Widgets::draw_choices(std::string_view shown, const ChoiceLook& look) {
    constexpr std::size_t most_unsearched = 9;
    std::optional<std::string> picked;
    bool takes_first = false;
    if (choices_.size() > most_unsearched) {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        takes_first = ImGui::InputTextWithHint("##search", "Type to search", &search_,
                                               ImGuiInputTextFlags_EnterReturnsTrue);
    }
    std::vector<std::string> found = choices_;
    std::erase_if(found, [&](const std::string& choice) {
        return folded(choice).find(folded(search_)) == std::string::npos;
    });
    if (look.is_gallery) {
        // It scrolls by itself, so that the search box and the hint stay in view.
        const float rows = std::ceil(static_cast<float>(found.size()) / 4);
        const float room = std::min(ImGui::GetIO().DisplaySize.y / 2 - 100, 310.0F);
        ImGui::BeginChild("gallery", {0, std::clamp(rows * (gallery_tile.y + 4), 1.0F, room)});
    }
    for (const std::string& choice : found) {
        if ((draw_choice(choice, same_word(choice, shown), look) || takes_first) && !picked)
            picked = choice;
    }
    if (look.is_gallery) {
        ImGui::EndChild();
        text(" To add a picture, drop its file on the window.", palette::muted, Face::caption);
    }
    if (choices_.empty() && !look.is_gallery) text("There is none yet", palette::muted);
    if (picked) ImGui::CloseCurrentPopup();
    return picked;
}

std::optional<std::string> Widgets::pick(
    const std::string& spot, std::string_view shown,
    const std::function<std::vector<std::string>()>& list_choices, float width, bool is_default,
    const ChoiceLook& look) {
    ImGui::PushID(spot.c_str());
    ImGui::PushStyleColor(ImGuiCol_Button, im(palette::ink));
    if (ImGui::Button("##pick", {width, row_height})) ImGui::OpenPopup("choices");
    ImGui::PopStyleColor();
    name(spot);
    const Rect area = item_area();
    const bool has_picture = look.picture_of && !shown.empty() && ImGui::IsItemVisible();
    const std::string picture = has_picture ? look.picture_of(std::string(shown)) : "";
    thumbnail(picture, area.at(15, area.height / 2), 23);
    const float indent = picture.empty() ? 8 : 31;
    // The end of a path says the most.
    const std::string_view words = look.is_gallery ? shown.substr(shown.rfind('/') + 1) : shown;
    text_in({area.x + indent, area.y, area.width - indent - 22, area.height}, words,
            is_default ? palette::muted.faded(0.75F) : palette::cream);
    icon("down", area.at(area.width - 13, area.height / 2), 12, palette::muted);

    std::optional<std::string> picked;
    if (ImGui::IsPopupOpen("choices") && look.is_gallery) {
        place_choices(area, 4 * gallery_tile.x + 24, 390);
    } else if (ImGui::IsPopupOpen("choices")) {
        place_choices(area, std::max(width, 210.0F), 290);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {5, 5});
    if (ImGui::BeginPopup("choices")) {
        if (ImGui::IsWindowAppearing()) {
            search_.clear();
            choices_ = list_choices();
        }
        picked = draw_choices(shown, look);
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    return picked;
}

std::optional<std::string> Widgets::type(const std::string& spot, std::string value,
                                         const std::string& hint, float width,
                                         ReportWhen reporting) {
    ImGui::PushID(spot.c_str());
    ImGui::SetNextItemWidth(width);
    const bool is_short = value.size() < 40;
    const bool is_typed = ImGui::InputTextWithHint(
        "##box", hint.c_str(), &value, is_short ? ImGuiInputTextFlags_AutoSelectAll : 0);
    ImGui::PopID();
    name(spot);
    const bool is_active = ImGui::IsItemActive();
    if (is_active) outline_item();
    const bool is_ours = unreported_ && unreported_->first == spot;
    if (is_active && (reporting == ReportWhen::on_leaving || trimmed(value).empty())) {
        if (is_typed || is_ours) unreported_ = {spot, value};
        return std::nullopt;
    }
    if (!is_ours) return is_typed ? std::optional(value) : std::nullopt;
    const std::string held = std::exchange(unreported_, std::nullopt)->second;
    return is_typed || is_active ? value : held;
}

}  // namespace sortie::editor
