#pragma once

#include "run/rules/rules.hpp"
#include "run/rules/run.hpp"
#include "run/view/layout.hpp"
#include "view/battle/demo.hpp"
#include "view/menus/menu_screen.hpp"

namespace sortie::run {

/// A menu of a run's, in which what is pointed at for a moment shows what it does.
class RunMenu : public MenuScreen {
public:
    void advance(float seconds) final;
    bool is_busy() const final { return tip_ && (hover_seconds_ < tip_delay || demo_.is_busy()); }
    void draw_focus(ui::Canvas& canvas) const final;

protected:
    struct Tip {
        ui::Rect beside;
        std::string title;
        std::string text;
        std::optional<std::pair<UnitId, AbilityId>> demo = {};
    };

    RunMenu(Host& host, std::shared_ptr<const World> world)
        : MenuScreen(host), world_(std::move(world)) {}

    virtual std::optional<Tip> pointed_tip() const = 0;
    Tip tip_for(const ui::Rect& beside, UnitId unit, AbilityId ability) const;
    /// For the portrait or the slot that is pointed at on a member's card.
    std::optional<Tip> tip_on(const ui::Rect& card, const Member& member, std::size_t slots) const;
    /// Lets keys and pads point at each of those.
    void add_card(std::vector<Control>& all, const ui::Rect& card, const Member& member,
                  std::size_t slots) const;

    const World& world() const { return *world_; }
    const std::shared_ptr<const World>& shared_world() const { return world_; }
    RunLayout layout() const { return {frame()}; }

private:
    static constexpr float tip_delay = 0.4F;  ///< In seconds.

    std::shared_ptr<const World> world_;
    std::optional<Tip> tip_;
    DemoPlayer<grid::Rules> demo_;
    float hover_seconds_ = 0;
};

/// One of the screens between a run's battles.
class RunScreen : public RunMenu {
public:
    void handle(const Input& input) override;
    std::optional<audio::Theme> theme() const final;
    std::string landscape() const final { return region().art; }
    Reopening reopening() const final;

protected:
    RunScreen(Host& host, Run& run) : RunMenu(host, run.shared_world()), run_(run) {}

    const Journey& journey() const { return run_.journey(); }
    const Region& region() const { return world().campaign.regions[journey().region]; }
    bool allows(const Action& action) const { return !check(world(), journey(), action); }
    std::size_t slots() const { return static_cast<std::size_t>(world().terms().slots); }

    /// Plays and saves a legal action, and goes on to the next screen unless it was in a shop.
    void take(const Action& action);

    /// The menu's button, and a place to point at for each relic.
    std::vector<Control> frame_controls() const;
    std::optional<Tip> pointed_tip() const override;

    /// The backdrop, and the top bar with the resources and the cargo.
    void draw_frame(ui::Canvas& canvas) const;
    void draw_relics(ui::Canvas& canvas) const;

private:
    ui::Rect relic_area(std::size_t index) const;
    void pause() const;

    Run& run_;
};

}  // namespace sortie::run
