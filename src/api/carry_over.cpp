#include "api/carry_over.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "ai/opponents.hpp"
#include "formats/play.hpp"

namespace sortie::api {
namespace {

template <Ruleset R>
CarriedBattle played_again(const Match<R>& old, Match<R> fresh) {
    if (formats::pack_json(old.scenario()) == formats::pack_json(fresh.scenario()))
        return {old, "the battle is as it was"};
    const std::size_t count = old.steps().size();
    if (count == 0 || old.resumed_from()) return {std::move(fresh), "the battle starts again"};
    for (std::size_t i = 0; i < count; ++i) {
        // As text, since the edit may have given pieces and abilities other numbers.
        const std::string action = formats::action_text(old.scenario(), old.steps()[i].action);
        const auto played = formats::act(fresh, action);
        if (played) continue;
        return {std::move(fresh), fmt::format("{} of your {} actions played again, up to {}: {}", i,
                                              count, in_quotes(action), played.error().message)};
    }
    return {std::move(fresh), count == 1 ? "your action was played again"
                                         : fmt::format("all {} actions were played again", count)};
}

Match<gridless::Rules> for_two_players(gridless::Scenario scenario) {
    for (gridless::Placement& piece : scenario.setup.pieces) {
        if (piece.side != gridless::Side::red) continue;
        piece.brain = gridless::Brain::human;
        piece.tuning.reset();
    }
    return {scenario, ai::opponent_for(scenario)};
}

template <Ruleset R>
std::optional<CarriedBattle> carry_match(const Match<R>& old, const formats::Pack& pack,
                                         bool adds_player) {
    const auto& setup = old.scenario().setup;
    auto opened = open_battle(pack, setup.id, setup.seed);
    if (!opened) return std::nullopt;
    auto* fresh = std::get_if<Match<R>>(&*opened);
    if (fresh == nullptr) return CarriedBattle{std::move(*opened), "the battle starts again"};
    if constexpr (std::is_same_v<R, gridless::Rules>) {
        if (adds_player) return played_again(old, for_two_players(fresh->scenario()));
    }
    return played_again(old, std::move(*fresh));
}

/// Whether red is a second player by the player's choice, and not by the pack's.
bool has_guest(const Battle& battle, const formats::Pack& before) {
    const auto* match = std::get_if<Match<gridless::Rules>>(&battle);
    if (match == nullptr || !match->scenario().has_two_players()) return false;
    const auto written = open_battle(before, match->scenario().setup.id, 0);
    const auto* usual = written ? std::get_if<Match<gridless::Rules>>(&*written) : nullptr;
    return usual != nullptr && !usual->scenario().has_two_players();
}

}  // namespace

std::optional<CarriedBattle> carry_over(const Battle& battle, const formats::Pack& before,
                                        const formats::Pack& after) {
    return std::visit(
        [&](const auto& old) { return carry_match(old, after, has_guest(battle, before)); },
        battle);
}

}  // namespace sortie::api
