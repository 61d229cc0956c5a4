#include <fmt/core.h>

#include "formats/grid/notation.hpp"
#include "formats/grid/sentences.hpp"
#include "formats/kinds.hpp"
#include "formats/schema.hpp"
#include "rules/grid/aim.hpp"
#include "rules/grid/movement.hpp"

namespace sortie::formats {
namespace {

using namespace grid;

class SetupTester {
public:
    SetupTester(const Content& content, const Setup& setup, const Node& encounter, Reader& reader)
        : content_(content), setup_(setup), encounter_(encounter), reader_(reader) {}

    void test_piece(const Placement& piece, const Node& node) {
        test_piece_hp(content_, piece, node, reader_);
        const bool stands = test_footing(piece, node);
        if (stands) {
            const Placement*& holder = holders_[piece.at];
            if (holder != nullptr) {
                complain(node, "at",
                         fmt::format("{} is on {}, which {} has taken", in_quotes(piece.id),
                                     place_text(piece.at), in_quotes(holder->id)));
            }
            holder = &piece;
        }
        if (piece.intent) test_intent(piece, *piece.intent, node, stands);
    }

    void test_reinforcement(const Placement& piece, const Node& node) {
        test_piece_hp(content_, piece, node, reader_);
        test_footing(piece, node);
        if (piece.turn > setup_.turns && !reader_.is_unsound(encounter_, "turns")) {
            complain(node, "turn",
                     fmt::format("{} arrives for 'turn' {}, after the last turn, {}",
                                 in_quotes(piece.id), piece.turn, setup_.turns));
        }
        if (has(node, "unit") && content_.units[piece.unit.index()].cargo) {
            complain(node, "unit", "a reinforcement is an enemy, so its 'unit' cannot be cargo");
        }
    }

    void test_sides(const Node& list) {
        bool squad = false;
        bool enemy =
            !setup_.reinforcements.empty() || reader_.is_unsound(encounter_, "reinforcements");
        if (list.type != Node::Type::list || list.children.size() != setup_.pieces.size()) return;
        for (std::size_t i = 0; i < setup_.pieces.size(); ++i) {
            if (!has(list.children[i], "side")) return;
            squad = squad || setup_.pieces[i].side == Side::squad;
            enemy = enemy || setup_.pieces[i].side == Side::enemy;
        }
        if (!squad) reader_.fault(list.key_place, "'pieces' needs at least one squad piece");
        if (!enemy)
            reader_.fault(list.key_place,
                          "'pieces' needs an enemy, unless 'reinforcements' brings one");
    }

private:
    bool has(const Node& table, std::string_view key) const {
        return reader_.sound(table, key) != nullptr;
    }

    bool complain(const Node& table, std::string_view key, std::string message) {
        return reader_.fault(table.find(key)->place, std::move(message));
    }

    /// True if the piece is known to stand somewhere that it may.
    bool test_footing(const Placement& piece, const Node& node) {
        if (!has(encounter_, "map") || !has(node, "at")) return false;
        Unit unknown;
        unknown.flying = true;
        const Unit& unit = has(node, "unit") ? content_.units[piece.unit.index()] : unknown;
        const auto refusal = check_footing(setup_.board, unit, piece.at);
        if (!refusal) return true;
        std::string why = *refusal == Refusal::rock ? "rock" : "a chasm, and it is not flying";
        if (*refusal == Refusal::off_board) {
            why = "off the board of a1 to " +
                  place_text({setup_.board.width - 1, setup_.board.height - 1});
        }
        return complain(node, "at",
                        fmt::format("{} cannot be 'at' {}: that is {}", in_quotes(piece.id),
                                    in_quotes(node.find("at")->text), why));
    }

    void test_intent(const Placement& piece, const Aim& aim, const Node& node, bool stands) {
        if (setup_.opening_plan && !reader_.is_unsound(encounter_, "opening_plan")) {
            complain(node, "intent",
                     "a written 'intent' needs 'opening_plan = false' in its encounter");
        }
        if (has(node, "side") && piece.side != Side::enemy) {
            complain(node, "intent",
                     in_quotes(piece.id) + " is no enemy, so it cannot have an 'intent'");
        }
        if (!stands || !has(node, "unit") ||
            reader_.is_flawed("the unit", content_.units[piece.unit.index()].id) ||
            reader_.is_flawed("the ability", content_.abilities[aim.ability.index()].id)) {
            return;
        }
        if (const auto refusal = check_aim(content_, setup_.board, piece.unit, piece.at, aim)) {
            complain(node, "intent",
                     "this 'intent' is not legal: " +
                         explain_aim(content_, piece.id, piece.unit, aim, *refusal));
        }
    }

    const Content& content_;
    const Setup& setup_;
    const Node& encounter_;
    Reader& reader_;
    CellMap<const Placement*> holders_;
};

}  // namespace

void test_setup(const Content& content, const Setup& setup, const Node& encounter, const Node& cast,
                Reader& reader) {
    Definitions ids("the piece");
    ids.add_list(cast, "pieces", reader);
    ids.add_list(encounter, "reinforcements", reader);

    SetupTester tester(content, setup, encounter, reader);
    for_each_written(setup.pieces, cast, "pieces", [&](const Placement& piece, const Node& node) {
        tester.test_piece(piece, node);
    });
    if (const Node* list = cast.find("pieces")) tester.test_sides(*list);
    if (&cast != &encounter) return;
    for_each_written(
        setup.reinforcements, encounter, "reinforcements",
        [&](const Placement& piece, const Node& node) { tester.test_reinforcement(piece, node); });
}

}  // namespace sortie::formats
