#include "rulesets/grid/view/wording.hpp"

#include <fmt/format.h>

#include "rulesets/grid/ai/evaluation.hpp"
#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/view/forecast.hpp"
#include "view/battle/names.hpp"
#include "view/vocabulary.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

int squad_size(const Scenario& scenario, const State& state) {
    return static_cast<int>(
        std::count_if(state.pieces.begin(), state.pieces.end(), [&](const Piece& piece) {
            return piece.side == Side::squad && !scenario.is_summoned(piece.id);
        }));
}

std::string_view cause_of_defeat(const Scenario& scenario, const State& state) {
    if (!state.has(Side::squad)) return "The squad was wiped out";
    if (state.had_cargo && cargo_hp(state) == 0) return "The last cargo was lost";
    if (judge(scenario, state) == Outcome::lost) return "The mission failed";
    return scenario.setup.mission == Mission::hold ? "Nobody held the marked ground"
                                                   : "Time ran out";
}

std::string_view cause_of_victory(const Scenario& scenario, const State& state) {
    if (!scenario.setup.win.empty()) return "The job is done.";
    if (!state.has(Side::enemy) && state.awaited.none()) return "Every enemy is destroyed.";
    if (scenario.setup.mission == Mission::escort) return "The cargo got through.";
    return scenario.setup.mission == Mission::destroy ? "The job is done."
                                                      : "You held out to the last turn.";
}

/// It has done nothing yet, or has moved and has an enemy in its sights.
bool is_unused(const Scenario& scenario, const State& state, const Piece& piece) {
    if (!piece.moved) return true;
    const std::vector<Aim> aims = legal_aims(scenario, state, piece);
    return std::any_of(aims.begin(), aims.end(), [&](const Aim& aim) {
        const Piece* target = state.piece_at(target_cell(scenario, state, piece, aim));
        return target != nullptr && target->side == Side::enemy;
    });
}

/// `A, B and C`
std::string listed(const std::vector<std::string>& names) {
    return listed_with({names.begin(), names.end()}, " and ");
}

Hint move_hint(const Scenario& scenario, const State& after, const std::vector<Event>& events,
               PieceId id, const std::string& confirm) {
    const std::string text = forecasts_text(scenario, forecasts_of(events));
    const auto is_trigger = [](const Event& event) {
        return std::holds_alternative<Triggered>(event);
    };
    if (after.outcome != Outcome::ongoing || after.find(id) == nullptr ||
        (!text.empty() && std::any_of(events.begin(), events.end(), is_trigger)))
        return {confirm + " to move" + (text.empty() ? "" : ": " + text) + ".", palette::warning};
    for (const Threat& threat : threats_on_ending(scenario, after)) {
        const PieceForecast* forecast = find_forecast(threat.forecasts, id);
        if (forecast == nullptr || forecasts_text(scenario, {*forecast}).empty()) continue;
        const std::string when = threat.order > 0
                                     ? fmt::format("Attack {} would land there", threat.order)
                                     : "When the turn ends";
        return {fmt::format("{} to move. {}: {}.", confirm, when,
                            forecasts_text(scenario, {*forecast})),
                palette::warning};
    }
    const Piece& mover = after.get(id);
    if (const auto reason = hindrance(scenario, after, mover);
        reason == Refusal::smoke || reason == Refusal::water)
        return {fmt::format("{} to move. It cannot attack from {}.", confirm, keyword(*reason)),
                palette::warning};
    return {confirm + (mover.acted ? " to move." : " to move. Its attack comes next.")};
}

}  // namespace

Heading heading_of(const Scenario& scenario, const State& scene) {
    const Setup& setup = scenario.setup;
    return {
        setup.title(),
        as_sentence(own_words_among_names(mission_text(scenario.content, setup, scene.had_cargo))),
        scene.phase == Phase::deploy
            ? "Deployment"
            : fmt::format("Turn {} of {}", std::max(scene.turn, 1), setup.turns)};
}

Verdict verdict_of(const Scenario& scenario, const State& state, std::optional<CargoTotal> cargo) {
    if (state.outcome == Outcome::lost) {
        return {
            "Defeat",
            own_words(fmt::format("{} on turn {}.", cause_of_defeat(scenario, state), state.turn)),
            "skull", palette::hostile};
    }
    const State first = start(scenario);
    std::string reason(cause_of_victory(scenario, state));
    reason += fmt::format(" {} of {} in the squad came through", squad_size(scenario, state),
                          squad_size(scenario, first));
    if (!cargo && state.had_cargo) cargo = CargoTotal{cargo_hp(state), cargo_hp(first)};
    if (cargo) reason += fmt::format(", with {} of {} cargo HP", cargo->hp, cargo->most);
    return {"Victory", own_words(reason) + ".", "trophy", palette::amber, true};
}

