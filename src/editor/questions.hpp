#pragma once

#include "editor/desk.hpp"

namespace sortie::editor {

/// What the editor must ask before it goes on, one question at a time.
class Questions {
public:
    /// Closes at once, or asks what is to become of unsaved work.
    void ask_to_close() { is_closing_ = true; }
    /// Saves, or asks about the files that have changed on disk.
    void save(Desk& desk);

    void draw(Desk& desk, bool is_escaped);
    bool has_news(const Desk& desk) const {
        return !is_asking_ && desk.project.clashes() != put_off_;
    }
    bool is_asking() const { return is_asking_; }
    bool may_close() const { return may_close_; }

private:
    /// The answers end with the one that Escape gives.
    std::optional<std::size_t> ask(Desk& desk, const std::string& title, const std::string& body,
                                   const std::vector<std::string>& answers);
    void about_lost_work(Desk& desk);
    void about_clashes(Desk& desk);
    void about_closing(Desk& desk);
    void about_deleting(Desk& desk);

    std::vector<std::string> put_off_;  ///< The clashes that the user would decide on later.
    std::string lost_work_fault_;
    bool is_escaped_ = false;
    bool is_asking_ = false;
    bool is_closing_ = false;
    bool may_close_ = false;
};

}  // namespace sortie::editor
