#include "mechanics/format/piece_state.hpp"
#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/format/dialect.hpp"
#include "rulesets/grid/format/schema.hpp"

namespace sortie::grid {
namespace {

Codec<std::uint8_t> order_number() { return whole<std::uint8_t>(1, max_pieces + max_hazards); }

void read_intent(const Content& content, const SnapshotReader& intent, Piece& piece) {
    if (intent.is_null()) return;
    Aim aim;
    intent.read("ability", ability_reference(content), aim.ability);
    intent.read("dir", one_of<Dir>(), aim.dir);
    intent.read("order", order_number(), piece.order);
    intent.read_if_there("distance", maybe(whole<std::int16_t>(1, max_board_side)), aim.distance);
    intent.read_if_there("aside", whole<std::int16_t>(-max_board_side, max_board_side), aim.aside);
    piece.intent = Intent::of(aim, piece.at);
}

/// A state lists its map's rows, where a pack has them in one text.
Codec<Board> board_rows(const Content& content, const Board& first) {
    return {
        [&](const Node& node, std::string_view key, Board& board, Reader& reader) {
            Node map;
            map.type = Node::Type::text;
            for (const Node& row : node.children) map.text += row.text + "\n";
            board = {};
            if (board_map(content).read(map, key, board, reader) && board.cells() == first.cells())
                return true;
            board = first;
            return reader.fault(node.place, "'map' is not the size of the encounter's");
        },
        {}};
}

Piece read_piece(const Scenario& scenario, const SnapshotReader& item, const Codec<PieceId>& ids,
                 const PackNames& names) {
    PieceId id;
    item.read("id", ids, id);
    Piece piece = new_piece(scenario, id, Side::enemy, {});
    item.read("side", one_of<Side>(), piece.side);
    if (!scenario.is_summoned(id)) piece.side = scenario.placement(id).side;
    item.read("at", cell_name(), piece.at);
    item.read("hp", whole<std::int16_t>(1, INT16_MAX), piece.hp);
    read_changes(scenario, item, names, piece);
    piece.size = static_cast<std::uint8_t>(scenario.unit(piece.unit).size);
    piece.has_extra_move = item.has("extra_move") && item.value("extra_move", flag());
    piece.moved = item.value("moved", flag());
    piece.acted = item.value("acted", flag());
    set_stacks(scenario.content, piece, standard::webbed,
               item.has("webbed_by") ? item.value("webbed_by", order_number()) : 0);
    for (const AbilityId limited : scenario.unit(piece.unit).abilities) {
        const Ability& ability = scenario.ability(limited);
        if (ability.uses > 0)
            set_uses_left(scenario, piece, limited,
                          item.table("uses").value(ability.id, whole(0, ability.uses)));
    }
    read_intent(scenario.content, item.table("intent"), piece);
    return piece;
}

/// The rules of anything else are not in force.
bool keeps_to_its_battle(const Scenario& scenario, const State& state) {
    if (!scenario.content.index.is_narrowed) return true;
    const InPlay used(scenario);
    bool keeps = true;
    state.board.tiled().for_each(
        [&](Cell cell) { keeps = keeps && used.has(state.board.kind(cell)); });
    for (const Piece& piece : state.pieces) {
        keeps = keeps && std::count(used.units.begin(), used.units.end(), piece.unit) > 0;
        scenario.content.for_each_status_of(piece, [&](StatusId id, const StatusKind& status, int) {
            keeps = keeps && (status.is_standard || used.has(id));
        });
    }
    return keeps;
}

}  // namespace

State read_state(const Scenario& scenario, const Node& node, Reader& reader) {
    const Setup& setup = scenario.setup;
    const SnapshotReader stored(node, reader);
    State state;
    state.had_cargo = start(scenario).had_cargo;
    stored.read("turn", whole(0, max_turns), state.turn);
    stored.read("outcome", one_of<Outcome>(), state.outcome);
    stored.read("phase", one_of<Phase>(), state.phase);
    stored.read("map", board_rows(scenario.content, setup.board), state.board);
    stored.read_if_there("fire", cell_set(), state.board.fire);
    stored.read_if_there("smoke", cell_set(), state.board.smoke);
    read_counts(scenario, stored, state);

    const PackNames names = Dialect::names(scenario.content);
    const Codec<PieceId> ids = piece_id(scenario);
    for (const SnapshotReader& item : stored.list("pieces", max_pieces))
        state.add(read_piece(scenario, item, ids, names));
    const auto arrival = reference<PieceId>(Names("reinforcement").add(setup.reinforcements));
    for (const SnapshotReader& item : stored.list("reinforcements", max_reinforcements))
        state.awaited.set(item.value("id", arrival).index());
    if (!keeps_to_its_battle(scenario, state))
        reader.fault(node.place, "it has a unit, a status or a tile that this battle cannot have");
    return state;
}

}  // namespace sortie::grid
