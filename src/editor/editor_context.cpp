#include "editor/editor_context.hpp"

#include "editor/model/additions.hpp"
#include "editor/model/outline.hpp"
#include "schema/edit/toml_writer.hpp"

namespace sortie::editor {
namespace {

using model::key_at;

KeyPath first_board(const Node& root) {
    for (const std::string key : {"encounters", "layouts", "lessons"}) {
        const Node* boards = root.find(key);
        if (model::size_of(boards) > 0 &&
            model::is_board(root, {key, boards->children.front().key}))
            return {key, boards->children.front().key};
    }
    return {};
}

/// Whether the inspector gives it a page: a top-level table, an entry, or a table in a list.
bool has_page(const Node& root, const KeyPath& path) {
    const Form* form = form_at(root, path);
    if (form == nullptr) return false;
    if (form->type == Form::Type::catalogue)
        return path.size() == 1 && form->item().type != Form::Type::table;
    if (form->type != Form::Type::table) return false;
    if (path.size() <= 1) return true;
    const Form::Type owner = form_at(root, parent_path(path))->type;
    return owner != Form::Type::table && find_node(root, path) != nullptr;
}

}  // namespace

EditorContext::EditorContext(model::Project& open, platform::ImGuiLayer& gui)
    : project(open), widgets(gui) {
    select(first_board(project.root()));
    settle();
}

void EditorContext::select_now(const KeyPath& path) {
    const Node& root = project.root();
    selection_ = path;
    while (!has_page(root, selection_)) selection_.pop_back();
    if (selection_ != path) revealed_ = path;
    const KeyPath entry = first_keys(selection_, 2);
    if (model::is_board(root, entry)) board_ = entry;
    if (key_at(entry, 0) == "units") unit = key_at(entry, 1);
    if (key_at(entry, 0) != "checks") return;
    const Node* played =
        project.find({"encounters", model::text_in(project.find(entry), "encounter")});
    if (played != nullptr) board_ = {"encounters", played->key};
}

void EditorContext::select(const KeyPath& path) {
    later([this, path] { select_now(path); });
}

void EditorContext::edit(const std::string& label, model::Project::Edit change) {
    later([this, label, change = std::move(change)] { went_well(project.edit(label, change)); });
}

void EditorContext::edit_and_select(const std::string& label,
                                    std::function<Result<KeyPath>(Draft&)> change) {
    edit(label, [this, change = std::move(change)](Draft& draft) -> std::optional<Error> {
        const auto path = change(draft);
        if (!path) return path.error();
        select(*path);
        return std::nullopt;
    });
}

void EditorContext::set(const KeyPath& path, const Node& value) {
    edit("change " + path_text(path),
         [path, value](Draft& draft) { return model::change(draft, path, value); });
}

void EditorContext::erase(const KeyPath& path) {
    if (project.find(path) == nullptr) return;
    // The next item of a list takes its place, and must not seem to be selected.
    if (model::is_within(selection_, path)) select(parent_path(path));
    edit("delete " + path_text(path), [path](Draft& draft) { return draft.erase(path); });
}

void EditorContext::add_to(const KeyPath& owner, const Node& given) {
    edit_and_select("add to " + path_text(owner),
                    [owner, given](Draft& draft) { return model::add_to(draft, owner, given); });
}

void EditorContext::duplicate(const KeyPath& path) {
    if (path.size() < 2 || project.find(path) == nullptr) return;
    edit_and_select("duplicate " + path_text(path),
                    [path](Draft& draft) { return model::duplicate(draft, path); });
}

bool EditorContext::copy(const std::optional<Node>& clip) {
    if (!clip) return went_well(Error{"no-clip", "select an entry, a piece or some cells to copy"});
    ImGui::SetClipboardText(
        (std::string(trimmed(sortie::edit::document_text(*clip))) + "\n").c_str());
    tell("copied; Ctrl+V pastes it, here or in another pack");
    return true;
}

void EditorContext::remove(const KeyPath& path) {
    if (path.size() < 2) return;
    if (model::uses_of(project.root(), path).empty()) return erase(path);
    pending_delete = path;
}

void EditorContext::settle() {
    while (!callbacks_.empty()) {
        for (const auto& callback : std::exchange(callbacks_, {})) callback();
    }
    const Node& root = project.root();
    while (!has_page(root, selection_)) selection_.pop_back();
    if (!model::is_board(root, board_)) board_ = first_board(root);
}

bool EditorContext::went_well(const std::optional<Error>& error) {
    if (error) notice_ = {error->message, true, clock};
    return !error;
}

std::optional<Colour> EditorContext::flag_on(const KeyPath& path) const {
    for (const model::Diagnostic& diagnostic : project.diagnostics()) {
        if (model::is_within(diagnostic.path, path))
            return diagnostic.is_fault ? palette::warning : palette::amber;
    }
    return std::nullopt;
}

}  // namespace sortie::editor
