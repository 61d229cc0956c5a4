#pragma once

#include "apps/editor/file_dialogs.hpp"

namespace sortie::editor {

/// What the editor must ask before it goes on, one question at a time.
class Questions {
public:
    /// Closes at once, or asks what is to become of unsaved work.
    void ask_to_close() { is_closing_ = true; }
    /// Saves, or asks about the files that have changed on disk.
    void save(EditorContext& context);

    FileDialogs& files() { return files_; }

    void draw(EditorContext& context, bool is_escaped);
    bool has_news(const EditorContext& context) const {
        return !is_asking_ && context.project.clashes() != put_off_;
    }
    bool is_asking() const { return is_asking_; }
    bool may_close() const { return may_close_; }

private:
    /// The answers end with the one that Escape gives.
    std::optional<std::size_t> ask(EditorContext& context, const std::string& title,
                                   const std::string& body,
                                   const std::vector<std::string>& answers);
    void about_lost_work(EditorContext& context);
    void about_clashes(EditorContext& context);
    void about_closing(EditorContext& context);
    void about_deleting(EditorContext& context);

    FileDialogs files_;
    std::vector<std::string> put_off_;  ///< The clashes that the user would decide on later.
    std::string lost_work_fault_;
    bool is_escaped_ = false;
    bool is_asking_ = false;
    bool is_closing_ = false;
    bool may_close_ = false;
};

}  // namespace sortie::editor
