#include "rulesets/grid/rules/resolution.hpp"

#include "rulesets/grid/rules/effects.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {

void Resolution::tell_ground(Cell cell, Slots slots) {
    const Piece* piece = piece_at(cell);
    const MaybePiece self = piece != nullptr ? piece->id : MaybePiece();
    state_.board.for_each_tile(cell, slots, [&](TileId id) {
        offer({scenario_.content[id], id, 0, cell.index()}, self, {On::struck, self, actor()},
              true);
    });
}

void Resolution::inflict(Piece& piece, StatusId status, int stacks) {
    add_stacks(piece, status, stacks);
    fall_if_unsupported(piece);
}

void Resolution::become(Piece& piece, UnitId id) {
    const Unit& unit = scenario_.unit(id);
    if (piece.unit == id || piece.cargo || piece.hp == 0 ||
        !has_room({piece.at, unit.size}, &piece))
        return;
    const bool keeps_intent =
        std::count(unit.abilities.begin(), unit.abilities.end(), piece.intent.ability) > 0;
    if (!keeps_intent) break_spun_webs(piece);
    events_.touch(piece.body());
    Piece now = transformed(piece, id);
    now.size = static_cast<std::uint8_t>(unit.size);
    now.spent = 0;
    if (!keeps_intent) now.intent = {};
    if (!keeps_intent) now.order = 0;
    alter(piece, now, Change::become);
    meet_ground(piece);
}

void Resolution::turn_attack(Piece& piece, Dir dir) {
    if (!piece.has_intent() || piece.intent.dir == dir ||
        scenario_.ability(piece.intent.ability).kind == AimKind::self)
        return;
    break_spun_webs(piece);
    Piece now = piece;
    now.intent.dir = dir;
    alter(piece, now, Change::turn);
}

void Resolution::set_tile(Cell cell, Tile tile) {
    events_.look_at(cell);
    const Tile was = state_.board.tile(cell);
    if (tile == was) return;
    state_.board.set_tile(cell, tile, was.kind);
    events_.emit(TileChanged{cell, was, tile});
}

void Resolution::ignite(Cell cell) {
    if (!state_.board.contains(cell)) return;
    const Tile was = state_.board.tile(cell);
    if (was.terrain == Terrain::ground)
        set_tile(cell, {Terrain::ground, true, was.smoke, was.kind});
    if (was.terrain == Terrain::forest) set_tile(cell, {Terrain::ground, true, was.smoke});
    if (Piece* piece = piece_at(cell)) inflict(*piece, standard::fire);
}

void Resolution::raise_smoke(Cell cell) {
    events_.look_at(cell);
    if (!state_.board.contains(cell) || state_.board.rock.contains(cell)) return;
    set_tile(cell, {state_.board.terrain(cell), false, true, state_.board.kind(cell)});
}

void Resolution::reshape(Cell cell, Terrain terrain, TileId tile, bool is_own) {
    const Board& board = state_.board;
    events_.look_at(cell);
    const bool was_solid = board.rock.contains(cell);
    const bool is_fixed = (was_solid || board.chasm.contains(cell)) && !is_own;
    if (!board.contains(cell) || (is_fixed && board.kind(cell) == TileId::none)) return;
    Piece* piece = piece_at(cell);
    const bool is_solid = terrain == Terrain::rock || terrain == Terrain::crag;
    if (is_solid && piece != nullptr) return;
    set_tile(cell, {terrain, false, !is_solid && !was_solid && board.smoke.contains(cell), tile});
    if (piece != nullptr) meet_ground(*piece);
}

bool Resolution::has_room(Body body, const Piece* mover) {
    events_.look_at(body);
    if (!state_.board.contains(body) || state_.board.rock.touches(body)) return false;
    if (body.size == 1 && (mover == nullptr || mover->at != body.at))
        return !state_.occupied.contains(body.at);
    return !(mover != nullptr ? state_.occupied - CellSet(mover->body()) : state_.occupied)
                .touches(body);
}

void Resolution::send(Piece& piece, Cell to, Dir dir, DisplacementKind manner) {
    const Body body{to, piece.size};
    if (has_room(body, &piece)) return displace(piece, to, manner);
    if (state_.board.contains(body)) return collide(piece, body, dir);
    if (scenario_.content.rules.edge_bumps) bump(piece, dir, Obstacle::edge, nullptr);
}

/// A big piece bumps once, and hurts each thing that is in its way.
void Resolution::collide(Piece& piece, Body body, Dir dir) {
    const int damage = scenario_.content.rules.bump_damage;
    bool has_bumped = false;
    for (CellSet cells = CellSet(body) - CellSet(piece.body()); !cells.empty();) {
        const Cell cell = cells.take_first();
        const bool is_rock = state_.board.rock.contains(cell);
        Piece* other = is_rock ? nullptr : piece_at(cell);
        if (!is_rock && other == nullptr) continue;
        if (!std::exchange(has_bumped, true)) {
            bump(piece, dir, is_rock ? Obstacle::rock : Obstacle::piece, other);
        } else if (other != nullptr) {
            hurt(*other, damage, Cause::bump);
        }
        if (is_rock && damage > 0) strike_ground(cell);
        if (other != nullptr) cells -= CellSet(other->body());
    }
}

