#include "rulesets/grid/view/wording.hpp"

#include "base/translation.hpp"
#include "rulesets/grid/ai/evaluation.hpp"
#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/view/forecast.hpp"
#include "view/battle/names.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

int squad_size(const Scenario& scenario, const State& state) {
    return static_cast<int>(
        std::count_if(state.pieces.begin(), state.pieces.end(), [&](const Piece& piece) {
            return piece.side == Side::squad && !scenario.is_summoned(piece.id);
        }));
}

std::string cause_of_defeat(const Scenario& scenario, const State& state) {
    const Argument turn{"turn", state.turn};
    if (!state.has(Side::squad)) return tr("The squad was wiped out on turn {turn}.", {turn});
    if (state.had_cargo && cargo_hp(state) == 0)
        return tr("The last cargo was lost on turn {turn}.", {turn});
    if (judge(scenario, state) == Outcome::lost)
        return tr("The mission failed on turn {turn}.", {turn});
    return scenario.setup.mission == Mission::hold
               ? tr("Nobody held the marked ground on turn {turn}.", {turn})
               : tr("Time ran out on turn {turn}.", {turn});
}

std::string cause_of_victory(const Scenario& scenario, const State& state) {
    if (!scenario.setup.win.empty()) return tr("The job is done.");
    if (!state.has(Side::enemy) && state.awaited.none()) return tr("Every enemy is destroyed.");
    if (scenario.setup.mission == Mission::escort) return tr("The cargo got through.");
    return scenario.setup.mission == Mission::destroy ? tr("The job is done.")
                                                      : tr("You held out to the last turn.");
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

Hint move_hint(const Scenario& scenario, const State& after, const std::vector<Event>& events,
               PieceId id, const Argument& confirm) {
    const std::string text = forecasts_text(scenario, forecasts_of(events));
    const auto is_trigger = [](const Event& event) {
        return std::holds_alternative<Triggered>(event);
    };
    if (after.outcome != Outcome::ongoing || after.find(id) == nullptr ||
        (!text.empty() && std::any_of(events.begin(), events.end(), is_trigger)))
        return {text.empty() ? tr("{confirm} to move.", {confirm})
                             // TRANSLATORS: {confirm} is "Click" or "Press Enter". {results} is
                             // like "Ripper A −2".
                             : tr("{confirm} to move: {results}.", {confirm, {"results", text}}),
                palette::warning};
    for (const Threat& threat : threats_on_ending(scenario, after)) {
        const PieceForecast* forecast = find_forecast(threat.forecasts, id);
        if (forecast == nullptr || forecasts_text(scenario, {*forecast}).empty()) continue;
        const Argument results{"results", forecasts_text(scenario, {*forecast})};
        return {threat.order > 0
                    ? tr("{confirm} to move. Attack {number} would land there: {results}.",
                         {confirm, {"number", threat.order}, results})
                    : tr("{confirm} to move. When the turn ends: {results}.", {confirm, results}),
                palette::warning};
    }
    const Piece& mover = after.get(id);
    const auto reason = hindrance(scenario, after, mover);
    if (reason == Refusal::smoke)
        return {tr("{confirm} to move. It cannot attack from smoke.", {confirm}), palette::warning};
    if (reason == Refusal::water)
        return {tr("{confirm} to move. It cannot attack from water.", {confirm}), palette::warning};
    return {mover.acted ? tr("{confirm} to move.", {confirm})
                        : tr("{confirm} to move. Its attack comes next.", {confirm})};
}

/// Why the piece cannot use the ability. Empty if it can.
std::string objection_to_use(const Scenario& scenario, const State& state, const Piece& piece,
                             AbilityId id) {
    const Argument name{"piece", display_name(scenario, piece.id)};
    const Argument ability{"ability", scenario.ability(id).title()};
    const auto reason = hindrance(scenario, state, piece);
    if (reason == Refusal::smoke) return tr("{piece} cannot attack from smoke.", {name});
    if (reason == Refusal::water) return tr("{piece} cannot attack from water.", {name});
    if (const auto rule =
            Evaluator(scenario, state).with_modifiers(Stat::can_attack, 1, piece).stopper)
        return tr("{piece} cannot attack, because of {rule}.",
                  {name, {"rule", scenario.content.mechanic_of(*rule)->title()}});
    if (is_used_up(scenario, piece, id)) return tr("That has no uses left in this battle.");
    if (is_cooling(scenario, piece, id)) return tr("{ability} is not ready yet.", {ability});
    return objection(scenario, state, piece, id)
               ? tr("{piece} cannot use {ability} now.", {name, ability})
               : "";
}

}  // namespace

