#include "storage/games.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "api/link.hpp"
#include "core/text.hpp"
#include "formats/media/pack_parts.hpp"
#include "formats/words.hpp"

namespace sortie::storage {
namespace {

template <class OfMatch, class OfRun>
auto ask(const api::Game& game, OfMatch of_match, OfRun of_run) {
    const auto* run = std::get_if<run::Run>(&game);
    return run != nullptr ? of_run(*run) : std::visit(of_match, std::get<api::Battle>(game));
}

std::string slug(std::string_view text) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-";
    std::string name = folded(text);
    std::erase_if(name, [&](char byte) { return allowed.find(byte) == std::string_view::npos; });
    return name.substr(0, 40);
}

formats::Json origin_of(const api::Game& game) {
    using formats::Json;
    return ask(
        game,
        [](const auto& match) {
            return Json::array({formats::pack_json(match.scenario()), match.scenario().setup.seed});
        },
        [](const run::Run& run) {
            const run::Journey& journey = run.journey();
            return Json::array({formats::pack_json(run.world()), journey.seed,
                                journey.squad.index(), journey.difficulty.index()});
        });
}

template <class R>
bool has_board(const formats::PackOf<R>& pack, const std::string& id) {
    const bool is_puzzle = std::is_same_v<R, grid::Rules> && api::parse_link("puzzle=" + id);
    return is_puzzle || formats::find_by_id("encounter", pack.encounters, id) ||
           formats::find_by_id("layout", pack.campaign.layouts, id);
}

std::string progress_of(const Match<grid::Rules>& match) {
    if (match.state().phase == grid::Phase::deploy) return "Deployment";
    const std::string turn =
        fmt::format("turn {} of {}", match.state().turn, match.scenario().setup.turns);
    return capitalised(
        match.is_over() ? fmt::format("{} on {}", keyword(match.state().outcome), turn) : turn);
}

std::string progress_of(const Match<gridless::Rules>& match) {
    const gridless::State& state = match.state();
    return fmt::format("{} {}, blue {}, red {}{}", match.is_over() ? "Ended in round" : "Round",
                       state.turn, state.score.blue, state.score.red,
                       match.scenario().has_two_players() ? ", two players" : "");
}

Summary summary_of_run(const run::Run& run) {
    const run::World& world = run.world();
    const run::Journey& journey = run.journey();
    const std::string& region = world.campaign.regions[journey.region].title();
    const int won = journey.statistics.battles;
    return {fmt::format("{}: {}", world.title().empty() ? "Run" : world.title() + " run",
                        world[journey.squad].title()),
            fmt::format(
                "{}{}, {} {} won. {}, seed {}",
                journey.is_over() ? capitalised(std::string(keyword(journey.stage))) + " in " : "",
                region, won, won == 1 ? "battle" : "battles", world[journey.difficulty].title(),
                journey.seed)};
}

}  // namespace

bool has_begun(const api::Game& game) {
    return ask(
        game, [](const auto& match) { return !match.steps().empty() || match.resumed_from(); },
        [](const run::Run& run) {
            return run.journey().region > 0 || run.journey().here() != nullptr;
        });
}

bool is_over(const api::Game& game) {
    return ask(
        game, [](const auto& match) { return match.is_over(); },
        [](const run::Run& run) { return run.journey().is_over(); });
}

bool is_same_game(const api::Game& one, const api::Game& other) {
    return origin_of(one) == origin_of(other);
}

bool is_from(const api::Game& game, const formats::Pack& pack) {
    return ask(
        game,
        [&]<Ruleset R>(const Match<R>& match) {
            const auto* own = std::get_if<formats::PackOf<R>>(&pack);
            return own != nullptr && has_board(*own, match.scenario().setup.id);
        },
        [&](const run::Run& run) {
            const std::string& title = run.world().title();
            return formats::world_of(pack) &&
                   (title.empty() || title == formats::labels_of(pack).title());
        });
}

Summary summary_of(const api::Game& game) {
    return ask(
        game,
        [](const auto& match) {
            return Summary{match.scenario().setup.title(), progress_of(match)};
        },
        summary_of_run);
}

std::string slot_prefix(const api::Game& game) {
    const std::string id = ask(
        game, [](const auto& match) { return slug(match.scenario().setup.id); },
        [](const run::Run&) { return std::string("run"); });
    // A name that started with a dash would be taken for an option.
    return (id.empty() || id.starts_with('-') ? "battle" + id : id) + "-";
}

}  // namespace sortie::storage