Hint orders_hint(const Scenario& scenario, const State& state, const GridOrders& orders,
                 const Prompts& prompts) {
    const Piece* piece = orders.selected();
    if (state.phase == Phase::deploy) {
        return {
            piece == nullptr
                ? own_words("Select one of your squad to place it on any dotted cell. Then start "
                            "the battle.")
                : fmt::format("Choose a dotted cell to place {}, or start the battle.",
                              display_name(scenario, piece->id))};
    }
    if (piece != nullptr && has_status(scenario.content, *piece, standard::frozen))
        return {objection_to_move(scenario, *piece, Refusal::frozen), palette::warning};
    if (piece == nullptr || !orders.can_act(*piece)) {
        if (state.pieces.find([&](const Piece& each) { return orders.can_act(each); }) == nullptr)
            return {
                prompts.filled("Everyone has acted. {preview-end} to see what the enemy will do.")};
        return {
            own_words("Hatched cells will be hit. Select one of your squad to move it or attack.")};
    }
    const Unit& unit = scenario.unit(piece->unit);
    if (const auto armed = orders.armed()) {
        if (const auto reason = hindrance(scenario, state, *piece);
            reason == Refusal::smoke || reason == Refusal::water)
            return {fmt::format("{} cannot attack from {}.", display_name(scenario, piece->id),
                                keyword(*reason)),
                    palette::warning};
        if (const auto rule =
                Evaluator(scenario, state).with_modifiers(Stat::can_attack, 1, *piece).stopper)
            return {
                fmt::format("{} cannot attack, because of {}.", display_name(scenario, piece->id),
                            scenario.content.mechanic_of(*rule)->title()),
                palette::warning};
        if (is_used_up(scenario, *piece, unit.abilities[*armed]))
            return {"That has no uses left in this battle.", palette::warning};
        const Ability& ability = scenario.ability(unit.abilities[*armed]);
        if (is_cooling(scenario, *piece, unit.abilities[*armed]))
            return {ability.title() + " is not ready yet.", palette::warning};
        if (objection(scenario, state, *piece, unit.abilities[*armed]))
            return {fmt::format("{} cannot use {} now.", display_name(scenario, piece->id),
                                ability.title()),
                    palette::warning};
        return {fmt::format(
            "{}: point at a marked cell to see the result. {} to attack, or {} to go back.",
            scenario.ability(unit.abilities[*armed]).title(), prompts.confirm(),
            prompts.verb(Command::back))};
    }
    return {fmt::format(
        "Choose a dotted cell to move {}{}.", display_name(scenario, piece->id),
        unit.abilities.empty() ? "" : prompts.filled(", or {next-ability} to strike from here"))};
}

Hint preview_hint(const Scenario& scenario, const State& after, const std::vector<Event>& events,
                  bool ends_turn, const Prompts& prompts) {
    const std::string confirm = prompts.confirm();
    if (after.turn == 0)
        return {ends_turn ? "The enemies will move, and announce their attacks."
                          : confirm + " to place it here."};
    if (const auto* move = events.empty() ? nullptr : std::get_if<Moved>(&events.front())) {
        return move_hint(scenario, after, events, move->id, confirm);
    }
    const std::string text = forecasts_text(scenario, forecasts_of(events));
    return {(ends_turn ? "If you end the turn: " : confirm + " to attack: ") +
            (text.empty() ? "nobody is hurt" : text) + "."};
}

Hint stakes_of(const State& last) {
    return last.outcome == Outcome::lost ? Hint{"This loses the battle.", palette::warning}
                                         : Hint{"This wins the battle.", palette::amber};
}

