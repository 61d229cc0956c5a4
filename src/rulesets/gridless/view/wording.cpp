#include "rulesets/gridless/view/wording.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "rulesets/gridless/ai/red_side.hpp"
#include "rulesets/gridless/format/summaries.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "rulesets/gridless/view/forecast.hpp"
#include "rulesets/gridless/view/token.hpp"
#include "view/battle/names.hpp"
#include "view/vocabulary.hpp"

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
            return fmt::format("{}, and {} more", text, changes.size() - i);
        text += (i > 0 ? ", " : "") + changes[i];
    }
    return text;
}

std::string verb_of(const Scenario& scenario, const Action& action) {
    const auto* attack = std::get_if<Attack>(&action);
    if (attack == nullptr) return std::holds_alternative<Move>(action) ? "move" : "shoot";
    const Ability& ability = scenario.ability(attack->ability);
    return (ability.announced ? "announce " : "use ") + abridged(capitalised(ability.title()));
}

}  // namespace

Heading heading_of(const Scenario& scenario, const State& scene) {
    const Setup& setup = scenario.setup;
    const std::string place =
        setup.objectives.size() == 1 ? "the " + setup.objectives[0].id : "an objective";
    std::string goal = fmt::format("Hold {} alone at the end of a round to score.", place);
    if (setup.elimination)
        goal = setup.objectives.empty()
                   ? "Remove every piece of the other side."
                   : fmt::format("Hold {} alone to score, or remove every foe.", place);
    if (setup.has_conditions())
        goal = (setup.win.empty() && setup.goal.empty() ? goal + " " : "") + goal_text(setup);
    if (scenario.has_two_players())
        goal = fmt::format("{} to play. {}", capitalised(std::string(keyword(scene.phase))), goal);
    return {setup.title(), goal, fmt::format("Round {} of {}", scene.turn, setup.turns),
            scenario.has_two_players() ? "" : setup.briefing};
}

Verdict verdict_of(const Scenario& scenario, const State& state) {
    const auto [blue, red] = state.score;
    const bool is_wiped_out =
        scenario.setup.elimination && !(state.has(Side::blue) && state.has(Side::red));
    if (state.outcome == Outcome::draw && !is_wiped_out && scenario.setup.objectives.empty())
        return {"Draw", "The last round is over, and neither side has won.", "flag",
                palette::cream};
    if (state.outcome == Outcome::draw)
        return {"Draw",
                is_wiped_out ? "Neither side has a piece left."
                             : fmt::format("It is {}–{} after the last round.", blue, red),
                "flag", palette::cream};
    const bool blue_wins = state.outcome == Outcome::blue;
    const std::string winner = blue_wins ? "Blue" : "Red";
    const std::string usual =
        is_wiped_out ? fmt::format("{} loses its last piece in round {}.",
                                   blue_wins ? "Red" : "Blue", state.turn)
                     : fmt::format("{} wins {}–{} in round {}.", winner, std::max(blue, red),
                                   std::min(blue, red), state.turn);
    const Setup& setup = scenario.setup;
    const bool is_by_condition =
        blue_wins ? !setup.win.empty() : setup.has_conditions() && !is_wiped_out && red <= blue;
    const std::string reason =
        is_by_condition ? fmt::format("{} wins in round {}.", winner, state.turn) : usual;
    if (scenario.has_two_players())
        return {winner + " wins", reason, "trophy",
                blue_wins ? palette::friendly : palette::warning, true};
    return blue_wins ? Verdict{"Victory", reason, "trophy", palette::amber, true}
                     : Verdict{"Defeat", reason, "skull", palette::hostile};
}

Hint orders_hint(const Scenario& scenario, const GridlessOrders& orders, const Prompts& prompts) {
    const Piece* selected = orders.selected();
    if (orders.tool() == Tool::ruler)
        return {
            prompts.filled("{confirm} to measure from there, or {back} to put the ruler away.")};
    if (selected == nullptr || selected->ap == 0) {
        return {prompts.filled(scenario.has_two_players()
                                   ? "No AP left. {end-turn} to hand over."
                                   : "No AP left. {preview-end} to see what red will do.")};
    }
    if (orders.tool() == Tool::waypoint)
        return {prompts.filled("{confirm} on a point to go by way of it.")};
    if (orders.tool() == Tool::aim)
        return {prompts.filled(orders.weapon()
                                   ? "Aim at a piece or at any point, or {back} to move instead."
                                   : "Choose a piece to shoot, or {back} to move instead.")};
    return {fmt::format("{} has {} AP. Choose a point to move to, or a piece to attack.",
                        display_name(scenario, selected->id), selected->ap)};
}

