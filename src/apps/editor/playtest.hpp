#pragma once

#include <memory>

#include "apps/game/app.hpp"
#include "editor/editor_context.hpp"

namespace sortie::editor {

/// The game itself, playing the unsaved pack inside the editor's window. It keeps nothing on disk.
class Playtest {
public:
    Playtest(platform::Window& window, Settings settings);

    /// The open board, or the whole game from its title screen.
    std::optional<Error> start(const EditorContext& context, bool is_whole_game);
    void pause();
    /// Whether it is paused, and the pack and the board are still those that it plays.
    bool can_resume(const EditorContext& context) const;
    void resume() { is_showing_ = true; }

    /// Null unless it is showing.
    const App* game() const { return is_showing_ ? app_.get() : nullptr; }
    void run(float seconds, const std::vector<platform::Input>& inputs);

    /// The battle as it was when it was last paused, if it can be resumed.
    std::shared_ptr<const AnyBattle> played(const EditorContext& context) const {
        return can_resume(context) ? played_ : nullptr;
    }
    bool has_moves_to_record() const;
    Result<KeyPath> record(Draft& draft, const Pack& pack) const;

private:
    platform::Window& window_;
    Settings settings_;
    std::unique_ptr<App> app_;
    std::shared_ptr<const AnyBattle> played_;
    std::shared_ptr<const PackReading> reading_;
    KeyPath board_;
    bool is_showing_ = false;
};

}  // namespace sortie::editor
