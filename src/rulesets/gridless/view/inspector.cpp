#include "rulesets/gridless/view/inspector.hpp"

#include <fmt/core.h>

#include "rulesets/gridless/rules/evaluator.hpp"
#include "rulesets/gridless/view/rule_art.hpp"
#include "rulesets/gridless/view/token.hpp"
#include "view/battle/names.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;

std::string brain_text(const Scenario& scenario, PieceId id) {
    const CustomBrain* custom_brain = scenario.custom_brain_of(id);
    if (custom_brain != nullptr && !custom_brain->description.empty())
        return custom_brain->description;
    constexpr auto texts = keyword_list(
        "It heads for the nearest objective. Once inside, it stays, and shoots the closest blue "
        "piece in range.",
        "It does nothing.", "", "It hunts the nearest blue piece, whatever the danger.",
        "It keeps blue at the end of its range.", "It weighs objectives, damage and danger.");
    return std::string(texts[static_cast<std::size_t>(scenario.brain_of(id))]);
}

std::string weapon_name(const Scenario& scenario, Weapon weapon) {
    return weapon ? capitalised(scenario.ability(*weapon).title()) : "Shoot";
}

std::string weapon_numbers(const Scenario& scenario, const Unit& unit, Weapon weapon) {
    return weapon ? summary_of(scenario.content, scenario.ability(*weapon)) + "."
                  : fmt::format("1 AP, range {}, {} damage.", metres_text(unit.range), unit.damage);
}

}  // namespace

InspectorCard about_piece(const Scenario& scenario, const State& scene, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    InspectorCard subject{art_of(scenario, piece),
                          display_name(scenario, piece.id, NameLength::whole),
                          fmt::format("{} of {} HP", piece.hp, piece.max_hp),
                          {}};
    std::vector<Hint>& paragraphs = subject.paragraphs;
    if (piece.has_intent())
        paragraphs.push_back(
            {fmt::format("Its attack is number {} to fire, and moves with it if it is pushed.",
                         piece.intent.order),
             palette::warning});
    const Content& content = scenario.content;
    content.for_each_status_of(piece, [&](StatusId id, const StatusKind& status, int) {
        paragraphs.push_back({about_status(content, piece, id, status.title(), status.most > 1),
                              colour_of_icon(icon_of(status))});
    });
    add_auras<Space>(subject, scenario, scene, piece);
    add_traits(subject, content, unit);
    if (unit.explode)
        paragraphs.push_back({"Explodes: " + summary_of(*unit.explode) + ".", palette::amber});
    if (!unit.pushable) paragraphs.push_back({"It cannot be pushed."});
    if (piece.side != Side::neutral) {
        for (const Weapon weapon : weapons_of(unit))
            paragraphs.push_back(
                {weapon_name(scenario, weapon) + ": " + weapon_numbers(scenario, unit, weapon)});
        const bool shares_ap = scenario.setup.pool.of(piece.side) > 0;
        paragraphs.push_back({fmt::format(
            "{} {}AP a round. One moves it {}.", full_ap(scenario, scene, piece),
            shares_ap ? "shared " : "", metres_text(move_of(scenario, scene, piece)))});
    }
    if (piece.side == Side::red &&
        !(piece.has_intent() && scenario.brain_of(piece.id) == Brain::idle))
        paragraphs.push_back({brain_text(scenario, piece.id), palette::warning});
    paragraphs.push_back({unit.description, palette::muted});
    return subject;
}

InspectorCard about_weapon(const Scenario& scenario, const Piece& piece, Weapon weapon) {
    const Unit& unit = scenario.unit(piece.unit);
    InspectorCard subject{art_of(scenario, piece),
                          weapon_name(scenario, weapon),
                          display_name(scenario, piece.id),
                          {{weapon_numbers(scenario, unit, weapon)},
                           {"It needs sight, and passes other pieces by."}}};
    if (!weapon) return subject;
    const Ability& ability = scenario.ability(*weapon);
    subject.paragraphs.back() = {ability.kind == Flight::lob
                                     ? "It lands on its point, over everything."
                                     : "It hits the first body on its line, friend or foe."};
    if (ability.announced)
        subject.paragraphs.push_back({"It fires when the other side ends its turn."});
    subject.paragraphs.push_back({ability.description, palette::muted});
    return subject;
}

InspectorCard about_tile(const Content& content, TileId id) {
    return {"icons/" + std::string(icon_of(content[id])),
            capitalised(content[id].title()),
            "Ground",
            {{described(content, content[id])}}};
}

InspectorCard about_objective(const Scenario& scenario, const State& scene,
                              const Objective& objective) {
    return {
        std::string(beacon_art(scenario)),
        capitalised(objective.id),
        capitalised(std::string(status_text(status_of(scene, objective)))),
        {{fmt::format("A side that is alone within {} of it at the end of a round gains a point.",
                      metres_text(objective.radius))}}};
}

}  // namespace sortie::gridless
