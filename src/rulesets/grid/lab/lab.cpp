#include "base/overloaded.hpp"
#include "lab/lab_of.hpp"
#include "lab/pieces.hpp"
#include "lab/sim/rule_events.hpp"
#include "mechanics/format/piece_state.hpp"
#include "mechanics/format/probes.hpp"
#include "rulesets/grid/format/schema.hpp"
#include "rulesets/grid/lab/lint.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/combat.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "run/lab/run_simulator.hpp"

namespace sortie::lab {
namespace {

using namespace grid;

static_assert(max_board_side <= cells_along);

Scorer::Actor actor(const Scenario& scenario, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    if (unit.cargo && piece.side == Side::neutral)
        return {"cargo", unit.id, Scorer::Team::player, piece.id, piece.hp};
    const auto other = piece.side == Side::enemy ? Scorer::Team::enemy : Scorer::Team::bystander;
    return {std::string(keyword(piece.side)), unit.id,
            piece.side == Side::squad ? Scorer::Team::player : other, piece.id, piece.hp};
}

/// Whom the enemy's announced attack is meant for: the piece on its target cell, or else the first
/// that it would hurt or move. Null if that is nobody but other enemies.
const Piece* mark_of(const Scenario& scenario, const State& state, const Piece& enemy) {
    const auto target = intent_target(scenario, state, enemy);
    if (!target) return nullptr;
    const Piece* there = state.piece_at(*target);
    if (there != nullptr && there->side != Side::enemy) return there;
    State after = state;
    resolve_attack(scenario, after, after.get(enemy.id), enemy.intent, {});
    return state.pieces.find([&](const Piece& piece) {
        const Piece* now = after.find(piece.id);
        return piece.side != Side::enemy &&
               (now == nullptr || now->hp < piece.hp || now->at != piece.at);
    });
}

/// Whether one of its references or expressions may name the id. `key` is where the value stands.
bool may_name(const Json& value, const std::string& key, const std::string& id) {
    constexpr auto words =
        keyword_list("name", "description", "text", "goal", "art", "id", "map", "do", "kind", "on");
    if (std::count(words.begin(), words.end(), key) > 0) return false;
    if (value.is_string()) {
        const std::string text = folded(value.get<std::string>());
        const bool is_expression = text.find_first_of(".(") != std::string::npos;
        return is_expression ? text.find(folded(id)) != std::string::npos : text == folded(id);
    }
    if (!value.is_structured()) return false;
    const auto items = value.items();
    return std::any_of(items.begin(), items.end(), [&](const auto& item) {
        return may_name(item.value(), value.is_object() ? item.key() : key, id);
    });
}

/// Keeps those ids of each catalogue, and whatever they or the encounter name.
void keep_named(Json& pack, std::map<std::string, Ids> kept) {
    std::vector<const Json*> open;
    for (const Json& encounter : pack.at("encounters")) open.push_back(&encounter);
    for (const auto& [key, ids] : kept) {
        for (const std::string& id : ids) open.push_back(&pack.at(key).at(id));
    }
    while (!open.empty()) {
        const Json& entry = *open.back();
        open.pop_back();
        for (auto& [key, ids] : kept) {
            if (!pack.contains(key)) continue;
            for (const auto& item : pack.at(key).items()) {
                if (ids.contains(item.key()) || !may_name(entry, "", item.key())) continue;
                ids.insert(item.key());
                open.push_back(&item.value());
            }
        }
    }
    for (const auto& [key, ids] : kept) {
        if (pack.contains(key)) keep_only(pack, key.c_str(), ids);
    }
}

class GridLab final : public LabOf<Rules> {
    void lint(const Pack& pack, const Node& root, Faults& warnings) const override {
        lint_grid(pack, root, warnings);
    }

    Row trace_heading(const Scenario& scenario) const override { return piece_names(scenario); }
    Row trace_cells(const Scenario& scenario, const State& state) const override {
        return piece_cells(scenario, state, [&](const Piece& piece) {
            return fmt::format("{} hp {}{}", place_text(piece.at), piece.hp,
                               condition_text(scenario.content, piece, " "));
        });
    }
    std::string trace_note(const Scenario& scenario, const Event& event) const override {
        return is_of_a_rule<Cell>(event) ? narrate(scenario, event) : "";
    }
    std::string_view side_to_act(const State& state) const override {
        return keyword(state.phase == Phase::squad || state.phase == Phase::deploy ? Side::squad
                                                                                   : Side::enemy);
    }

    std::string expectations(const AnyBattle& battle) const override {
        const Scenario& scenario = battle.as<Rules>()->scenario();
        const State& state = battle.as<Rules>()->state();
        std::string text =
            piece_expectations(scenario, state, [&](const Piece& piece, const std::string& name) {
                return status_expectations(scenario, piece) +
                       (piece.has_intent() ? fmt::format("expect {} order {}\n", name, piece.order)
                                           : "");
            });
        state.board.for_each_cell([&](Cell cell) {
            if (const Tile tile = state.board.tile(cell); tile != scenario.setup.board.tile(cell))
                text += fmt::format("expect {} tile {}\n", place_text(cell),
                                    tile_text(scenario.content, tile));
        });
        return text + counter_expectations(scenario, state);
    }

