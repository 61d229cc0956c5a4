#include "formats/grid/board_kinds.hpp"
#include "formats/schema.hpp"
#include "formats/snapshot_reader.hpp"

namespace sortie::formats {
namespace {

using namespace grid;

void read_intent(const Content& content, const SnapshotReader& intent, Piece& piece) {
    if (intent.is_null()) return;
    intent.read("ability", reference<AbilityId>(Names("ability").add(content.abilities)),
                piece.intent.ability);
    intent.read("dir", one_of<Dir>(), piece.intent.dir);
    intent.read("order", whole<std::uint8_t>(1, max_pieces), piece.order);
    if (!intent.has("distance")) return;
    intent.read("distance", maybe(whole<std::int16_t>(1, any_distance)), piece.intent.distance);
}

}  // namespace

State read_state(const Scenario& scenario, const Node& node, Reader& reader) {
    const Setup& setup = scenario.setup;
    const SnapshotReader stored(node, reader);
    // No rule changes the ground, or a piece's unit or side, so those come from the setup.
    State state = start(scenario);
    state.pieces = {};
    state.occupied = {};
    state.awaited.reset();
    stored.read("turn", whole(1, max_turns), state.turn);
    stored.read("outcome", one_of<Outcome>(), state.outcome);
    stored.read("phase", one_of<Phase>(), state.phase);

    const auto piece_id =
        reference<PieceId>(Names("piece").add(setup.pieces).add(setup.reinforcements));
    for (const SnapshotReader& item : stored.list("pieces", max_pieces)) {
        PieceId id;
        item.read("id", piece_id, id);
        Piece piece = place(scenario, id);
        item.read("at", cell_name(), piece.at);
        item.read("hp", whole<std::int16_t>(1, max_hp), piece.hp);
        item.read("moved", flag(), piece.moved);
        item.read("acted", flag(), piece.acted);
        read_intent(scenario.content, item.table("intent"), piece);
        state.add(piece);
    }
    const auto arrival = reference<PieceId>(Names("reinforcement").add(setup.reinforcements));
    for (const SnapshotReader& item : stored.list("reinforcements", max_reinforcements)) {
        PieceId index;
        item.read("id", arrival, index);
        state.awaited.set(index.index());
    }
    return state;
}

}  // namespace sortie::formats
