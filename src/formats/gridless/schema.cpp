#include "formats/schema.hpp"

#include <fmt/core.h>

#include "formats/decimal.hpp"
#include "formats/gridless/output.hpp"
#include "formats/snapshot_reader.hpp"

namespace sortie::formats {
namespace {

using namespace gridless;

constexpr int max_ap = 100;
constexpr int max_points = 1'000'000;

Kind<Length> metres(Length least, Length most) {
    return {[=](const Node& node, std::string_view key, Length& length, Reader& reader) {
                if (const auto number = number_in(node)) {
                    length = number->millionths_nearest();
                    if (length >= least && length <= most) return true;
                }
                return reader.mismatch(node, key,
                                       fmt::format("a number of metres from {} to {}",
                                                   millionths_text(least), millionths_text(most)));
            },
            length_json};
}

Kind<Point> point(Length least = 0) {
    return {[axis = metres(least, max_arena_side)](const Node& node, std::string_view key,
                                                   Point& value, Reader& reader) {
                if (node.type != Node::Type::list || node.children.size() != 2) {
                    return reader.mismatch(node, key, "x and y in metres, such as [20, 12]");
                }
                const bool has_x = axis.read(node.children[0], key, value.x, reader);
                return axis.read(node.children[1], key, value.y, reader) && has_x;
            },
            point_json};
}

Table<Unit> unit_fields() {
    return labelled<Unit>({
        field<Unit>("art", &Unit::art, new_id(), optional, "the built-in picture to draw it with"),
        field<Unit>("hp", &Unit::hp, whole(1, max_hp), required, "its hit points when unhurt"),
        field<Unit>("ap", &Unit::ap, whole(0, max_ap), required,
                    "its action points for each activation"),
        field<Unit>("move", &Unit::move, metres(0, max_length), required,
                    "the metres that it moves for 1 AP"),
        field<Unit>("range", &Unit::range, metres(0, max_length), required,
                    "the metres that its shot carries"),
        field<Unit>("damage", &Unit::damage, whole(0, max_hp), required,
                    "the HP that its shot takes"),
    });
}

Table<Objective> objective_fields() {
    return {
        field<Objective>("id", &Objective::id, new_id(), required,
                         "what checks call this objective"),
        field<Objective>("at", &Objective::at, point(), required, "its centre, such as [10, 6]"),
        field<Objective>("radius", &Objective::radius, metres(0, max_length), required,
                         "in metres"),
    };
}

Table<Placement> placement_fields(const Content& content) {
    return {
        field<Placement>("id", &Placement::id, new_id(), required, "what actions call this piece"),
        field<Placement>("unit", &Placement::unit,
                         reference<UnitId>(Names("unit").add(content.units)), required,
                         "the id of its unit"),
        field<Placement>("side", &Placement::side, one_of<Side>(), required, "blue or red"),
        field<Placement>("at", &Placement::at, point(), required,
                         "where it starts, such as [2, 6]"),
        field<Placement>("hp", &Placement::hp, maybe(whole(1, max_hp)), optional,
                         "if it starts hurt"),
        only_if(
            field<Placement>("brain", &Placement::brain, one_of<Brain>(), optional,
                             "guard or idle"),
            "side", [](const Placement& piece) { return piece.side == Side::red; },
            "'brain' is for red pieces only, as the player moves blue"),
    };
}

}  // namespace

Table<Content> content_fields(Rules /*ruleset*/) {
    const auto unit = tested(table_of(unit_fields()), forgive_hp<Unit>);
    return {field<Content>("units", &Content::units, catalogue_of("the unit", unit), optional,
                           "the kinds of piece")};
}

Table<Setup> setup_fields(const Content& content) {
    return labelled<Setup>({
        field<Setup>("arena", &Setup::arena, point(1), required, "its width and height in metres"),
        field<Setup>("points_to_win", &Setup::points_to_win, whole(1, max_points), optional,
                     "the score that wins, with a lead"),
        field<Setup>("turns", &Setup::turns, whole(1, max_turns), optional, "the most rounds"),
        field<Setup>("objectives", &Setup::objectives,
                     list_of(table_of(objective_fields()), max_objectives), required,
                     "the circles to hold, or [] for none"),
        field<Setup>("pieces", &Setup::pieces,
                     list_of(table_of(placement_fields(content)), max_pieces), required,
                     "who starts in the arena"),
    });
}

void test_setup(const Content& content, const Setup& setup, const Node& encounter, const Node& cast,
                Reader& reader) {
    const auto test_in_arena = [&](const auto& thing, const Node& node) {
        const Node* at = reader.sound(node, "at");
        if (at == nullptr || reader.sound(encounter, "arena") == nullptr ||
            setup.in_arena(thing.at))
            return;
        reader.fault(at->place, fmt::format("{} is 'at' {}, outside the arena of {}",
                                            in_quotes(thing.id), json_text(point_json(thing.at)),
                                            json_text(point_json(setup.arena))));
    };
    Definitions("the piece").add_list(cast, "pieces", reader);
    for_each_written(setup.pieces, cast, "pieces", [&](const Placement& piece, const Node& node) {
        test_piece_hp(content, piece, node, reader);
        test_in_arena(piece, node);
    });
    if (&cast != &encounter) return;
    Definitions("the objective").add_list(encounter, "objectives", reader);
    for_each_written(setup.objectives, encounter, "objectives", test_in_arena);
}

State read_state(const Scenario& scenario, const Node& node, Reader& reader) {
    const SnapshotReader stored(node, reader);
    const State first = start(scenario);
    State state;
    stored.read("turn", whole(1, max_turns), state.turn);
    stored.read("outcome", one_of<Outcome>(), state.outcome);
    stored.read("phase", one_of<Side>(), state.phase);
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
        state.pieces.push_back(piece);
    }
    return state;
}

}  // namespace sortie::formats
