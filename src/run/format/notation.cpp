#include "run/format/notation.hpp"

#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "engine/play.hpp"
#include "engine/words.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/sentences.hpp"
#include "run/rules/effects.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

constexpr auto action_verbs = keyword_list("go", "buy", "repair", "choose", "leave");

Result<Action> parse_go(Words words) {
    if (words.size() != 2) return wrong_form(words, "go STOP");
    const std::string name = folded(words[1]);
    if (name.size() != 2 || name[0] < '1' || name[0] > '9' || name[1] < 'a' || name[1] > 'z')
        return bad_action(
            tr("{word} is not a stop: write a row number and a lane letter, such as {example}",
               {{"word", in_quotes(words[1])}, {"example", "1b"}}));
    return Action(Go{name[0] - '1', name[1] - 'a'});
}

Result<Action> parse_buy(const World& world, const Journey& journey, Words words) {
    constexpr std::string_view form = "buy WARE MEMBER [ABILITY-TO-DROP]";
    if (words.size() < 2 || words.size() > 4) return wrong_form(words, form);
    const auto index = find_by_id("ware", world.campaign.wares, words[1]);
    if (!index) return index.error();
    const WareId ware(*index);
    if (!world[ware].needs_member())
        return words.size() == 2 ? Result<Action>(Buy{ware}) : wrong_form(words, "buy RELIC");
    if (words.size() == 2) return wrong_form(words, form);
    std::vector<std::string_view> units;
    units.reserve(journey.members.size());
    for (const Member& each : journey.members) units.push_back(world[each.unit].id);
    const auto member = find_id("member", units, words[2]);
    if (!member) return member.error();
    if (words.size() == 3) return Action(Buy{ware, *member});
    const auto dropped = find_by_id("ability", world.content.abilities, words[3]);
    if (!dropped) return dropped.error();
    return Action(Buy{ware, *member, AbilityId(*dropped)});
}

Result<Action> parse_choose(Words words) {
    if (words.size() != 2) return wrong_form(words, "choose NUMBER");
    const auto number = read_whole(words[1]);
    if (!number) return number.error();
    return Action(Choose{*number < 1 ? max_choices : static_cast<std::size_t>(*number) - 1});
}

std::string what_to_do(Stage stage) {
    switch (stage) {
        case Stage::map:
            // TRANSLATORS: {go} is the command to type.
            return tr("the squad is on the map: {go} to a stop", {{"go", "go"}});
        case Stage::battle:
            return tr("the squad is in a battle: {commands}",
                      {{"commands", or_list_text({"move", "attack", "end"})}});
        case Stage::shop:
            return tr("the squad is in a shop: {commands}",
                      {{"commands", or_list_text({"buy", "repair", "leave"})}});
        case Stage::salvage:
            // TRANSLATORS: {buy} and {leave} are commands.
            return tr("there is salvage to take: {buy} it for nothing, or {leave}",
                      {{"buy", "buy"}, {"leave", "leave"}});
        default:
            // TRANSLATORS: {choose} is the command to type.
            return tr("there is a choice to make: {choose} one by its number",
                      {{"choose", "choose"}});
    }
}

std::string explain_buy(const World& world, const Journey& journey, const Buy& buy,
                        Refusal refusal) {
    const Argument ware{"ware", world[buy.ware].id};
    if (refusal == Refusal::not_in_stock) return tr("{ware} is not on offer here", {ware});
    if (refusal == Refusal::no_scrap)
        return tr("{ware} costs {price} {money}, and you have {amount}",
                  {ware,
                   {"price", price_of(world, journey, buy.ware)},
                   {"money", world.money_name()},
                   {"amount", journey.scrap}});
    if (!buy.member) return tr("the squad has no use for {ware}", {ware});
    const Member& member = journey.members[*buy.member];
    const Argument who{"member", world[member.unit].id};
    if (refusal == Refusal::slots_full)
        return tr("{member} has no free slot: name one of its abilities to drop, after '{member}'",
                  {who});
    if (buy.dropped && suits(world, journey, buy.ware, member))
        return tr("{member} need not drop an ability for {ware}", {who, ware});
    return tr("{member} has no use for {ware}: it has it already, or lacks what it needs",
              {who, ware});
}

/// Names the first resource that the choice would overdraw.
std::string explain_cost(const World& world, const Journey& journey, const Action& action) {
    ResourceId lacking;
    if (const auto* choose = std::get_if<Choose>(&action)) {
        Journey trial = journey;
        for (const RunEffect& effect : choices_of(world, journey)[choose->index].sure_effects()) {
            lacking = effect.resource;
            if (run_effects(world, trial, {effect})) break;
        }
    }
    if (world[lacking].name.empty() && !world.is_money(lacking))
        return tr("you cannot do that yet");
    return tr(
        "that costs more {resource} than the {amount} you have",
        {{"resource", world[lacking].title()}, {"amount", amount_of(world, journey, lacking)}});
}

}  // namespace

std::string stop_name(int row, int lane) {
    return fmt::format("{}{}", row + 1, static_cast<char>('a' + lane));
}

