#include "rulesets/gridless/format/lengths.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "schema/snapshot_reader.hpp"

namespace sortie::gridless {
namespace {

Intent read_intent(const Scenario& scenario, const SnapshotReader& stored) {
    Intent intent;
    stored.read("ability", reference<AbilityId>(Names("ability").add(scenario.content.abilities)),
                intent.ability);
    stored.read("dir", point(-max_arena_side), intent.direction);
    stored.read("distance", metres(0, max_length), intent.distance);
    stored.read("order", whole<std::uint8_t>(1, 2 * max_pieces), intent.order);
    return intent;
}

}  // namespace

State read_state(const Scenario& scenario, const Node& node, Reader& reader) {
    const SnapshotReader stored(node, reader);
    const State first = start(scenario);
    State state;
    stored.read("turn", whole(1, max_turns), state.turn);
    stored.read("outcome", one_of<Outcome>(), state.outcome);
    stored.read("phase", one_of<Side>(), state.phase);
    stored.read_if_there("hot_seat", flag(), state.hot_seat);
    stored.table("score").read("blue", whole(0, max_points), state.score.blue);
    stored.table("score").read("red", whole(0, max_points), state.score.red);

    const auto piece_id = reference<PieceId>(Names("piece").add(scenario.setup.pieces));
    for (const SnapshotReader& item : stored.list("pieces", first.pieces.size())) {
        PieceId id;
        item.read("id", piece_id, id);
        Piece piece = first.get(id);
        item.read("at", point(), piece.at);
        item.read("hp", whole<std::int16_t>(1, max_hp), piece.hp);
        item.read("ap", whole<std::uint8_t>(0, max_ap), piece.ap);
        const bool has_intent = item.has("intent") && !item.table("intent").is_null();
        piece.intent = has_intent ? read_intent(scenario, item.table("intent")) : Intent{};
        state.pieces.push_back(piece);
    }
    return state;
}

}  // namespace sortie::gridless
