#include "rulesets/gridless/view/wording.hpp"

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "rulesets/gridless/ai/red_side.hpp"
#include "rulesets/gridless/format/summaries.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "rulesets/gridless/view/forecast.hpp"
#include "rulesets/gridless/view/token.hpp"
#include "view/battle/names.hpp"

namespace sortie::gridless {

using namespace ui;

namespace {

Side player_in(const State& state) { return state.hot_seat ? Side::red : Side::blue; }

/// 1 for a win, -1 for a loss and 0 for anything else.
int worth_to(Side side, Outcome outcome) {
    if (outcome != Outcome::blue && outcome != Outcome::red) return 0;
    return (outcome == Outcome::blue) == (side == Side::blue) ? 1 : -1;
}

/// The first few, as a line has no room for more.
std::string listed(const std::vector<std::string>& changes) {
    constexpr std::size_t most_characters = 100;
    std::string text;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if (i > 0 && count_characters(text + changes[i]) > most_characters)
            return tr_plural("{list}, and {count} more", "{list}, and {count} more",
                             static_cast<std::int64_t>(changes.size() - i), {{"list", text}});
        text = list_text({text, changes[i]});
    }
    return text;
}

std::string offer_of(const Scenario& scenario, const Action& action, const std::string& changes,
                     const Prompts& prompts) {
    const Argument confirm{"confirm", prompts.confirm()};
    const Argument result{"changes", changes};
    if (std::holds_alternative<End>(action)) return tr("If you end the turn: {changes}.", {result});
    if (std::holds_alternative<Move>(action))
        // TRANSLATORS: {confirm} is such as "Click" or "Press Enter". {changes} is a list.
        return tr("{confirm} to move: {changes}.", {confirm, result});
    const auto* attack = std::get_if<Attack>(&action);
    if (attack == nullptr) return tr("{confirm} to shoot: {changes}.", {confirm, result});
    const Ability& ability = scenario.ability(attack->ability);
    const Arguments facts{confirm, result, {"ability", abridged(capitalised(ability.title()))}};
    return ability.announced ? tr("{confirm} to announce {ability}: {changes}.", facts)
                             : tr("{confirm} to use {ability}: {changes}.", facts);
}

/// How a battle is won if it has no conditions of its own.
std::string usual_goal(const Setup& setup) {
    if (setup.elimination && setup.objectives.empty())
        return tr("Remove every piece of the other side.");
    if (setup.objectives.size() != 1)
        return setup.elimination ? tr("Hold an objective alone to score, or remove every foe.")
                                 : tr("Hold an objective alone at the end of a round to score.");
    const Argument place{"objective", name_of(setup.objectives[0])};
    return setup.elimination
               ? tr("Hold {objective} alone to score, or remove every foe.", {place})
               : tr("Hold {objective} alone at the end of a round to score.", {place});
}

/// Why a battle that has a winner is over.
std::string reason_for_win(const Setup& setup, const State& state, bool is_wiped_out) {
    const auto [blue, red] = state.score;
    const bool blue_wins = state.outcome == Outcome::blue;
    const Arguments facts{
        {"round", state.turn}, {"more", std::max(blue, red)}, {"fewer", std::min(blue, red)}};
    const bool is_by_condition =
        blue_wins ? !setup.win.empty() : setup.has_conditions() && !is_wiped_out && red <= blue;
    if (is_by_condition)
        return blue_wins ? tr("Blue wins in round {round}.", facts)
                         : tr("Red wins in round {round}.", facts);
    if (is_wiped_out)
        return blue_wins ? tr("Red loses its last piece in round {round}.", facts)
                         : tr("Blue loses its last piece in round {round}.", facts);
    return blue_wins ? tr("Blue wins {more}–{fewer} in round {round}.", facts)
                     : tr("Red wins {more}–{fewer} in round {round}.", facts);
}

Message too_far_message(bool is_at_piece, bool is_ability) {
    if (is_at_piece)
        return is_ability ? tr_noop("{target} is {distance} away, and {ability} reaches {range}.")
                          : tr_noop("{target} is {distance} away, and {piece} shoots {range}.");
    return tr_noop("That point is {distance} away, and {ability} reaches {range}.");
}

}  // namespace

Heading heading_of(const Scenario& scenario, const State& scene) {
    const Setup& setup = scenario.setup;
    const bool has_own_goal = setup.has_conditions() && !(setup.win.empty() && setup.goal.empty());
    const std::string turn = scene.phase == Side::red ? tr("Red to play.") : tr("Blue to play.");
    return {
        setup.title(),
        passage_text({scenario.has_two_players() ? turn : "", has_own_goal ? "" : usual_goal(setup),
                      setup.has_conditions() ? goal_text(setup) : ""}),
        tr("Round {round} of {rounds}", {{"round", scene.turn}, {"rounds", setup.turns}}),
        scenario.has_two_players() ? "" : translated(setup.briefing)};
}