Hint move_hint(const Scenario& scenario, const State& state, const Piece& piece,
               const PlannedMove& course, const Prompts& prompts) {
    const Walk& way = course.way;
    const std::string advice =
        way.cost > way.length ? prompts.filled(" {waypoint} to go round the slow ground.") : "";
    if (!course.beyond) {
        return {fmt::format("{} to move {} to {}, for {} AP.{}", prompts.confirm(),
                            metres_text(way.length), position_text(course.move.to), course.ap,
                            advice)};
    }
    if (!advice.empty())
        return {fmt::format("That is too far. {} to stop short.{}", prompts.confirm(), advice),
                palette::warning};
    return {fmt::format(
                "That is beyond {}'s {}. {} to stop at {}, the farthest point on that path.",
                display_name(scenario, piece.id), metres_text(move_budget(scenario, state, piece)),
                prompts.confirm(), position_text(course.move.to)),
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
    for (const PieceForecast& forecast : forecasts)
        changes.push_back(
            fmt::format("{} {}", display_name(scenario, forecast.id),
                        forecast.dies ? "destroyed" : forecast.text(scenario.content)));
    const bool ends_turn = std::holds_alternative<End>(action);
    for (const Piece& piece : before.pieces) {
        const Piece* survivor = after.find(piece.id);
        const auto is_its = [&](const PieceForecast& forecast) { return forecast.id == piece.id; };
        if (survivor == nullptr || survivor->at == piece.at ||
            std::any_of(forecasts.begin(), forecasts.end(), is_its))
            continue;
        const std::string name = display_name(scenario, piece.id);
        if (!ends_turn && (!std::holds_alternative<Move>(action) || actor_of(action) != piece.id))
            changes.push_back(name + " pushed");
        if (ends_turn && is_sparse(scenario))
            changes.push_back(name + " moves to " + position_text(survivor->at));
    }
    const bool announces =
        !ends_turn &&
        std::any_of(preview.events.begin(), preview.events.end(),
                    [](const Event& event) { return std::holds_alternative<Announced>(event); });
    if (announces) changes.emplace_back("it fires when the other side ends its turn");
    std::string text = changes.empty() ? "no damage" : listed(changes);
    if (ends_turn && !scenario.setup.objectives.empty())
        text += fmt::format(", score {}–{}", after.score.blue, after.score.red);
    const bool hurts_own =
        !ends_turn &&
        std::any_of(forecasts.begin(), forecasts.end(), [&](const PieceForecast& forecast) {
            return side_in(before, forecast.id) == before.phase &&
                   (forecast.hp_lost + forecast.covered > 0 || forecast.is_removed());
        });
    return {fmt::format("{}: {}.",
                        ends_turn ? "If you end the turn"
                                  : prompts.confirm() + " to " + verb_of(scenario, action),
                        text),
            hurts_own ? palette::warning : palette::cream};
}

Hint stakes_of(const State& last) {
    if (last.outcome == Outcome::draw) return {"This is a draw."};
    return worth_to(player_in(last), last.outcome) < 0
               ? Hint{"This loses the battle.", palette::warning}
               : Hint{"This wins the battle.", palette::amber};
}

std::string objection_to(const Scenario& scenario, const State& state, const Piece& piece,
                         const Action& action, Refusal refusal) {
    const std::string name = display_name(scenario, piece.id);
    if (piece.ap == 0) return name + " has no AP left. End the turn, or undo.";
    if (std::holds_alternative<Move>(action)) return name + " cannot move there.";
    const auto* attack = std::get_if<Attack>(&action);
    const Ability* ability = attack != nullptr ? &scenario.ability(attack->ability) : nullptr;
    const Aim aim = attack != nullptr ? attack->aim : std::get<Shoot>(action).target;
    const auto* target = std::get_if<PieceId>(&aim);
    const std::string what = target != nullptr ? display_name(scenario, *target) : "that point";
    const std::string weapon = ability != nullptr ? abridged(capitalised(ability->title())) : name;
    switch (refusal) {
        case Refusal::no_ap:
            return fmt::format("{} costs more than the {} AP that {} has.", weapon, piece.ap, name);
        case Refusal::no_sight: return fmt::format("{} cannot see {} from there.", name, what);
        case Refusal::already_announced: return name + " has announced an attack already.";
        case Refusal::cooldown: return weapon + " is not ready yet.";
        case Refusal::disabled: return name + " cannot attack for now.";
        case Refusal::unmet:
            return fmt::format("{} can use {} only{}.", name, weapon,
                               ability != nullptr ? if_words(ability->condition) : "");
        case Refusal::out_of_range:
            return fmt::format(
                "{} is {} away, and {} {} {}.", capitalised(what),
                metres_text(
                    range_to(scenario, body_of(scenario, piece), aimed_body(scenario, state, aim))),
                weapon, ability != nullptr ? "reaches" : "shoots",
                metres_text(
                    range_of(scenario, state, piece,
                             attack != nullptr ? std::optional(attack->ability) : std::nullopt)));
        default: return fmt::format("{} cannot aim at {}.", name, what);
    }
}

std::string warning_on_ending(const Scenario& scenario, const State& before, const State& after) {
    const Side side = before.phase;
    if (worth_to(side, after.outcome) > 0) return "";
    std::vector<std::string> sentences;
    if (worth_to(side, after.outcome) < 0) sentences.emplace_back("This loses the battle.");
    std::vector<const Piece*> unspent;
    for (const Piece& piece : before.pieces) {
        if (!is_to_act(scenario, before, piece)) continue;
        if (after.find(piece.id) == nullptr)
            sentences.push_back(display_name(scenario, piece.id) + " will be destroyed.");
        if (piece.ap > 0) unspent.push_back(&piece);
    }
    if (!unspent.empty() && scenario.setup.pool.of(side) > 0) {
        sentences.push_back(
            own_words(fmt::format("The squad has {} AP left.", unspent.front()->ap)));
    } else if (unspent.size() > 2) {
        sentences.push_back(fmt::format("{} pieces have AP left.", unspent.size()));
    } else {
        for (const Piece* piece : unspent)
            sentences.push_back(
                fmt::format("{} has {} AP left.", display_name(scenario, piece->id), piece->ap));
    }
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string action_words(const Scenario& scenario, const State& /*state*/, const Action& action) {
    const auto name = [&](PieceId id) { return display_name(scenario, id); };
    return visit_cases(
        action,
        [&](const Move& move) { return name(move.id) + " moves to " + position_text(move.to); },
        [&](const Shoot& shot) { return name(shot.id) + " shoots " + name(shot.target); },
        [&](const Attack& attack) {
            const auto* target = std::get_if<PieceId>(&attack.aim);
            return fmt::format(
                "{} aims {} at {}", name(attack.id),
                abridged(capitalised(scenario.ability(attack.ability).title())),
                target != nullptr ? name(*target) : position_text(std::get<Point>(attack.aim)));
        },
        [](End) { return std::string("the turn ends"); });
}

std::string loss_words(const State& /*state*/, Answer /*lossless*/, bool /*can_undo*/) {
    return "Without a grid there is no proof, but there is a promising plan.";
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
    constexpr auto outcomes =
        keyword_list("The battle is lost", "It is a draw", "", "The battle is won");
    Ending ending = state.outcome == Outcome::draw ? Ending::drawn : Ending::ongoing;
    if (const int worth = worth_to(side, state.outcome); worth != 0)
        ending = worth > 0 ? Ending::won : Ending::lost;
    const bool is_red = side == Side::red;
    TurnResult result{{{"Blue points", state.score.blue, is_red},
                       {"Red points", state.score.red, !is_red},
                       {"Blue HP", blue_hp, is_red},
                       {"Red HP", red_hp, !is_red},
                       {is_red ? "Red pieces" : "Blue pieces", own_pieces}},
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
