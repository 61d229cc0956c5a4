#pragma once

#include <memory>
#include <string>

#include <SDL.h>
#include <gtest/gtest.h>

#include "apps/editor/editor.hpp"
#include "apps/game/x_server.hpp"

namespace sortie::testing {

/// Works the editor in a real window, with real X events. It finds each control by its spot.
class Designer : public ::testing::Test {
protected:
    /// `sortie new` makes the pack, in `pack_path`.
    void make_pack(const std::string& original) const;
    /// Whatever editor was open ends as in a crash.
    void open();

    std::string pack_path() const { return folder.path("mön jeu"); }
    std::string pack_file(const std::string& name) const { return pack_path() + "/" + name; }
    const editor::Editor& editor() const { return *editor_; }
    const editor::model::Project& project() const { return editor_->context().project; }
    /// The text of the value at a dotted path with indices from 0, or `absent`.
    std::string value(const std::string& path) const;
    std::string selection() const { return path_text(editor_->context().selection()); }
    std::string notice() const { return editor_->context().notice().text; }

    bool sees(const std::string& spot) const;
    ui::Rect area_of(const std::string& spot) const;
    /// In an arena that is this many metres wide.
    ui::Vec2 in_arena(ui::Vec2 metres, float width) const;

    void click(ui::Vec2 at, const char* button = "1");
    void click(const std::string& spot, const char* button = "1") {
        click(area_of(spot).centre(), button);
    }
    void drag(ui::Vec2 from, ui::Vec2 to);
    void drag(const std::string& from, const std::string& to) {
        drag(area_of(from).centre(), area_of(to).centre());
    }
    void key(const std::string& keys);
    /// Replaces what the box holds, and leaves it.
    void type(const std::string& spot, const std::string& text);
    void pick(const std::string& spot, const std::string& choice);
    void scroll_inspector_to(const std::string& spot);
    /// Straight into SDL's queue, and then one frame.
    void send_event(SDL_Event event);
    void ask_to_close();
    void let_pass(float seconds);

    ScratchFolder folder;
    XServer server;

private:
    void send(const Arguments& arguments);

    std::unique_ptr<platform::Window> window_;
    std::unique_ptr<editor::Editor> editor_;
};

}  // namespace sortie::testing
