#pragma once

#include <functional>
#include <vector>

#include "game/run/layout.hpp"
#include "game/screen.hpp"
#include "run/rules.hpp"
#include "ui/widgets.hpp"

namespace sortie::game {

/// A screen that is made of things to click.
class MenuScreen : public Screen {
public:
    void lay_out(ui::Vec2 size) final;
    void handle(const platform::Input& input) override;
    void advance(float seconds) final { clock_ += seconds; }
    void draw(ui::Canvas& canvas) const final;

protected:
    /// With a button's `text` it is drawn as one. Without, the screen draws it.
    struct Control {
        ui::Button button;
        char key = 0;
        std::function<void()> press;
    };

    explicit MenuScreen(Host& host) : host_(host) {}

    virtual std::vector<Control> controls() = 0;
    virtual void draw_content(ui::Canvas& canvas) const = 0;

    Host& host() const { return host_; }
    const RunLayout& layout() const { return layout_; }
    ui::Vec2 pointer() const { return pointer_; }
    float clock() const { return clock_; }

    static Control hotspot(const ui::Rect& area, std::size_t index, std::function<void()> press);
    Control title_button() const;
    /// A panel's border, for one that can be chosen.
    ui::Colour border(const ui::Rect& area, bool is_chosen, bool is_enabled = true) const;

private:
    Host& host_;
    RunLayout layout_;
    ui::Vec2 pointer_ = platform::nowhere;
    std::vector<ui::Button> buttons_;       ///< As of the last `lay_out`.
    std::optional<ui::Vec2> opened_under_;  ///< Where the pointer was as the screen opened.
    float clock_ = 0;
};

/// One of the screens between a run's battles.
class RunScreen : public MenuScreen {
protected:
    RunScreen(Host& host, run::Run& run) : MenuScreen(host), run_(run) {}

    const run::World& world() const { return run_.world(); }
    const run::Journey& journey() const { return run_.journey(); }
    const run::Region& region() const { return world().campaign.regions[journey().region]; }
    bool allows(const run::Action& action) const { return !check(world(), journey(), action); }

    /// Plays and saves a legal action, and changes the screen if the stage has changed.
    void take(const run::Action& action);

    /// The backdrop, and the top bar with the scrap and the cargo.
    void draw_frame(ui::Canvas& canvas) const;

private:
    run::Run& run_;
};

}  // namespace sortie::game
