#pragma once

#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/columns.hpp"
#include "mechanics/events.hpp"
#include "schema/node.hpp"

// What the traces and recorded checks of rulesets with pieces share.

namespace sortie::lab {

/// One cell of a trace for each piece, of which `describe` takes those in play.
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

/// The `expect` steps for each piece's place and HP, with whatever `more` says of it.
template <class Scenario, class State, class More>
std::string piece_expectations(const Scenario& scenario, const State& state, More more) {
    std::string text;
    for (const auto& piece : state.pieces) {
        const std::string name = scenario.name_of(piece.id);
        text += fmt::format("expect {0} at {1}\nexpect {0} hp {2}\n{3}", name, place_text(piece.at),
                            piece.hp, more(piece, name));
    }
    for (std::size_t i = 0; i < scenario.piece_count(); ++i) {
        if (state.find(PieceId(i)) == nullptr)
            text += fmt::format("expect {} gone\n", scenario.name_of(PieceId(i)));
    }
    return text;
}

/// Whether a trace notes the event.
template <class Place, class Event>
bool is_of_a_rule(const Event& event) {
    return std::holds_alternative<TriggeredAt<Place>>(event) ||
           std::holds_alternative<Said>(event) || std::holds_alternative<CounterChanged>(event);
}

using Ids = std::set<std::string>;

inline void keep_only(Json& pack, const char* catalogue, const Ids& used) {
    if (!pack.contains(catalogue)) return;
    Json::object_t kept;
    for (auto& [id, thing] : pack[catalogue].get_ref<Json::object_t&>()) {
        if (used.contains(id)) kept.push_back({id, std::move(thing)});
    }
    pack[catalogue] = std::move(kept);
}

}  // namespace sortie::lab
