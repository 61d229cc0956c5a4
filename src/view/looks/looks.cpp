#include "view/looks/looks.hpp"

#include <array>

#include <fmt/core.h>

#include "base/keyword.hpp"
#include "media/paths.hpp"
#include "platform/canvas.hpp"
#include "platform/own_media.hpp"
#include "sortie/parts/hash.hpp"
#include "view/looks/models.hpp"

namespace sortie::looks {
namespace {

constexpr int largest_hp = 5;

std::uint64_t seed_of(const Role& role) {
    Hasher hasher;
    hasher.text("id", folded(role.id));
    return hasher.digest();
}

template <class Words>
bool is_among(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// A built-in picture is painted in its side's colours, so it would mislead on another.
bool suits(const std::string& picture, Allegiance allegiance) {
    constexpr auto friendly =
        keyword_list("bruiser", "hook", "kite", "lancer", "mortar", "outrider", "prism", "sentry",
                     "tipper", "torch", "scout", "grenadier", "marksman", "rammer", "ranger");
    constexpr auto neutral = keyword_list("barrel", "boulder", "crate", "hauler", "pump", "beacon",
                                          "drum", "relay", "silo", "thicket");
    if (is_among(friendly, picture)) return allegiance == Allegiance::friendly;
    return allegiance == (is_among(neutral, picture) ? Allegiance::neutral : Allegiance::hostile);
}

}  // namespace

std::string generated_svg(const Role& role, View view) {
    SvgBuilder svg(view);
    Dice dice(seed_of(role));
    const bool is_lifeless = role.arms == Arms::none && !role.moves && !role.flies;
    if (role.is_cargo || (role.allegiance == Allegiance::neutral && is_lifeless)) {
        draw_prop(svg, role, dice);
    } else if (role.allegiance == Allegiance::hostile) {
        draw_beast(svg, role, dice);
    } else {
        draw_machine(svg, role, dice);
    }
    constexpr std::array<float, largest_hp> from_side{0.8F, 0.91F, 0.96F, 0.98F, 1};
    constexpr std::array<float, largest_hp> from_above{0.88F, 0.95F, 1, 1, 1};
    const auto size = static_cast<std::size_t>(std::clamp(role.hp, 1, largest_hp) - 1);
    return svg.svg((view == View::overhead ? from_above : from_side)[size]);
}

std::string picture_for(const std::string& art, const Role& role, View view,
                        std::span<const std::string_view> built_in) {
    const std::string folder = view == View::overhead ? "arena/" : "units/";
    std::string name = folder + (is_media_path(art) ? art : folded(art));
    if (!art.empty() && platform::has_image(name)) return name;
    if (art.empty() && is_among(built_in, folded(role.id)) &&
        suits(folded(role.id), role.allegiance))
        return folder + folded(role.id);
    // No id has a tilde, and no path lacks a dot.
    name = fmt::format("{}~{:x}-{}{}{}{:d}{:d}{:d}{:d}", folder, seed_of(role),
                       static_cast<int>(role.allegiance), static_cast<int>(role.arms),
                       std::clamp(role.hp, 1, largest_hp), role.moves, role.flies, role.is_cargo,
                       role.explodes);
    if (!platform::has_image(name)) platform::add_svg(name, generated_svg(role, view));
    return name;
}

}  // namespace sortie::looks
