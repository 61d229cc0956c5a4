#include <fmt/core.h>

#include "rulesets/grid/format/dialect.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/schema.hpp"
#include "rulesets/grid/format/sentences.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/evaluator.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "schema/codecs.hpp"

namespace sortie::grid {
namespace {

class SetupTester {
public:
    SetupTester(const Content& content, const Setup& setup, const Node& encounter, Reader& reader)
        : content_(content), setup_(setup), encounter_(encounter), reader_(reader) {}

    void test_piece(const Placement& piece, const Node& node) {
        test_traits(piece, node);
        test_role(piece, node);
        const bool stands = test_footing(piece, node);
        bool overlaps = false;
        const Body body{piece.at, has(node, "unit") ? unit_of(piece).size : 1};
        (stands ? CellSet(body) : CellSet()).for_each([&](Cell cell) {
            const Placement* holder = std::exchange(holders_[cell], &piece);
            if (holder != nullptr && !std::exchange(overlaps, true)) {
                complain(node, "at", "{} is on {}, which {} has taken", in_quotes(piece.id),
                         place_text(cell), in_quotes(holder->id));
            }
        });
        if (piece.intent) test_intent(piece, *piece.intent, node, stands);
    }

    void test_reinforcement(const Placement& piece, const Node& node) {
        test_traits(piece, node);
        test_footing(piece, node);
        if (piece.turn > setup_.turns && !reader_.is_unsound(encounter_, "turns")) {
            complain(node, "turn", "{} arrives for 'turn' {}, after the last turn, {}",
                     in_quotes(piece.id), piece.turn, setup_.turns);
        }
        if (has(node, "unit") && unit_of(piece).cargo) {
            complain(node, "unit", "a reinforcement is an enemy, so its 'unit' cannot be cargo");
        }
    }

    void test_cells(const Node& table, std::string_view key, const CellSet& cells) {
        CellSet outside = cells - setup_.board.cells();
        if (!has(encounter_, "map") || !has(table, key) || outside.empty()) return;
        complain(table, key, "{} has {}, which is off the board", in_quotes(key),
                 place_text(outside.take_first()));
    }

    void test_ground() {
        const Board& board = setup_.board;
        test_cells(encounter_, "fire", board.fire);
        test_cells(encounter_, "smoke", board.smoke);
        test_cells(encounter_, "zone", setup_.zone);
        test_cells(encounter_, "deploy", setup_.deploy);
        CellSet unfit = board.fire & (board.rock | board.chasm | board.water | board.fragile);
        if (!unfit.empty() && has(encounter_, "map"))
            complain(encounter_, "fire", "'fire' burns on plain ground only, and {} is not",
                     place_text(unfit.take_first()));
        if (!setup_.deploy.empty() && !setup_.opening_plan)
            complain(encounter_, "deploy",
                     "'deploy' comes before the enemies' opening plan, so it needs 'opening_plan = "
                     "true'");
        const bool needs_zone =
            setup_.mission == Mission::escort || setup_.mission == Mission::hold;
        if (needs_zone && setup_.zone.empty() && !reader_.is_unsound(encounter_, "zone"))
            complain(encounter_, "mission", "this 'mission' needs a 'zone'");
        if (!needs_zone && !has_own_rules() && has(encounter_, "zone") &&
            !reader_.is_unsound(encounter_, "mission"))
            complain(encounter_, "zone", "'zone' is for the missions escort and hold only");
    }

    void test_own_rules() {
        test_encounter_rules(content_, setup_, encounter_, reader_);
        if (has(encounter_, "win") && setup_.mission != Mission::protect)
            complain(encounter_, "win", "'win' takes the place of a 'mission', so leave one out");
        for (const auto& [key, condition] :
             {std::pair("win", &setup_.win), {"lose", &setup_.lose}}) {
            if (condition->asks_about(GridFact::zone) && encounter_.find("zone") == nullptr)
                complain(encounter_, key, "this asks about the 'zone', and there is none");
        }
        for_each_written(setup_.triggers, encounter_, "triggers",
                         [&](const Trigger& trigger, const Node& node) {
                             for_each_written(trigger.effects, node, "effects",
                                              [&](const Effect& effect, const Node& item) {
                                                  test_cells(item, "cells", effect.cells);
                                              });
                         });
    }

