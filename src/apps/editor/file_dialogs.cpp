#include "apps/editor/file_dialogs.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "apps/editor/dialog.hpp"
#include "editor/pictures.hpp"

namespace sortie::editor {
namespace {

constexpr float offer_height = 56;

struct NameRequest {
    const char* title;
    const char* help;
    const char* example;
    const char* answer;
};
/// In the order of `FileWish`, after `none`.
constexpr std::array<NameRequest, 3> name_requests{{
    {"New file",
     "A pack's entries can be spread over any TOML files. To move one, choose its File in the "
     "inspector.",
     "bosses, or regions/marsh", "Create"},
    {"Add a translation",
     "This writes a gettext file with every text of the pack, for a translator to fill in. Give "
     "the code of its language.",
     "fr, or pt-BR", "Create"},
    {"Import a file",
     "Give the path of a picture, a sound, a font, a translation or a TOML file. You can also drop "
     "files on the window at any time.",
     "/path/to/ogre.png", "Next"},
}};

std::string own_name(const std::string& path) {
    return printable(std::filesystem::path(path).filename().string());
}

std::string fate_of(const model::Import& file) {
    if (!file.refusal.empty()) return "It " + file.refusal + ".";
    if (file.is_in_pack) return "The pack has this already, as " + file.name + ".";
    if (own_name(file.name) == own_name(file.source)) return "It is copied to " + file.name + ".";
    return "It is copied to " + file.name + ", as its own name is taken or unusable.";
}

}  // namespace

void FileDialogs::offer(const EditorContext& context, const std::string& path) {
    if (std::any_of(offered_.begin(), offered_.end(),
                    [&](const model::Import& file) { return file.source == path; }))
        return;
    offered_.push_back(model::read_import(context.project.draft(), path, offered_));
    uses_ = model::uses_for(context.project.root(), context.selection(), offered_);
    use_ = 0;
}

void FileDialogs::draw_offered(EditorContext& context) {
    const float all = static_cast<float>(offered_.size()) * (offer_height + 4) + 8;
    ImGui::BeginChild("files", {0, std::min(all, ImGui::GetIO().DisplaySize.y * 0.45F)});
    for (const model::Import& file : offered_) {
        ImGui::Dummy({offer_height, offer_height});
        const bool is_refused = !file.refusal.empty();
        if (ImGui::IsItemVisible())
            context.widgets.thumbnail(is_refused ? "icons/warning" : file_picture(file.source),
                                      item_area().centre(), offer_height - 6,
                                      is_refused ? palette::warning : palette::white);
        ImGui::SameLine(0, 10);
        ImGui::BeginGroup();
        text(own_name(file.source), palette::cream, Face::strong);
        paragraph(fate_of(file), is_refused ? palette::warning : palette::muted, Face::caption);
        ImGui::EndGroup();
    }
    ImGui::EndChild();
    if (uses_.size() < 2) return;
    ImGui::AlignTextToFramePadding();
    text("Use as", palette::cream);
    ImGui::SameLine(22 + offer_height + 10);
    std::vector<std::string> titles;
    titles.reserve(uses_.size());
    for (const model::ImportUse& use : uses_) titles.push_back(use.title);
    const auto picked =
        context.widgets.pick("use", titles[use_], titles, ImGui::GetContentRegionAvail().x);
    for (std::size_t i = 0; i < titles.size(); ++i) {
        if (picked == titles[i]) use_ = i;
    }
}

void FileDialogs::ask_for_use(EditorContext& context, bool is_escaped) {
    const auto is_usable = [](const model::Import& file) { return file.refusal.empty(); };
    const auto count = std::count_if(offered_.begin(), offered_.end(), is_usable);
    Dialog dialog{"Nothing here can be imported", {"Close"}, is_escaped};
    const std::string what =
        count == 1 ? own_name(std::find_if(offered_.begin(), offered_.end(), is_usable)->source)
                   : fmt::format("{} files", count);
    if (count > 0) dialog = {"Import " + what, {"Import", "Cancel"}, is_escaped};
    const auto answer = draw_dialog(context, dialog, [&] { draw_offered(context); });
    if (!answer) return;
    const std::vector<model::Import> files = std::exchange(offered_, {});
    if (count == 0 || *answer != 0) return;
    context.edit(
        "import " + what,
        [&context, files, what, use = uses_[use_].path](Draft& draft) -> std::optional<Error> {
            const auto written = model::import_files(draft, files, use);
            if (!written) return written.error();
            if (!written->empty()) context.select(*written);
            context.tell("imported " + what);
            return std::nullopt;
        });
}

std::optional<Error> FileDialogs::make_named_file(EditorContext& context) {
    if (trimmed(name_).empty()) return Error{"bad-name", "type something first"};
    if (context.asked_file == FileWish::import) {
        const std::string path(trimmed(name_));
        const model::Import file = model::read_import(context.project.draft(), path);
        if (!file.refusal.empty()) return Error{"file", in_quotes(path) + " " + file.refusal};
        offer(context, path);
        return std::nullopt;
    }
    if (context.asked_file == FileWish::text) {
        return context.project.edit("add " + name_, [&](Draft& draft) -> std::optional<Error> {
            const auto path = model::add_text_file(draft, name_);
            if (!path) return path.error();
            context.tell("added " + own_name(*path) + ", which is written when you save");
            return std::nullopt;
        });
    }
    const auto file = model::new_translation(context.project.draft(), name_);
    if (!file) return file.error();
    return context.project.edit("add " + file->name, [&](Draft& draft) -> std::optional<Error> {
        if (const auto listed = model::import_files(draft, {*file}, {}); !listed)
            return listed.error();
        context.tell("wrote " + file->name + "; translate it in any PO editor");
        return std::nullopt;
    });
}

void FileDialogs::ask_for_name(EditorContext& context, bool is_escaped) {
    const NameRequest& request = name_requests[static_cast<std::size_t>(context.asked_file) - 1];
    bool is_entered = false;
    // While the box has the keyboard, Escape goes to it and not to the editor.
#if IMGUI_VERSION_NUM >= 18700
    const bool is_left = is_escaped || ImGui::IsKeyPressed(ImGuiKey_Escape);
#else
    const bool is_left = is_escaped || ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
#endif
    const auto answer =
        draw_dialog(context, {request.title, {request.answer, "Cancel"}, is_left}, [&] {
            paragraph(request.help, palette::cream);
            ImGui::Dummy({0, 2});
            if (std::exchange(needs_focus_, false)) ImGui::SetKeyboardFocusHere();
            ImGui::SetNextItemWidth(-1);
            is_entered = ImGui::InputTextWithHint("##name", request.example, &name_,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
            context.widgets.name("file name");
            if (!name_fault_.empty()) paragraph(capitalised(name_fault_) + ".", palette::warning);
        });
    if (!answer && !is_entered) return;
    context.later([this, &context, is_cancelled = answer == 1] {
        const auto error = is_cancelled ? std::nullopt : make_named_file(context);
        name_fault_ = error ? error->message : "";
        needs_focus_ = true;
        if (!context.went_well(error)) return;
        name_.clear();
        context.asked_file = FileWish::none;
    });
}

void FileDialogs::draw(EditorContext& context, bool is_escaped) {
    offered_.empty() ? ask_for_name(context, is_escaped) : ask_for_use(context, is_escaped);
}

}  // namespace sortie::editor
