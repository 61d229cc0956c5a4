#include <algorithm>

#include <fmt/core.h>

#include "rulesets/gridless/format/dialect.hpp"
#include "rulesets/gridless/format/lengths.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "rulesets/gridless/format/sentences.hpp"
#include "rulesets/gridless/rules/movement.hpp"
#include "schema/codecs.hpp"

// How the parts of a gridless encounter must fit together.

namespace sortie::gridless {
namespace {

std::string as_written(Point point) { return json_text(place_json(point)); }

class SetupTester {
public:
    SetupTester(const Content& content, const Setup& setup, const Node& encounter, Reader& reader)
        : content_(content),
          setup_(setup),
          reader_(reader),
          has_arena_(reader.sound(encounter, "arena") != nullptr) {}

    template <class Thing>
    bool test_in_arena(const Thing& thing, const Node& node) {
        const Node* at = reader_.sound(node, "at");
        if (at == nullptr || !has_arena_) return false;
        return setup_.in_arena(thing.at) ||
               reader_.fault(at->place, fmt::format("{} is 'at' {}, outside the arena of {}",
                                                    in_quotes(thing.id), as_written(thing.at),
                                                    as_written(setup_.arena)));
    }

    void test_feature(const Feature& feature, const Node& node) {
        const Shape& shape = feature.shape;
        for (const Point at : shape.is_round() ? std::vector{shape.circle.centre} : shape.corners) {
            if (!has_arena_ || setup_.in_arena(at)) continue;
            reader_.fault(node.place,
                          fmt::format("'terrain' has the point {}, outside the arena of {}",
                                      as_written(at), as_written(setup_.arena)));
            return;
        }
    }

    void test_piece(const Placement& piece, const Node& node) {
        test_piece_hp(content_, piece, node, reader_);
        if (summoned_named(content_, setup_, piece.id))
            complain(node, "id",
                     "the 'id' " + in_quotes(piece.id) + " is kept for a summoned piece", reader_);
        if (!test_in_arena(piece, node) || reader_.sound(node, "unit") == nullptr) return;
        const Unit& unit = content_.units[piece.unit.index()];
        if (reader_.is_flawed("the unit", unit.id)) return;
        const Circle body{piece.at, unit.radius};
        if (const auto problem = misfit(body)) {
            reader_.fault(node.find("at")->place,
                          fmt::format("{} is 'at' {}, {}", in_quotes(piece.id),
                                      as_written(piece.at), *problem));
        }
        placed_.emplace_back(&piece, body);
        if (piece.intent && reader_.sound(node, "intent") != nullptr)
            test_intent(*piece.intent, unit, body, *node.find("intent"));
    }

    void test_elimination(const Node& encounter, const Node& cast) {
        const auto has = [&](Side side) {
            return std::any_of(setup_.pieces.begin(), setup_.pieces.end(),
                               [side](const Placement& piece) { return piece.side == side; });
        };
        if (!setup_.elimination || reader_.sound(cast, "pieces") == nullptr ||
            (has(Side::blue) && has(Side::red)))
            return;
        reader_.fault((&cast == &encounter ? cast.find("elimination") : cast.find("pieces"))->place,
                      "with 'elimination', 'pieces' needs a blue piece and a red one");
    }

private:
    /// All that an aim depends on, without a copy of the whole content.
    Scenario measured() const {
        Scenario scenario{{}, setup_};
        scenario.content.range_between = content_.range_between;
        return scenario;
    }

    std::optional<std::string> misfit(const Circle& body) const {
        if (!setup_.in_arena(body.centre, body.radius))
            return fmt::format("where its body of radius {} m is over the arena's edge",
                               millionths_text(body.radius));
        if (const Feature* feature = terrain_under(setup_, body)) {
            const std::string what = feature_text(*feature);
            if (is_inside(feature->shape, body.centre)) return "inside " + what;
            if (feature->is_solid() && overlaps(feature->shape, body))
                return "where its body overlaps " + what;
            return "on a joint of " + what;
        }
        for (const auto& [other, its_body] : placed_) {
            if (overlaps({its_body, {}}, body))
                return "where its body overlaps " + in_quotes(other->id);
        }
        return std::nullopt;
    }

    void test_intent(const OpeningAim& aim, const Unit& unit, const Circle& body,
                     const Node& node) {
        const Ability& ability = content_.abilities[aim.ability.index()];
        if (reader_.is_flawed("the ability", ability.id)) return;
        std::string problem;
        if (!unit.has_ability(aim.ability)) {
            problem = fmt::format("the unit {} does not have it", in_quotes(unit.id));
        } else if (!ability.announced) {
            problem = "it is not 'announced'";
        } else if (const auto refusal =
                       check_aim(measured(), body, ability.kind, ability.range, {aim.at, 0})) {
            problem = fmt::format("aiming it at {} would be refused as {}", as_written(aim.at),
                                  keyword(*refusal));
        }
        if (!problem.empty())
            reader_.fault(node.place, fmt::format("'intent' cannot use {}: {}",
                                                  in_quotes(ability.id), problem));
    }

    const Content& content_;
    const Setup& setup_;
    Reader& reader_;
    bool has_arena_;
    std::vector<std::pair<const Placement*, Circle>> placed_;
};

}  // namespace

void test_setup(const Content& content, const Setup& setup, const Node& encounter, const Node& cast,
                Reader& reader) {
    SetupTester tester(content, setup, encounter, reader);
    Definitions("the piece").add_list(cast, "pieces", reader);
    for_each_written(setup.pieces, cast, "pieces", [&](const Placement& piece, const Node& node) {
        tester.test_piece(piece, node);
    });
    tester.test_elimination(encounter, cast);
    if (&cast != &encounter) return;
    test_encounter_rules(content, setup, encounter, reader);
    Definitions("the objective").add_list(encounter, "objectives", reader);
    for_each_written(
        setup.objectives, encounter, "objectives",
        [&](const Objective& each, const Node& node) { tester.test_in_arena(each, node); });
    for_each_written(
        setup.terrain, encounter, "terrain",
        [&](const Feature& each, const Node& node) { tester.test_feature(each, node); });
}

}  // namespace sortie::gridless
