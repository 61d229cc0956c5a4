#include "rulesets/grid/ai/options.hpp"

#include "rulesets/grid/ai/allowance.hpp"
#include "rulesets/grid/ai/strikes.hpp"

namespace sortie::grid {

namespace {

constexpr std::size_t squad_budget = 8'000'000;

constexpr std::uint32_t likeness_of_moves = 1;

std::uint32_t likeness_of(AimBasis basis, Intent aim, Cell target) {
    if (basis == AimBasis::origin) return 0;
    const auto heading = static_cast<std::size_t>(basis == AimBasis::target ? Dir::north : aim.dir);
    return static_cast<std::uint32_t>(
        ((aim.ability.index() + 1) * max_cells + target.index()) * all_dirs.size() + heading);
}

/// A move may set anything off, so each is played before the attacks from there are listed.
void list_by_rules(const Scenario& scenario, const State& state, const Piece& piece,
                   const Allowance& allowance, std::vector<Option>& options) {
    const auto add_attacks = [&](const State& now, std::optional<Move> move) {
        const Piece* attacker = now.find(piece.id);
        if (attacker == nullptr || !can_act(*attacker) || now.outcome != Outcome::ongoing) return;
        for_each_strike(
            scenario, now, *attacker, CellSet(attacker->at),
            now.occupied - CellSet(attacker->body()), AttackFilter::on_pieces,
            [&](const Strike& strike, Cell /*target*/) {
                if (!objection(scenario, now, *attacker, strike.aim))
                    options.push_back({move, strike.attack(scenario)});
            },
            allowance.stride);
    };
    add_attacks(state, std::nullopt);
    if (!can_move(piece)) return;
    allowance.elsewhere.for_each([&](Cell to) {
        State moved;
        moved.copy_from(state);
        apply(scenario, moved, Move{piece.id, to});
        add_attacks(moved, Move{piece.id, to});
        options.push_back({Move{piece.id, to}, {}});
    });
}

}  // namespace

void Option::play(const Scenario& scenario, State& state, Sink events) const {
    if (move) apply(scenario, state, *move, events);
    if (attack) apply(scenario, state, *attack, events);
}

void Option::append_to(std::vector<Action>& plan) const {
    if (move) plan.emplace_back(*move);
    if (attack) plan.emplace_back(*attack);
}

void list_options(const Scenario& scenario, const State& state, std::vector<Option>& options) {
    options.clear();
    if (state.outcome != Outcome::ongoing) return;
    for (const Piece& piece : state.pieces) {
        if (!can_move_or_act(piece)) continue;
        const Allowance allowance = allowance_for(scenario, state, piece, squad_budget);
        if (scenario.has_mechanics()) list_by_rules(scenario, state, piece, allowance, options);
        if (scenario.has_mechanics() || !can_act(piece)) continue;
        const CellSet here(piece.at);
        const CellSet elsewhere = can_move(piece) ? allowance.elsewhere : CellSet();
        // A move onto such ground, or with a status, may do something by itself.
        const CellSet eventful =
            piece.counts.empty() ? state.board.cells_in(scenario.content.index.instant[On::touch])
                                 : CellSet::everything();
        std::optional<AbilityId> last;
        AimBasis basis = AimBasis::origin;
        const auto add = [&](const Strike& strike, Cell target) {
            if (std::exchange(last, strike.aim.ability) != strike.aim.ability)
                basis = basis_of(scenario.ability(strike.aim.ability));
            Option& option = options.emplace_back();
            option.attack = strike.attack(scenario);
            if (strike.from != piece.at) option.move = Move{piece.id, strike.from};
            if (!eventful.contains(strike.from))
                option.likeness = likeness_of(basis, strike.aim, target);
        };
        for_each_strike(scenario, state, piece, here | elsewhere, state.occupied - here,
                        AttackFilter::on_pieces, add, allowance.stride);
        elsewhere.for_each([&](Cell to) {
            options.push_back(
                {Move{piece.id, to}, {}, eventful.contains(to) ? 0 : likeness_of_moves});
        });
    }
}

}  // namespace sortie::grid
