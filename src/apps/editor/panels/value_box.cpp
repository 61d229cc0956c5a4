#include "apps/editor/panels/value_box.hpp"

#include <fmt/core.h>

#include "editor/model/map_edits.hpp"
#include "editor/model/outline.hpp"
#include "editor/model/renaming.hpp"
#include "editor/model/starting_values.hpp"
#include "editor/pictures.hpp"
#include "schema/reader.hpp"

namespace sortie::editor {
namespace {

using Type = Form::Type;

constexpr float small_button = row_height - 2;

std::string written_text(const Slot& slot) {
    return slot.node != nullptr ? summary_of(*slot.node) : "";
}

std::string usual_text(const Slot& slot) {
    return slot.usual.empty() ? "" : summary_of(model::written_value(slot.usual));
}

/// An empty box takes an optional key away.
void write_typed(EditorContext& context, const Slot& slot, const std::string& typed,
                 const Node& value) {
    const bool is_optional_key =
        !slot.form.is_required && std::holds_alternative<std::string>(slot.path.back());
    trimmed(typed).empty() && is_optional_key ? context.erase(slot.path)
                                              : context.set(slot.path, value);
}

void flag_box(EditorContext& context, const Slot& slot) {
    bool is_on = same_word(slot.node != nullptr ? slot.node->text : slot.usual, "true");
    const std::string spot = path_text(slot.path);
    ImGui::PushID(spot.c_str());
    if (ImGui::Checkbox("##flag", &is_on)) context.set(slot.path, model::flag_value(is_on));
    ImGui::PopID();
    context.widgets.name(spot);
}

void step_buttons(EditorContext& context, const Slot& slot) {
    const bool is_length = slot.form.type == Type::metres;
    const std::int64_t scale = is_length ? 1 : million;
    const auto number = Decimal::parse(slot.node != nullptr ? slot.node->text : slot.usual);
    const std::int64_t now = number ? number->millionths_nearest() : 0;
    for (const std::int64_t way : {-1, 1}) {
        const std::int64_t next = std::clamp(now + way * million / (is_length ? 2 : 1),
                                             slot.form.least * scale, slot.form.most * scale);
        ImGui::SameLine(0, 1);
        if (context.widgets.press(
                {"", way < 0 ? "minus" : "plus", "", Button::Look::quiet, next != now},
                path_text(slot.path) + (way < 0 ? " -" : " +")))
            context.set(slot.path, model::length_value(next));
    }
}

void number_box(EditorContext& context, const Slot& slot, float width) {
    const bool has_steps = slot.form.type != Type::seed && width > 100;
    if (const auto typed =
            context.widgets.type(path_text(slot.path), written_text(slot), usual_text(slot),
                                 width - (has_steps ? 2 * (small_button + 1) : 0)))
        write_typed(context, slot, *typed, model::typed_number(*typed));
    if (has_steps) step_buttons(context, slot);
}

void text_box(EditorContext& context, const Slot& slot, float width) {
    const std::string value = slot.node != nullptr ? slot.node->text : "";
    if (const auto typed =
            context.widgets.type(path_text(slot.path), value, usual_text(slot), width))
        write_typed(context, slot, *typed, Node::of_text(*typed));
}

void id_box(EditorContext& context, const Slot& slot, float width) {
    if (slot.form.key != "id") return text_box(context, slot, width);
    const auto typed = context.widgets.type(path_text(slot.path), written_text(slot), "", width,
                                            ReportWhen::on_leaving);
    if (!typed) return;
    context.edit("rename " + written_text(slot),
                 [part = parent_path(slot.path), id = std::string(trimmed(*typed))](Draft& draft) {
                     return model::rename_part(draft, part, id);
                 });
}

void choice_box(EditorContext& context, const Slot& slot, float width) {
    const Node& root = context.project.root();
    const KeyPath target = model::entry_named(root, slot.form, written_text(slot));
    const auto choices = [&] {
        std::vector<std::string> all = context.project.media_files();
        std::erase_if(all,
                      [&](const std::string& name) { return !model::takes_file(slot.form, name); });
        for (std::string& choice : model::choices_for(root, slot.form))
            all.push_back(std::move(choice));
        return all;
    };
    if (const auto picked = context.widgets.pick(
            path_text(slot.path), slot.node != nullptr ? written_text(slot) : usual_text(slot),
            choices, width - (target.empty() ? 0 : small_button + 1), slot.node == nullptr,
            look_of_choices(context, slot.form)))
        context.set(slot.path, Node::of_text(*picked));
    if (target.empty()) return;
    ImGui::SameLine(0, 1);
    if (context.widgets.press({"", "right", "Go to this " + slot.form.source, Button::Look::quiet},
                              path_text(slot.path) + " go"))
        context.select(target);
}

void cells_box(EditorContext& context, const Slot& slot, float width) {
    const bool can_paint = model::is_within(slot.path, context.board()) && !context.board().empty();
    if (const auto typed = context.widgets.type(path_text(slot.path), written_text(slot), "",
                                                width - (can_paint ? small_button + 1 : 0),
                                                ReportWhen::on_leaving)) {
        std::string spaced = *typed;
        std::replace(spaced.begin(), spaced.end(), ',', ' ');
        std::vector<Node> blocks;
        for (const std::string_view word : split_words(spaced))
            blocks.push_back(Node::of_text(std::string(word)));
        write_typed(context, slot, *typed,
                    blocks.size() == 1 ? blocks.front() : model::list_value(blocks));
    }
    if (!can_paint) return;
    ImGui::SameLine(0, 1);
    if (context.widgets.press({"", "brush", "Paint these cells on the board", Button::Look::quiet},
                              path_text(slot.path) + " paint"))
        context.asked_area = slot.path;
}

void map_box(EditorContext& context, const Slot& slot, float width) {
    const auto size = slot.node != nullptr ? model::map_size(*slot.node) : model::MapSize{};
    if (size.y == 0) {
        if (context.widgets.press({"New map", "plus"}))
            context.set(slot.path, model::starting_value(context.project.root(), slot.path));
        return;
    }
    for (const bool is_width : {true, false}) {
        const std::string noun = is_width ? " wide" : " high";
        std::vector<std::string> sides;
        for (auto side = slot.form.least; side <= slot.form.most; ++side)
            sides.push_back(std::to_string(side) + noun);
        if (!is_width) ImGui::SameLine(0, 4);
        const auto picked = context.widgets.pick(path_text(slot.path) + noun,
                                                 std::to_string(is_width ? size.x : size.y) + noun,
                                                 sides, width / 2 - 2);
        if (!picked) continue;
        context.edit("resize the map",
                     [=, path = slot.path, side = std::stoi(*picked)](Draft& draft) {
                         return model::resize_map(draft, path, is_width ? side : size.x,
                                                  is_width ? size.y : side);
                     });
    }
}

/// A pair that is not written yet is written whole.
void pair_box(EditorContext& context, const Slot& slot, float width) {
    const bool is_written = model::size_of(slot.node) == 2 && slot.node->type == Node::Type::list;
    const Node usual = slot.usual.empty()
                           ? model::list_value({Node::of_text(""), Node::of_text("")})
                           : model::written_value(slot.usual);
    for (const std::size_t i : {0U, 1U}) {
        if (i > 0) ImGui::SameLine(0, 4);
        const auto typed = context.widgets.type(
            path_text(slot.path / i), is_written ? slot.node->children[i].text : "",
            slot.usual.empty() ? slot.form.parts[i].key : usual.children[i].text, width / 2 - 2);
        if (!typed || trimmed(*typed).empty()) continue;
        Node pair =
            is_written ? *slot.node : model::starting_value(context.project.root(), slot.path);
        pair.children[i] = model::typed_number(*typed);
        context.set(slot.path, pair);
    }
}

}  // namespace

bool fits_a_line(const Form& form) {
    if (form.type == Type::pair) return form.item().type != Type::pair;
    if (form.type == Type::script) return form.most > 0;
    return form.type != Type::list && form.type != Type::table && form.type != Type::catalogue;
}

void value_box(EditorContext& context, const Slot& slot, float width) {
    switch (slot.form.type) {
        case Type::flag: return flag_box(context, slot);
        case Type::whole:
        case Type::metres:
        case Type::seed: return number_box(context, slot, width);
        case Type::formula: {
            const bool is_number = slot.form.least < slot.form.most &&
                                   (slot.node == nullptr || slot.node->type == Node::Type::number);
            return is_number ? number_box(context, slot, width) : text_box(context, slot, width);
        }
        case Type::id: return id_box(context, slot, width);
        case Type::keyword:
        case Type::reference:
        case Type::file: return choice_box(context, slot, width);
        case Type::cells: return cells_box(context, slot, width);
        case Type::map: return map_box(context, slot, width);
        case Type::pair: return pair_box(context, slot, width);
        default: return text_box(context, slot, width);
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
