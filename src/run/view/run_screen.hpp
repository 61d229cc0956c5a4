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
    void tap(ui::Vec2 at) final;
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

    ui::Rect tip_box(const Tip& tip, ui::Vec2 size) const;

    std::shared_ptr<const World> world_;
    std::optional<Tip> tip_;
    DemoPlayer<grid::Rules> demo_;
    float hover_seconds_ = 0;
    mutable ui::Rect shown_tip_;  ///< As it was last drawn.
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

    /// Where a compact page's relics start, with the members' cards under them.
    virtual ui::Rect squad_start() const = 0;
    /// A member's card in a wide window.
    virtual ui::Rect wide_card(std::size_t index, std::size_t count) const {
        return layout().parked(index, count);
    }
    std::vector<ui::Rect> member_cards() const;
    float page_bottom() const override { return member_cards().back().bottom(); }

    /// The menu's button, and a place to point at for each relic.
    std::vector<Control> frame_controls() const;
    void add_members(std::vector<Control>& all) const;
    std::optional<Tip> pointed_tip() const override;
    std::optional<Tip> member_tip() const;

    /// The backdrop, and the top bar with the resources and the cargo. A compact bar has the
    /// `title`, if there is one, in place of the region's. The page follows.
    void draw_frame(ui::Canvas& canvas, const std::string& title = "") const;
    void draw_relics(ui::Canvas& canvas) const;
    void draw_members(ui::Canvas& canvas) const;

private:
    std::string whereabouts() const;
    void draw_holdings(ui::Canvas& canvas) const;
    void draw_cargo(ui::Canvas& canvas, ui::Vec2 at, float scale) const;
    ui::Rect relic_area(std::size_t index) const;
    void pause() const;

    Run& run_;
};

}  // namespace sortie::run