void Resolution::bump(Piece& piece, Dir dir, Obstacle obstacle, Piece* blocker) {
    events_.emit(Bumped{piece.id, piece.at, dir, obstacle,
                        blocker != nullptr ? std::optional(blocker->id) : std::nullopt});
    const int damage = scenario_.content.rules.bump_damage;
    hurt(piece, damage, Cause::bump);
    if (blocker != nullptr) hurt(*blocker, damage, Cause::bump);
}

void Resolution::displace(Piece& piece, Cell to, DisplacementKind manner) {
    events_.emit(Displaced{piece.id, piece.at, to, manner});
    const Dir onward = has_rules_ ? heading_from(piece.at, to) : Dir::north;
    if (has_rules_) raise({leaving(piece, onward)});
    events_.touch(piece.body());
    state_.relocate(piece, to);
    events_.touch(piece.body());
    break_webs(piece);
    enter(piece, onward, manner == DisplacementKind::teleport);
}

void Resolution::swap_places(Piece& piece, Piece& other) {
    events_.emit(Swapped{piece.id, other.id, piece.at, other.at});
    const Dir onward = heading_from(piece.at, other.at);
    raise({leaving(piece, onward), leaving(other, opposite(onward))});
    State::exchange(piece, other);
    events_.touch(piece.body());
    events_.touch(other.body());
    break_webs(piece);
    break_webs(other);
    const PieceId second = other.id;
    enter(piece, onward);
    enter(state_.get(second), opposite(onward));
}

void Resolution::summon(const Effect& effect, MaybePiece by, Side side, Cell cell) {
    if (!has_room({cell, scenario_.unit(effect.unit).size}, nullptr) ||
        check_footing(state_.board, scenario_.unit(effect.unit), cell))
        return;
    if (state_.pieces.full() || state_.summoned >= scenario_.summon_limit())
        return events_.look_for(roster_slot);
    const PieceId id = scenario_.summoned_id(state_.summoned++, effect.unit);
    Piece piece = new_piece(scenario_, id, effect.neutral ? Side::neutral : side, cell);
    piece.acted = piece.side == Side::squad;
    state_.add(piece);
    events_.emit(Summoned{piece, by.value_or(id)});
    enter(state_.get(id));
}

void Resolution::break_spun_webs(const Piece& spinner) {
    if (!spinner.has_intent() || !scenario_.ability(spinner.intent.ability).webs) return;
    events_.look_for(slot_of(standard::webbed));
    for (Piece& victim : state_.pieces) {
        if (web_on(scenario_.content, victim) == spinner.order)
            remove_stacks(victim, standard::webbed);
    }
}

bool Resolution::fall_if_unsupported(Piece& piece) {
    if (!state_.board.chasm.covers(piece.body()) || is_in_an_instant() ||
        flies(scenario_.content, piece))
        return false;
    break_webs(piece);
    has_fallen_ = true;
    events_.touch(piece.body());
    take_away(piece, actor(), false, [&](const Piece& gone) {
        events_.emit(Fell{gone.id, gone.at});
    });
    return true;
}

/// A piece may have lost a status that kept it up, or its ground to an instant trigger.
void Resolution::after_triggers() {
    if ((state_.board.chasm & state_.occupied).empty()) return;
    // A fall may set off a trigger that drops an earlier piece too.
    for (std::size_t i = 0; i < state_.pieces.size();)
        i = fall_if_unsupported(state_.pieces[i]) ? 0 : i + 1;
}

void Resolution::remove(Piece& piece, const Death& death) {
    break_webs(piece);
    events_.touch(piece.body());
    destroy(piece, death);
}

void Resolution::conclude() { grid::conclude(state_, judge(scenario_, state_, events_), events_); }

Cell Resolution::target_of(const Firing& firing, const Piece* self) {
    if (firing.is_of(RuleSource::Kind::tile)) return Cell::at_index(firing.spot);
    return self != nullptr ? self->at : Cell{};
}

void Resolution::look_at_parties(const std::vector<Effect>& effects, const Piece* self,
                                 const Piece* other) const {
    for (const Effect& effect : effects) {
        // Its holder's modifiers and triggers take part in whatever it does to a piece.
        if (self != nullptr && operand_of(effect.verb) != Operand::battle) events_.inspect(*self);
        if (self != nullptr && goes_by_holder(effect)) events_.look_at(self->body());
        if (other != nullptr && goes_by_heading(AimKind::self, effect))
            events_.look_at(other->body());
    }
}

void Resolution::run(const Firing& firing, const Piece* self, const Piece* other) {
    if (events_.is_watched()) look_at_parties(firing.trigger->effects, self, other);
    const bool is_tile = firing.is_of(RuleSource::Kind::tile);
    const Body body{target_of(firing, self), self != nullptr && !is_tile ? self->size : 1};
    const auto aim = other != nullptr ? line_between(body, other->body()) : std::nullopt;
    const bool is_sided = self != nullptr && !firing.is_of(RuleSource::Kind::encounter);
    const Cell origin = firing.cause.on == On::leave ? Cell::at_index(firing.cause.spot) : body.at;
    Invocation invocation{AimKind::self,
                          {origin, self != nullptr ? self->at : body.at, body.at,
                           aim.value_or(Dir::north), 1, body.size},
                          firing.self,
                          firing.other,
                          is_sided ? self->side : Side::enemy,
                          Cause::trigger,
                          is_tile,
                          firing.cause.onward,
                          firing.stacks,
                          firing.cause.amount};
    run_effects(*this, firing.trigger->effects, invocation);
}

}  // namespace sortie::grid
