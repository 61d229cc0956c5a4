#include "rulesets/grid/rules/effects.hpp"

namespace sortie::grid {
namespace {

class EffectRunner {
public:
    EffectRunner(Resolution& resolution, Invocation& invocation)
        : resolution_(resolution),
          state_(resolution.state()),
          call_(invocation),
          geometry_(invocation.geometry),
          dealt_before_(resolution.dealt()) {}

    void run(const std::vector<Effect>& effects) {
        const bool is_narrow = call_.cause == Cause::attack && geometry_.width == 1;
        for (const Effect& effect : effects) {
            if (resolution_.has_fallen() && call_.cause == Cause::attack && self() == nullptr)
                break;
            if (effect.verb == Verb::push && effect.way == PushKind::none) continue;
            const bool is_plain = is_narrow && !may_have_moved_ && effect.verb <= Verb::push &&
                                  !effect.has_expression() && !effect.cause;
            is_plain ? run_plain(effect) : run(effect);
            if (effect.verb != Verb::hit && call_.kind != AimKind::self) may_have_moved_ = true;
        }
    }

private:
    Piece* self() const { return call_.self ? state_.find(*call_.self) : nullptr; }

    /// Most effects are an attack's hit or push, on one cell or around it.
    void run_plain(const Effect& effect) {
        const Area area = area_of(call_.kind, effect);
        served_.clear();
        if (effect.verb == Verb::hit && area == Area::target)
            return hit(effect, geometry_.target, effect.amount.fixed);
        if (effect.verb == Verb::hit || (area != Area::target && area != Area::around))
            return run(effect);
        const auto shove = [&](Cell cell) {
            Piece* piece = resolution_.piece_at(cell);
            if (piece != nullptr && !is_served(*piece) && is_pushable(*piece))
                push(effect, *piece, cell);
        };
        area == Area::target ? shove(geometry_.target)
                             : for_each_cell_around({geometry_.target, geometry_.size}, shove);
    }

    [[gnu::noinline]] void run(const Effect& effect) {
        const Operand operand = operand_of(effect.verb);
        if (operand == Operand::user || operand == Operand::battle) {
            if (const auto amount = amount_of(effect, geometry_.target)) act_once(effect, *amount);
            return;
        }
        if (has_landed_on(effect)) return;
        follow_self(effect);
        if (effect.cause == Cause::explosion && call_.self) tell_of_blast(effect);
        served_.clear();
        const auto visit = [&](Cell cell) {
            if (!effect.has_expression()) return act(effect, cell, effect.amount.fixed);
            if (const auto amount = worked_out(effect, cell, effect.area == Area::all))
                act(effect, cell, *amount);
        };
        if (effect.area == Area::other) {
            if (const Piece* other = resolution_.last_seen(call_.other)) visit(other->at);
        } else if (effect.area == Area::all || effect.area == Area::chain) {
            for (const PieceId id : effect.area == Area::all ? everyone() : chain(effect)) {
                if (const Piece* piece = state_.find(id)) visit(piece->at);
            }
        } else {
            for_each_cell_of(call_.kind, effect, geometry_, visit);
        }
    }

    /// An earlier effect may have moved it.
    void follow_self(const Effect& effect) {
        const bool is_target = call_.cause == Cause::trigger && !call_.is_of_tile;
        if (const Piece* piece = effect.area == Area::self || is_target ? self() : nullptr) {
            geometry_.attacker = piece->at;
            if (is_target) geometry_.target = piece->at;
        }
    }

    void tell_of_blast(const Effect& effect) const {
        if (const int blast = amount_of(effect, geometry_.target).value_or(0); blast > 0)
            resolution_.events().emit(
                Exploded{*call_.self, geometry_.target, blast, geometry_.size});
    }

    /// An attacker that now stands on its target cell is spared what was meant for that cell.
    bool has_landed_on(const Effect& effect) const {
        return may_have_moved_ && area_of(call_.kind, effect) == Area::target &&
               self()->body().covers(geometry_.target);
    }

    std::vector<PieceId> everyone() const {
        resolution_.events().look_for(roster_slot);
        std::vector<PieceId> ids;
        for (const Piece& piece : state_.pieces) ids.push_back(piece.id);
        return ids;
    }

    /// The piece on the target cell, then its neighbours, then theirs. It passes only through those
    /// that meet the effect's condition, and never through the attacker.
    std::vector<PieceId> chain(const Effect& effect) const {
        std::vector<PieceId> ids;
        const auto add = [&](Cell cell) {
            const Piece* piece = resolution_.piece_at(cell);
            if (piece != nullptr && (piece->id != call_.self || ids.empty()) &&
                std::count(ids.begin(), ids.end(), piece->id) == 0 && amount_of(effect, cell))
                ids.push_back(piece->id);
        };
        add(geometry_.target);
        for (std::size_t spread = 0; spread < ids.size();)
            for_each_cell_around(state_.get(ids[spread++]).body(), add);
        return ids;
    }

