#pragma once

#include "run/rules/rules.hpp"
#include "run/rules/run.hpp"
#include "run/view/layout.hpp"
#include "view/battle/demo.hpp"
#include "view/menus/menu_screen.hpp"

namespace sortie::run {

/// A menu of a run's, in which an ability that is pointed at for a moment shows what it does.
class RunMenu : public MenuScreen {
public:
    void advance(float seconds) final;
    bool is_busy() const final { return tip_ && (hover_seconds_ < tip_delay || demo_.is_busy()); }
    void draw_focus(ui::Canvas& canvas) const final;

protected:
    struct Tip {
        ui::Rect beside;
        UnitId unit;
        AbilityId ability;
    };

    RunMenu(Host& host, std::shared_ptr<const World> world)
        : MenuScreen(host), world_(std::move(world)) {}

    virtual std::optional<Tip> pointed_tip() const { return std::nullopt; }
    /// For the slot that is pointed at on a vehicle's card.
    std::optional<Tip> tip_on(const ui::Rect& card, const Vehicle& vehicle,
                              std::size_t slots) const;

    const World& world() const { return *world_; }
    const std::shared_ptr<const World>& shared_world() const { return world_; }
    RunLayout layout() const { return {frame()}; }

private:
    static constexpr float tip_delay = 0.6F;  ///< In seconds.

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

    /// Plays and saves a legal action, and changes the screen if the stage has changed.
    void take(const Action& action);

    Control menu_button() const;
    /// Lets keys and pads point at each ability on a vehicle's card.
    void add_slots(std::vector<Control>& all, const ui::Rect& card, const Vehicle& vehicle) const;

    /// The backdrop, and the top bar with the scrap and the cargo.
    void draw_frame(ui::Canvas& canvas) const;

private:
    void pause() const;

    Run& run_;
};

}  // namespace sortie::run
