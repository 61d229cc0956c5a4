#include "lab/trace.hpp"

#include <fmt/core.h>

#include "formats/grid/notation.hpp"
#include "formats/gridless/notation.hpp"

namespace sortie::lab {
namespace {

using formats::Row;

template <class Scenario, class State, class Describe>
Row piece_cells(const Scenario& scenario, const State& state, Describe describe) {
    Row row;
    for (std::size_t i = 0; i < scenario.piece_count(); ++i) {
        const auto* piece = state.find(PieceId(i));
        row.push_back(piece != nullptr ? describe(*piece) : "-");
    }
    return row;
}

template <class Scenario>
Row piece_names(const Scenario& scenario) {
    Row row;
    for (std::size_t i = 0; i < scenario.piece_count(); ++i)
        row.push_back(scenario.name_of(PieceId(i)));
    return row;
}

}  // namespace

Row trace_heading(const grid::Scenario& scenario) { return piece_names(scenario); }

Row trace_cells(const grid::Scenario& scenario, const grid::State& state) {
    return piece_cells(scenario, state, [](const grid::Piece& piece) {
        return fmt::format("{} hp {}{}", formats::place_text(piece.at), piece.hp,
                           piece.condition() == 0 ? "" : " " + formats::statuses_text(piece));
    });
}

std::string_view side_to_act(const grid::State& state) {
    return keyword(state.phase == grid::Phase::squad || state.phase == grid::Phase::deploy
                       ? grid::Side::squad
                       : grid::Side::enemy);
}

Row trace_heading(const gridless::Scenario& scenario) {
    Row row = piece_names(scenario);
    for (const auto& objective : scenario.setup.objectives) row.push_back(objective.id);
    row.emplace_back("score");
    return row;
}

Row trace_cells(const gridless::Scenario& scenario, const gridless::State& state) {
    Row row = piece_cells(scenario, state, [](const gridless::Piece& piece) {
        return fmt::format("{} hp {} ap {}", formats::point_text(piece.at), piece.hp, piece.ap);
    });
    for (const auto& objective : scenario.setup.objectives)
        row.emplace_back(keyword(status_of(state, objective)));
    row.push_back(fmt::format("{}-{}", state.score.blue, state.score.red));
    return row;
}

std::string_view side_to_act(const gridless::State& state) { return keyword(state.phase); }

}  // namespace sortie::lab
