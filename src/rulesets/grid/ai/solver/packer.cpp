#include "rulesets/grid/ai/solver/packer.hpp"

#include "rulesets/grid/ai/state_keys.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::grid::search {
namespace {

Value code_of(Tile tile) {
    return static_cast<Value>(tile.terrain) | (tile.fire ? 8U : 0U) | (tile.smoke ? 16U : 0U) |
           static_cast<Value>(tile.kind) << 5U;
}

void add_to_slots(Slots slots, Value change, Difference& difference) {
    for (; slots != 0; slots &= slots - 1)
        difference.add(static_cast<Variable>(std::countr_zero(slots)), change);
}

Slots sought_slots(const Scenario& scenario) {
    const MechanicIndex& index = scenario.content.index;
    if (scenario.has_rules()) return roster_slot - 1;
    return slots_of(RuleSource::Kind::status) | index.instant[On::turn_end] |
           index.instant[On::muster];
}

}  // namespace

Tile tile_of(Value value) {
    return {static_cast<Terrain>(value & 7U), (value & 8U) != 0, (value & 16U) != 0,
            static_cast<TileId>((value & cell_bits::tile) >> 5U)};
}

Value flags_of(const Piece& piece) {
    return (piece.moved ? cell_bits::moved : 0) | (piece.acted ? cell_bits::acted : 0) |
           (piece.has_extra_move ? cell_bits::extra_move : 0);
}

Packer::Packer(const SearchRules& rules)
    : rules_(rules),
      hidden_flags_(rules.heeds_flags ? 0 : cell_bits::flags),
      row_bits_(is_small(rules.start) ? 3 : 4),
      spots_(spot_of({0, rules.start.board.height})),
      sought_(sought_slots(rules.scenario)),
      last_(rules.start) {
    Difference all;
    int rank = 0;
    int last_order = 0;
    for (const Piece& piece : last_.pieces) {
        const Value value = value_of(piece, rank, false);
        ranks_.insert(std::size_t(rank));
        unpack(value, piece.at, by_rank_[std::size_t(rank++)]);
        count_piece(value, piece.at, Sign::plus, all);
        last_order = std::max<int>(last_order, piece.order);
    }
    last_.board.for_each_cell([&](Cell cell) { count_tile(last_.board, cell, Sign::plus, all); });
    count_rest(last_, Sign::plus, all);
    start_ = {all.sums, variable_of_attack(last_order) + 1, {}};
    for (const Write& write : all.drain()) start_.values[write.variable] = write.change;
    start_.take_census();
    last_packed_.copy_from(start_);
}

void Packer::unpack(Value value, Cell at, Piece& piece) const {
    piece = form_of(value).piece;
    piece.at = at;
    piece.moved = (value & cell_bits::moved) != 0;
    piece.has_extra_move = (value & cell_bits::extra_move) != 0;
    piece.acted = (value & cell_bits::acted) != 0;
}

const State& Packer::unpack(const PackedState& packed) {
    last_.awaited = packed.values[variables::awaited];
    last_.summoned = static_cast<std::uint8_t>(packed.values[variables::summoned]);
    std::memcpy(last_.counters.data(), &packed.values[variables::first_counts], sizeof(Counts));

    std::array<Spot, max_cells> spots;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t count = 0;
    for (std::size_t row = 0; row < std::size_t(spots_); row += small_side) {
#pragma GCC unroll 8
        for (std::size_t spot = row; spot < row + small_side; ++spot) {
            const std::size_t variable = variables::first_spot + spot;
            spots[count] = Spot(spot);
            count += packed.values[variable] != last_packed_.values[variable] ? 1U : 0U;
        }
    }
    const std::span changed(spots.data(), count);
    // A cell without a piece has `no_rank`, and so needs no case of its own.
    for (const Spot spot : changed) ranks_.erase(form_of(last_packed_.at(spot)).rank);
    for (const Spot spot : changed) {
        const Value value = packed.at(spot);
        if (((std::exchange(last_packed_.at(spot), value) ^ value) & cell_bits::tile) != 0)
            last_.board.set_tile(cell_of(spot), tile_of(value));
        last_.occupied.set_bit_at(cell_of(spot), (value & ~cell_bits::tile) != 0);
        const std::uint16_t rank = form_of(value).rank;
        unpack(value, cell_of(spot), by_rank_[rank]);
        ranks_.insert(rank);
    }
    ranks_.erase(no_rank);
    last_.pieces.clear();
    ranks_.for_each([&](std::size_t rank) { last_.pieces.push_back(by_rank_[rank]); });
    return last_;
}

