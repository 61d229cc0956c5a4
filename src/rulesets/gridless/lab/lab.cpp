#include <algorithm>

#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "lab/lab_of.hpp"
#include "lab/pieces.hpp"
#include "lab/rule_lint.hpp"
#include "lab/sim/rule_events.hpp"
#include "mechanics/format/piece_state.hpp"
#include "mechanics/format/probes.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "rulesets/gridless/rules/evaluator.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "rulesets/gridless/ruleset.hpp"

namespace sortie::lab {

namespace {

using namespace gridless;

bool has_weapon(const Content& content, const Unit& unit) {
    const bool reaches = unit.range > 0 || content.range_between == Measure::edges;
    return (unit.damage > 0 && reaches) ||
           std::any_of(unit.abilities.begin(), unit.abilities.end(), [&](auto id) {
               const Ability& ability = content.abilities[id.index()];
               return ability.impact.damage > 0 || ability.impact.push > 0 ||
                      !ability.effects.empty();
           });
}

/// Empty if it may attack, or is not meant to.
std::string why_never_attacks(const Content& content, const Setup& setup, const Placement& piece) {
    const Unit& unit = content.units[piece.unit.index()];
    const bool is_meant_to = piece.side == Side::red && piece.brain != Brain::idle &&
                             !unit.explode && unit.traits.empty();
    if (!is_meant_to) return "";
    const bool is_guard = piece.brain == Brain::guard;
    if (is_guard && unit.damage == 0 && !unit.abilities.empty()) {
        return fmt::format("a guard uses no abilities, and the unit {} has no damage",
                           in_quotes(unit.id));
    }
    if (!has_weapon(content, unit)) {
        return fmt::format("the unit {} has no {}, and no ability with damage or a push",
                           in_quotes(unit.id), unit.damage > 0 ? "range" : "damage");
    }
    if (unit.ap == 0 && setup.pool.red == 0)
        return fmt::format("the unit {} has no AP", in_quotes(unit.id));
    const auto holds_it = [&](const Objective& objective) {
        return contains(objective.area(), piece.at);
    };
    const bool is_stranded =
        is_guard && unit.move == 0 && !setup.objectives.empty() &&
        std::none_of(setup.objectives.begin(), setup.objectives.end(), holds_it);
    return is_stranded ? "a guard fires only from an objective, and it cannot move to one" : "";
}

void warn_of_unused(const ArenaPack& pack, const Node& root, Faults& warnings) {
    const Content& content = pack.content;
    Marks units(content.units.size());
    Marks brains(content.brains.size());
    const auto mark_brought_in = [&](const Effect& effect) {
        if (effect.verb == Verb::summon || effect.verb == Verb::become)
            units[effect.unit.index()] = true;
    };
    for_each_effect(content, mark_brought_in);
    std::vector<const Setup*> setups;
    for_each_setup(pack, [&](const Setup& setup) {
        setups.push_back(&setup);
        for (const Trigger& trigger : setup.triggers)
            std::for_each(trigger.effects.begin(), trigger.effects.end(), mark_brought_in);
        for (const Placement& piece : setup.pieces) {
            units[piece.unit.index()] = true;
            if (piece.custom_brain) brains[piece.custom_brain->index()] = true;
        }
    });
    warn_of_unmarked(content.units, units, root, "units", "unit", "no battle has it", warnings);
    warn_of_unmarked(content.abilities, abilities_of_units(content), root, "abilities", "ability",
                     "no unit has it", warnings);
    warn_of_unmarked(content.brains, brains, root, "brains", "brain", "no piece has it", warnings);
    warn_of_unused_rules<Scenario>(content, setups, root, warnings);
}

void warn_of_encounters(const ArenaPack& pack, const Node& root, Faults& warnings) {
    for (std::size_t i = 0; i < pack.encounters.size(); ++i) {
        const Setup& setup = pack.encounters[i];
        for (std::size_t piece = 0; piece < setup.pieces.size(); ++piece) {
            const std::string cause = why_never_attacks(pack.content, setup, setup.pieces[piece]);
            if (cause.empty()) continue;
            warnings.push_back(
                {written_item(written_item(root, "encounters", i), "pieces", piece).place,
                 fmt::format("the enemy {} can never attack: {}", in_quotes(setup.pieces[piece].id),
                             cause)});
        }
    }
}

/// Marks the cells whose middles are in an obstacle as rock, and those in a pit as chasm.
void paint(EncounterMap& ground, const Feature& feature) {
    if (!feature.is_solid() && feature.kind != Terrain::pit) return;
    const auto middle = [&](Count index) {
        return static_cast<Length>(index * ground.cell_size + ground.cell_size / 2);
    };
    for (std::size_t row = 0; row < ground.rows.size(); ++row) {
        for (std::size_t column = 0; column < ground.columns(); ++column) {
            if (is_inside(feature.shape, {middle(column), middle(row)}))
                ground.rows[row][column] = feature.is_solid() ? '#' : 'O';
        }
    }
}

Scorer::Actor actor(const Scenario& scenario, const Piece& piece) {
    constexpr std::array camps{Scorer::Team::player, Scorer::Team::enemy, Scorer::Team::bystander};
    return {std::string(keyword(piece.side)), scenario.unit(piece.unit).id,
            camps[static_cast<std::size_t>(piece.side)], piece.id, piece.hp};
}

/// An enemy's attack is meant for whoever is nearest to where it lands.
void score_aim(Scorer& scorer, const Scenario& scenario, const State& state, const Piece& attacker,
               Point landing) {
    const Piece* nearest = nullptr;
    for (const Piece& piece : state.pieces) {
        if (piece.id != attacker.id &&
            (nearest == nullptr || is_closer(landing, piece.at, nearest->at)))
            nearest = &piece;
    }
    if (attacker.side == Side::red && nearest != nullptr)
        scorer.aimed_at(actor(scenario, *nearest));
}

class GridlessLab final : public LabOf<Rules> {
    void lint(const Pack& pack, const Node& root, Faults& warnings) const override {
        warn_of_unused(*pack.as<ArenaPack>(), root, warnings);
        warn_of_encounters(*pack.as<ArenaPack>(), root, warnings);
        warn_of_art(pack, root, built_in_pictures, "landscapes", warnings);
    }