std::string objection_to_move(const Scenario& scenario, const Piece& piece, Refusal refusal) {
    const std::string name = display_name(scenario, piece.id);
    switch (refusal) {
        case Refusal::already_moved: return name + " has already moved this turn.";
        case Refusal::already_acted: return name + " has attacked, and is done for this turn.";
        case Refusal::frozen:
            return name + " is frozen until this turn ends, unless a hit thaws it.";
        case Refusal::webbed: return name + " is webbed. Displace it or the webber to set it free.";
        case Refusal::outside_zone: return own_words("The squad deploys on the dotted cells only.");
        case Refusal::rock: return "Nothing can stand on rock.";
        case Refusal::chasm: return name + " cannot fly, so it cannot stop over a chasm.";
        default:
            if (refusal == Refusal::occupied || refusal == Refusal::off_board)
                return name + " has no room there.";
            if (scenario.has_mechanics()) return name + " has no way there within its move.";
            return fmt::format("{} has no way there within its move of {}.", name,
                               scenario.unit(piece.unit).move);
    }
}

std::string losses_text(const Scenario& scenario, const State& state,
                        const std::vector<Event>& events) {
    const std::vector<PieceForecast> forecasts = forecasts_of(events);
    std::vector<std::string> doomed;
    for (const Piece& piece : state.pieces) {
        const PieceForecast* forecast = find_forecast(forecasts, piece.id);
        if (forecast != nullptr && forecast->is_removed() &&
            (piece.cargo || piece.side == Side::squad))
            doomed.push_back(display_name(scenario, piece.id));
    }
    return doomed.empty() ? "" : listed(doomed) + " will be destroyed.";
}

std::string warning_on_ending(const Scenario& scenario, const State& state,
                              const GridOrders& orders, const std::vector<Event>& ending) {
    if (state.phase == Phase::deploy) return "";
    std::vector<std::string> unused;
    for (const Piece& piece : state.pieces) {
        if (orders.can_act(piece) && is_unused(scenario, state, piece))
            unused.push_back(display_name(scenario, piece.id));
    }
    std::vector<std::string> sentences;
    const auto* finish = ending.empty() ? nullptr : std::get_if<Finished>(&ending.back());
    if (finish != nullptr && finish->outcome == Outcome::lost)
        sentences.emplace_back("This loses the battle.");
    if (const std::string losses = losses_text(scenario, state, ending); !losses.empty())
        sentences.push_back(losses);
    if (!unused.empty()) sentences.push_back(listed(unused) + " can still act.");
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string action_words(const Scenario& scenario, const State& state, const Action& action) {
    if (const auto* move = std::get_if<Move>(&action))
        return fmt::format("{} moves to {}", display_name(scenario, move->id),
                           place_text(move->to));
    const auto* attack = std::get_if<Attack>(&action);
    if (attack == nullptr) return "the turn ends";
    const Piece& attacker = state.get(attack->id);
    std::string deed = fmt::format("{} uses {}", display_name(scenario, attack->id),
                                   scenario.ability(attack->aim.ability).title());
    const Cell cell = target_cell(scenario, state, attacker, attack->aim);
    if (attacker.body().covers(cell)) return deed;
    const Piece* target = state.piece_at(cell);
    return deed + (target != nullptr ? " on " + display_name(scenario, target->id) : "") + " at " +
           place_text(cell);
}

std::string loss_words(const State& state, Answer lossless, bool can_undo) {
    if (state.phase == Phase::deploy)
        return "Nothing can be proven before the enemies plan, but there is a sensible deployment.";
    if (lossless == Answer::yes)
        return own_words("There is a turn that loses no cargo HP and none of the squad.");
    if (lossless == Answer::unknown)
        return "No turn without loss was found, but there is no proof that none exists.";
    return can_undo ? "It is proven that every turn from here has a loss. Undoing may open a way."
                    : "It is proven that every turn from here has a loss.";
}

TurnResult result_of_turn(const Scenario& scenario, const State& state,
                          const std::vector<Action>& plan) {
    const State ended = ended_by(scenario, state, plan);
    const PlanScore after = plan_score_of(scenario, ended);
    TurnResult result{{{own_words("Cargo HP"), after.cargo_hp},
                       {own_words("Squad"), after.squad_pieces},
                       {own_words("Squad HP"), after.squad_hp},
                       {"Enemies", -after.minus_enemies, true},
                       {"Enemy HP", -after.minus_enemy_hp, true}},
                      after.won ? "The battle is won" : "",
                      measures_of_ended(scenario, ended)};
    if (!after.not_lost) result.outcome = "The battle is lost";
    if (scenario.setup.mission != Mission::protect)
        result.figures.push_back({"To do", -after.minus_shortfall, true});
    if (plan_score_of(scenario, state).kept_hp > 0)
        result.figures.push_back({"Kept HP", after.kept_hp});
    return result;
}

}  // namespace sortie::grid