    void test_hazard(const Hazard& hazard, const Node& node) {
        test_cells(node, "at", hazard.cells);
        if (has(node, "at") && hazard.cells.empty()) complain(node, "at", "'at' needs a cell");
        if (hazard.turn > setup_.turns && !reader_.is_unsound(encounter_, "turns"))
            complain(node, "turn", "this hazard's 'turn' is after the last turn, {}", setup_.turns);
    }

    /// That the pieces which the mission and the bonuses are about exist.
    void test_goals(const Node& list, PieceSource source) {
        const auto any = [&](auto matches) {
            return std::any_of(setup_.pieces.begin(), setup_.pieces.end(), matches);
        };
        const auto need = [&](bool is_met, const char* message) {
            if (!is_met) reader_.fault(list.key_place, message);
        };
        need(setup_.mission != Mission::destroy ||
                 any([](const Placement& piece) { return piece.target; }),
             "a destroy mission needs 'pieces' to have one with 'target = true'");
        need(setup_.mission != Mission::escort || source == PieceSource::by_run ||
                 any([&](const Placement& piece) { return unit_of(piece).cargo; }),
             "an escort mission needs 'pieces' to have cargo");
        for (const Bonus& bonus : setup_.bonuses) {
            need(bonus.goal != BonusGoal::keep ||
                     any([](const Placement& piece) { return piece.keep; }),
                 "a keep bonus needs 'pieces' to have one with 'keep = true'");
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
        if (!enemy && encounter_.find("win") == nullptr)
            reader_.fault(list.key_place,
                          "'pieces' needs an enemy, unless 'reinforcements' brings one");
    }

private:
    /// Whether some expression may ask about the zone.
    bool has_own_rules() const {
        return content_.index.is_used || encounter_.find("win") != nullptr ||
               encounter_.find("lose") != nullptr || encounter_.find("triggers") != nullptr ||
               std::any_of(setup_.bonuses.begin(), setup_.bonuses.end(),
                           [](const Bonus& each) { return !each.condition.empty(); });
    }

    bool has(const Node& table, std::string_view key) const {
        return reader_.sound(table, key) != nullptr;
    }

    template <class... Args>
    bool complain(const Node& table, std::string_view key, fmt::format_string<Args...> message,
                  Args&&... args) {
        return reader_.fault(table.find(key)->place,
                             fmt::format(message, std::forward<Args>(args)...));
    }

    const Unit& unit_of(const Placement& piece) const { return content_.units[piece.unit.index()]; }

    void test_traits(const Placement& piece, const Node& node) {
        test_piece_hp(content_, piece, node, reader_);
        if (has(node, "id") && summoned_named(content_, setup_, piece.id))
            complain(node, "id", "the 'id' {} is kept for a summoned piece", in_quotes(piece.id));
        if (!has(node, "statuses")) return;
        const auto starts = [&](StatusId status) {
            return std::count(piece.statuses.begin(), piece.statuses.end(), status) > 0;
        };
        if (starts(standard::webbed))
            complain(node, "statuses", "'statuses' cannot hold webbed: give a webber an 'intent'");
        if (starts(standard::frozen) && starts(standard::fire))
            complain(node, "statuses", "'statuses' cannot hold frozen for a piece on fire");
        if (!has(node, "unit")) return;
        Piece placed;
        placed.unit = piece.unit;
        give_statuses(content_, placed, piece.statuses);
        if (unit_of(piece).flying && !flies(content_, placed) &&
            setup_.board.chasm.covers({piece.at, unit_of(piece).size}))
            complain(node, "statuses",
                     "'statuses' cannot hold one that stops flight, such as frozen, for a piece "
                     "over a chasm");
    }

    void test_role(const Placement& piece, const Node& node) {
        if (!has(node, "side") || !has(node, "unit") || reader_.is_unsound(encounter_, "mission"))
            return;
        if (piece.target && (piece.side != Side::enemy || setup_.mission != Mission::destroy))
            complain(node, "target", R"('target' is for an enemy, with mission = "destroy")");
        const bool is_cargo = unit_of(piece).cargo;
        if (piece.keep && (piece.side != Side::neutral || is_cargo))
            complain(node, "keep", "'keep' is for a neutral piece that is not cargo");
        if (is_cargo && setup_.mission == Mission::escort && has(encounter_, "zone") &&
            has(encounter_, "map") && has(node, "at") && !drive_left(setup_, piece.at))
            complain(node, "at", "cargo that drives {} from {} never reaches the 'zone'",
                     keyword(setup_.heading), place_text(piece.at));
    }

    /// True if the piece is known to stand somewhere that it may.
    bool test_footing(const Placement& piece, const Node& node) {
        if (!has(encounter_, "map") || !has(node, "at")) return false;
        Unit unknown;
        unknown.flying = true;
        const Unit& unit = has(node, "unit") ? unit_of(piece) : unknown;
        const auto refusal = check_footing(setup_.board, unit, piece.at);
        if (!refusal) return true;
        std::string why = *refusal == Refusal::rock ? "rock" : "a chasm, and it is not flying";
        if (*refusal == Refusal::off_board) {
            why = "off the board of a1 to " +
                  place_text({setup_.board.width - 1, setup_.board.height - 1});
        }
        return complain(node, "at", "{} cannot be 'at' {}: that is {}", in_quotes(piece.id),
                        in_quotes(node.find("at")->text), why);
    }

    void test_intent(const Placement& piece, const Aim& aim, const Node& node, bool stands) {
        if (setup_.opening_plan && !reader_.is_unsound(encounter_, "opening_plan")) {
            complain(node, "intent",
                     "a written 'intent' needs 'opening_plan = false' in its encounter");
        }
        if (has(node, "side") && piece.side != Side::enemy) {
            complain(node, "intent", "{} is no enemy, so it cannot have an 'intent'",
                     in_quotes(piece.id));
        }
        if (!stands || !has(node, "unit") || reader_.is_flawed("the unit", unit_of(piece).id) ||
            reader_.is_flawed("the ability", content_.abilities[aim.ability.index()].id)) {
            return;
        }
        if (const auto refusal = check_aim(content_, setup_.board, piece.unit, piece.at, aim)) {
            complain(node, "intent", "this 'intent' is not legal: {}",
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
                Reader& reader, PieceSource source) {
    Definitions ids("the piece");
    ids.add_list(cast, "pieces", reader);
    ids.add_list(encounter, "reinforcements", reader);

    SetupTester tester(content, setup, encounter, reader);
    for_each_written(setup.pieces, cast, "pieces", [&](const Placement& piece, const Node& node) {
        tester.test_piece(piece, node);
    });
    const Node* list = cast.find("pieces");
    if (list != nullptr && source == PieceSource::written) tester.test_sides(*list);
    if (!reader.is_unsound(cast, "pieces"))
        tester.test_goals(list != nullptr ? *list : cast, source);
    if (&cast != &encounter) return;
    tester.test_ground();
    tester.test_own_rules();
    for_each_written(
        setup.hazards, encounter, "hazards",
        [&](const Hazard& hazard, const Node& node) { tester.test_hazard(hazard, node); });
    for_each_written(
        setup.reinforcements, encounter, "reinforcements",
        [&](const Placement& piece, const Node& node) { tester.test_reinforcement(piece, node); });
}

}  // namespace sortie::grid