Result<Action> parse_action(const World& world, const Journey& journey, std::string_view text) {
    const auto words = action_words(text);
    if (words.empty())
        return bad_action(
            tr("the action is empty; {advice}", {{"advice", what_to_do(journey.stage)}}));
    const std::string verb = folded(words[0]);
    if (verb == "go") return parse_go(words);
    if (verb == "buy") return parse_buy(world, journey, words);
    if (verb == "choose") return parse_choose(words);
    if (verb != "repair" && verb != "leave") return unknown_action(words[0], action_verbs);
    if (words.size() != 1) return wrong_form(words, verb);
    return verb == "repair" ? Action(Repair{}) : Action(Leave{});
}

std::string action_text(const World& world, const Journey& journey, const Action& action) {
    return visit_cases(
        action, [](Go go) { return "go " + stop_name(go.row, go.lane); },
        [&](const Buy& buy) {
            return fmt::format("buy {}{}{}", world[buy.ware].id,
                               buy.member ? " " + world[journey.members[*buy.member].unit].id : "",
                               buy.dropped ? " " + world[*buy.dropped].id : "");
        },
        [](Choose choose) { return fmt::format("choose {}", choose.index + 1); },
        [](Repair) { return std::string("repair"); }, [](Leave) { return std::string("leave"); });
}

std::string explain(const World& world, const Journey& journey, const Action& action,
                    Refusal refusal) {
    if (refusal == Refusal::run_over || refusal == Refusal::not_here)
        return stakes_error(journey, refusal).message;
    if (const auto* buy = std::get_if<Buy>(&action))
        return explain_buy(world, journey, *buy, refusal);
    if (const auto* go = std::get_if<Go>(&action))
        return tr("no road leads from here to {stop}", {{"stop", stop_name(go->row, go->lane)}});
    switch (refusal) {
        case Refusal::no_damage:
            return world.has_cargo() ? tr("the cargo needs no repair") : tr("nobody is hurt");
        case Refusal::must_take: return tr("that cannot be left: take it");
        case Refusal::no_room: return tr("there is no room for that recruit");
        case Refusal::unmet:
            return tr(
                "that choice needs: {needs}",
                {{"needs",
                  translated(choices_of(world, journey)[std::get<Choose>(action).index].needs)}});
        case Refusal::no_cargo: return tr("that would cost the last of the cargo");
        case Refusal::no_choice:
            return tr("the choices here run from 1 to {last}",
                      {{"last", choices_of(world, journey).size()}});
        default: return explain_cost(world, journey, action);
    }
}

Error stakes_error(const Journey& journey, Refusal refusal) {
    const auto message = [&]() -> std::string {
        switch (refusal) {
            case Refusal::run_over:
                return journey.stage == Stage::won ? tr("the run is over: it was won")
                                                   : tr("the run is over: it was lost");
            case Refusal::no_restart:
                return tr("a run cannot be restarted; start a new one with the same seed");
            case Refusal::no_undo:
                return tr(
                    "on this difficulty only moves can be undone, and the last action was an "
                    "attack");
            case Refusal::no_reset:
                return journey.resets == 0 ? tr("this battle has no turn reset left")
                                           : tr("there is nothing in this turn to reset");
            default: return what_to_do(journey.stage);
        }
    };
    return {std::string(keyword(refusal)), message()};
}

Result<Fight::Events> act(Run& run, std::string_view text) {
    const Journey& journey = run.journey();
    if (journey.is_over()) return stakes_error(journey, Refusal::run_over);
    if (same_word(text, "reset")) {
        if (run.reset()) return Fight::Events();
        return stakes_error(journey, run.is_in_battle() ? Refusal::no_reset : Refusal::not_here);
    }
    const auto words = action_words(text);
    const std::string verb = words.empty() ? "" : folded(words[0]);
    if (run.is_in_battle() && std::count(action_verbs.begin(), action_verbs.end(), verb) == 0) {
        const auto action = legal_action(run.battle(), text);
        if (!action) return action.error();
        return std::move(*run.fight(*action));
    }
    if (verb == "move" || verb == "attack" || verb == "end")
        return stakes_error(journey, Refusal::not_here);
    const auto action = parse_action(run.world(), journey, text);
    if (!action) return action.error();
    if (const auto refusal = run.act(*action))
        return Error{std::string(keyword(*refusal)),
                     explain(run.world(), journey, *action, *refusal)};
    return Fight::Events();
}

std::optional<Error> undo(Run& run) {
    if (const auto refusal = run.check_undo()) return stakes_error(run.journey(), *refusal);
    return run.undo() ? std::nullopt : std::optional(no_undo_error());
}

std::vector<std::string> legal_texts(const Run& run) {
    std::vector<std::string> texts;
    for (const Action& action : legal_actions(run.world(), run.journey()))
        texts.push_back(action_text(run.world(), run.journey(), action));
    if (!run.is_in_battle()) return texts;
    if (run.can_reset()) texts.emplace_back("reset");
    const Fight& battle = run.battle();
    for (const grid::Action& action : legal_actions(battle.scenario(), battle.state()))
        texts.push_back(action_text(battle.scenario(), action));
    return texts;
}

}  // namespace sortie::run
