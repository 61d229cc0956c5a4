#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/model/project.hpp"
#include "editor/widgets.hpp"

namespace sortie::editor {

enum class FileWish : std::uint8_t { none, text, translation, import };

/// What the panels share. They point into the pack while they are drawn, so whatever they change
/// waits for `settle`.
class EditorContext {
public:
    EditorContext(model::Project& open, platform::ImGuiLayer& gui);

    model::Project& project;
    Widgets widgets;
    float clock = 0;
    std::uint64_t seed = 0;  ///< For play-tests, the solver and the enemies' reasons.
    /// The unit that the piece tool places: the last that was looked at.
    std::string unit;
    /// The cells that the area tool paints. The inspector sets it to ask for that tool.
    KeyPath asked_area;
    /// Something that is in use, and is deleted once the user confirms.
    KeyPath pending_delete;
    /// A file that the user has asked to make or to import, and is yet to name.
    FileWish asked_file = FileWish::none;
    /// Whether a board that has both views is seen from above.
    bool is_flat = false;
    /// Whether the stage has the pack's text, and a line that is asked to be seen there.
    bool shows_text = false;
    std::optional<Place> asked_place;

    /// What the inspector shows. Empty for the pack itself.
    const KeyPath& selection() const { return selection_; }
    /// What the stage shows. Empty if the pack has no board.
    const KeyPath& board() const { return board_; }
    /// The value that was asked to be seen, for one frame.
    const KeyPath& revealed() const { return revealed_; }

    void later(std::function<void()> callback) { callbacks_.push_back(std::move(callback)); }
    /// Selects the innermost table that holds the value, and stages its board.
    void select(const KeyPath& path);
    void edit(const std::string& label, model::Project::Edit change);
    /// An edit that returns what is then to be selected.
    void edit_and_select(const std::string& label, std::function<Result<KeyPath>(Draft&)> change);
    void set(const KeyPath& path, const Node& value);
    void erase(const KeyPath& path);
    void add_to(const KeyPath& owner, const Node& given = {});
    void duplicate(const KeyPath& path);
    /// Puts a clip on the system's clipboard. False if there is none, which it then tells.
    bool copy(const std::optional<Node>& clip);
    /// Erases it, or makes it `pending_delete`.
    void remove(const KeyPath& path);
    void settle();
    void end_frame() {
        revealed_.clear();
        settle();
    }

    struct Notice {
        std::string text;
        bool is_bad = false;
        float since = 0;
    };
    const Notice& notice() const { return notice_; }
    void tell(const std::string& news) { notice_ = {news, false, clock}; }
    /// False if there is an error, which it then tells.
    bool went_well(const std::optional<Error>& error);

    /// The colour of the worst diagnostic on this value or a part of it.
    std::optional<Colour> flag_on(const KeyPath& path) const;

private:
    void select_now(const KeyPath& path);

    std::vector<std::function<void()>> callbacks_;
    KeyPath selection_;
    KeyPath board_;
    KeyPath revealed_;
    Notice notice_;
};

}  // namespace sortie::editor