Heading heading_of(const Scenario& scenario, const State& scene) {
    const Setup& setup = scenario.setup;
    return {setup.title(), as_sentence(mission_text(scenario.content, setup, scene.had_cargo)),
            scene.phase == Phase::deploy
                ? tr("Deployment")
                : tr("Turn {turn} of {turns}",
                     {{"turn", std::max(scene.turn, 1)}, {"turns", setup.turns}})};
}

Verdict verdict_of(const Scenario& scenario, const State& state, std::optional<CargoTotal> cargo) {
    if (state.outcome == Outcome::lost)
        return {tr("Defeat"), cause_of_defeat(scenario, state), "skull", palette::hostile};
    const State first = start(scenario);
    const int left = squad_size(scenario, state);
    const Argument total{"total", squad_size(scenario, first)};
    if (!cargo && state.had_cargo) cargo = CargoTotal{cargo_hp(state), cargo_hp(first)};
    const std::string tally =
        cargo ? tr_plural(
                    "{count} of {total} in the squad came through, with {hp} of {most} cargo HP.",
                    "{count} of {total} in the squad came through, with {hp} of {most} cargo HP.",
                    left, {total, {"hp", cargo->hp}, {"most", cargo->most}})
              : tr_plural("{count} of {total} in the squad came through.",
                          "{count} of {total} in the squad came through.", left, {total});
    return {tr("Victory"), passage_text({cause_of_victory(scenario, state), tally}), "trophy",
            palette::amber, true};
}

Hint orders_hint(const Scenario& scenario, const State& state, const GridOrders& orders,
                 const Prompts& prompts) {
    const Piece* piece = orders.selected();
    if (state.phase == Phase::deploy) {
        return {piece == nullptr
                    ? tr("Select one of your squad to place it on any dotted cell. Then start "
                         "the battle.")
                    : tr("Choose a dotted cell to place {piece}, or start the battle.",
                         {{"piece", display_name(scenario, piece->id)}})};
    }
    if (piece != nullptr && has_status(scenario.content, *piece, standard::frozen))
        return {objection_to_move(scenario, *piece, Refusal::frozen), palette::warning};
    if (piece == nullptr || !orders.can_act(*piece)) {
        if (state.pieces.find([&](const Piece& each) { return orders.can_act(each); }) == nullptr)
            return {prompts.filled(
                tr("Everyone has acted. {preview-end} to see what the enemy will do."))};
        return {tr("Hatched cells will be hit. Select one of your squad to move it or attack.")};
    }
    const Unit& unit = scenario.unit(piece->unit);
    if (const auto armed = orders.armed()) {
        const AbilityId id = unit.abilities[*armed];
        if (const std::string why = objection_to_use(scenario, state, *piece, id); !why.empty())
            return {why, palette::warning};
        return {
            tr("{ability}: {point} a marked cell to see the result. {confirm} to attack, or "
               "{back} to go back.",
               {{"ability", scenario.ability(id).title()},
                {"point", prompts.point()},
                {"confirm", prompts.confirm()},
                {"back", prompts.verb(Command::back)}})};
    }
    const Argument name{"piece", display_name(scenario, piece->id)};
    if (unit.abilities.empty()) return {tr("Choose a dotted cell to move {piece}.", {name})};
    return {prompts.filled(tr(
        "Choose a dotted cell to move {piece}, or {next-ability} to strike from here.", {name}))};
}

Hint preview_hint(const Scenario& scenario, const State& after, const std::vector<Event>& events,
                  bool ends_turn, const Prompts& prompts) {
    const Argument confirm{"confirm", prompts.confirm()};
    if (after.turn == 0)
        return {ends_turn ? tr("The enemies will move, and announce their attacks.")
                          : tr("{confirm} to place it here.", {confirm})};
    if (const auto* move = events.empty() ? nullptr : std::get_if<Moved>(&events.front())) {
        return move_hint(scenario, after, events, move->id, confirm);
    }
    const std::string text = forecasts_text(scenario, forecasts_of(events));
    if (text.empty())
        return {ends_turn ? tr("If you end the turn: nobody is hurt.")
                          : tr("{confirm} to attack: nobody is hurt.", {confirm})};
    return {ends_turn ? tr("If you end the turn: {results}.", {{"results", text}})
                      : tr("{confirm} to attack: {results}.", {confirm, {"results", text}})};
}

Hint stakes_of(const State& last) {
    return last.outcome == Outcome::lost ? Hint{tr("This loses the battle."), palette::warning}
                                         : Hint{tr("This wins the battle."), palette::amber};
}

