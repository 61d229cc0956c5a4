#include "mechanics/format/piece_state.hpp"
#include "rulesets/gridless/format/dialect.hpp"
#include "rulesets/gridless/format/lengths.hpp"
#include "rulesets/gridless/format/schema.hpp"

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
    State state;
    stored.read("turn", whole(1, max_turns), state.turn);
    stored.read("outcome", one_of<Outcome>(), state.outcome);
    stored.read("phase", one_of<Side>(), state.phase);
    stored.read_if_there("hot_seat", flag(), state.hot_seat);
    stored.table("score").read("blue", whole(0, max_points), state.score.blue);
    stored.table("score").read("red", whole(0, max_points), state.score.red);

    read_counts(scenario, stored, state);
    const std::size_t shapes = scenario.setup.terrain.size();
    std::vector<std::size_t> cleared;
    stored.read_if_there(
        "cleared", list_of(whole<std::size_t>(0, static_cast<int>(shapes) - 1), shapes), cleared);
    for (const std::size_t shape : cleared) state.cleared.set(shape);

    const Codec<PieceId> ids = piece_id(scenario);
    const PackNames names = Dialect::names(scenario.content);
    for (const SnapshotReader& item : stored.list("pieces", max_pieces)) {
        const PieceId id = item.value("id", ids);
        if (scenario.is_summoned(id) && scenario.content.units.empty()) continue;
        const Side side = scenario.is_summoned(id) ? item.value("side", one_of<Side>())
                                                   : scenario.placement(id).side;
        Piece piece = new_piece(scenario, id, side, {});
        read_changes(scenario, item, names, piece);
        item.read("at", point(), piece.at);
        item.read("hp", whole<std::int16_t>(1, INT16_MAX), piece.hp);
        item.read("ap", whole<std::uint8_t>(0, max_ap), piece.ap);
        const bool has_intent = item.has("intent") && !item.table("intent").is_null();
        piece.intent = has_intent ? read_intent(scenario, item.table("intent")) : Intent{};
        state.pieces.push_back(piece);
    }
    return state;
}

}  // namespace sortie::gridless
