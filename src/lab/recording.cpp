#include "lab/recording.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/foreign_toml.hpp"
#include "engine/script.hpp"
#include "lab/ruleset_lab.hpp"
#include "schema/edit/toml_writer.hpp"

namespace sortie::lab {
namespace {

std::string steps_text(const AnyBattle& battle, Replies replies) {
    std::string text;
    const auto add_replies = [&](const LoggedStep& step) {
        if (replies == Replies::planned) return;
        for (const std::string& reply : step.replies) text += "reply " + reply + "\n";
    };
    add_replies(battle->opening());
    bool starts_turn = !text.empty();
    for (const LoggedStep& step : battle->log()) {
        text += (starts_turn ? "\n" : "") + step.action + "\n";
        add_replies(step);
        starts_turn = step.action == "end";
    }
    return fmt::format("{}{}{}expect turn {}\nexpect outcome {}\n", text, text.empty() ? "" : "\n",
                       RulesetLab::named(battle->ruleset()).expectations(battle), battle->turn(),
                       battle->outcome());
}

/// It may name files, which the one file that is printed cannot bring.
void drop_art(Json& json) {
    if (json.contains("art") && json["art"].is_string()) json.erase("art");
    for (Json& part : json) {
        if (part.is_structured()) drop_art(part);
    }
}

Result<std::string> pack_text(const AnyBattle& battle, const std::string& steps) {
    Json pack = battle->pack_json();
    RulesetLab::named(battle->ruleset()).drop_unused(battle, pack);
    drop_art(pack);
    const std::uint64_t seed = battle->seed();
    // TOML's own numbers stop at 2^63.
    pack["checks"]["replay"] = {
        {"encounter", battle->encounter().id},
        {"seed", seed <= INT64_MAX ? Json(seed) : Json(std::to_string(seed))},
        {"steps", steps}};
    const auto tree = parse_json(json_text(pack));
    if (!tree) return Error{"too-large", "this battle does not fit a pack: " + tree.error()};
    return fmt::format(
        "{}, and add --trace to watch it.\n"
        "# A 'reply' step is what the enemy decided. The 'expect' steps say what came of it all:\n"
        "# to report a bug, change them to what should have.\n{}",
        recorded_battle_heading, edit::document_text(*tree));
}

}  // namespace

Result<std::string> recorded_steps(const AnyBattle& battle, Replies replies) {
    if (battle->is_resumed()) {
        return Error{"no-history",
                     "this battle was taken up from a stored state, so no actions lead to it from "
                     "its starting positions"};
    }
    std::string text = steps_text(battle, replies);
    const auto lines = split_lines(text);
    const auto steps = std::count_if(lines.begin(), lines.end(),
                                     [](std::string_view line) { return !line.empty(); });
    if (static_cast<std::size_t>(steps) <= max_script_steps) return text;
    return Error{"too-large",
                 fmt::format("this battle is too long for a check, which has at most {} steps",
                             max_script_steps)};
}

Result<std::string> recorded_pack(const AnyBattle& battle) {
    const auto steps = recorded_steps(battle, Replies::logged);
    if (!steps) return steps.error();
    auto text = pack_text(battle, *steps);
    if (!text || text->size() <= max_pack_bytes) return text;
    return Error{"too-large",
                 fmt::format("this battle is too long for a pack, which has at most {} MB",
                             max_pack_bytes / megabyte)};
}

}  // namespace sortie::lab
