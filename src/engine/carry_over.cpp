#include "engine/carry_over.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/translation.hpp"
#include "engine/ruleset.hpp"

namespace sortie {

std::optional<CarriedBattle> carry_over(const AnyBattle& battle, const Pack& before,
                                        const Pack& after) {
    auto opened = open_battle(after, battle->encounter().id, battle->seed());
    if (!opened) return std::nullopt;
    AnyBattle fresh = std::move(*opened);
    if (fresh->ruleset() != battle->ruleset())
        return {{std::move(fresh), tr("the battle starts again")}};
    if (const auto usual = open_battle(before, battle->encounter().id, 0);
        usual && before->ruleset == battle->ruleset())
        fresh = AnyRuleset::named(battle->ruleset()).with_same_players(battle, *usual, fresh);

    if (battle->pack_json() == fresh->pack_json()) return {{battle, tr("the battle is as it was")}};
    const std::size_t count = battle->step_count();
    if (count == 0 || battle->is_resumed())
        return {{std::move(fresh), tr("the battle starts again")}};
    // As text, since the edit may have given pieces and abilities other numbers.
    for (const LoggedStep& step : battle->log()) {
        const auto played = fresh->act(step.action);
        if (!played)
            return {
                {fresh, tr("{played} of your {all} actions played again, up to {action}: {reason}",
                           {{"played", fresh->step_count()},
                            {"all", count},
                            {"action", in_quotes(step.action)},
                            {"reason", played.error().message}})}};
    }
    return {{std::move(fresh),
             tr_plural("your action was played again", "all {count} actions were played again",
                       static_cast<std::int64_t>(count))}};
}

}  // namespace sortie
