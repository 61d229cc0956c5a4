#include "rulesets/grid/ai/appraisal.hpp"

#include "rulesets/grid/ai/allowance.hpp"
#include "rulesets/grid/ai/cell_danger.hpp"
#include "rulesets/grid/ai/outlook.hpp"
#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/combat.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t enemies_budget = 2'000'000;

int harm_in_statuses(const Content& content, const Piece& before, const Piece& after) {
    const auto gained = [&](StatusId status) {
        return (has_status(content, after, status) ? 1 : 0) -
               (has_status(content, before, status) ? 1 : 0);
    };
    const int harm = gained(standard::fire) + gained(standard::frozen) - gained(standard::shield);
    if (is_prey(before)) return harm;
    return before.side == Side::enemy ? -harm : 0;
}

int count_statuses(const Content& content, const State& before, const State& after) {
    int count = 0;
    const Piece* now = after.pieces.begin();
    for (const Piece& was : before.pieces) {
        if (now == after.pieces.end() || now->id != was.id) continue;
        if (was.counts != now->counts) count += harm_in_statuses(content, was, *now);
        ++now;
    }
    return count;
}

/// Whether an attack can change a status at all, which on most boards none can.
bool are_statuses_in_play(const Scenario& scenario, const State& state, const Piece& enemy) {
    for (const AbilityId id : scenario.unit(enemy.unit).abilities) {
        for (const Effect& effect : scenario.ability(id).effects) {
            if (effect.verb >= Verb::repair) return true;
        }
    }
    return !(state.board.fire | state.board.fragile).empty() ||
           state.any_piece([](const Piece& piece) { return !piece.counts.empty(); });
}

AttackTally tally(const Scenario& scenario, const State& before, const State& after) {
    AttackTally tally;
    // An attack keeps the survivors in their order, so one pass pairs them up.
    const Piece* next = after.pieces.begin();
    for (const Piece& piece : before.pieces) {
        const bool survives = next != after.pieces.end() && next->id == piece.id;

        const int lost = piece.hp - (survives ? (next++)->hp : 0);
        const int killed = survives ? 0 : 1;
        if (lost == 0) continue;
        if (is_prey(piece)) {
            (piece.cargo ? tally.cargo_damage : tally.squad_damage) += lost;
            tally.kills += killed;
        } else if (piece.side == Side::enemy) {
            const bool is_target =
                scenario.setup.mission == Mission::destroy && scenario.is_target(piece.id);
            tally.ally_damage += is_target ? 2 * lost : lost;
            tally.ally_kills += killed;
        }
    }
    for (; next != after.pieces.end(); ++next) tally.summons += next->side == Side::enemy ? 1 : 0;
    return tally;
}

int count_falls_of_prey(const Scenario& scenario, const State& before, PieceId enemy, Intent aim) {
    State after;
    after.copy_from(before);
    std::vector<Event> events;
    resolve_attack(scenario, after, after.get(enemy), aim, events);
    return static_cast<int>(std::count_if(events.begin(), events.end(), [&](const Event& event) {
        const auto* fall = std::get_if<Fell>(&event);
        const Piece* victim = fall != nullptr ? before.find(fall->id) : nullptr;
        return victim != nullptr && is_prey(*victim);
    }));
}

/// Whether an announced hazard or attack lands on the enemy, or hurts it by a push or blast.
bool is_in_line_of_fire(const Scenario& scenario, const State& state, const Piece& enemy) {
    if (hazard_cells(scenario, state).touches(enemy.body())) return true;
    for (const Piece& ally : state.pieces) {
        const auto target = intent_target(scenario, state, ally);
        if (target && enemy.body().covers(*target)) return true;
    }
    State after;
    after.copy_from(state);
    fire_intents(scenario, after, {});
    const Piece* survivor = after.find(enemy.id);
    return survivor == nullptr || survivor->hp < enemy.hp;
}

/// The only cells where `is_in_line_of_fire` can hold: those looked at when the enemy is away.
CellSet under_fire(const Scenario& scenario, State state, PieceId enemy) {
    state.relocate(state.get(enemy), {-1, -1});  // Removing it could decide the battle.
    Footprint fired;
    for (const Piece& ally : state.pieces) {
        if (!ally.has_intent()) continue;
        if (const auto target = intent_target(scenario, state, ally, fired))
            fired.looked_at.insert(*target);
    }
    fire_intents(scenario, state, fired);
    return fired.looked_at;
}

/// How far each of `cells` is from the nearest prey, going round what this enemy cannot cross. A
/// cell with no way there ranks behind all that have one, by how far it is as the crow flies.
CellMap<int> steps_from_prey(const Scenario& scenario, const State& state, const Piece& enemy,
                             CellSet cells) {
    CellSet prey;
    for (const Piece& piece : state.pieces) {
        if (is_prey(piece)) prey.insert(piece.at);
    }
    CellMap<int> steps;
    const auto spread = [&](const CellSet& open, int count) {
        for (CellSet reached = prey, earlier; !cells.empty() && reached != earlier; ++count) {
            (cells & reached).for_each([&](Cell cell) { steps[cell] = count; });
            cells -= reached;
            earlier = reached;
            reached |= reached.with_neighbours() & open;
        }
    };
    spread(crossable(scenario, state, enemy), 0);
    spread(state.board.cells(), static_cast<int>(max_cells));
    return steps;
}

