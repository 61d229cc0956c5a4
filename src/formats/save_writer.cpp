#include <nlohmann/json.hpp>

#include "formats/grid/notation.hpp"
#include "formats/grid/output.hpp"
#include "formats/gridless/notation.hpp"
#include "formats/gridless/output.hpp"
#include "formats/pack.hpp"
#include "formats/save.hpp"
#include "formats/seal.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::formats {
namespace {

template <Ruleset R>
Json save_json(const Match<R>& match) {
    const auto& scenario = match.scenario();
    Json save{
        {"sortie", "battle"},
        {"format", save_format},
        {"rules", R::version},
        {"seed", std::to_string(scenario.setup.seed)},  // Many JSON tools round large numbers.
        {"pack", pack_json(scenario)}};

    // A match keeps no hashes, as a search makes many steps and saves none. They are made here.
    typename R::State state = start(scenario);
    const auto add_replies = [&](Json entry, const std::vector<typename R::Action>& replies) {
        for (const auto& reply : replies) {
            entry["replies"].push_back(action_text(scenario, reply));
            apply(scenario, state, reply);
        }
        entry["hash"] = hash_text(hash(scenario, state));
        return entry;
    };
    save["opening"] = add_replies(Json::object(), match.opening());
    if (const auto& resumed = match.resumed_from()) {
        state = *resumed;
        save["from"] = state_json(scenario, state);
    }
    save["log"] = Json::array();
    for (const auto& step : match.steps()) {
        apply(scenario, state, step.action);
        save["log"].push_back(
            add_replies({{"action", action_text(scenario, step.action)}}, step.replies));
    }
    save["state"] = state_json(scenario, match.state());
    return save;
}

}  // namespace

Json battle_json(const Battle& battle) {
    return std::visit([](const auto& match) { return save_json(match); }, battle);
}

Result<std::string> save_text(const Battle& battle, Spacing spacing) {
    return sealed_text(battle_json(battle), "battle", spacing);
}

Result<std::string> sealed_text(Json save, std::string_view what, Spacing spacing) {
    auto problem = seal(save);
    std::string text = spacing == Spacing::indented ? json_text(save, 1) + "\n" : json_text(save);
    if (text.size() > max_save_bytes)
        problem = "it is over " + std::to_string(max_save_bytes / megabyte) + " MB";
    if (problem)
        return Error{"too-large",
                     "this " + std::string(what) + " is too long to save: " + *problem};
    return text;
}

std::optional<Error> write_save(const std::string& path, std::string_view text) {
    if (const auto old = read_text_file(path, max_save_bytes); old && is_newer_save(*old))
        return Error{"file", "cannot write '" + printable(path) +
                                 "': it holds a save from a newer version of Sortie"};
    return write_file_atomically(path, text);
}

std::optional<Error> save_battle(const Battle& battle, const std::string& path) {
    const auto text = save_text(battle);
    return text ? write_save(path, *text) : text.error();
}

}  // namespace sortie::formats