Verdict verdict_of(const Scenario& scenario, const State& state) {
    const auto [blue, red] = state.score;
    const bool is_wiped_out =
        scenario.setup.elimination && !(state.has(Side::blue) && state.has(Side::red));
    if (state.outcome == Outcome::draw && !is_wiped_out && scenario.setup.objectives.empty())
        return {tr_in("result of a battle", "Draw"),
                tr("The last round is over, and neither side has won."), "flag", palette::cream};
    if (state.outcome == Outcome::draw)
        return {tr_in("result of a battle", "Draw"),
                is_wiped_out ? tr("Neither side has a piece left.")
                             : tr("It is {blue}–{red} after the last round.",
                                  {{"blue", blue}, {"red", red}}),
                "flag", palette::cream};
    const bool blue_wins = state.outcome == Outcome::blue;
    const std::string reason = reason_for_win(scenario.setup, state, is_wiped_out);
    if (scenario.has_two_players())
        return {blue_wins ? tr("Blue wins") : tr("Red wins"), reason, "trophy",
                blue_wins ? palette::friendly : palette::warning, true};
    return blue_wins ? Verdict{tr("Victory"), reason, "trophy", palette::amber, true}
                     : Verdict{tr("Defeat"), reason, "skull", palette::hostile};
}

Hint orders_hint(const Scenario& scenario, const GridlessOrders& orders, const Prompts& prompts) {
    const Piece* selected = orders.selected();
    if (orders.tool() == Tool::ruler)
        return {prompts.filled(
            tr("{confirm} to measure from there, or {back} to put the ruler away."))};
    if (selected == nullptr || selected->ap == 0) {
        return {prompts.filled(scenario.has_two_players()
                                   ? tr("No AP left. {end-turn} to hand over.")
                                   : tr("No AP left. {preview-end} to see what red will do."))};
    }
    if (orders.tool() == Tool::waypoint)
        return {prompts.filled(tr("{confirm} on a point to go by way of it."))};
    if (orders.tool() == Tool::aim)
        return {prompts.filled(
            orders.weapon() ? tr("Aim at a piece or at any point, or {back} to move instead.")
                            : tr("Choose a piece to shoot, or {back} to move instead."))};
    return {tr("{piece} has {amount} AP. Choose a point to move to, or a piece to attack.",
               {{"piece", display_name(scenario, selected->id)}, {"amount", selected->ap}})};
}

Hint move_hint(const Scenario& scenario, const State& state, const Piece& piece,
               const PlannedMove& course, const Prompts& prompts) {
    const Walk& way = course.way;
    const std::string advice =
        way.cost > way.length ? prompts.filled(tr("{waypoint} to go round the slow ground.")) : "";
    const Argument confirm{"confirm", prompts.confirm()};
    const Argument place{"place", position_text(course.move.to)};
    if (!course.beyond) {
        return {passage_text(
            {tr("{confirm} to move {distance} to {place}, for {amount} AP.",
                {confirm, {"distance", metres_text(way.length)}, place, {"amount", course.ap}}),
             advice})};
    }
    if (!advice.empty())
        return {passage_text({tr("That is too far. {confirm} to stop short.", {confirm}), advice}),
                palette::warning};
    return {tr("That is beyond {piece}'s {distance}. {confirm} to stop at {place}, the farthest "
               "point on that path.",
               {{"piece", display_name(scenario, piece.id)},
                {"distance", metres_text(move_budget(scenario, state, piece))},
                confirm,
                place}),
            palette::warning};
}