/// Walks one enemy over a copy of the board, and tries its attacks from each cell.
class AttackScorer {
public:
    AttackScorer(const Scenario& scenario, const State& state, PieceId enemy, Restraint restraint)
        : scenario_(scenario),
          board_(state),
          enemy_(board_.get(enemy)),
          place_(static_cast<std::size_t>(&enemy_ - board_.pieces.begin())),
          home_(enemy_.at),
          allowance_(allowance_for(scenario, state, enemy_, enemies_budget)),
          under_fire_(under_fire(scenario, state, enemy)),
          perils_(perilous_cells(scenario, state)),
          contested_(contested_cells(scenario, state)),
          are_statuses_in_play_(are_statuses_in_play(scenario, state, enemy_)),
          restraint_(restraint) {}

    std::vector<Candidate> candidates() && {
        if (restraint_ != Restraint::holds_fire) add_attacks();
        const auto outscores_walking = [&](const Candidate& candidate) {
            // A walk scores no more than 0, unless it gets in the way of the mission.
            const PlannerWeights& weights = scenario_.content.ai;
            return candidate.score(weights) > (contested_.empty() ? 0 : weights.mission);
        };
        if (std::none_of(candidates_.begin(), candidates_.end(), outscores_walking)) add_walks();
        return std::move(candidates_);
    }

private:
    bool is_exposed() const {
        return under_fire_.contains(enemy_.at) && is_in_line_of_fire(scenario_, board_, enemy_);
    }

    void add_attacks() {
        const CellSet others = board_.occupied - CellSet(home_);
        std::optional<bool> exposed;
        const auto consider = [&](const Strike& strike, Cell target) {
            if (strike.from != enemy_.at) exposed.reset();
            board_.relocate(enemy_, strike.from);
            const auto attack = worthwhile(strike.aim, target);
            if (!attack) return;
            if (!exposed) exposed = is_exposed();
            add({enemy_.at, strike.aim.aim(), *attack, *exposed, 0});
        };
        for (const CellSet& cells : {allowance_.elsewhere, CellSet(home_)})
            for_each_strike(scenario_, board_, enemy_, cells, others, AttackFilter::on_pieces,
                            consider, allowance_.stride);
        board_.relocate(enemy_, home_);
    }

    void add(Candidate candidate) {
        candidate.in_peril = perils_.contains(candidate.cell);
        candidate.in_the_way = contested_.contains(candidate.cell);
        candidates_.push_back(candidate);
    }

    std::optional<AttackTally> worthwhile(Intent aim, Cell target) {
        after_.copy_from(board_);
        resolve_attack(scenario_, after_, after_.pieces[place_], aim, {});
        AttackTally attack = tally(scenario_, board_, after_);
        if (are_statuses_in_play_)
            attack.statuses = count_statuses(scenario_.content, board_, after_);
        const Piece* caught =
            scenario_.ability(aim.ability).webs ? board_.piece_at(target) : nullptr;
        if (caught != nullptr && caught->side == Side::squad) ++attack.statuses;
        if (restraint_ == Restraint::gentle && attack.cargo_damage + attack.kills > 0) return {};
        if (attack.kills > 0) attack.falls = count_falls_of_prey(scenario_, board_, enemy_.id, aim);
        if (attack.worth(scenario_.content.ai) <= 0) return {};
        return attack;
    }

    /// Gives each cell that has no attack a candidate without one, keeping the cells' order.
    void add_walks() {
        const CellSet reach = allowance_.elsewhere | CellSet(home_);
        const CellMap<int> steps = steps_from_prey(scenario_, board_, enemy_, reach);
        // Measured from the best cell in reach, so that distance never outweighs a line of fire.
        int fewest = steps[home_];
        reach.for_each([&](Cell cell) { fewest = std::min(fewest, steps[cell]); });

        const std::vector<Candidate> attacks = std::exchange(candidates_, {});
        auto next = attacks.begin();
        const auto add_cell = [&](Cell cell) {
            board_.relocate(enemy_, cell);
            const auto first = next;
            while (next != attacks.end() && next->cell == cell) candidates_.push_back(*next++);
            if (next != first) return;
            const int behind = std::min(steps[cell] - fewest, 2 * max_board_side);
            add({cell, std::nullopt, {}, is_exposed(), behind});
        };
        allowance_.elsewhere.for_each(add_cell);
        add_cell(home_);
    }

    const Scenario& scenario_;
    State board_;
    State after_;
    Piece& enemy_;
    std::size_t place_;  ///< In the list of pieces.
    Cell home_;
    Allowance allowance_;
    CellSet under_fire_;
    CellSet perils_;
    CellSet contested_;
    bool are_statuses_in_play_;
    Restraint restraint_;
    std::vector<Candidate> candidates_;
};

