#pragma once

#include "base/translation.hpp"
#include "engine/registry.hpp"
#include "view/host.hpp"
#include "view/landscape.hpp"
#include "view/menus/dialog.hpp"

namespace sortie {

/// What the title screen shows in place of a pack's encounters, if they are too many.
struct CampaignCard {
    std::string description;
    std::function<void()> open;
};

/// A ruleset as the window knows it. One that has registered none is played in the terminal.
class RulesetView : public Registered<RulesetView> {
public:
    /// Opens the battle's screen.
    virtual void show(Host& host, const AnyBattle& battle) const = 0;
    virtual std::unique_ptr<Screen> lesson_screen(Host& host, const Pack& pack,
                                                  std::size_t index) const = 0;
    virtual void draw_miniature(ui::Canvas& canvas, const AnyBattle& battle, const ui::Rect& area,
                                float clock) const = 0;

    /// Other ways to play one of the host's packs, for the title screen.
    virtual std::vector<DialogButton> modes(Host& host, const Pack& pack) const = 0;
    virtual bool is_campaign(const Pack& /*pack*/) const { return false; }
    /// Of a pack that is a campaign.
    virtual CampaignCard campaign_card(Host& /*host*/, const Pack& /*pack*/) const { return {}; }

    /// All but its `likes`.
    virtual OwnScenery scenery_of(const Pack& /*pack*/) const { return {}; }

protected:
    using Registered::Registered;
};

/// What to tell someone who opens, in the window, a game whose ruleset has no view.
inline std::string no_view_text(std::string_view ruleset) {
    return tr("the {ruleset} rules have no window", {{"ruleset", ruleset}});
}

}  // namespace sortie
