#include "editor/piece_brush.hpp"

#include "editor/model/outline.hpp"
#include "editor/pictures.hpp"

namespace sortie::editor {
namespace {

bool encounter_lacks(const EditorContext& context, const std::string& side) {
    if (model::key_at(context.board(), 0) != "encounters") return false;
    const Node* pieces = context.project.find(context.board() / "pieces");
    const auto is_of_side = [&](const Node& piece) {
        return folded(model::text_in(&piece, "side")) == side;
    };
    return pieces == nullptr ||
           std::none_of(pieces->children.begin(), pieces->children.end(), is_of_side);
}

}  // namespace

void PieceBrush::follow_unit(EditorContext& context) {
    const Node* units = context.project.find({"units"});
    if (context.project.find({"units", context.unit}) == nullptr)
        context.unit = model::size_of(units) > 0 ? units->children.front().key : "";
    if (std::exchange(unit_, context.unit) == context.unit || unit_.empty()) return;
    if (encounter_lacks(context, sides_[1])) side_ = sides_[1];
    if (encounter_lacks(context, sides_[0])) side_ = sides_[0];
    for (const KeyPath& use : model::uses_of(context.project.root(), {"units", unit_})) {
        std::string side = folded(model::text_in(context.project.find(parent_path(use)), "side"));
        if (model::key_at(use, 0) == "squads") side = sides_[0];
        if (model::key_at(use, 0) == "regions") side = sides_[1];
        if (std::find(sides_.begin(), sides_.end(), side) == sides_.end()) continue;
        side_ = side;
        return;
    }
}

void PieceBrush::draw_options(EditorContext& context) {
    follow_unit(context);
    Form reference{Form::Type::reference};
    reference.source = "unit";
    const auto units = [&] { return model::choices_for(context.project.root(), reference); };
    wrap_before(246);
    if (const auto picked = context.widgets.pick("brush unit", context.unit, units, 150, false,
                                                 look_of_choices(context, reference)))
        context.unit = *picked;
    ImGui::SameLine(0, 4);
    if (const auto picked = context.widgets.pick("brush side", side_, sides_, 92)) side_ = *picked;
    ImGui::SameLine();
}

void PieceBrush::place(EditorContext& context, const Node& at) {
    follow_unit(context);
    if (unit_.empty()) return context.tell("add a unit first");
    const bool arrives = side_ == arriving;
    Node piece = model::table_value(
        {{"unit", Node::of_text(unit_)}, {"at", at}, {"side", Node::of_text(side_)}});
    if (arrives) piece.children.pop_back();
    context.add_to(context.board() / (arrives ? "reinforcements" : "pieces"), piece);
}

}  // namespace sortie::editor