/// The same as `AttackScorer` where a move may set anything off. Each is played by the real rules.
class MoveAndAttackScorer {
public:
    MoveAndAttackScorer(const Scenario& scenario, const State& state, PieceId enemy,
                        Restraint restraint)
        : scenario_(scenario),
          state_(state),
          enemy_(state.get(enemy)),
          allowance_(allowance_for(scenario, state, enemy_, enemies_budget)),
          restraint_(restraint),
          outlook_(outlook(scenario, state)) {}

    std::vector<Candidate> candidates() && {
        const CellSet& elsewhere = allowance_.elsewhere;
        const CellSet reach = elsewhere | CellSet(enemy_.at);
        const CellMap<int> steps = steps_from_prey(scenario_, state_, enemy_, reach);
        int fewest = steps[enemy_.at];
        reach.for_each([&](Cell cell) { fewest = std::min(fewest, steps[cell]); });
        const auto add = [&](Cell cell) {
            add_cell(cell, std::min(steps[cell] - fewest, 2 * max_board_side));
        };
        elsewhere.for_each(add);
        add(enemy_.at);
        return std::move(candidates_);
    }

private:
    AttackTally tally_of(const State& after) const {
        AttackTally all = tally(scenario_, state_, after);
        all.statuses = count_statuses(scenario_.content, state_, after);
        all.setback = after.outcome == Outcome::ongoing ? outlook_ - outlook(scenario_, after) : 0;
        return all;
    }

    void add_cell(Cell cell, int steps_behind) {
        State moved;
        moved.copy_from(state_);
        if (cell != enemy_.at) apply(scenario_, moved, Move{enemy_.id, cell});
        Candidate walk{cell, std::nullopt, tally_of(moved)};
        const Piece* enemy = moved.find(enemy_.id);
        const std::size_t before = candidates_.size();
        if (enemy != nullptr && moved.outcome == Outcome::ongoing) {
            walk.in_line_of_fire = is_in_line_of_fire(scenario_, moved, *enemy);
            walk.in_peril = perilous_cells(scenario_, moved).touches(enemy->body());
            walk.in_the_way = contested_cells(scenario_, moved).touches(enemy->body());
            if (restraint_ != Restraint::holds_fire) add_attacks(moved, *enemy, walk);
        }
        walk.steps_behind = steps_behind;
        if (candidates_.size() == before) candidates_.push_back(walk);
    }

    void add_attacks(const State& moved, const Piece& enemy, const Candidate& walk) {
        const PlannerWeights& weights = scenario_.content.ai;
        const auto consider = [&](const Strike& strike, Cell target) {
            if (objection(scenario_, moved, enemy, strike.aim)) return;
            State after;
            after.copy_from(moved);
            resolve_attack(scenario_, after, after.get(enemy.id), strike.aim, {});
            Candidate candidate = walk;
            AttackTally& attack = candidate.attack = tally_of(after);
            const Piece* caught =
                scenario_.ability(strike.aim.ability).webs ? moved.piece_at(target) : nullptr;
            if (caught != nullptr && caught->side == Side::squad) ++attack.statuses;
            if (restraint_ == Restraint::gentle && attack.cargo_damage + attack.kills > 0) return;
            if (attack.kills > 0)
                attack.falls = count_falls_of_prey(scenario_, moved, enemy.id, strike.aim);
            candidate.aim = strike.attack(scenario_).aim;
            if (attack.worth(weights) > walk.attack.worth(weights))
                candidates_.push_back(candidate);
        };
        for_each_strike(scenario_, moved, enemy, CellSet(enemy.at),
                        moved.occupied - CellSet(enemy.body()), AttackFilter::on_pieces, consider,
                        allowance_.stride);
    }

    const Scenario& scenario_;
    const State& state_;
    const Piece& enemy_;
    Allowance allowance_;
    Restraint restraint_;
    int outlook_;
    std::vector<Candidate> candidates_;
};

}  // namespace

std::int64_t AttackTally::worth(const PlannerWeights& weights) const {
    const auto times = [](std::int64_t count, std::int64_t weight) { return count * weight; };
    return times(squad_damage, weights.squad_damage) + times(cargo_damage, weights.cargo_damage) +
           times(kills, weights.kill) + times(falls, weights.chasm) +
           times(statuses, weights.status) + times(summons, weights.summon) +
           times(setback, weights.squad_damage) / parts_of_hp -
           times(ally_damage, weights.ally_damage) - times(ally_kills, weights.ally_kill);
}

std::int64_t Candidate::score(const PlannerWeights& weights) const {
    return attack.worth(weights) - std::int64_t{steps_behind} * weights.approach -
           (in_line_of_fire ? weights.line_of_fire : 0) - (in_peril ? weights.peril : 0) +
           (in_the_way ? weights.mission : 0);
}

std::vector<Candidate> appraise(const Scenario& scenario, const State& state, PieceId enemy,
                                Restraint restraint) {
    if (scenario.has_mechanics())
        return MoveAndAttackScorer(scenario, state, enemy, restraint).candidates();
    return AttackScorer(scenario, state, enemy, restraint).candidates();
}

}  // namespace sortie::grid
