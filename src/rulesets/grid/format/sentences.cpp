#include "rulesets/grid/format/sentences.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "mechanics/format/narration.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/format/terms.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

std::string explain_move(const Scenario& scenario, const State& state, const Move& move,
                         Refusal refusal) {
    const Piece& piece = state.get(move.id);
    const Argument who{"piece", scenario.name_of(move.id)};
    const Argument cell{"cell", place_text(move.to)};
    switch (refusal) {
        case Refusal::already_moved: return tr("{piece} has already moved this turn", {who});
        case Refusal::off_board:
            return tr("{cell} is off the board, which runs from {first} to {last}",
                      {cell,
                       {"first", "a1"},
                       {"last", place_text({state.board.width - 1, state.board.height - 1})}});
        case Refusal::occupied:
            if (piece.size > 1) return tr("{piece} has no room to stand at {cell}", {who, cell});
            return tr("{cell} is taken by {piece}",
                      {cell, {"piece", scenario.name_of(state.piece_at(move.to)->id)}});
        case Refusal::rock: return tr("{cell} is rock", {cell});
        case Refusal::outside_zone: return tr("{cell} is outside the deployment zone", {cell});
        case Refusal::webbed:
            return tr("{piece} is webbed, and cannot move until it or the webber is displaced",
                      {who});
        case Refusal::chasm: return tr("{cell} is a chasm, and {piece} cannot fly", {cell, who});
        default:
            return tr("{cell} is too far: {piece} has no way there within its move of {move}",
                      {cell, who, {"move", move_of(scenario, state, piece)}});
    }
}

/// Nothing if the piece may act, and it is what it was asked to do that is at fault.
std::optional<std::string> explain_actor(const std::string& name, Refusal refusal) {
    const Argument who{"piece", name};
    switch (refusal) {
        case Refusal::no_piece: return tr("{piece} is not on the board", {who});
        case Refusal::not_yours: return tr("{piece} is not in your squad", {who});
        case Refusal::already_acted:
            return tr("{piece} has attacked, and is done for this turn", {who});
        case Refusal::frozen: return tr("{piece} is frozen", {who});
        case Refusal::smoke: return tr("{piece} cannot attack from inside smoke", {who});
        case Refusal::water: return tr("{piece} cannot attack from water", {who});
        case Refusal::disabled: return tr("{piece} cannot attack for now", {who});
        case Refusal::deploying:
            return tr("{piece} cannot attack until you end the deployment", {who});
        default: return std::nullopt;
    }
}

Message misfire_message(Refusal reason) {
    switch (reason) {
        case Refusal::off_board: return tr_noop("{piece} aims off the board, and does not fire");
        case Refusal::unmet:
            return tr_noop("{piece} can no longer use its ability, and does not fire");
        case Refusal::frozen: return tr_noop("{piece} is frozen, and does not fire");
        case Refusal::smoke: return tr_noop("{piece} is in smoke, and does not fire");
        case Refusal::water: return tr_noop("{piece} is in water, and does not fire");
        default: return tr_noop("{piece} cannot attack, and does not fire");
    }
}

Message standard_status_message(const StatusChanged& change) {
    constexpr std::array gained{tr_noop("{piece} catches fire"), tr_noop("{piece} gains a shield"),
                                tr_noop("{piece} is frozen"), tr_noop("{piece} is webbed")};
    constexpr std::array lost{tr_noop("{piece} stops burning"), tr_noop("{piece} loses its shield"),
                              tr_noop("{piece} thaws"), tr_noop("{piece} is free of the web")};
    return (change.stacks != 0 ? gained : lost)[change.status.index()];
}

std::string change_text(const Content& content, const TileChanged& change, const Naming& naming) {
    const Argument cell{"cell", place_text(change.at)};
    if (change.now.kind != change.was.kind && change.now.kind != TileId::none)
        return tr("{cell} is now {terrain}",
                  {cell, {"terrain", naming.of(content[change.now.kind])}});
    if (change.now.fire && !change.was.fire) return tr("{cell} catches fire", {cell});
    if (change.now.smoke && !change.was.smoke) return tr("{cell} fills with smoke", {cell});
    return tr("{cell} is now {terrain}", {cell, {"terrain", term_for(change.now.terrain)}});
}

constexpr std::array hazard_messages{tr_noop("a rockfall strikes {cells}"),
                                     tr_noop("a flood strikes {cells}"),
                                     tr_noop("a collapse strikes {cells}")};

