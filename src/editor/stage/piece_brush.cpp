#include "editor/stage/piece_brush.hpp"

#include "workshop/outline.hpp"

namespace sortie::editor {
namespace {

bool encounter_lacks(const Desk& desk, const std::string& side) {
    if (workshop::key_at(desk.board(), 0) != "encounters") return false;
    const Node* pieces = desk.project.find(desk.board() / "pieces");
    const auto is_of_side = [&](const Node& piece) {
        return folded(workshop::text_in(&piece, "side")) == side;
    };
    return pieces == nullptr ||
           std::none_of(pieces->children.begin(), pieces->children.end(), is_of_side);
}

}  // namespace

void PieceBrush::follow_unit(Desk& desk) {
    const Node* units = desk.project.find({"units"});
    if (desk.project.find({"units", desk.unit}) == nullptr)
        desk.unit = workshop::size_of(units) > 0 ? units->children.front().key : "";
    if (std::exchange(unit_, desk.unit) == desk.unit || unit_.empty()) return;
    if (encounter_lacks(desk, sides_[1])) side_ = sides_[1];
    if (encounter_lacks(desk, sides_[0])) side_ = sides_[0];
    for (const KeyPath& use : workshop::uses_of(desk.project.root(), {"units", unit_})) {
        std::string side =
            folded(workshop::text_in(desk.project.find(workshop::parent_of(use)), "side"));
        if (workshop::key_at(use, 0) == "squads") side = sides_[0];
        if (workshop::key_at(use, 0) == "regions") side = sides_[1];
        if (std::find(sides_.begin(), sides_.end(), side) == sides_.end()) continue;
        side_ = side;
        return;
    }
}

void PieceBrush::draw_options(Desk& desk) {
    follow_unit(desk);
    Form reference{Form::Type::reference};
    reference.source = "unit";
    const auto units = [&] { return workshop::choices_for(desk.project.root(), reference); };
    if (const auto picked = desk.widgets.pick("brush unit", desk.unit, units, 124))
        desk.unit = *picked;
    ImGui::SameLine(0, 4);
    if (const auto picked = desk.widgets.pick(
            "brush side", side_, [this] { return sides_; }, 92))
        side_ = *picked;
    ImGui::SameLine();
}

void PieceBrush::place(Desk& desk, const Node& at) {
    follow_unit(desk);
    if (unit_.empty()) return desk.tell("add a unit first");
    const bool arrives = side_ == arriving;
    Node piece = workshop::table_value(
        {{"unit", Node::of_text(unit_)}, {"at", at}, {"side", Node::of_text(side_)}});
    if (arrives) piece.children.pop_back();
    desk.add_to(desk.board() / (arrives ? "reinforcements" : "pieces"), piece);
}

}  // namespace sortie::editor
