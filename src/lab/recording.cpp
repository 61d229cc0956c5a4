#include "lab/recording.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/play.hpp"
#include "formats/script.hpp"

namespace sortie::lab {
namespace {

std::string piece_expectations(const grid::Scenario& scenario, const grid::Piece& piece) {
    const std::string name = scenario.name_of(piece.id);
    const bool had_statuses =
        !scenario.is_summoned(piece.id) && !scenario.placement(piece.id).statuses.empty();
    std::string text;
    if (const std::string statuses = formats::statuses_text(piece);
        had_statuses || statuses != "none")
        text += fmt::format("expect {} statuses {}\n", name, statuses);
    if (piece.has_intent()) text += fmt::format("expect {} order {}\n", name, piece.order);
    return text;
}

std::string piece_expectations(const gridless::Scenario& scenario, const gridless::Piece& piece) {
    const std::string& name = scenario.name_of(piece.id);
    std::string text = fmt::format("expect {} ap {}\n", name, piece.ap);
    if (piece.has_intent()) text += fmt::format("expect {} order {}\n", name, piece.intent.order);
    return text;
}

std::string ground_expectations(const grid::Scenario& scenario, const grid::State& state) {
    std::string text;
    state.board.for_each_cell([&](grid::Cell cell) {
        const grid::Tile tile = state.board.tile(cell);
        if (tile == scenario.setup.board.tile(cell)) return;
        text +=
            fmt::format("expect {} tile {}\n", formats::place_text(cell), formats::tile_text(tile));
    });
    return text;
}

std::string ground_expectations(const gridless::Scenario& scenario, const gridless::State& state) {
    std::string text;
    for (const gridless::Objective& objective : scenario.setup.objectives) {
        text += fmt::format("expect {} status {}\n", objective.id,
                            keyword(status_of(state, objective)));
    }
    return text + fmt::format("expect score {} {}\n", state.score.blue, state.score.red);
}

template <class Scenario, class State>
std::string expectations(const Scenario& scenario, const State& state) {
    std::string text;
    for (const auto& piece : state.pieces) {
        text += fmt::format("expect {0} at {1}\nexpect {0} hp {2}\n", scenario.name_of(piece.id),
                            formats::place_text(piece.at), piece.hp);
        text += piece_expectations(scenario, piece);
    }
    for (std::size_t i = 0; i < scenario.piece_count(); ++i) {
        if (state.find(PieceId(i)) == nullptr)
            text += fmt::format("expect {} gone\n", scenario.name_of(PieceId(i)));
    }
    return text + ground_expectations(scenario, state) +
           fmt::format("expect turn {}\nexpect outcome {}\n", state.turn, keyword(state.outcome));
}

template <Ruleset R>
std::string steps_text(const Match<R>& match, Replies replies) {
    const auto& scenario = match.scenario();
    std::string text;
    const auto add_replies = [&](const std::vector<typename R::Action>& actions) {
        if (replies == Replies::planned) return;
        for (const auto& action : actions)
            text += "reply " + formats::action_text(scenario, action) + "\n";
    };
    add_replies(match.opening());
    bool starts_turn = !text.empty();
    for (const auto& step : match.steps()) {
        text += (starts_turn ? "\n" : "") + formats::action_text(scenario, step.action) + "\n";
        add_replies(step.replies);
        starts_turn = std::holds_alternative<typename R::End>(step.action);
    }
    return text + (text.empty() ? "" : "\n") + expectations(scenario, match.state());
}

}  // namespace

Result<std::string> recorded_steps(const formats::Battle& battle, Replies replies) {
    if (std::visit([](const auto& match) { return match.resumed_from().has_value(); }, battle)) {
        return Error{"no-history",
                     "this battle was taken up from a stored state, so no actions lead to it from "
                     "its starting positions"};
    }
    std::string text =
        std::visit([&](const auto& match) { return steps_text(match, replies); }, battle);
    const auto lines = split_lines(text);
    const auto steps = std::count_if(lines.begin(), lines.end(),
                                     [](std::string_view line) { return !line.empty(); });
    if (static_cast<std::size_t>(steps) <= formats::max_script_steps) return text;
    return Error{"too-large",
                 fmt::format("this battle is too long for a check, which has at most {} steps",
                             formats::max_script_steps)};
}

}  // namespace sortie::lab
