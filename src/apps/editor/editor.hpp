#pragma once

#include <string>
#include <vector>

#include "apps/editor/panel_layout.hpp"
#include "apps/editor/panels/browser.hpp"
#include "apps/editor/panels/drawer.hpp"
#include "apps/editor/panels/inspector.hpp"
#include "apps/editor/panels/source_view.hpp"
#include "apps/editor/questions.hpp"
#include "apps/editor/stage.hpp"
#include "apps/editor/toolbar.hpp"

namespace sortie::editor {

/// The editor in a window, which must outlive it.
class Editor {
public:
    /// Unsaved work is kept in `recovery_folder`, unless that is empty.
    Editor(platform::Window& window, Draft draft, std::string recovery_folder,
           const Settings& settings);
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// Lets time pass, takes input, and draws unless it is at rest. It never waits.
    void frame(float seconds);
    bool is_open() const { return !questions_.may_close(); }
    /// Whether nothing will change until there is input, or a file changes.
    bool is_at_rest() const;
    /// For the next start, if it must end without asking.
    void keep_unsaved_work() { static_cast<void>(project_.keep_unsaved_work()); }

    /// How much larger than the display calls for it is drawn, in percent.
    int zoom() const { return static_cast<int>(std::lround(gui_.zoom * 100)); }
    void set_zoom(int percent);

    // For whatever drives the editor without seeing it.
    bool has_settled() const { return frames_owed_ == 0; }
    const EditorContext& context() const { return context_; }
    const Drawer& drawer() const { return drawer_; }
    const App* game() const { return playtest_.game(); }
    /// Its own and the game's, in pixels.
    std::vector<Spot> spots() const;

private:
    /// Returns the input that is for the game.
    std::vector<platform::Input> take_commands(const std::vector<platform::Input>& inputs);
    void lay_out();
    void draw_panels(const Rect& room);
    void execute(EditorCommand command);
    /// Null unless the stage shows the board that is being edited.
    BoardTools* shown_tools() const;
    bool copy_selection();
    void remove_selection();
    void paste();
    void step_zoom(int way);
    void play(bool is_whole_game);
    void stop_playing(std::optional<Drawer::Tab> tab = std::nullopt);
    void follow_pack();

    platform::Window& window_;
    platform::ImGuiLayer gui_;
    model::Project project_;
    EditorContext context_;
    Browser browser_{context_};
    Inspector inspector_;
    SourceView source_;
    Stage stage_;
    Drawer drawer_;
    Questions questions_;
    Playtest playtest_;

    PlanPreview preview_;
    std::vector<EditorCommand> commands_;  ///< They wait until the frame's edits are made.
    std::shared_ptr<const PackReading> assets_from_;
    std::string title_;
    Rect game_view_;
    PanelLayout panels_;
    float quiet_for_ = 0;
    int frames_owed_ = 0;
};

}  // namespace sortie::editor