Hint preview_hint(const Scenario& scenario, const State& before, const Action& action,
                  const Match<Rules>::Preview& preview, const Prompts& prompts) {
    const State& after = preview.state;
    std::vector<PieceForecast> forecasts = forecasts_of(preview.events);
    std::stable_partition(forecasts.begin(), forecasts.end(), [&](const PieceForecast& forecast) {
        return side_in(before, forecast.id) != Side::neutral;
    });
    std::vector<std::string> changes;
    changes.reserve(forecasts.size());
    for (const PieceForecast& forecast : forecasts) {
        const Arguments facts{{"piece", display_name(scenario, forecast.id)},
                              {"change", forecast.text(scenario.content)}};
        // TRANSLATORS: In a list of what an action would do. {change} is such as "−2" or "falls".
        changes.push_back(forecast.dies ? tr("{piece} destroyed", facts)
                                        : tr("{piece} {change}", facts));
    }
    const bool ends_turn = std::holds_alternative<End>(action);
    for (const Piece& piece : before.pieces) {
        const Piece* survivor = after.find(piece.id);
        const auto is_its = [&](const PieceForecast& forecast) { return forecast.id == piece.id; };
        if (survivor == nullptr || survivor->at == piece.at ||
            std::any_of(forecasts.begin(), forecasts.end(), is_its))
            continue;
        const Argument who{"piece", display_name(scenario, piece.id)};
        if (!ends_turn && (!std::holds_alternative<Move>(action) || actor_of(action) != piece.id))
            changes.push_back(tr("{piece} pushed", {who}));
        if (ends_turn && is_sparse(scenario))
            changes.push_back(
                tr("{piece} moves to {place}", {who, {"place", position_text(survivor->at)}}));
    }
    const bool announces =
        !ends_turn &&
        std::any_of(preview.events.begin(), preview.events.end(),
                    [](const Event& event) { return std::holds_alternative<Announced>(event); });
    if (announces) changes.push_back(tr("it fires when the other side ends its turn"));
    std::string text = changes.empty() ? tr("no damage") : listed(changes);
    if (ends_turn && !scenario.setup.objectives.empty())
        text = list_text({text, tr("score {blue}–{red}",
                                   {{"blue", after.score.blue}, {"red", after.score.red}})});
    const bool hurts_own =
        !ends_turn &&
        std::any_of(forecasts.begin(), forecasts.end(), [&](const PieceForecast& forecast) {
            return side_in(before, forecast.id) == before.phase &&
                   (forecast.hp_lost + forecast.covered > 0 || forecast.is_removed());
        });
    return {offer_of(scenario, action, text, prompts),
            hurts_own ? palette::warning : palette::cream};
}

Hint stakes_of(const State& last) {
    if (last.outcome == Outcome::draw) return {tr("This is a draw.")};
    return worth_to(player_in(last), last.outcome) < 0
               ? Hint{tr("This loses the battle."), palette::warning}
               : Hint{tr("This wins the battle."), palette::amber};
}

std::string objection_to(const Scenario& scenario, const State& state, const Piece& piece,
                         const Action& action, Refusal refusal) {
    const Argument who{"piece", display_name(scenario, piece.id)};
    if (piece.ap == 0) return tr("{piece} has no AP left. End the turn, or undo.", {who});
    if (std::holds_alternative<Move>(action)) return tr("{piece} cannot move there.", {who});
    const auto* attack = std::get_if<Attack>(&action);
    const Ability* ability = attack != nullptr ? &scenario.ability(attack->ability) : nullptr;
    const Aim aim = attack != nullptr ? attack->aim : std::get<Shoot>(action).target;
    const auto* target = std::get_if<PieceId>(&aim);
    const Argument whom{"target", target != nullptr ? display_name(scenario, *target) : ""};
    const Argument what{"ability",
                        ability != nullptr ? abridged(capitalised(ability->title())) : who.text};
    switch (refusal) {
        case Refusal::no_ap:
            return tr("{ability} costs more than the {amount} AP that {piece} has.",
                      {what, {"amount", piece.ap}, who});
        case Refusal::no_sight:
            return target != nullptr ? tr("{piece} cannot see {target} from there.", {who, whom})
                                     : tr("{piece} cannot see that point from there.", {who});
        case Refusal::already_announced:
            return tr("{piece} has announced an attack already.", {who});
        case Refusal::cooldown: return tr("{ability} is not ready yet.", {what});
        case Refusal::disabled: return tr("{piece} cannot attack for now.", {who});
        case Refusal::unmet:
            return tr(
                "{piece} can use {ability} only if {condition}.",
                {who,
                 what,
                 {"condition", ability != nullptr ? condition_words(ability->condition) : ""}});
        case Refusal::out_of_range: {
            const Length apart =
                range_to(scenario, body_of(scenario, piece), aimed_body(scenario, state, aim));
            const Length range =
                range_of(scenario, state, piece,
                         attack != nullptr ? std::optional(attack->ability) : std::nullopt);
            return tr(
                too_far_message(target != nullptr, ability != nullptr),
                {who, whom, what, {"distance", metres_text(apart)}, {"range", metres_text(range)}});
        }
        default:
            return target != nullptr ? tr("{piece} cannot aim at {target}.", {who, whom})
                                     : tr("{piece} cannot aim at that point.", {who});
    }
}

