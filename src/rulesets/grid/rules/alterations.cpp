#include "rulesets/grid/rules/resolution.hpp"

// The steps of a `Resolution` that only a pack's own mechanics take.

namespace sortie::grid {

void Resolution::change_stacks(Piece& piece, Status status, int stacks, int turns) {
    const Content& content = scenario_.content;
    const int was = stacks_of(content, piece, status);
    if (was == stacks && turns_left(content, piece, status) == turns) return;
    set_stacks(content, piece, status, stacks, turns);
    events_.emit(StatusChanged{piece.id, piece.at, status, stacks, turns, was});
}

void Resolution::add_stacks(Piece& piece, Status status, int stacks) {
    if (status == Status::fire) return set_on_fire(piece);
    if (status == Status::frozen) return freeze(piece);
    if (is_built_in(status)) return set_status(piece, status, 1);
    const StatusKind& kind = scenario_.content[status];
    const int was = stacks_of(scenario_.content, piece, status);
    const int gained = std::min(stacks, kind.most - was);
    change_stacks(piece, status, was + gained, kind.turns);
    if (gained > 0) raise({{On::gain, piece.id, actor_, gained, {}, status}});
}

void Resolution::remove_stacks(Piece& piece, Status status, int stacks) {
    if (is_built_in(status)) return set_status(piece, status, 0);
    const int left = std::max(stacks_of(scenario_.content, piece, status) - stacks, 0);
    change_stacks(piece, status, left, left > 0 ? turns_left(scenario_.content, piece, status) : 0);
}

void Resolution::alter(Piece& piece, const Piece& now, Change change) {
    if (now == piece) return;
    events_.look_at(piece);
    events_.emit(Altered{now, change, now.hp - piece.hp});
    state_.replace(piece, now);
}

void Resolution::become(Piece& piece, UnitId id) {
    const Unit& unit = scenario_.unit(id);
    if (piece.unit == id || piece.cargo || piece.hp == 0 ||
        !has_room({piece.at, unit.size}, &piece))
        return;
    const bool keeps_intent =
        std::count(unit.abilities.begin(), unit.abilities.end(), piece.intent.ability) > 0;
    if (!keeps_intent) break_spun_webs(piece);
    Piece now = piece;
    now.unit = id;
    now.size = static_cast<std::uint8_t>(unit.size);
    now.max_hp = static_cast<std::int16_t>(std::max(unit.hp + piece.max_hp - unit_of(piece).hp, 1));
    now.hp = std::min(now.hp, now.max_hp);
    now.spent = 0;
    now.cooling = {};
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

void Resolution::set_counter(CounterId counter, int value) {
    value = std::clamp(value, 0, scenario_.counter(counter).most);
    if (std::exchange(state_.counters[counter.index()], static_cast<std::int16_t>(value)) != value)
        events_.emit(CounterChanged{counter, value});
}

void Resolution::update_max_hp() {
    if (!scenario_.content.index.modified.contains(Stat::hp_ceiling)) return;
    for (Piece& piece : state_.pieces) {
        const int most = most_hp(scenario_, state_, piece);
        if (piece.hp == 0 || most == piece.max_hp) continue;
        Piece now = piece;
        now.hp = static_cast<std::int16_t>(std::max(piece.hp + most - piece.max_hp, 0));
        now.max_hp = static_cast<std::int16_t>(most);
        alter(piece, now, Change::hp_ceiling);
        if (piece.hp == 0) dying_.push_back({piece.id, Cause::trigger, std::nullopt});
    }
}

}  // namespace sortie::grid