    /// Nothing if the effect is to pass this cell by.
    std::optional<int> amount_of(const Effect& effect, Cell cell) const {
        return effect.has_expression() ? worked_out(effect, cell) : effect.amount.fixed;
    }
    /// A search need not hear of the cell if its piece `is_from_roster`.
    [[gnu::noinline]] std::optional<int> worked_out(const Effect& effect, Cell cell,
                                                    bool is_from_roster = false) const {
        const bool names_it =
            effect.condition.names(Subject::it) || effect.amount.formula.names(Subject::it);
        const Piece* it = nullptr;
        if (names_it) it = is_from_roster ? state_.piece_at(cell) : resolution_.piece_at(cell);
        const Bindings bindings{resolution_.last_seen(call_.self),
                                resolution_.last_seen(call_.other),
                                it,
                                call_.stacks,
                                call_.amount,
                                resolution_.dealt() - dealt_before_,
                                cell};
        const Evaluator evaluator = resolution_.evaluator();
        if (!evaluator.holds(effect.condition, bindings)) return std::nullopt;
        return evaluator.value(effect.amount, bindings);
    }

    [[gnu::noinline]] void act_once(const Effect& effect, int amount) {
        if (effect.verb == Verb::say)
            return resolution_.events().emit(Said{call_.self, effect.text});
        if (effect.verb == Verb::add) amount += state_.counters[effect.counter.index()];
        if (effect.verb == Verb::add || effect.verb == Verb::set)
            return resolution_.set_counter(effect.counter, amount);
        Piece& user = *self();
        if (effect.verb == Verb::dash) {
            const Cell front = user.body().front_left(geometry_.dir);
            const int reach = steps_along(front, geometry_.target, geometry_.dir);
            // If it has left the line to its target, it runs on until something stops it.
            const bool has_strayed =
                user.size == 1 && call_.kind != AimKind::ranged &&
                (reach < 0 || step(front, geometry_.dir, reach) != geometry_.target);
            return slide(user, geometry_.dir, has_strayed ? max_board_side : reach,
                         DisplacementKind::dash);
        }
        if (user.at != geometry_.target &&
            resolution_.has_room({geometry_.target, user.size}, &user))
            resolution_.displace(user, geometry_.target, DisplacementKind::leap);
        resolution_.events().look_at(geometry_.target);
    }

    /// A big piece takes each effect once.
    bool is_served(const Piece& piece) {
        if (piece.size == 1) return false;
        if (std::count(served_.begin(), served_.end(), piece.id) > 0) return true;
        served_.push_back(piece.id);
        return false;
    }

    void act(const Effect& effect, Cell cell, int amount) {
        if (effect.verb == Verb::hit) return hit(effect, cell, amount);
        if (operand_of(effect.verb) == Operand::cell) return act_on_ground(effect, cell);
        Piece* piece = resolution_.piece_at(cell);
        if (piece != nullptr && !is_served(*piece))
            act_on(effect, *piece, cell, std::max(amount, 0));
    }

    void hit(const Effect& effect, Cell cell, int damage) {
        if (damage <= 0) return;
        if (Piece* piece = resolution_.piece_at(cell); piece != nullptr && !is_served(*piece)) {
            effect.cause
                ? resolution_.hurt(*piece, damage, *effect.cause)
                : resolution_.hit(*piece, resolution_.blow_on(*piece, damage), call_.cause);
        }
        // Or poison would light the forest that its victim stands in.
        constexpr EnumSet<Area> of_pieces{Area::target, Area::self, Area::other, Area::chain,
                                          Area::all};
        if (call_.cause == Cause::attack || !of_pieces.contains(effect.area))
            resolution_.strike_ground(cell);
    }

    [[gnu::noinline]] void act_on_ground(const Effect& effect, Cell cell) {
        const bool is_own = call_.is_of_tile && cell == geometry_.target;
        switch (effect.verb) {
            case Verb::summon: return resolution_.summon(effect, call_.self, call_.side, cell);
            case Verb::ignite: return resolution_.ignite(cell);
            case Verb::smoke: return resolution_.raise_smoke(cell);
            case Verb::reshape:
                return resolution_.reshape(cell, effect.terrain, TileId::none, is_own);
            default:
                resolution_.reshape(cell, resolution_.scenario().content[effect.tile].terrain,
                                    effect.tile, is_own);
        }
    }

    [[gnu::noinline]] void act_on(const Effect& effect, Piece& piece, Cell cell, int amount) {
        switch (effect.verb) {
            case Verb::repair: return resolution_.repair(piece, piece.cargo ? 0 : amount);
            case Verb::shield: return resolution_.inflict(piece, standard::shield);
            case Verb::freeze: return resolution_.inflict(piece, standard::frozen);
            case Verb::apply: return resolution_.inflict(piece, effect.status, amount);
            case Verb::remove:
                return effect.status == standard::webbed
                           ? resolution_.break_webs(piece)
                           : resolution_.remove_stacks(piece, effect.status, amount);
            case Verb::become: return resolution_.become(piece, effect.unit);
            case Verb::refresh: return refresh(piece, effect.refresh);
            case Verb::turn:
                if (const auto dir = direction(effect.way, piece.intent.dir, cell))
                    resolution_.turn_attack(piece, *dir);
                return;
            case Verb::teleport: return teleport(piece, effect.tile);
            default:
                if (is_pushable(piece)) shift(effect, piece, cell, amount);
        }
    }