constexpr std::array damage_messages{
    tr_noop("{piece} loses {amount} HP to the attack, and has {hp}"),
    tr_noop("{piece} loses {amount} HP to the bump, and has {hp}"),
    tr_noop("{piece} loses {amount} HP to the explosion, and has {hp}"),
    // TRANSLATORS: The piece stood where an enemy was to arrive, and so blocked it.
    tr_noop("{piece} loses {amount} HP to the block, and has {hp}"),
    tr_noop("{piece} loses {amount} HP to the fire, and has {hp}"),
    tr_noop("{piece} loses {amount} HP to the hazard, and has {hp}"),
    tr_noop("{piece} is left behind"), tr_noop("{piece} loses {amount} HP, and has {hp}")};
static_assert(damage_messages.size() == keywords<Cause>.size());

constexpr std::array displacement_messages{
    tr_noop("{piece} is pushed to {place}"),    tr_noop("{piece} is pulled to {place}"),
    tr_noop("{piece} is thrown to {place}"),    tr_noop("{piece} dashes to {place}"),
    tr_noop("{piece} leaps to {place}"),        tr_noop("{piece} drives to {place}"),
    tr_noop("{piece} is teleported to {place}")};

constexpr std::array bump_messages{tr_noop("{piece} bumps into the edge"),
                                   tr_noop("{piece} bumps into the rock"),
                                   tr_noop("{piece} bumps into {other}")};

std::string explain_bad_aim(const Ability& ability, const Aim& aim) {
    const Arguments facts{
        {"ability", ability.id}, {"kind", term_for(ability.kind)}, {"key", "intent"}};
    if (ability.kind == AimKind::ranged)
        return tr("{ability} is ranged, so it takes a cell, or in an '{key}' a distance", facts);
    if (ability.kind == AimKind::self)
        return tr("{ability} aims at its user, so it takes no direction or distance", facts);
    // TRANSLATORS: {kind} is a kind of attack, such as melee or artillery.
    return aim.distance ? tr("{ability} is {kind}, so it takes no distance", facts)
                        : tr("{ability} is {kind}, so it takes a distance", facts);
}

}  // namespace

std::string explain_aim(const Content& content, const std::string& piece, UnitId unit,
                        const Aim& aim, Refusal refusal) {
    const Ability& ability = content.abilities[aim.ability.index()];
    const Argument who{"piece", piece};
    const Argument what{"ability", ability.id};
    switch (refusal) {
        case Refusal::no_ability:
            return tr(
                "{piece} does not have the ability {ability}, as the unit {unit} does not list it",
                {who, what, {"unit", content.units[unit.index()].id}});
        case Refusal::no_uses:
            return tr("{piece} has no uses of {ability} left in this battle", {who, what});
        case Refusal::cooldown:
            return tr("{piece} must wait before it uses {ability} again", {who, what});
        case Refusal::unmet:
            // TRANSLATORS: {condition} is a formula, as the pack wrote it.
            return tr("{piece} can use {ability} only if {condition}",
                      {who, what, {"condition", ability.condition.text}});
        case Refusal::bad_target:
            // TRANSLATORS: {condition} is a formula, as the pack wrote it.
            return tr("{ability} can aim only at a cell where {condition}",
                      {what, {"condition", ability.target.text}});
        case Refusal::no_sight:
            // TRANSLATORS: {aim} is an attack as it is typed, such as "arrow c4".
            return tr("rock or a piece is in the way of {aim}", {{"aim", aim_text(content, aim)}});
        case Refusal::bad_aim: return explain_bad_aim(ability, aim);
        case Refusal::out_of_range:
            if (!ability.offsets.empty())
                return tr("{ability} cannot aim at that cell from here", {what});
            // TRANSLATORS: {range} is such as "2 to 5 cells".
            return tr("that distance is out of range: {ability} reaches from {range}",
                      {what, {"range", range_text(ability.range)}});
        default:
            // TRANSLATORS: {aim} is an attack as it is typed, such as "lob south 3".
            return tr("{piece} would aim {aim} off the board",
                      {who, {"aim", aim_text(content, aim)}});
    }
}

std::string explain(const Scenario& scenario, const State& state, const Action& action,
                    Refusal refusal) {
    if (refusal == Refusal::battle_over) {
        return state.outcome == Outcome::won ? tr("the battle is over: it was won")
                                             : tr("the battle is over: it was lost");
    }
    if (refusal == Refusal::not_your_turn)
        return tr("only the enemy does that, after you end the turn");
    if (const auto* move = std::get_if<Move>(&action)) {
        const auto about_actor = explain_actor(scenario.name_of(move->id), refusal);
        return about_actor ? *about_actor : explain_move(scenario, state, *move, refusal);
    }
    const auto* attack = std::get_if<Attack>(&action);
    if (attack == nullptr) return std::string(keyword(refusal));
    const std::string& name = scenario.name_of(attack->id);
    if (const auto about_actor = explain_actor(name, refusal)) return *about_actor;
    return explain_aim(scenario.content, name, state.get(attack->id).unit, attack->aim, refusal);
}

