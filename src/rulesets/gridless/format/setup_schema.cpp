#include "rulesets/gridless/format/dialect.hpp"
#include "rulesets/gridless/format/lengths.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "rulesets/gridless/format/terrain_schema.hpp"
#include "schema/codecs.hpp"

namespace sortie::gridless {
namespace {

/// What the window has room for.
constexpr std::size_t max_briefing = 320;

Table<Objective> objective_fields() {
    return {
        field<Objective>("id", &Objective::id, new_id(), required,
                         "what checks call this objective"),
        field("at", &Objective::at, point(), required, "its centre, such as [10, 6]"),
        field("radius", &Objective::radius, metres(0, max_length), required, "in metres"),
    };
}

Field<Placement> brain_field(const Content& content) {
    constexpr std::size_t built_in = keywords<Brain>.size();
    const auto names = std::make_shared<std::vector<std::string_view>>(keywords<Brain>.begin(),
                                                                       keywords<Brain>.end());
    for (const CustomBrain& own : content.brains) names->push_back(own.id);
    const auto indexes = std::make_shared<std::map<std::string, std::size_t>>();
    for (std::size_t i = 0; i < names->size(); ++i) indexes->emplace(folded((*names)[i]), i);
    return {"brain",
            optional,
            "guard, idle, human, hunter, skirmisher, tactician, or the id of one of the pack's own",
            [names, indexes, &content](const Node& node, const Node&, Placement& piece,
                                       Reader& reader) {
                const auto found = indexes->find(folded(node.text));
                const auto index = found != indexes->end() && node.type == Node::Type::text
                                       ? found->second
                                       : reader.choice(node, "brain", *names);
                if (!index) return false;
                if (*index >= built_in) piece.custom_brain = CustomBrainId(*index - built_in);
                piece.brain = piece.custom_brain ? content.brains[piece.custom_brain->index()].kind
                                                 : static_cast<Brain>(*index);
                return true;
            },
            [names](const Placement& piece) {
                return Json(piece.custom_brain ? (*names)[built_in + piece.custom_brain->index()]
                                               : keyword(piece.brain));
            },
            [](const Placement& usual) {
                Form form = one_of<Brain>().form(usual.brain);
                form.type = Form::Type::reference;
                form.source = "brain";
                return form;
            }};
}

Table<OpeningAim> opening_aim_fields(const Content& content) {
    return {field("ability", &OpeningAim::ability,
                  reference<AbilityId>(Names("ability").add(content.abilities)), required,
                  "the id of one that is 'announced'"),
            field("at", &OpeningAim::at, point(), required, "the point that it aims at")};
}

Table<Placement> placement_fields(const Content& content) {
    return {
        field<Placement>("id", &Placement::id, new_id(), required, "what actions call this piece"),
        field("unit", &Placement::unit, reference<UnitId>(Names("unit").add(content.units)),
              required, "the id of its unit"),
        field("side", &Placement::side, one_of<Side>(), required, "blue, red or neutral"),
        field("at", &Placement::at, point(), required, "where it starts, such as [2, 6]"),
        field("hp", &Placement::hp, maybe(whole(1, max_hp)), optional, "if it starts hurt"),
        field("statuses", &Placement::statuses,
              sparse(list_of(Dialect::names(content).status(), max_written_stacks)), optional,
              "those that it starts with, once for each stack"),
        only_if(
            brain_field(content), "side",
            [](const Placement& piece) { return piece.side == Side::red; },
            "'brain' is for red pieces only, as the player moves blue"),
        only_if(
            field("intent", &Placement::intent, maybe(table_of(opening_aim_fields(content))),
                  optional, "an attack that it has announced already"),
            "side", [](const Placement& piece) { return piece.side != Side::neutral; },
            "a neutral piece can have no 'intent', as it never acts"),
    };
}

Codec<Pools> pools() {
    return sparse(table_of<Pools>({
        field("blue", &Pools::blue, sparse(whole(1, max_ap)), optional, "the AP that blue shares"),
        field("red", &Pools::red, sparse(whole(1, max_ap)), optional, "the AP that red shares"),
    }));
}

}  // namespace

Table<Setup> setup_fields(const Content& content) {
    Table<Setup> fields = labelled<Setup>({
        field("briefing", &Setup::briefing, prose(max_briefing), optional,
              "what the player reads before the battle"),
        field("arena", &Setup::arena, point(1), required, "its width and height in metres"),
        field("ground", &Setup::ground, unless(Floor::quarry, one_of<Floor>()), optional,
              "quarry, prairie, salt or canyon"),
        field("points_to_win", &Setup::points_to_win, whole(1, max_points), optional,
              "the score that wins, with a lead"),
        field("turns", &Setup::turns, whole(1, max_turns), optional, "the most rounds"),
        field("elimination", &Setup::elimination, sparse(flag()), optional,
              "whether a side loses with its last piece"),
        field("pool", &Setup::pool, pools(), optional, "AP that a side's pieces share"),
        field("terrain", &Setup::terrain, terrain_list(content), optional,
              "obstacles, pits, slow ground and tiles"),
        field("objectives", &Setup::objectives,
              list_of(table_of(objective_fields()), max_objectives), required,
              "the circles to hold, or [] for none"),
        field("pieces", &Setup::pieces, list_of(table_of(placement_fields(content)), max_pieces),
              required, "who starts in the arena"),
    });
    for (const auto& each : encounter_rule_fields<Dialect, Setup>(content)) fields.push_back(each);
    return fields;
}

}  // namespace sortie::gridless
