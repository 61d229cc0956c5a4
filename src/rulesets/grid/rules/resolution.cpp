#include "rulesets/grid/rules/resolution.hpp"

#include "rulesets/grid/rules/effects.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {

void Resolution::hurt_guarded(Piece& piece, int damage, Cause cause) {
    if (damage == 0 || piece.hp == 0) return;
    if (cause == Cause::attack || cause == Cause::trigger) damage -= unit_of(piece).armour;
    if (damage <= 0) return events_.emit(Absorbed{piece.id, piece.at, Guard::armour});
    if (!piece.shielded && !piece.frozen) return wound(piece, damage, cause);
    events_.emit(Absorbed{piece.id, piece.at, piece.shielded ? Guard::shield : Guard::ice});
    set_status(piece, piece.shielded ? Status::shield : Status::frozen, 0);
}

void Resolution::hit(Piece& piece, int damage, Cause cause) {
    if (!has_rules_) return hurt(piece, damage, cause);
    const Piece* actor = last_seen(actor_);
    if (actor != nullptr) damage = evaluator().modified(Stat::damage, damage, *actor, &piece);
    if (damage > 0)
        hurt(piece, evaluator().modified(Stat::damage_taken, damage, piece, actor), cause);
}

void Resolution::wound_under_rules(Piece& piece, int amount, Cause cause) {
    const int floor = cause == Cause::stranded
                          ? 0
                          : evaluator().modified(Stat::hp_floor, 0, piece, last_seen(actor_));
    const int lost = std::clamp(piece.hp - floor, 0, amount);
    if (lost > 0) {
        take_hp(piece, lost, cause);
        raise({{On::damaged, piece.id, actor_, lost}, {On::hit, actor_, piece.id, lost}});
    }
    if (lost < amount) raise({{On::spared, piece.id, actor_, amount - lost}});
}

void Resolution::damage_terrain(Cell cell) {
    if (!state_.board.rock.contains(cell)) return ignite(cell);
    set_tile(cell, {});
}

void Resolution::repair(Piece& piece, int amount) {
    if (piece.hp == 0) return;
    set_status(piece, Status::fire, 0);
    const int gain = piece.cargo ? 0 : std::min(amount, piece.max_hp - piece.hp);
    if (gain == 0) return;
    piece.hp = static_cast<std::int16_t>(piece.hp + gain);
    events_.emit(Repaired{piece.id, piece.at, gain, piece.hp});
}

void Resolution::set_status(Piece& piece, Status status, int value) {
    if (piece.has(status) == (value != 0)) return;
    piece.set(status, value);
    events_.emit(StatusChanged{piece.id, piece.at, status, value, 0, value == 0 ? 1 : 0});
}

void Resolution::set_on_fire(Piece& piece) {
    if (piece.frozen) return set_status(piece, Status::frozen, 0);
    const Unit& unit = unit_of(piece);
    const bool is_wet = state_.board.water.covers(piece.body()) && !unit.flying;
    if (!is_wet && !unit.is_immune(Affliction::fire)) set_status(piece, Status::fire, 1);
}

void Resolution::freeze(Piece& piece) {
    if (unit_of(piece).is_immune(Affliction::frozen)) return;
    set_status(piece, Status::fire, 0);
    set_status(piece, Status::frozen, 1);
    break_webs(piece);
    fall_if_unsupported(piece);
}

void Resolution::set_tile(Cell cell, Tile tile) {
    events_.look_at(cell);
    const Tile was = state_.board.tile(cell);
    if (tile == was) return;
    state_.board.set_tile(cell, tile);
    events_.emit(TileChanged{cell, was, tile});
}

void Resolution::ignite(Cell cell) {
    if (!state_.board.contains(cell)) return;
    const Tile was = state_.board.tile(cell);
    if (was.terrain == Terrain::ground)
        set_tile(cell, {Terrain::ground, true, was.smoke, was.kind});
    if (was.terrain == Terrain::forest) set_tile(cell, {Terrain::ground, true, was.smoke});
    if (Piece* piece = piece_at(cell)) set_on_fire(*piece);
}

void Resolution::raise_smoke(Cell cell) {
    if (!state_.board.contains(cell) || state_.board.rock.contains(cell)) return;
    set_tile(cell, {state_.board.terrain(cell), false, true, state_.board.kind(cell)});
}

void Resolution::reshape(Cell cell, Terrain terrain, TileId tile) {
    const Board& board = state_.board;
    const bool is_fixed = board.rock.contains(cell) || board.chasm.contains(cell);
    if (!board.contains(cell) || (is_fixed && board.kind(cell) == TileId::none)) return;
    Piece* piece = piece_at(cell);
    const bool is_solid = terrain == Terrain::rock || terrain == Terrain::crag;
    if (is_solid && piece != nullptr) return;
    set_tile(cell, {terrain, false, !is_solid && board.smoke.contains(cell), tile});
    if (piece != nullptr) meet_ground(*piece);
}