std::string objection_to_move(const Scenario& scenario, const Piece& piece, Refusal refusal) {
    const Argument name{"piece", display_name(scenario, piece.id)};
    switch (refusal) {
        case Refusal::already_moved: return tr("{piece} has already moved this turn.", {name});
        case Refusal::already_acted:
            return tr("{piece} has attacked, and is done for this turn.", {name});
        case Refusal::frozen:
            return tr("{piece} is frozen until this turn ends, unless a hit thaws it.", {name});
        case Refusal::webbed:
            return tr("{piece} is webbed. Displace it or the webber to set it free.", {name});
        case Refusal::outside_zone: return tr("The squad deploys on the dotted cells only.");
        case Refusal::rock: return tr("Nothing can stand on rock.");
        case Refusal::chasm:
            return tr("{piece} cannot fly, so it cannot stop over a chasm.", {name});
        default:
            if (refusal == Refusal::occupied || refusal == Refusal::off_board)
                return tr("{piece} has no room there.", {name});
            if (scenario.has_mechanics())
                return tr("{piece} has no way there within its move.", {name});
            return tr("{piece} has no way there within its move of {move}.",
                      {name, {"move", scenario.unit(piece.unit).move}});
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
    if (doomed.empty()) return "";
    return tr_plural("{pieces} will be destroyed.", "{pieces} will be destroyed.",
                     std::ssize(doomed), {{"pieces", and_list_text(doomed)}});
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
        sentences.push_back(tr("This loses the battle."));
    sentences.push_back(losses_text(scenario, state, ending));
    if (!unused.empty())
        sentences.push_back(tr_plural("{pieces} can still act.", "{pieces} can still act.",
                                      std::ssize(unused), {{"pieces", and_list_text(unused)}}));
    return passage_text(sentences);
}

std::string action_words(const Scenario& scenario, const State& state, const Action& action) {
    if (const auto* move = std::get_if<Move>(&action))
        return tr("{piece} moves to {cell}",
                  {{"piece", display_name(scenario, move->id)}, {"cell", place_text(move->to)}});
    const auto* attack = std::get_if<Attack>(&action);
    if (attack == nullptr) return tr("the turn ends");
    const Piece& attacker = state.get(attack->id);
    const Argument name{"piece", display_name(scenario, attack->id)};
    const Argument ability{"ability", scenario.ability(attack->aim.ability).title()};
    const Cell cell = target_cell(scenario, state, attacker, attack->aim);
    if (attacker.body().covers(cell)) return tr("{piece} uses {ability}", {name, ability});
    const Argument place{"cell", place_text(cell)};
    const Piece* target = state.piece_at(cell);
    if (target == nullptr) return tr("{piece} uses {ability} at {cell}", {name, ability, place});
    return tr("{piece} uses {ability} on {target} at {cell}",
              {name, ability, {"target", display_name(scenario, target->id)}, place});
}

std::string loss_words(const State& state, Answer lossless, bool can_undo) {
    if (state.phase == Phase::deploy)
        return tr(
            "Nothing can be proven before the enemies plan, but there is a sensible deployment.");
    if (lossless == Answer::yes)
        return tr("There is a turn that loses no cargo HP and none of the squad.");
    if (lossless == Answer::unknown)
        return tr("No turn without loss was found, but there is no proof that none exists.");
    return can_undo
               ? tr("It is proven that every turn from here has a loss. Undoing may open a way.")
               : tr("It is proven that every turn from here has a loss.");
}

TurnResult result_of_turn(const Scenario& scenario, const State& state,
                          const std::vector<Action>& plan) {
    const State ended = ended_by(scenario, state, plan);
    const PlanScore after = plan_score_of(scenario, ended);
    TurnResult result{{{tr("Cargo HP"), after.cargo_hp},
                       {tr("Squad"), after.squad_pieces},
                       {tr("Squad HP"), after.squad_hp},
                       {tr("Enemies"), -after.minus_enemies, true},
                       {tr("Enemy HP"), -after.minus_enemy_hp, true}},
                      after.won ? tr("The battle is won") : "",
                      measures_of_ended(scenario, ended)};
    if (!after.not_lost) result.outcome = tr("The battle is lost");
    if (scenario.setup.mission != Mission::protect)
        // TRANSLATORS: Labels how much of the mission is still undone.
        result.figures.push_back({tr("To do"), -after.minus_shortfall, true});
    if (plan_score_of(scenario, state).kept_hp > 0)
        // TRANSLATORS: Labels the HP of the pieces that must be kept alive.
        result.figures.push_back({tr("Kept HP"), after.kept_hp});
    return result;
}

}  // namespace sortie::grid
