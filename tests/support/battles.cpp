#include "support/battles.hpp"

#include <stdexcept>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/pack_files.hpp"
#include "engine/play.hpp"
#include "rulesets/grid/ai/greedy.hpp"
#include "rulesets/grid/format/output.hpp"
#include "rulesets/gridless/format/output.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

template <Ruleset R>
std::vector<std::string> play_all(Match<R>& match, const std::vector<std::string>& actions) {
    std::vector<std::string> labels;
    for (const std::string& action : actions) {
        const auto events = act(match, action);
        if (!events) throw std::runtime_error(action + ": " + events.error().message);
        labels.clear();
        for (const auto& event : *events) {
            const Json json = event_json(match.scenario(), event);
            labels.emplace_back(trimmed(json.value("type", "") + " " + json.value("id", "")));
        }
    }
    return labels;
}

}  // namespace

Pack pack_from(const std::string& toml) {
    auto pack = parse_pack({{"pack.toml", toml}});
    if (!pack) throw std::runtime_error(fault_list(pack.error()));
    return std::move(*pack);
}

std::vector<std::string> faults_of(const std::string& toml) {
    std::vector<std::string> lines;
    const auto pack = parse_pack({{"pack.toml", toml}});
    if (pack) return lines;
    for (const Fault& fault : pack.error()) lines.push_back(fault.text());
    return lines;
}

GridMatch convoy(const std::string& encounter, std::uint64_t seed) {
    return *(open_battle(shipped_pack("convoy"), encounter, seed))->as<grid::Rules>();
}

GridlessMatch quarry_beacon() {
    return *(open_battle(shipped_pack("quarry-beacon"), std::nullopt, 0))->as<gridless::Rules>();
}

GridMatch grid_battle(const std::string& map, const std::vector<std::string>& pieces,
                      const std::string& more, std::uint64_t seed) {
    std::string toml = read_file(test_file("packs/grid-rules/pack.toml")) +
                       "[encounters.test]\nmap = '''" + map + "'''\npieces = [\n";
    for (const std::string& piece : pieces) {
        const auto words = split_words(piece);
        toml += fmt::format("{{ id = '{}', unit = '{}', side = '{}', at = '{}'", words.at(0),
                            words.at(1), words.at(2), words.at(3));
        if (words.size() > 4)
            toml +=
                fmt::format(", intent = {{ ability = '{}', dir = '{}' }}", words[4], words.at(5));
        toml += " },\n";
    }
    return *(open_battle(pack_from(toml + "]\n" + more), "test", seed))->as<grid::Rules>();
}

GridMatch kill_or_dodge(int turns) {
    return grid_battle(
        "...\n...\n...",
        {"me jabber squad b1", "weak gnat enemy c1", "gun gunner enemy b3 bolt north"},
        fmt::format("opening_plan = false\nturns = {}\n", turns) + R"(
[abilities.jab]
kind = "melee"
damage = 1
[units.jabber]
hp = 3
move = 1
abilities = ["jab"]
[units.gnat]
hp = 1
)");
}

std::vector<std::string> play(GridMatch& match, const std::vector<std::string>& actions) {
    return play_all(match, actions);
}
std::vector<std::string> play(GridlessMatch& match, const std::vector<std::string>& actions) {
    return play_all(match, actions);
}

std::vector<grid::Action> sensible_turn(GridMatch match) {
    std::vector<grid::Action> turn = greedy_plan(match.scenario(), match.state(), Random(0));
    for (const grid::Action& action : turn) (void)match.act(action);
    if (!match.is_over()) turn.emplace_back(grid::End{});
    return turn;
}

}  // namespace sortie::testing
