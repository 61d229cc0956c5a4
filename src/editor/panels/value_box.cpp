#include "editor/panels/value_box.hpp"

#include <fmt/core.h>

#include "formats/grid/notation.hpp"
#include "formats/reader.hpp"
#include "workshop/board_edits.hpp"
#include "workshop/outline.hpp"
#include "workshop/renaming.hpp"
#include "workshop/starting_values.hpp"

namespace sortie::editor {
namespace {

using Type = Form::Type;

constexpr float small_button = row_height - 2;

std::string written_text(const Slot& slot) {
    return slot.node != nullptr ? summary_of(*slot.node) : "";
}

std::string usual_text(const Slot& slot) {
    return slot.usual.empty() ? "" : summary_of(workshop::written_value(slot.usual));
}

/// An empty box takes an optional key away.
void write_typed(Desk& desk, const Slot& slot, const std::string& typed, const Node& value) {
    const bool is_optional_key =
        !slot.form.is_required && std::holds_alternative<std::string>(slot.path.back());
    trimmed(typed).empty() && is_optional_key ? desk.erase(slot.path) : desk.set(slot.path, value);
}

void flag_box(Desk& desk, const Slot& slot) {
    bool is_on = same_word(slot.node != nullptr ? slot.node->text : slot.usual, "true");
    const std::string spot = formats::path_text(slot.path);
    ImGui::PushID(spot.c_str());
    if (ImGui::Checkbox("##flag", &is_on)) desk.set(slot.path, workshop::flag_value(is_on));
    ImGui::PopID();
    desk.widgets.name(spot);
}

void step_buttons(Desk& desk, const Slot& slot) {
    const bool is_length = slot.form.type == Type::metres;
    const std::int64_t scale = is_length ? 1 : gridless::metre;
    const auto number =
        formats::Decimal::parse(slot.node != nullptr ? slot.node->text : slot.usual);
    const std::int64_t now = number ? number->millionths_nearest() : 0;
    for (const std::int64_t way : {-1, 1}) {
        const std::int64_t next = std::clamp(now + way * gridless::metre / (is_length ? 2 : 1),
                                             slot.form.least * scale, slot.form.most * scale);
        ImGui::SameLine(0, 1);
        if (desk.widgets.press(
                {"", way < 0 ? "minus" : "plus", "", Button::Look::quiet, next != now},
                formats::path_text(slot.path) + (way < 0 ? " -" : " +")))
            desk.set(slot.path, workshop::length_value(next));
    }
}

void number_box(Desk& desk, const Slot& slot, float width) {
    const bool has_steps = slot.form.type != Type::seed && width > 100;
    if (const auto typed =
            desk.widgets.type(formats::path_text(slot.path), written_text(slot), usual_text(slot),
                              width - (has_steps ? 2 * (small_button + 1) : 0)))
        write_typed(desk, slot, *typed, workshop::typed_number(*typed));
    if (has_steps) step_buttons(desk, slot);
}

void text_box(Desk& desk, const Slot& slot, float width) {
    const std::string value = slot.node != nullptr ? slot.node->text : "";
    if (const auto typed =
            desk.widgets.type(formats::path_text(slot.path), value, usual_text(slot), width))
        write_typed(desk, slot, *typed, Node::of_text(*typed));
}

void id_box(Desk& desk, const Slot& slot, float width) {
    if (slot.form.key != "id") return text_box(desk, slot, width);
    const auto typed = desk.widgets.type(formats::path_text(slot.path), written_text(slot), "",
                                         width, Reporting::on_leaving);
    if (!typed) return;
    desk.edit("rename " + written_text(slot),
              [part = workshop::parent_of(slot.path), id = std::string(trimmed(*typed))](
                  Draft& draft) { return workshop::rename_part(draft, part, id); });
}

void choice_box(Desk& desk, const Slot& slot, float width) {
    const Node& root = desk.project.root();
    const Form* catalogue =
        slot.form.type == Type::reference ? workshop::catalogue_of(root, slot.form) : nullptr;
    const Node* target =
        catalogue != nullptr ? desk.project.find({catalogue->key, written_text(slot)}) : nullptr;
    const auto choices = [&] {
        std::vector<std::string> all;
        if (slot.form.type == Type::file)
            all = workshop::files_for(desk.project.draft().source().folder, slot.form);
        for (std::string& choice : workshop::choices_for(root, slot.form))
            all.push_back(std::move(choice));
        return all;
    };
    if (const auto picked = desk.widgets.pick(
            formats::path_text(slot.path),
            slot.node != nullptr ? written_text(slot) : usual_text(slot), choices,
            width - (target != nullptr ? small_button + 1 : 0), slot.node == nullptr))
        desk.set(slot.path, Node::of_text(*picked));
    if (target == nullptr) return;
    ImGui::SameLine(0, 1);
    if (desk.widgets.press({"", "right", "Go to this " + slot.form.source, Button::Look::quiet},
                           formats::path_text(slot.path) + " go"))
        desk.select({catalogue->key, target->key});
}

void cells_box(Desk& desk, const Slot& slot, float width) {
    const bool can_paint = workshop::is_within(slot.path, desk.board()) && !desk.board().empty();
    if (const auto typed =
            desk.widgets.type(formats::path_text(slot.path), written_text(slot), "",
                              width - (can_paint ? small_button + 1 : 0), Reporting::on_leaving)) {
        std::string spaced = *typed;
        std::replace(spaced.begin(), spaced.end(), ',', ' ');
        std::vector<Node> blocks;
        for (const std::string_view word : split_words(spaced))
            blocks.push_back(Node::of_text(std::string(word)));
        write_typed(desk, slot, *typed,
                    blocks.size() == 1 ? blocks.front() : workshop::list_value(blocks));
    }
    if (!can_paint) return;
    ImGui::SameLine(0, 1);
    if (desk.widgets.press({"", "brush", "Paint these cells on the board", Button::Look::quiet},
                           formats::path_text(slot.path) + " paint"))
        desk.asked_area = slot.path;
}

void map_box(Desk& desk, const Slot& slot, float width) {
    const grid::Cell size = slot.node != nullptr ? workshop::map_size(*slot.node) : grid::Cell{};
    if (size.y == 0) {
        if (desk.widgets.press({"New map", "plus"}))
            desk.set(slot.path, workshop::starting_value(desk.project.root(), slot.path));
        return;
    }
    for (const bool is_width : {true, false}) {
        const std::string noun = is_width ? " wide" : " high";
        std::vector<std::string> sides;
        for (auto side = slot.form.least; side <= slot.form.most; ++side)
            sides.push_back(std::to_string(side) + noun);
        if (!is_width) ImGui::SameLine(0, 4);
        const auto picked = desk.widgets.pick(
            formats::path_text(slot.path) + noun, std::to_string(is_width ? size.x : size.y) + noun,
            [&] { return sides; }, width / 2 - 2);
        if (!picked) continue;
        desk.edit("resize the map", [=, path = slot.path, side = std::stoi(*picked)](Draft& draft) {
            return workshop::resize_map(draft, path, is_width ? side : size.x,
                                        is_width ? size.y : side);
        });
    }
}

/// A pair that is not written yet is written whole.
void pair_box(Desk& desk, const Slot& slot, float width) {
    const bool is_written =
        workshop::size_of(slot.node) == 2 && slot.node->type == Node::Type::list;
    const Node usual = slot.usual.empty()
                           ? workshop::list_value({Node::of_text(""), Node::of_text("")})
                           : workshop::written_value(slot.usual);
    for (const std::size_t i : {0U, 1U}) {
        if (i > 0) ImGui::SameLine(0, 4);
        const auto typed = desk.widgets.type(
            formats::path_text(slot.path / i), is_written ? slot.node->children[i].text : "",
            slot.usual.empty() ? slot.form.parts[i].key : usual.children[i].text, width / 2 - 2);
        if (!typed || trimmed(*typed).empty()) continue;
        Node pair =
            is_written ? *slot.node : workshop::starting_value(desk.project.root(), slot.path);
        pair.children[i] = workshop::typed_number(*typed);
        desk.set(slot.path, pair);
    }
}

}  // namespace

bool fits_a_line(const Form& form) {
    if (form.type == Type::pair) return form.item().type != Type::pair;
    if (form.type == Type::script) return form.most > 0;
    return form.type != Type::list && form.type != Type::table && form.type != Type::catalogue;
}

void value_box(Desk& desk, const Slot& slot, float width) {
    switch (slot.form.type) {
        case Type::flag: return flag_box(desk, slot);
        case Type::whole:
        case Type::metres:
        case Type::seed: return number_box(desk, slot, width);
        case Type::id: return id_box(desk, slot, width);
        case Type::keyword:
        case Type::reference:
        case Type::file: return choice_box(desk, slot, width);
        case Type::cells: return cells_box(desk, slot, width);
        case Type::map: return map_box(desk, slot, width);
        case Type::pair: return pair_box(desk, slot, width);
        default: return text_box(desk, slot, width);
    }
}

std::string summary_of(const Node& node) {
    constexpr std::size_t ample = 4'000;
    std::string summary = node.text;
    for (const Node& part : node.children) {
        if (summary.size() > ample) break;
        const bool needs_key = node.type == Node::Type::table && part.type != Node::Type::text;
        const std::string inner = part.children.empty() ? part.text : "(" + summary_of(part) + ")";
        summary += fmt::format("{}{}{}", summary.empty() ? "" : ", ",
                               needs_key ? part.key + " " : "", inner);
    }
    return summary;
}

}  // namespace sortie::editor
