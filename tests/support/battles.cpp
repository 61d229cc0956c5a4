#include "support/battles.hpp"

#include <stdexcept>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/grid/output.hpp"
#include "formats/gridless/output.hpp"
#include "formats/pack_files.hpp"
#include "formats/play.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

template <Ruleset R>
std::vector<std::string> play_all(Match<R>& match, const std::vector<std::string>& actions) {
    std::vector<std::string> labels;
    for (const std::string& action : actions) {
        const auto events = formats::act(match, action);
        if (!events) throw std::runtime_error(action + ": " + events.error().message);
        labels.clear();
        for (const auto& event : *events) {
            const formats::Json json = formats::event_json(match.scenario(), event);
            labels.emplace_back(trimmed(json.value("type", "") + " " + json.value("id", "")));
        }
    }
    return labels;
}

int worth_after_ending(const grid::Scenario& scenario, grid::State state) {
    if (state.outcome == grid::Outcome::ongoing) apply(scenario, state, grid::End{});
    int worth = state.outcome == grid::Outcome::lost ? -10'000 : 0;
    for (const grid::Piece& piece : state.pieces) {
        if (scenario.unit(piece.unit).cargo) worth += 100 * piece.hp;
        if (piece.side == grid::Side::squad) worth += 150 + 25 * piece.hp;
        if (piece.side == grid::Side::enemy) worth -= 50 + 15 * piece.hp;
    }
    return worth;
}

/// Every way for one piece to spend its turn.
std::vector<std::vector<grid::Action>> options_of(const grid::Scenario& scenario,
                                                  const grid::State& state, PieceId id) {
    std::vector<std::vector<grid::Action>> options{{}};
    for (const grid::Action& action : legal_actions(scenario, state)) {
        const auto* move = std::get_if<grid::Move>(&action);
        const auto* attack = std::get_if<grid::Attack>(&action);
        if ((move == nullptr || move->id != id) && (attack == nullptr || attack->id != id))
            continue;
        grid::State next = state;
        apply(scenario, next, action);
        for (auto& rest : options_of(scenario, next, id)) {
            rest.insert(rest.begin(), action);
            options.push_back(std::move(rest));
        }
    }
    return options;
}

}  // namespace

formats::Pack pack_from(const std::string& toml) {
    auto pack = formats::parse_pack({{"pack.toml", toml}});
    if (!pack) throw std::runtime_error(formats::fault_list(pack.error()));
    return std::move(*pack);
}

std::vector<std::string> faults_of(const std::string& toml) {
    std::vector<std::string> lines;
    const auto pack = formats::parse_pack({{"pack.toml", toml}});
    if (pack) return lines;
    for (const formats::Fault& fault : pack.error()) lines.push_back(fault.text());
    return lines;
}

GridMatch convoy(const std::string& encounter, std::uint64_t seed) {
    return std::get<GridMatch>(*api::open_battle(formats::shipped_pack("convoy"), encounter, seed));
}

GridlessMatch quarry_beacon() {
    return std::get<GridlessMatch>(
        *api::open_battle(formats::shipped_pack("quarry-beacon"), std::nullopt, 0));
}

GridMatch grid_battle(const std::string& map, const std::vector<std::string>& pieces,
                      const std::string& more, std::uint64_t seed) {
    std::string toml = read_file(test_file("packs/grid-rules/pack.toml")) +
                       "[encounters.test]\nmap = '''" + map + "'''\npieces = [\n";
    for (const std::string& piece : pieces) {
        const auto words = split_words(piece);
        toml += fmt::format("{{ id = '{}', unit = '{}', side = '{}', at = '{}' }},\n", words.at(0),
                            words.at(1), words.at(2), words.at(3));
    }
    return std::get<GridMatch>(*api::open_battle(pack_from(toml + "]\n" + more), "test", seed));
}

std::vector<std::string> play(GridMatch& match, const std::vector<std::string>& actions) {
    return play_all(match, actions);
}
std::vector<std::string> play(GridlessMatch& match, const std::vector<std::string>& actions) {
    return play_all(match, actions);
}

std::vector<grid::Action> sensible_turn(const GridMatch& match) {
    const grid::Scenario& scenario = match.scenario();
    const auto after = [&](grid::State state, const std::vector<grid::Action>& actions) {
        for (const grid::Action& action : actions) apply(scenario, state, action);
        return state;
    };
    std::vector<grid::Action> turn;
    for (const grid::Piece& piece : match.state().pieces) {
        if (piece.side != grid::Side::squad) continue;
        const grid::State state = after(match.state(), turn);
        const auto options = options_of(scenario, state, piece.id);
        const auto best = std::max_element(
            options.begin(), options.end(), [&](const auto& left, const auto& right) {
                return worth_after_ending(scenario, after(state, left)) <
                       worth_after_ending(scenario, after(state, right));
            });
        turn.insert(turn.end(), best->begin(), best->end());
    }
    if (after(match.state(), turn).outcome == grid::Outcome::ongoing)
        turn.emplace_back(grid::End{});
    return turn;
}

}  // namespace sortie::testing