    Row trace_heading(const Scenario& scenario) const override {
        Row row = piece_names(scenario);
        for (const Objective& objective : scenario.setup.objectives) row.push_back(objective.id);
        row.emplace_back("score");
        return row;
    }
    Row trace_cells(const Scenario& scenario, const State& state) const override {
        Row row = piece_cells(scenario, state, [&](const Piece& piece) {
            return fmt::format("{} hp {} ap {}{}", point_text(piece.at), piece.hp, piece.ap,
                               condition_text(scenario.content, piece, " "));
        });
        for (const Objective& objective : scenario.setup.objectives)
            row.emplace_back(keyword(status_of(state, objective)));
        row.push_back(fmt::format("{}-{}", state.score.blue, state.score.red));
        return row;
    }
    std::string trace_note(const Scenario& scenario, const Event& event) const override {
        return is_of_a_rule<Point>(event) ? narrate(scenario, event) : "";
    }
    std::string_view side_to_act(const State& state) const override { return keyword(state.phase); }

    std::string expectations(const AnyBattle& battle) const override {
        const Scenario& scenario = battle.as<Rules>()->scenario();
        const State& state = battle.as<Rules>()->state();
        std::string text =
            piece_expectations(scenario, state, [&](const Piece& piece, const std::string& name) {
                return fmt::format("expect {} ap {}\n", name, piece.ap) +
                       status_expectations(scenario, piece) +
                       (piece.has_intent()
                            ? fmt::format("expect {} order {}\n", name, piece.intent.order)
                            : "");
            });
        for (const Objective& objective : scenario.setup.objectives)
            text += fmt::format("expect {} status {}\n", objective.id,
                                keyword(status_of(state, objective)));
        return text + counter_expectations(scenario, state) +
               fmt::format("expect score {} {}\n", state.score.blue, state.score.red);
    }