std::string narrate(const Scenario& scenario, const Event& event, const Naming& naming) {
    const auto name = [&](PieceId id) { return naming.of(scenario, id); };
    const auto who = [&](PieceId id) { return Argument("piece", name(id)); };
    const auto where = [](Cell cell) { return Argument("place", place_text(cell)); };
    const RuleNarrator<Scenario> common{scenario, naming};
    return visit_cases(
        event, common,
        [&](const Moved& e) {
            return tr("{piece} moves to {place}", {who(e.id), where(e.path.back())});
        },
        [&](const Attacked& e) {
            return tr(
                "{piece} attacks {place} with {ability}",
                {who(e.id), where(e.to), {"ability", naming.of(scenario.ability(e.aim.ability))}});
        },
        [&](const Fizzled& e) { return tr(misfire_message(e.reason), {who(e.id)}); },
        [](const Spent&) { return std::string(); },
        [](const HazardStruck& e) {
            return tr_of(e.kind, hazard_messages,
                         {{"cells", fmt::format("{}", fmt::join(cell_names(e.cells), " "))}});
        },
        [&](const Absorbed& e) {
            return e.by == standard::frozen ? tr("{piece}'s ice takes the blow", {who(e.id)})
                                            : common(e);
        },
        [&](const StatusChanged& e) {
            const bool is_plain =
                scenario.content[e.status].is_standard || e.status == standard::webbed;
            return is_plain ? tr(standard_status_message(e), {who(e.id)}) : common(e);
        },
        [&](const TileChanged& e) { return change_text(scenario.content, e, naming); },
        [&](const Altered& e) {
            if (e.change == Change::refresh && e.piece.acted)
                return tr("{piece} may move again", {who(e.piece.id)});
            if (e.change != Change::turn) return common(e);
            return tr("{piece}'s attack turns {direction}",
                      {who(e.piece.id), {"direction", term_for(e.piece.intent.dir)}});
        },
        [&](const Swapped& e) {
            return tr("{piece} swaps places with {other}", {who(e.id), {"other", name(e.other)}});
        },
        [&](const Summoned& e) {
            if (e.by == e.piece.id)
                return tr("{piece} appears on {place}", {who(e.by), where(e.piece.at)});
            return tr("{piece} summons {other} on {place}",
                      {who(e.by), {"other", name(e.piece.id)}, where(e.piece.at)});
        },
        [&](const Thwarted& e) {
            return tr("{piece} finds no ground to arrive on, and is lost", {who(e.id)});
        },
        [&](const Damaged& e) {
            return tr_of(e.cause, damage_messages, {who(e.id), {"amount", e.amount}, {"hp", e.hp}});
        },
        [&](const Displaced& e) {
            return tr_of(e.manner, displacement_messages, {who(e.id), where(e.to)});
        },
        [&](const Bumped& e) {
            return tr_of(e.blocker ? Obstacle::piece : e.obstacle, bump_messages,
                         {who(e.id), {"other", e.blocker ? name(*e.blocker) : ""}});
        },
        [&](const Fell& e) { return tr("{piece} falls into the chasm", {who(e.id)}); },
        [&](const Died& e) { return tr("{piece} is destroyed", {who(e.id)}); },
        [&](const Exploded& e) { return tr("{piece} explodes", {who(e.id)}); },
        [&](const Announced& e) {
            const std::string attack = naming.piece ? naming.of(scenario.ability(e.aim.ability))
                                                    : aim_text(scenario.content, e.aim);
            // TRANSLATORS: {number} is the attack's place in the order of firing.
            return tr("{piece} announces attack {number}: {ability}",
                      {who(e.id), {"number", e.order}, {"ability", attack}});
        },
        [&](const Arrived& e) {
            return tr("{piece} arrives at {place}", {who(e.piece.id), where(e.piece.at)});
        },
        [&](const Blocked& e) {
            return tr("{piece} blocks the arrival of {other}",
                      {who(e.blocker), {"other", name(e.id)}});
        },
        [](const PhaseBegan&) { return std::string(); },
        [](const TurnBegan& e) {
            return tr("turn {turn} begins", {{"turn", e.turn}});
        },
        [](const Finished& e) {
            return e.outcome == Outcome::won ? tr("the battle is won") : tr("the battle is lost");
        });
}

}  // namespace sortie::grid
