#pragma once

#include <fmt/core.h>

#include "mechanics/format/pack_names.hpp"
#include "mechanics/scenario.hpp"
#include "schema/snapshot_reader.hpp"

// Statuses, cooldowns and counters as the protocol, saves and the terminal have them.

namespace sortie {

/// Each status that the piece has, after `lead`, with its stacks if it has several.
template <class Content, class Piece>
std::string condition_text(const Content& content, const Piece& piece, std::string_view lead) {
    std::string text;
    content.for_each_status_of(piece, [&](StatusId /*id*/, const auto& status, int stacks) {
        text += fmt::format("{}{}", text.empty() ? lead : " ", status.id);
        if (stacks > 1 && !status.is_standard) text += fmt::format(" {}", stacks);
    });
    return text;
}

/// What a piece lacks is left out.
template <class Content, class Piece>
void write_statuses(Json& json, const Content& content, const Piece& piece) {
    content.for_each_status_of(piece, [&](StatusId id, const auto& status, int stacks) {
        json["statuses"].push_back(status.id);
        if (status.is_standard) return;
        json["stacks"][status.id] = stacks;
        if (status.turns > 0) json["turns_left"][status.id] = turns_left(content, piece, id);
    });
}
template <class Scenario, class Piece>
void write_waits(Json& json, const Scenario& scenario, const Piece& piece) {
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        if (scenario.ability(id).cooldown > 0)
            json["cooldowns"][scenario.ability(id).id] = turns_to_wait(scenario, piece, id);
    }
    if (piece.refreshes > 0) json["refreshes"] = int{piece.refreshes};
}
template <class Scenario, class State>
void write_counters(Json& json, const Scenario& scenario, const State& state) {
    for (std::size_t i = 0; i < scenario.counter_count(); ++i)
        json["counters"][scenario.counter(CounterId(i)).id] = state.counters[i];
}

/// All that rules can change about a piece, besides its place and its HP.
template <class Scenario, class Piece>
void read_changes(const Scenario& scenario, const SnapshotReader& item, const PackNames& names,
                  Piece& piece) {
    const auto& content = scenario.content;
    std::vector<StatusId> statuses;
    item.read_if_there("statuses", list_of(names.status(), content.statuses.size()), statuses);
    piece.counts = {};
    for (const StatusId id : statuses) {
        const auto& status = content[id];
        const auto number = [&](const char* key, int least, int most) {
            return item.table(key).value(status.id, whole(least, most));
        };
        set_stacks(content, piece, id, status.is_standard ? 1 : number("stacks", 1, status.most),
                   status.turns > 0 ? number("turns_left", 0, status.turns) : 0);
    }
    if (!scenario.has_mechanics()) return;
    item.read("unit", names.unit(), piece.unit);
    item.read("max_hp", whole<std::int16_t>(1, INT16_MAX), piece.max_hp);
    if (item.has("refreshes"))
        piece.refreshes =
            item.value("refreshes", whole<unsigned>(0, max_refreshes)) & max_refreshes;
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        const auto& ability = scenario.ability(id);
        if (ability.cooldown > 0)
            set_turns_to_wait(
                scenario, piece, id,
                item.table("cooldowns").value(ability.id, whole(0, ability.cooldown + 1)));
    }
}

template <class Scenario, class State>
void read_counts(const Scenario& scenario, const SnapshotReader& stored, State& state) {
    stored.read_if_there("summoned", whole<std::uint8_t>(0, max_summons), state.summoned);
    for (std::size_t i = 0; i < scenario.counter_count(); ++i) {
        const Counter& counter = scenario.counter(CounterId(i));
        stored.table("counters")
            .read(counter.id, whole<std::int16_t>(0, counter.most), state.counters[i]);
    }
}

/// A written piece's id, or a summoned one's. It only reads.
template <class Scenario>
Codec<PieceId> piece_id(const Scenario& scenario) {
    Names names("piece");
    for (std::size_t i = 0; i < scenario.piece_count(); ++i)
        names.add_id(scenario.placement(PieceId(i)).id);
    return {[written = reference<PieceId>(names), &scenario](const Node& node, std::string_view key,
                                                             PieceId& id, Reader& reader) {
                const auto summoned = scenario.find_summoned(node.text);
                if (summoned) id = *summoned;
                return summoned || written.read(node, key, id, reader);
            },
            {}};
}

}  // namespace sortie