    bool is_pushable(const Piece& piece) const {
        const bool by_unit = resolution_.scenario().unit(piece.unit).pushable;
        return resolution_.evaluator().modified(Stat::pushable, by_unit ? 1 : 0, piece) > 0;
    }

    std::optional<Dir> direction(PushKind way, Dir forward, Cell cell) const {
        if (way >= PushKind::north)
            return all_dirs[static_cast<std::size_t>(way) -
                            static_cast<std::size_t>(PushKind::north)];
        if (way == PushKind::onward) {
            resolution_.events().go_onward();
            return call_.onward;
        }
        if (way == PushKind::forward) return forward;
        if (way == PushKind::back) return opposite(forward);
        if (way == PushKind::right) return to_the_right(forward);
        if (way == PushKind::left) return opposite(to_the_right(forward));
        const auto outward =
            outward_from(Body{geometry_.target, geometry_.size}.nearest_to(cell), cell);
        if (!outward || way == PushKind::none) return std::nullopt;
        return way == PushKind::outward ? *outward : opposite(*outward);
    }

    void push(const Effect& effect, Piece& piece, Cell cell) {
        const auto dir = direction(effect.way, geometry_.dir, cell);
        if (dir &&
            (effect.bumps || resolution_.has_room({step(piece.at, *dir), piece.size}, &piece)))
            resolution_.send(piece, step(piece.at, *dir), *dir, DisplacementKind::push);
    }

    void shift(const Effect& effect, Piece& piece, Cell cell, int amount) {
        if (effect.verb == Verb::push) return push(effect, piece, cell);
        Piece* user = self();
        if (user == nullptr || user == &piece) return;
        const Dir back = opposite(geometry_.dir);
        if (effect.verb == Verb::swap) {
            if (user->size == piece.size) resolution_.swap_places(*user, piece);
        } else if (effect.verb == Verb::toss) {
            const Cell landing = step(user->body().front_left(back), back, amount);
            const Cell corner = Body{{}, piece.size}.front_left(geometry_.dir);
            const Cell to{landing.x - corner.x, landing.y - corner.y};
            if (to != piece.at) resolution_.send(piece, to, back, DisplacementKind::toss);
        } else {
            // A pull draws the piece back along the attack, until it is one step short of the user.
            const int gap = steps_along(user->body().front_left(geometry_.dir),
                                        piece.body().front_left(back), geometry_.dir);
            slide(piece, back, gap - 1, DisplacementKind::pull);
        }
    }

    /// In a straight line. It stops short of what blocks, with no bump.
    void slide(Piece& piece, Dir dir, int steps, DisplacementKind manner) {
        const bool is_aloft = flies(resolution_.scenario().content, piece);
        Body body = piece.body();
        for (; steps > 0 && resolution_.has_room({step(body.at, dir), body.size}, &piece);
             --steps) {
            body.at = step(body.at, dir);
            if (!is_aloft && state_.board.chasm.covers(body)) break;
        }
        if (body.at != piece.at) resolution_.displace(piece, body.at, manner);
    }

    /// To the next free cell with that tile, row by row from its own and round again.
    void teleport(Piece& piece, TileId tile) {
        resolution_.events().look_for(whole_state_slot);
        const CellSet tiled = state_.board.tiled();
        for (std::size_t i = 1; i < max_cells; ++i) {
            const Cell cell = Cell::at_index((piece.at.index() + i) % max_cells);
            if (tiled.contains(cell) && state_.board.kind(cell) == tile &&
                resolution_.has_room({cell, piece.size}, &piece))
                return resolution_.displace(piece, cell, DisplacementKind::teleport);
        }
    }

    void refresh(Piece& piece, Refresh what) {
        if (piece.side != Side::squad || state_.phase != Phase::squad ||
            piece.refreshes == max_refreshes)
            return;
        const bool could_move = !piece.moved && (!piece.acted || piece.has_extra_move);
        const bool moves = could_move || what != Refresh::attack;
        const bool attacks = !piece.acted || what != Refresh::move;
        if (moves == could_move && attacks != piece.acted) return;
        Piece now = piece;
        now.moved = !moves;
        now.acted = !attacks;
        now.has_extra_move = moves && !attacks;
        now.refreshes = (piece.refreshes + 1U) & max_refreshes;
        resolution_.alter(piece, now, Change::refresh);
    }

    Resolution& resolution_;
    State& state_;
    const Invocation& call_;
    AttackGeometry& geometry_;
    int dealt_before_;
    bool may_have_moved_ = false;
    FixedVector<PieceId, max_pieces> served_;
};

}  // namespace

void run_effects(Resolution& resolution, const std::vector<Effect>& effects,
                 Invocation& invocation) {
    EffectRunner(resolution, invocation).run(effects);
}

}  // namespace sortie::grid
