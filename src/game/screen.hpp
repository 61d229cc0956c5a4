#pragma once

#include <memory>

#include "api/battle.hpp"
#include "platform/input.hpp"
#include "run/run.hpp"
#include "ui/theme.hpp"

namespace sortie::game {

/// What a screen may ask of the application. A change of screen waits until the input is handled.
class Host {
public:
    virtual ~Host() = default;

    virtual void open_title() = 0;
    virtual void open_battle(const api::Battle& battle) = 0;
    virtual void open_muster(std::shared_ptr<const run::World> world, std::uint64_t seed) = 0;
    virtual void start_run(run::Run run) = 0;
    /// Opens the screen for the stage that the run is at.
    virtual void show_run() = 0;
    virtual void close() = 0;

    /// Tells of the open battle's new state. Returns why it could not be saved, if it could not.
    virtual std::optional<Error> keep(const api::Battle& battle) = 0;
    /// Saves the run, and tells the player if that fails.
    virtual void keep_run() = 0;
};

class Screen {
public:
    virtual ~Screen() = default;

    /// Called before anything else in each frame, with the window's size in logical units.
    virtual void lay_out(ui::Vec2 size) = 0;
    virtual void handle(const platform::Input& input) = 0;
    virtual void advance(float seconds) = 0;
    virtual void draw(ui::Canvas& canvas) const = 0;
};

}  // namespace sortie::game