std::string warning_on_ending(const Scenario& scenario, const State& before, const State& after) {
    const Side side = before.phase;
    if (worth_to(side, after.outcome) > 0) return "";
    std::vector<std::string> sentences;
    if (worth_to(side, after.outcome) < 0) sentences.push_back(tr("This loses the battle."));
    std::vector<const Piece*> unspent;
    for (const Piece& piece : before.pieces) {
        if (!is_to_act(scenario, before, piece)) continue;
        if (after.find(piece.id) == nullptr)
            sentences.push_back(
                tr("{piece} will be destroyed.", {{"piece", display_name(scenario, piece.id)}}));
        if (piece.ap > 0) unspent.push_back(&piece);
    }
    if (!unspent.empty() && scenario.setup.pool.of(side) > 0) {
        sentences.push_back(
            tr("The squad has {amount} AP left.", {{"amount", unspent.front()->ap}}));
    } else if (unspent.size() > 2) {
        sentences.push_back(tr_plural("{count} piece has AP left.", "{count} pieces have AP left.",
                                      std::ssize(unspent)));
    } else {
        for (const Piece* piece : unspent)
            sentences.push_back(
                tr("{piece} has {amount} AP left.",
                   {{"piece", display_name(scenario, piece->id)}, {"amount", piece->ap}}));
    }
    return passage_text(sentences);
}

std::string action_words(const Scenario& scenario, const State& /*state*/, const Action& action) {
    const auto name = [&](PieceId id) { return display_name(scenario, id); };
    return visit_cases(
        action,
        [&](const Move& move) {
            return tr("{piece} moves to {place}",
                      {{"piece", name(move.id)}, {"place", position_text(move.to)}});
        },
        [&](const Shoot& shot) {
            return tr("{piece} shoots {target}",
                      {{"piece", name(shot.id)}, {"target", name(shot.target)}});
        },
        [&](const Attack& attack) {
            const auto* target = std::get_if<PieceId>(&attack.aim);
            return tr("{piece} aims {ability} at {target}",
                      {{"piece", name(attack.id)},
                       {"ability", abridged(capitalised(scenario.ability(attack.ability).title()))},
                       {"target", target != nullptr ? name(*target)
                                                    : position_text(std::get<Point>(attack.aim))}});
        },
        [](End) { return tr("the turn ends"); });
}

std::string loss_words(const State& /*state*/, Answer /*lossless*/, bool /*can_undo*/) {
    return tr("Without a grid there is no proof, but there is a promising plan.");
}

TurnResult result_of_turn(const Scenario& scenario, State state, const std::vector<Action>& plan) {
    const Side side = state.phase;
    for (const Action& action : plan) apply(scenario, state, action);
    const bool has_ended = !plan.empty() && std::holds_alternative<End>(plan.back());
    if (state.outcome == Outcome::ongoing && !has_ended) apply(scenario, state, End{});
    Planning planning{scenario};
    play_brains(planning, state);
    int blue_hp = 0;
    int red_hp = 0;
    int own_pieces = 0;
    for (const Piece& piece : state.pieces) {
        if (piece.side != Side::neutral) (piece.side == Side::blue ? blue_hp : red_hp) += piece.hp;
        if (piece.side == side) ++own_pieces;
    }
    using Ending = TurnMeasures::Outcome;
    const std::array outcomes{tr("The battle is lost"), tr("It is a draw"), std::string(),
                              tr("The battle is won")};
    Ending ending = state.outcome == Outcome::draw ? Ending::drawn : Ending::ongoing;
    if (const int worth = worth_to(side, state.outcome); worth != 0)
        ending = worth > 0 ? Ending::won : Ending::lost;
    const bool is_red = side == Side::red;
    TurnResult result{{{tr("Blue points"), state.score.blue, is_red},
                       {tr("Red points"), state.score.red, !is_red},
                       {tr("Blue HP"), blue_hp, is_red},
                       {tr("Red HP"), red_hp, !is_red},
                       {is_red ? tr("Red pieces") : tr("Blue pieces"), own_pieces}},
                      outcomes.at(static_cast<std::size_t>(ending)),
                      {ending}};
    std::transform(result.figures.begin(), result.figures.end(), result.measures.minor.begin(),
                   [](const TurnResult::Figure& figure) {
                       return figure.less_is_better ? -figure.value : figure.value;
                   });
    if (scenario.setup.objectives.empty())
        result.figures.erase(result.figures.begin(), result.figures.begin() + 2);
    return result;
}

}  // namespace sortie::gridless
