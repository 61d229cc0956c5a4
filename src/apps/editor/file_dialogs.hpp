#pragma once

#include "editor/editor_context.hpp"
#include "editor/model/imports.hpp"

namespace sortie::editor {

/// Asks what dropped files are for, and what a new file is to be called.
class FileDialogs {
public:
    /// It joins any that are waiting for an answer.
    void offer(const EditorContext& context, const std::string& path);
    bool is_open(const EditorContext& context) const {
        return !offered_.empty() || context.asked_file != FileWish::none;
    }
    void draw(EditorContext& context, bool is_escaped);

private:
    void draw_offered(EditorContext& context);
    void ask_for_use(EditorContext& context, bool is_escaped);
    void ask_for_name(EditorContext& context, bool is_escaped);
    std::optional<Error> make_named_file(EditorContext& context);

    std::vector<model::Import> offered_;
    std::vector<model::ImportUse> uses_;
    std::size_t use_ = 0;
    std::string name_;
    std::string name_fault_;
    bool needs_focus_ = true;
};

}  // namespace sortie::editor