    void drop_unused(const AnyBattle& battle, Json& pack) const override {
        const Scenario& scenario = battle.as<Rules>()->scenario();
        // With so many units the ids run out sooner, and then their number is part of the rules.
        const auto& all = scenario.content.abilities;
        const auto summons = [](const Ability& each) { return each.does(Verb::summon); };
        if (scenario.summon_limit() < max_summons && std::any_of(all.begin(), all.end(), summons))
            return;
        const InPlay used(scenario);
        std::map<std::string, Ids> kept{
            {"abilities", {}}, {"traits", {}}, {"statuses", {}}, {"tiles", {}}};
        for (const UnitId unit : used.units) kept["units"].insert(scenario.unit(unit).id);
        constexpr auto catalogues = keyword_list("traits", "statuses", "tiles");
        for (const RuleSource source : used.rules)
            kept[std::string(catalogues[static_cast<std::size_t>(source.kind)])].insert(
                scenario.content.mechanic_of(source)->id);
        keep_named(pack, std::move(kept));
    }

    Result<std::vector<Playable>> add_runs(const Pack& pack, const Pack& main,
                                           const RunChoice& choice, Study& study) const override {
        return add_grid_runs(*this, pack, main, choice, study);
    }

    Result<std::vector<Playable>> add_layout(const Pack& pack, std::size_t index,
                                             const Party& party, Study& study) const override {
        return add_grid_layout(*this, pack, index, party, study);
    }

    EncounterMap map_of(const Setup& setup) const override {
        return {setup.id, setup.title(), map_rows(setup.board, {}), 0, {}};
    }

    void score_event(Scorer& scorer, const Scenario& scenario, const State& scene,
                     const Event& event) const override {
        const RuleEventScorer<Scenario, State> shared{scorer, scenario, scene, actor};
        const auto damaged = [&](const Damaged& e) {
            // The standard rules fire with no event of their own.
            const auto& fire = scenario.content[standard::fire];
            if (e.cause == Cause::fire && fire.is_standard && !scorer.is_in_attack() &&
                stacks_of(scenario.content, scene.get(e.id), standard::fire) > 0)
                scorer.status_fired(fire.id, e.id);
            if (e.cause == Cause::stranded || e.cause == Cause::block) scorer.end_credit();
            shared(e);
        };
        visit_cases(
            event,
            [&](const Attacked& e) {
                scorer.attacked(shared.who(e.id), scenario.ability(e.aim.ability).id);
            },
            [&](const HazardStruck& e) {
                scorer.end_credit();
                scorer.rule_fired("hazard/" + std::string(keyword(e.kind)));
            },
            [&](const PhaseBegan&) { scorer.end_credit(); },
            [&](const Displaced& e) {
                if (e.manner == DisplacementKind::drive) scorer.end_credit();
            },
            [&](const TileChanged& e) { scorer.laid(scorer.cell_of(e.at)); },
            [&](const Exploded& e) {
                if (scene.find(e.id) == nullptr) scorer.exploded();
            },
            [&](const Fell& e) {
                scorer.fell(shared.who(e.id), scorer.cell_of(e.at), scene.get(e.id).hp);
            },
            damaged, [&](const auto& e) { shared(e); });
    }

    void score_threats(Scorer& scorer, const Scenario& scenario,
                       const State& state) const override {
        for (const Piece& piece : state.pieces) {
            scorer.present(actor(scenario, piece));
            if (const Piece* mark = mark_of(scenario, state, piece))
                scorer.aimed_at(actor(scenario, *mark));
        }
    }

    std::string_view cause_of_defeat(const Scenario& scenario, const State& state) const override {
        if (!state.has(Side::squad)) return "squad";
        if (state.had_cargo && !state.any_piece([](const Piece& piece) { return piece.cargo; }))
            return "cargo";
        const Expression& lose = scenario.setup.lose;
        return !lose.empty() && Evaluator(scenario, state).holds(lose) ? "condition" : "time";
    }

    void score_turn(Scorer& scorer, const State& state) const override {
        for (const Piece& piece : state.pieces) {
            if (piece.side == Side::squad) scorer.stood(scorer.cell_of(piece.at));
        }
    }

    std::vector<Action> replies_to(const Scenario& scenario, const State& state,
                                   Fairness& fairness) const override {
        if (!must_be_fair(scenario, state)) return Planner().respond(scenario, state);
        FairPlanning planning(scenario, state);
        planning.finish();
        if (std::holds_alternative<Ready>(planning.actions().back())) ++fairness.turns;
        if (planning.replans() > 0) ++fairness.mended;
        if (planning.had_doubts()) ++fairness.doubted;
        fairness.replans += planning.replans();
        return planning.actions();
    }

    void judge_opening(const Scenario& scenario, const State& state,
                       Fairness& fairness) const override {
        if (!scenario.content.fair_turns || scenario.setup.opening_plan) return;
        ++fairness.turns;
        if (solve(scenario, state, fairness_query).lossless != Answer::yes) ++fairness.unmended;
    }
};

const GridLab registered;

}  // namespace

}  // namespace sortie::lab
