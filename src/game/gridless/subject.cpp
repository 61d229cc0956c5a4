#include "game/gridless/subject.hpp"

#include <fmt/core.h>

#include "game/battle/names.hpp"
#include "game/gridless/projection.hpp"
#include "game/gridless/token.hpp"

namespace sortie::game {

using namespace gridless;
using namespace ui;

Subject about_piece(const Scenario& scenario, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    Subject subject{
        art_of(scenario, piece),
        display_name(scenario, piece.id, NameLength::whole),
        fmt::format("{} of {} HP", piece.hp, unit.hp),
        {{fmt::format("{} AP a round. One moves it up to {}, or fires a shot that reaches {} and "
                      "does {} damage.",
                      unit.ap, metres_text(unit.move), metres_text(unit.range), unit.damage)}}};
    if (piece.side == Side::red)
        subject.paragraphs.push_back({scenario.placement(piece.id).brain == Brain::idle
                                          ? "It does nothing."
                                          : "It heads for the nearest objective. Once inside, it "
                                            "stays, and shoots the closest blue piece in range.",
                                      palette::warning});
    subject.paragraphs.push_back({unit.description, palette::muted});
    return subject;
}

Subject about_objective(const State& scene, const Objective& objective) {
    return {
        "arena/beacon",
        capitalised(objective.id),
        capitalised(std::string(status_text(status_of(scene, objective)))),
        {{fmt::format("A side that is alone within {} of it at the end of a round gains a point.",
                      metres_text(objective.radius))}}};
}

std::vector<Reel<Rules>> reels_of(const Content& content, UnitId unit, Side side) {
    const Unit& actor = content.units[unit.index()];
    const Length span = std::min(actor.move + actor.range, max_arena_side * 2 / 3);
    if (span == 0 || actor.ap == 0) return {};
    const Length margin = span / 5;
    Reel<Rules> reel{
        fmt::format("Moves {}, shoots {}", metres_text(actor.move), metres_text(actor.range)),
        {content, {}},
        {},
        {}};
    Scenario& scenario = reel.scenario;
    Unit dummy = actor;
    dummy.art.clear();
    scenario.content.units.push_back(dummy);
    scenario.setup.arena = {span + 2 * margin, span * 2 / 3};
    const Length middle = scenario.setup.arena.y / 2;
    scenario.setup.pieces = {{"actor", unit, side, {margin, middle}, {}},
                             {"dummy",
                              UnitId(content.units.size()),
                              side == Side::blue ? Side::red : Side::blue,
                              {margin + span, middle},
                              {}}};
    reel.start = start(scenario);
    reel.start.phase = side;
    State state = reel.start;
    for (const Action& action :
         {Action(Move{PieceId(0), {margin + std::min(actor.move, span), middle}}),
          Action(Shoot{PieceId(0), PieceId(1)})}) {
        if (!check(scenario, state, action)) apply(scenario, state, action, reel.events);
    }
    return {std::move(reel)};
}

}  // namespace sortie::game
