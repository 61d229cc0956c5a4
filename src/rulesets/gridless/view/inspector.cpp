#include "rulesets/gridless/view/inspector.hpp"

#include "base/translation.hpp"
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
        return translated(custom_brain->description);
    const std::array texts{
        tr("It heads for the nearest objective. Once inside, it stays, and shoots the closest blue "
           "piece in range."),
        tr("It does nothing."),
        std::string(),
        tr("It hunts the nearest blue piece, whatever the danger."),
        tr("It keeps blue at the end of its range."),
        tr("It weighs objectives, damage and danger.")};
    return texts[static_cast<std::size_t>(scenario.brain_of(id))];
}

std::string weapon_name(const Scenario& scenario, Weapon weapon) {
    return weapon ? capitalised(scenario.ability(*weapon).title()) : tr("Shoot");
}

std::string weapon_numbers(const Scenario& scenario, const Unit& unit, Weapon weapon) {
    return weapon ? as_sentence(summary_of(scenario.content, scenario.ability(*weapon)))
                  : tr("1 AP, range {distance}, {amount} damage.",
                       {{"distance", metres_text(unit.range)}, {"amount", unit.damage}});
}

}  // namespace

InspectorCard about_piece(const Scenario& scenario, const State& scene, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    InspectorCard subject{art_of(scenario, piece),
                          display_name(scenario, piece.id, NameLength::whole),
                          tr("{hp} of {most} HP", {{"hp", piece.hp}, {"most", piece.max_hp}}),
                          {}};
    auto& paragraphs = subject.paragraphs;
    if (piece.has_intent())
        paragraphs.push_back(
            {tr("Its attack is number {number} to fire, and moves with it if it is pushed.",
                {{"number", piece.intent.order}}),
             palette::warning});
    const Content& content = scenario.content;
    content.for_each_status_of(piece, [&](StatusId id, const StatusKind& status, int) {
        paragraphs.push_back(about_status(content, piece, id, status.title(), status.most > 1,
                                          colour_of_icon(icon_of(status))));
    });
    add_auras<Space>(subject, scenario, scene, piece);
    add_traits(subject, content, unit);
    if (unit.explode)
        paragraphs.push_back(
            {tr("Explodes: {effects}.", {{"effects", summary_of(*unit.explode)}}), palette::amber});
    if (!unit.pushable) paragraphs.push_back({tr("It cannot be pushed.")});
    if (piece.side != Side::neutral) {
        for (const Weapon weapon : weapons_of(unit))
            paragraphs.push_back(named_paragraph(weapon_name(scenario, weapon),
                                                 weapon_numbers(scenario, unit, weapon)));
        const bool shares_ap = scenario.setup.pool.of(piece.side) > 0;
        const Arguments facts{{"amount", full_ap(scenario, scene, piece)},
                              {"distance", metres_text(move_of(scenario, scene, piece))}};
        paragraphs.push_back(
            {shares_ap ? tr("{amount} shared AP a round. One moves it {distance}.", facts)
                       : tr("{amount} AP a round. One moves it {distance}.", facts)});
    }
    if (piece.side == Side::red &&
        !(piece.has_intent() && scenario.brain_of(piece.id) == Brain::idle))
        paragraphs.push_back({brain_text(scenario, piece.id), palette::warning});
    paragraphs.push_back({translated(unit.description), palette::muted});
    return subject;
}

InspectorCard about_weapon(const Scenario& scenario, const Piece& piece, Weapon weapon) {
    const Unit& unit = scenario.unit(piece.unit);
    InspectorCard subject{art_of(scenario, piece),
                          weapon_name(scenario, weapon),
                          display_name(scenario, piece.id),
                          {{weapon_numbers(scenario, unit, weapon)},
                           {tr("It needs sight, and passes other pieces by.")}}};
    if (!weapon) return subject;
    const Ability& ability = scenario.ability(*weapon);
    subject.paragraphs.back() = {ability.kind == Flight::lob
                                     ? tr("It lands on its point, over everything.")
                                     : tr("It hits the first body on its line, friend or foe.")};
    if (ability.announced)
        subject.paragraphs.push_back({tr("It fires when the other side ends its turn.")});
    subject.paragraphs.push_back({translated(ability.description), palette::muted});
    return subject;
}

InspectorCard about_tile(const Content& content, TileId id) {
    return {"icons/" + std::string(icon_of(content[id])),
            capitalised(content[id].title()),
            tr("Ground"),
            {{described(content, content[id])}}};
}

InspectorCard about_objective(const Scenario& scenario, const State& scene,
                              const Objective& objective) {
    return {
        std::string(beacon_art(scenario)),
        name_of(objective),
        capitalised(status_text(status_of(scene, objective))),
        {{tr("A side that is alone within {distance} of it at the end of a round gains a point.",
             {{"distance", metres_text(objective.radius)}})}}};
}

}  // namespace sortie::gridless
