#include "run/view/records.hpp"

#include "base/translation.hpp"
#include "engine/language.hpp"
#include "rulesets/grid/view/wording.hpp"
#include "run/format/output.hpp"
#include "run/format/summaries.hpp"
#include "sortie/parts/hash.hpp"
#include "view/progress.hpp"

namespace sortie::run {
namespace {

std::string victory_text(const World& world, const Journey& journey) {
    if (world.has_cargo())
        return tr_plural("{count} of {total} cargo HP came all the way.",
                         "{count} of {total} cargo HP came all the way.", journey.cargo_hp(),
                         {{"total", full_cargo_hp(world, journey)}});
    std::vector<std::string> names;
    names.reserve(journey.members.size());
    for (const Member& member : journey.members) names.push_back(world[member.unit].title());
    return tr_plural("{names} came all the way.", "{names} came all the way.", std::ssize(names),
                     {{"names", and_list_text(names)}});
}

/// The story can be told only while the run is at hand, so it is kept in every language.
std::vector<PastRun::Translation> translations_of(const Host& host, const Run& run) {
    const Pack* own = host.own_pack();
    const Voices voices{host.packs(), own != nullptr ? std::optional(*own) : std::nullopt};
    const Untranslated restores_language;
    std::vector<PastRun::Translation> all;
    for (const std::string& code : host.languages()) {
        if (code == host.language()) continue;
        use_language(code, voices);
        all.push_back({code, story_of(run)});
    }
    return all;
}

}  // namespace

std::string achievement_key(const Host& host, const World& world, AchievementId id) {
    return progress_key(host, world, "achievement", folded(world[id].id));
}

bool has_earned(const Host& host, const World& world, AchievementId achievement) {
    return host.has_completed(achievement_key(host, world, achievement));
}

bool is_locked(const Host& host, const World& world, std::optional<AchievementId> unlock) {
    return unlock && !has_earned(host, world, *unlock);
}

std::string unlocks_of(const World& world, AchievementId achievement) {
    std::vector<std::string> names;
    const auto add = [&](const auto& things) {
        for (const auto& thing : things) {
            if (thing.unlock == achievement) names.push_back(thing.title());
        }
    };
    add(world.campaign.squads);
    add(world.campaign.difficulties);
    for (std::size_t i = 0; i < world.campaign.wares.size(); ++i) {
        if (world[WareId(i)].unlock == achievement) names.push_back(world.title_of(WareId(i)));
    }
    return and_list_text(names);
}

Run new_run(const Host& host, const std::shared_ptr<const World>& world, SquadId squad,
            DifficultyId difficulty, std::uint64_t seed) {
    std::vector<WareId> locked;
    for (std::size_t i = 0; i < world->campaign.wares.size(); ++i) {
        if (is_locked(host, *world, world->campaign.wares[i].unlock)) locked.emplace_back(i);
    }
    return {world, set_out(*world, squad, difficulty, seed, std::move(locked))};
}

std::string story_of(const Run& run) {
    const World& world = run.world();
    const Journey& journey = run.journey();
    if (journey.stage == Stage::won) return victory_text(world, journey);
    const std::string& region = world.campaign.regions[journey.region].title();
    const std::string stop = whereabouts(world, journey);
    // TRANSLATORS: "It" is the run. {stop} is the name of a place on the map, and {place} of its
    // region.
    std::string story =
        stop.empty() ? tr("It ended in {place}.", {{"place", region}})
                     : tr("It ended at {stop}, in {place}.", {{"stop", stop}, {"place", region}});
    if (journey.is_lost_by_rule) return passage_text({story, rule_loss_text(world)});
    if (!run.has_lost_battle()) return story;
    return passage_text({story, verdict_of(run.battle().scenario(), run.battle().state()).reason});
}

void record_progress(Host& host, const Run& run) {
    const World& world = run.world();
    const Journey& journey = run.journey();
    for (const AchievementId id : journey.achievements) {
        if (has_earned(host, world, id)) continue;
        host.complete(achievement_key(host, world, id));
        const std::string unlocks = unlocks_of(world, id);
        const Argument earned{"achievement", world[id].title()};
        host.notify(unlocks.empty() ? tr("you have earned {achievement}", {earned})
                                    : tr("you have earned {achievement}, which unlocks {names}",
                                         {earned, {"names", unlocks}}));
    }
    if (!journey.is_over()) return;
    host.remember({progress_game(host, world), hash_text(hash(world, journey)),
                   world[journey.squad].written_title(), world[journey.difficulty].written_title(),
                   std::to_string(journey.seed), journey.stage == Stage::won,
                   journey.statistics.battles, story_of(run), translations_of(host, run)});
}

}  // namespace sortie::run
