#pragma once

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
    /// What the pack calls its own things. Its `[text]` leaves these as they are.
    virtual std::vector<std::string> names_in(const Pack& pack) const = 0;

protected:
    using Registered::Registered;
};

/// The names of its units, its abilities and its encounters' pieces.
template <class R>
std::vector<std::string> piece_names_in(const PackOf<R>& pack) {
    std::vector<std::string> names;
    names.reserve(pack.content.units.size() + pack.content.abilities.size());
    for (const auto& unit : pack.content.units) names.push_back(unit.title());
    for (const auto& ability : pack.content.abilities) names.push_back(ability.title());
    for (const auto& encounter : pack.encounters) {
        for (const auto& piece : encounter.pieces) names.push_back(piece.id);
    }
    return names;
}

/// What to tell someone who opens, in the window, a game whose ruleset has no view.
inline std::string no_view_text(std::string_view ruleset) {
    return "the " + std::string(ruleset) + " rules have no window";
}

}  // namespace sortie
