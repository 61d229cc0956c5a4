#pragma once

#include <cstdint>
#include <memory>

#include "game/host.hpp"

// A gridless pack with many encounters is played in their order, and the wins are remembered.

namespace sortie::game {

using ArenaPack = formats::PackOf<gridless::Rules>;

/// Null unless it is a gridless pack with more encounters than the title screen has room for.
const ArenaPack* as_campaign(const formats::Pack& pack);
std::size_t count_won(const Host& host, const ArenaPack& pack);

enum class Players : std::uint8_t { one, two };

/// The pack must be one of the host's.
std::unique_ptr<Screen> campaign_screen(Host& host, const ArenaPack& pack,
                                        Players players = Players::one);

/// Shows the battle, as a part of its campaign if the host has one that it is from. One that has
/// not begun opens with its briefing.
void show_arena(Host& host, const Match<gridless::Rules>& match);

}  // namespace sortie::game