Value Packer::value_of(const Piece& piece, int rank, bool is_mustered) {
    Piece bare = piece;
    bare.at = {};
    bare.moved = bare.has_extra_move = bare.acted = false;
    const std::uint64_t key = mix_bits(key_of(bare) + Value(2 * rank + (is_mustered ? 1 : 0)));
    std::size_t number = numbers_.find(key);
    if (number == 0) {
        numbers_.insert(key, number = forms_.size());
        const Scenario& scenario = rules_.scenario;
        Piece alike = bare;
        if (!rules_.heeds_hp && !scenario.is_summoned(piece.id)) alike.hp = 0;
        alike.spent = 0;
        alike.cooling = {};
        PieceForm& form = forms_.emplace_back();
        form.piece = bare;
        form.key = key;
        form.likeness = key_of(alike);
        // Two plans may each summon a piece of this id, for different sides.
        form.identity = mix_bits((piece.id.index() << 16U | piece.unit.index()) +
                                 (Value(rank + 1) << 32U) + (Value(piece.side) << 48U));
        form.statuses = form.identity;
        for (const std::uint32_t word : piece.counts.words())
            form.statuses = mix_bits(form.statuses + word);
        const auto stakes = stakes_of(scenario, bare);
        for (std::size_t i = 0; i < stake_count; ++i)
            form.stakes |= Value{stakes[i]} << i * stake_bits;
        form.totals = totals_of(scenario, bare);
        form.rank = static_cast<std::uint16_t>(rank);
        form.is_mustered = is_mustered;
        form.repairs = can_do(&VerbFacts::adds_hp, scenario, piece.unit);
        Space::for_each_held(scenario, rules_.start, bare,
                             sought_ & ~slots_of(RuleSource::Kind::tile),
                             [&](const Held& held) { form.slots |= slot_of(held.source); });
        const auto mover = std::find(rules_.movers.begin(), rules_.movers.end(), piece.id);
        if (mover != rules_.movers.end() && piece.size == 1)
            form.mover = static_cast<std::uint8_t>(mover - rules_.movers.begin());
    }
    const Value hidden = forms_[number].mover ? hidden_flags_ : 0;
    return Value{number} << cell_bits::form_shift | (flags_of(piece) & ~hidden);
}

void Packer::count_piece(Value value, Cell at, Sign sign, Difference& difference) const {
    const auto times = static_cast<Value>(sign);
    const PieceForm& form = form_of(value);
    const Piece& piece = form.piece;
    difference.add(variables::of(spot_of(at)), times * value);
    for (int i = 1; i < piece.size * piece.size; ++i) {
        difference.add(variables::of(spot_of({at.x + i % piece.size, at.y + i / piece.size})),
                       times * cell_bits::covered);
    }
    if (piece.has_intent())
        difference.add(variable_of_attack(piece.order), times * Value(spot_of(at) + 1));
    add_to_slots(roster_slot | (form.slots & slots_of(RuleSource::Kind::trait)),
                 times * form.identity, difference);
    add_to_slots(form.slots & slots_of(RuleSource::Kind::status), times * form.statuses,
                 difference);
    difference.add(variables::stakes, times * form.stakes);
    Sums& sums = difference.sums;
    sums.totals = sign == Sign::plus ? sums.totals + form.totals : sums.totals - form.totals;

    // The rules look at a mover's cell before they ask anything that its move would change.
    const Value details = form.mover ? value & cell_bits::acted : value & cell_bits::flags;
    const std::uint64_t key = times * mix_bits(form.key + details + (form.mover ? 0 : at.index()));
    if (form.mover) {
        if (rules_.scenario.has_mechanics())
            add_to_slots(slot_of_mover(*form.mover), key, difference);
        return;
    }
    const bool is_squad = piece.side == Side::squad;
    sums.key += key;
    sums.obstacles += times * mix_bits((at.index() * 4 + piece.size) * 2 + (is_squad ? 1 : 0));
    if (is_squad && cell_bits::can_move_or_act(value)) sums.actors += sign == Sign::plus ? 1 : -1;
}

void Packer::count_tile(const Board& board, Cell cell, Sign sign, Difference& difference) const {
    Tile tile = board.tile(cell);
    const Value code = code_of(tile);
    const auto times = static_cast<Value>(sign);
    const auto key_with = [&](Value ground) {
        return ground != 0 ? times * mix_bits(~(ground * max_cells + cell.index())) : 0;
    };
    const std::uint64_t key = key_with(code);
    difference.add(variables::of(spot_of(cell)), times * code);
    board.for_each_tile(cell, sought_,
                        [&](TileId id) { add_to_slots(slot_of(id), key, difference); });
    difference.sums.key += key;
    tile.smoke = false;  // By the standard rules, it makes no difference to a move.
    difference.sums.obstacles += key_with(code_of(tile));
}

void Packer::count_rest(const State& state, Sign sign, Difference& difference) {
    const auto times = static_cast<Value>(sign);
    const Value awaited = state.awaited.to_ullong();
    difference.add(variables::awaited, times * awaited);
    difference.add(variables::stakes, times * state.awaited.count()
                                          << stake_of_enemies * stake_bits);
    difference.add(variables::summoned, times * state.summoned);
    const std::uint64_t of_roster = mix_bits(mix_bits(~awaited) + state.summoned);
    std::uint64_t of_counts = 0;
    for (Variable i = 0; i < sizeof(Counts) / sizeof(Value); ++i) {
        Value counts = 0;
        std::memcpy(&counts, &state.counters[i * sizeof(Value) / sizeof(state.counters[0])],
                    sizeof(Value));
        if (counts == 0) continue;
        difference.add(variables::first_counts + i, times * counts);
        of_counts += mix_bits(mix_bits(counts) + i);
    }
    difference.add(variables::roster, times * of_roster);
    difference.add(variables::counters, times * of_counts);
    difference.sums.key += times * (of_roster + of_counts);
}

}  // namespace sortie::grid::search
