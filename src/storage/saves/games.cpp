#include "storage/saves/games.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "engine/words.hpp"
#include "run/format/link.hpp"

namespace sortie {
namespace {

std::string slug(std::string_view text) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-";
    std::string name = folded(text);
    std::erase_if(name, [&](char byte) { return allowed.find(byte) == std::string_view::npos; });
    return name.substr(0, 40);
}

Json origin_of(const Game& game) {
    return visit_cases(
        game,
        [](const AnyBattle& battle) {
            return Json::array({battle->pack_json(), battle->seed()});
        },
        [](const run::Run& run) {
            const run::Journey& journey = run.journey();
            return Json::array({pack_json(run.world()), journey.seed, journey.squad.index(),
                                journey.difficulty.index()});
        });
}

Summary summary_of_run(const run::Run& run) {
    const run::World& world = run.world();
    const run::Journey& journey = run.journey();
    const int won = journey.statistics.battles;
    const Arguments facts{{"game", world.title()},
                          {"team", world[journey.squad].title()},
                          {"region", world.campaign.regions[journey.region].title()},
                          {"difficulty", world[journey.difficulty].title()},
                          {"seed", journey.seed}};
    const std::string title =
        world.title().empty() ? tr("Run: {team}", facts) : tr("{game} run: {team}", facts);
    if (journey.stage == run::Stage::won)
        return {title, tr_plural("Won in {region}, {count} battle won. {difficulty}, seed {seed}",
                                 "Won in {region}, {count} battles won. {difficulty}, seed {seed}",
                                 won, facts)};
    if (journey.stage == run::Stage::lost)
        return {title, tr_plural("Lost in {region}, {count} battle won. {difficulty}, seed {seed}",
                                 "Lost in {region}, {count} battles won. {difficulty}, seed {seed}",
                                 won, facts)};
    return {title,
            tr_plural("{region}, {count} battle won. {difficulty}, seed {seed}",
                      "{region}, {count} battles won. {difficulty}, seed {seed}", won, facts)};
}

}  // namespace

bool has_begun(const Game& game) {
    return visit_cases(
        game,
        [](const AnyBattle& battle) { return battle->step_count() > 0 || battle->is_resumed(); },
        [](const run::Run& run) {
            return run.journey().region > 0 || run.journey().here() != nullptr;
        });
}

bool is_same_game(const Game& one, const Game& other) { return origin_of(one) == origin_of(other); }

bool is_from(const Game& game, const Pack& pack) {
    return visit_cases(
        game,
        [&](const AnyBattle& battle) {
            const std::string& id = battle->encounter().id;
            const bool is_puzzle =
                battle.as<grid::Rules>() != nullptr && run::parse_link("puzzle=" + id);
            return battle->ruleset() == pack->ruleset &&
                   (is_puzzle || find_by_id("", pack.boards("encounters"), id) ||
                    find_by_id("", pack.boards("layouts"), id));
        },
        [&](const run::Run& run) {
            const std::string& title = run.world().title();
            return run::world_of(pack) && (title.empty() || title == pack->title());
        });
}

Summary summary_of(const Game& game) {
    if (const auto* run = std::get_if<run::Run>(&game)) return summary_of_run(*run);
    const auto& battle = std::get<AnyBattle>(game);
    return {battle->encounter().title(), battle->progress()};
}

std::string slot_prefix(const Game& game) {
    if (is_run(game)) return "run-";
    const std::string id = slug(std::get<AnyBattle>(game)->encounter().id);
    // A name that started with a dash would be taken for an option.
    return (id.empty() || id.starts_with('-') ? "battle" + id : id) + "-";
}

}  // namespace sortie