bool Resolution::has_room(Body body, const Piece* mover) {
    if (!state_.board.contains(body) || state_.board.rock.touches(body)) return false;
    if (body.size == 1 && (mover == nullptr || mover->at != body.at))
        return piece_at(body.at) == nullptr;
    events_.look_at(CellSet(body));
    return !(mover != nullptr ? state_.occupied - CellSet(mover->body()) : state_.occupied)
                .touches(body);
}

void Resolution::send(Piece& piece, Cell to, Dir dir, Manner manner) {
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
        if (is_rock) strike(cell, damage, Cause::bump);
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

void Resolution::displace(Piece& piece, Cell to, Manner manner) {
    events_.emit(Displaced{piece.id, piece.at, to, manner});
    const Dir onward = has_rules_ ? heading_from(piece.at, to) : Dir::north;
    if (has_rules_) raise({{On::leave, piece.id, {}, 0, onward}});
    state_.relocate(piece, to);
    break_webs(piece);
    enter(piece, onward, manner == Manner::teleport);
}

void Resolution::swap(Piece& piece, Piece& other) {
    events_.emit(Swapped{piece.id, other.id, piece.at, other.at});
    const Dir onward = heading_from(piece.at, other.at);
    raise({{On::leave, piece.id, {}, 0, onward}, {On::leave, other.id, {}, 0, opposite(onward)}});
    State::exchange(piece, other);
    break_webs(piece);
    break_webs(other);
    const PieceId second = other.id;
    enter(piece, onward);
    enter(state_.get(second), opposite(onward));
}

void Resolution::summon(const Effect& effect, std::optional<PieceId> by, Side side, Cell cell) {
    if (!has_room({cell, scenario_.unit(effect.unit).size}, nullptr) || state_.pieces.full() ||
        state_.summoned >= scenario_.summon_limit() ||
        check_footing(state_.board, scenario_.unit(effect.unit), cell)) {
        return;
    }
    const PieceId id = scenario_.summoned_id(state_.summoned++, effect.unit);
    Piece piece = new_piece(scenario_, id, effect.neutral ? Side::neutral : side, cell);
    piece.acted = piece.side == Side::squad;
    state_.add(piece);
    events_.emit(Summoned{piece, by.value_or(id)});
    enter(state_.get(id));
}

void Resolution::meet_ground(Piece& piece) {
    if (state_.board.fire.touches(piece.body())) return set_on_fire(piece);
    if (piece.burning && state_.board.water.covers(piece.body()) && !unit_of(piece).flying)
        return set_status(piece, Status::fire, 0);
    fall_if_unsupported(piece);
}

/// Both the web that holds the piece, and any that it has spun.
void Resolution::break_webs(Piece& piece) {
    if (piece.web != 0) set_status(piece, Status::webbed, 0);
    break_spun_webs(piece);
}

void Resolution::break_spun_webs(const Piece& spinner) {
    if (!spinner.has_intent() || !scenario_.ability(spinner.intent.ability).webs) return;
    for (Piece& victim : state_.pieces) {
        if (victim.web == spinner.order) set_status(victim, Status::webbed, 0);
    }
}

void Resolution::fall_if_unsupported(Piece& piece) {
    if (!state_.board.chasm.covers(piece.body()) || (unit_of(piece).flying && !piece.frozen))
        return;
    break_webs(piece);
    events_.emit(Fell{piece.id, piece.at});
    raise({{On::kill, actor_, piece.id}});
    if (has_rules_) triggers().remember(piece);
    state_.remove(piece);
    has_fallen_ = true;
}

const Piece* Resolution::last_seen(std::optional<PieceId> id) const {
    const Piece* piece = id ? state_.find(*id) : nullptr;
    return piece == nullptr && id && triggers_ ? triggers_->find_gone(*id) : piece;
}

void Resolution::run_triggers() {
    while (const auto entry = triggers().take()) run_trigger(*this, *triggers_, *entry);
    update_max_hp();
}

void Resolution::settle() {
    // The queue grows while it is read, as explosions and triggers bring more pieces to 0.
    for (std::size_t settled = 0;; remove(dying_[settled++])) {
        if (has_rules_) run_triggers();
        if (settled == dying_.size()) break;
    }
    conclude(state_, judge(scenario_, state_), events_);
}

void Resolution::remove(Death death) {
    Piece* piece = state_.find(death.id);
    if (piece == nullptr) return;  // It fell after it reached 0.
    const Body body = piece->body();
    const int blast = unit_of(*piece).explode;
    break_webs(*piece);
    raise({{On::death, death.id, death.killer}, {On::kill, death.killer, death.id}});
    if (has_rules_) triggers().remember(*piece);
    state_.remove(*piece);
    events_.emit(Died{death.id, body.at, death.cause});
    if (blast == 0) return;
    events_.emit(Exploded{death.id, body.at, blast, body.size});
    credit(death.id);
    explode(body, blast);
}

void Resolution::explode(Body body, int blast) {
    CellSet shielded;  // By a big piece that has had its share.
    for_each_cell_around(body, [&](Cell cell) {
        if (shielded.contains(cell)) return;
        if (const Piece* piece = state_.piece_at(cell); piece != nullptr && piece->size > 1)
            shielded |= CellSet(piece->body());
        strike(cell, blast, Cause::explosion);
    });
}

}  // namespace sortie::grid
