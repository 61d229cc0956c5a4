#include "rulesets/grid/rules/resolution.hpp"

#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {

void Resolution::hurt_guarded(Piece& piece, int damage, Cause cause) {
    if (damage == 0 || piece.hp == 0) return;
    if (cause == Cause::attack) damage -= unit_of(piece).armour;
    if (damage <= 0) return events_.emit(Absorbed{piece.id, piece.at, Guard::armour});
    if (!piece.shielded && !piece.frozen) return wound(piece, damage, cause);
    events_.emit(Absorbed{piece.id, piece.at, piece.shielded ? Guard::shield : Guard::ice});
    set_status(piece, piece.shielded ? Status::shield : Status::frozen, 0);
}

void Resolution::damage_terrain(Cell cell) {
    if (!state_.board.rock.contains(cell)) return ignite(cell);
    set_tile(cell, {});
}

void Resolution::repair(Piece& piece, int amount) {
    if (piece.hp == 0) return;
    set_status(piece, Status::fire, 0);
    const Unit& unit = unit_of(piece);
    const int gain = unit.cargo ? 0 : std::min(amount, unit.hp - piece.hp);
    if (gain == 0) return;
    piece.hp = static_cast<std::int16_t>(piece.hp + gain);
    events_.emit(Repaired{piece.id, piece.at, gain, piece.hp});
}

void Resolution::set_status(Piece& piece, Status status, int value) {
    if (piece.has(status) == (value != 0)) return;
    piece.set(status, value);
    events_.emit(StatusChanged{piece.id, piece.at, status, value});
}

void Resolution::set_on_fire(Piece& piece) {
    if (piece.frozen) return set_status(piece, Status::frozen, 0);
    const Unit& unit = unit_of(piece);
    const bool is_wet = state_.board.water.contains(piece.at) && !unit.flying;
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
    const Terrain terrain = state_.board.terrain(cell);
    if (terrain == Terrain::ground || terrain == Terrain::forest)
        set_tile(cell, {Terrain::ground, true, state_.board.smoke.contains(cell)});
    if (Piece* piece = piece_at(cell)) set_on_fire(*piece);
}

void Resolution::raise_smoke(Cell cell) {
    if (!state_.board.contains(cell) || state_.board.rock.contains(cell)) return;
    set_tile(cell, {state_.board.terrain(cell), false, true});
}

void Resolution::reshape(Cell cell, Terrain terrain) {
    const Board& board = state_.board;
    if (!board.contains(cell) || board.rock.contains(cell) || board.chasm.contains(cell)) return;
    Piece* piece = piece_at(cell);
    const bool is_solid = terrain == Terrain::rock || terrain == Terrain::crag;
    if (is_solid && piece != nullptr) return;
    set_tile(cell, {terrain, false, !is_solid && board.smoke.contains(cell)});
    if (piece != nullptr) enter(*piece);
}

void Resolution::send(Piece& piece, Cell to, Dir dir, Manner manner) {
    if (!state_.board.contains(to)) {
        if (scenario_.content.rules.edge_bumps) bump(piece, dir, Obstacle::edge, nullptr);
    } else if (state_.board.rock.contains(to)) {
        bump(piece, dir, Obstacle::rock, nullptr);
        strike(to, scenario_.content.rules.bump_damage, Cause::bump);
    } else if (Piece* other = piece_at(to)) {
        bump(piece, dir, Obstacle::piece, other);
    } else {
        displace(piece, to, manner);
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
    state_.relocate(piece, to);
    break_webs(piece);
    enter(piece);
}

void Resolution::swap(Piece& piece, Piece& other) {
    events_.emit(Swapped{piece.id, other.id, piece.at, other.at});
    State::exchange(piece, other);
    break_webs(piece);
    break_webs(other);
    const PieceId second = other.id;
    enter(piece);
    enter(state_.get(second));
}

void Resolution::summon(const Effect& effect, PieceId by, Side side, Cell cell) {
    if (piece_at(cell) != nullptr || state_.pieces.full() ||
        state_.summoned >= scenario_.summon_limit() ||
        check_footing(state_.board, scenario_.unit(effect.unit), cell)) {
        return;
    }
    const PieceId id = scenario_.summoned_id(state_.summoned++, effect.unit);
    Piece piece = new_piece(scenario_, id, effect.neutral ? Side::neutral : side, cell);
    piece.acted = piece.side == Side::squad;
    state_.add(piece);
    events_.emit(Summoned{piece, by});
    enter(state_.get(id));
}

void Resolution::enter(Piece& piece) {
    if (state_.board.fire.contains(piece.at)) return set_on_fire(piece);
    if (piece.burning && state_.board.water.contains(piece.at) && !unit_of(piece).flying)
        return set_status(piece, Status::fire, 0);
    fall_if_unsupported(piece);
}

/// Both the web that holds the piece, and any that it has spun.
void Resolution::break_webs(Piece& piece) {
    if (piece.web != 0) set_status(piece, Status::webbed, 0);
    if (!piece.has_intent() || !scenario_.ability(piece.intent.ability).webs) return;
    for (Piece& victim : state_.pieces) {
        if (victim.web == piece.order) set_status(victim, Status::webbed, 0);
    }
}

void Resolution::fall_if_unsupported(Piece& piece) {
    if (!state_.board.chasm.contains(piece.at) || (unit_of(piece).flying && !piece.frozen)) return;
    break_webs(piece);
    events_.emit(Fell{piece.id, piece.at});
    state_.remove(piece);
    has_fallen_ = true;
}

void Resolution::settle() {
    // The queue grows while it is read, as explosions bring more pieces to 0.
    std::size_t settled = 0;
    while (settled < dying_.size()) remove(dying_[settled++]);
    conclude(state_, judge(scenario_, state_), events_);
}

void Resolution::remove(Death death) {
    Piece* piece = state_.find(death.id);
    if (piece == nullptr) return;  // It fell after it reached 0.
    const Cell at = piece->at;
    const int blast = unit_of(*piece).explode;
    break_webs(*piece);
    state_.remove(*piece);
    events_.emit(Died{death.id, at, death.cause});
    if (blast == 0) return;
    events_.emit(Exploded{death.id, at, blast});
    for (const Dir dir : all_dirs) strike(step(at, dir), blast, Cause::explosion);
}

}  // namespace sortie::grid