    void drop_unused(const AnyBattle& battle, Json& pack) const override {
        const Scenario& scenario = battle.as<Rules>()->scenario();
        if (scenario.has_mechanics()) return;  // Any rule may name any unit.
        Ids units;
        Ids abilities;
        Ids brains;
        for (const Placement& piece : scenario.setup.pieces) {
            units.insert(scenario.unit(piece.unit).id);
            for (const AbilityId id : scenario.unit(piece.unit).abilities)
                abilities.insert(scenario.ability(id).id);
            if (piece.custom_brain)
                brains.insert(scenario.content.brains[piece.custom_brain->index()].id);
        }
        keep_only(pack, "units", units);
        keep_only(pack, "abilities", abilities);
        keep_only(pack, "brains", brains);
    }

    std::string_view winning_outcome() const override { return keyword(Outcome::blue); }

    EncounterMap map_of(const Setup& setup) const override {
        const auto shares = [](Length length, Count size) {
            return static_cast<std::size_t>((static_cast<Count>(length) + size - 1) / size);
        };
        const Count size = shares(std::max(setup.arena.x, setup.arena.y), cells_along);
        EncounterMap ground{setup.id, setup.title(), {}, size, {}};
        ground.rows.assign(shares(setup.arena.y, size),
                           std::string(shares(setup.arena.x, size), '.'));
        for (const Feature& feature : setup.terrain) paint(ground, feature);
        for (const Objective& objective : setup.objectives) {
            ground.zones.push_back({static_cast<Count>(objective.at.x),
                                    static_cast<Count>(objective.at.y),
                                    static_cast<Count>(objective.radius)});
        }
        return ground;
    }

    void score_event(Scorer& scorer, const Scenario& scenario, const State& scene,
                     const Event& event) const override {
        const RuleEventScorer<Scenario, State> shared{scorer, scenario, scene, actor};
        visit_cases(
            event,
            [&](const Shot& e) {
                scorer.attacked(shared.who(e.id), "shoot");
                if (scene.get(e.id).side == Side::red) scorer.aimed_at(shared.who(e.target));
            },
            [&](const Attacked& e) {
                scorer.attacked(shared.who(e.id), scenario.ability(e.ability).id);
                if (e.order == 0) score_aim(scorer, scenario, scene, scene.get(e.id), e.to);
            },
            [&](const Announced& e) {
                const Piece& piece = scene.get(e.id);
                score_aim(scorer, scenario, scene, piece,
                          landing_of(scenario, scene, piece, e.intent).at);
            },
            [&](const Exploded&) { scorer.exploded(); },
            [&](const Fell& e) {
                scorer.fell(shared.who(e.id), scorer.cell_of(e.at), scene.get(e.id).hp);
            },
            [&](const auto& e) { shared(e); });
    }

    void score_threats(Scorer& scorer, const Scenario& scenario,
                       const State& state) const override {
        for (const Piece& piece : state.pieces) scorer.present(actor(scenario, piece));
    }

    std::string_view cause_of_defeat(const Scenario& scenario, const State& state) const override {
        const Expression& lose = scenario.setup.lose;
        if (!lose.empty() && RuleEvaluator(scenario, state).holds(lose)) return "condition";
        if (!state.has(Side::blue)) return "squad";
        return state.score.red > state.score.blue ? "points" : "time";
    }

    void score_turn(Scorer& scorer, const State& state) const override {
        for (const Piece& piece : state.pieces) {
            if (piece.side == Side::blue) scorer.stood(scorer.cell_of(piece.at));
        }
    }
};

const GridlessLab registered;

}  // namespace

}  // namespace sortie::lab
