#include "game/gridless/wording.hpp"

#include <fmt/format.h>

#include "ai/gridless/guard.hpp"
#include "game/battle/names.hpp"

namespace sortie::game {

using namespace gridless;
using namespace ui;

Heading heading_of(const Scenario& scenario, const State& scene) {
    const Setup& setup = scenario.setup;
    const std::string place =
        setup.objectives.size() == 1 ? "the " + setup.objectives[0].id : "an objective";
    return {setup.title(), fmt::format("Hold {} alone at the end of a round to score.", place),
            fmt::format("Round {} of {}", scene.turn, setup.turns)};
}

Verdict verdict_of(const State& state) {
    const auto [blue, red] = state.score;
    const auto wins = [&](std::string_view side, int more, int fewer) {
        return fmt::format("{} wins {}–{} in round {}.", side, more, fewer, state.turn);
    };
    if (state.outcome == Outcome::blue)
        return {"Victory", wins("Blue", blue, red), "trophy", palette::amber, true};
    if (state.outcome == Outcome::red)
        return {"Defeat", wins("Red", red, blue), "skull", palette::hostile};
    return {"Draw", fmt::format("It is {}–{} after the last round.", blue, red), "flag",
            palette::cream};
}

Hint orders_hint(const Scenario& scenario, const Piece* selected, const Prompts& prompts) {
    if (selected == nullptr || selected->ap == 0)
        return {prompts.filled("No AP left. {preview-end} to see what red will do.")};
    return {
        fmt::format("{} has {} AP. Choose a point to move to, or a red piece in range to shoot. "
                    "Each costs 1 AP.",
                    display_name(scenario, selected->id), selected->ap)};
}

Hint route_hint(const Scenario& scenario, const Piece& piece, const Route& route,
                const Prompts& prompts) {
    if (!route.falls_short()) {
        return {fmt::format("{} to move {} to {}, for 1 AP.", prompts.confirm(),
                            metres_text(distance(piece.at, route.end)), position_text(route.end))};
    }
    return {
        fmt::format("That is beyond {}'s {}. {} to stop at {}, the farthest point on that line.",
                    display_name(scenario, piece.id), metres_text(scenario.unit(piece.unit).move),
                    prompts.confirm(), position_text(route.end)),
        palette::warning};
}

Hint preview_hint(const Scenario& scenario, const State& before, const State& after, bool ends_turn,
                  const Prompts& prompts) {
    std::vector<std::string> changes;
    for (const Piece& piece : before.pieces) {
        const Piece* survivor = after.find(piece.id);
        const std::string name = display_name(scenario, piece.id);
        if (survivor == nullptr) {
            changes.push_back(name + " destroyed");
        } else if (survivor->hp < piece.hp) {
            changes.push_back(name + " " + loss_text(piece.hp - survivor->hp));
        } else if (survivor->at != piece.at) {
            changes.push_back(name + " moves to " + position_text(survivor->at));
        }
    }
    if (ends_turn) changes.push_back(fmt::format("score {}–{}", after.score.blue, after.score.red));
    if (changes.empty()) changes.emplace_back("no damage");
    return {fmt::format("{}: {}.",
                        ends_turn ? "If you end the turn" : prompts.confirm() + " to shoot",
                        fmt::join(changes, ", "))};
}

Hint stakes_of(const State& last) {
    if (last.outcome == Outcome::draw) return {"This is a draw."};
    return last.outcome == Outcome::red ? Hint{"This loses the battle.", palette::warning}
                                        : Hint{"This wins the battle.", palette::amber};
}

std::string objection_to(const Scenario& scenario, const State& state, const Piece& piece,
                         const Action& action, Refusal refusal) {
    const std::string name = display_name(scenario, piece.id);
    if (refusal == Refusal::no_ap) return name + " has no AP left. End the turn, or undo.";
    const auto* shot = std::get_if<Shoot>(&action);
    if (shot == nullptr) return name + " cannot move there.";
    return fmt::format("{} is {} away, and {} shoots {}.", display_name(scenario, shot->target),
                       metres_text(distance(piece.at, state.get(shot->target).at)), name,
                       metres_text(scenario.unit(piece.unit).range));
}

std::string warning_on_ending(const Scenario& scenario, const State& before, const State& after) {
    if (after.outcome == Outcome::blue) return "";
    std::vector<std::string> sentences;
    if (after.outcome == Outcome::red) sentences.emplace_back("This loses the battle.");
    for (const Piece& piece : before.pieces) {
        if (piece.side != Side::blue) continue;
        const std::string name = display_name(scenario, piece.id);
        if (after.find(piece.id) == nullptr) sentences.push_back(name + " will be destroyed.");
        if (piece.ap > 0) sentences.push_back(fmt::format("{} has {} AP left.", name, piece.ap));
    }
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string action_words(const Scenario& scenario, const Action& action) {
    if (const auto* move = std::get_if<Move>(&action))
        return fmt::format("{} moves to {}", display_name(scenario, move->id),
                           position_text(move->to));
    const auto* shot = std::get_if<Shoot>(&action);
    if (shot == nullptr) return "the turn ends";
    return fmt::format("{} shoots {}", display_name(scenario, shot->id),
                       display_name(scenario, shot->target));
}

std::string loss_words(const State& /*state*/, ai::Answer /*lossless*/, bool /*can_undo*/) {
    return "Without a grid there is no proof, but there is a promising plan.";
}

TurnResult result_of_turn(const Scenario& scenario, State state, const std::vector<Action>& plan) {
    for (const Action& action : plan) apply(scenario, state, action);
    apply(scenario, state, End{});
    for (const Action& reply : ai::RedSide().respond(scenario, state))
        apply(scenario, state, reply);
    int blue_hp = 0;
    int red_hp = 0;
    for (const Piece& piece : state.pieces)
        (piece.side == Side::blue ? blue_hp : red_hp) += piece.hp;
    constexpr auto outcomes =
        keyword_list("", "The battle is won", "The battle is lost", "It is a draw");
    constexpr std::array worths{0, 1, -1, 0};
    const auto outcome = static_cast<std::size_t>(state.outcome);
    return {{{"Blue points", state.score.blue},
             {"Red points", state.score.red, true},
             {"Blue HP", blue_hp},
             {"Red HP", red_hp, true}},
            outcomes[outcome],
            {worths[outcome], state.score.blue - state.score.red, blue_hp - red_hp}};
}

}  // namespace sortie::game
