#include "run/rules/run.hpp"

#include "rulesets/grid/ai/fair_turns.hpp"
#include "run/rules/battlefield.hpp"

namespace sortie::run {

Run::Run(std::shared_ptr<const World> world, Journey journey, std::optional<Fight> battle)
    : world_(std::move(world)), journey_(std::move(journey)), battle_(std::move(battle)) {
    SORTIE_ASSERT(battle_ || !is_in_battle());
}

const Fight& Run::battle() const {
    SORTIE_ASSERT(battle_.has_value());
    return *battle_;
}

Fight& Run::open_battle() {
    SORTIE_ASSERT(battle_ && is_in_battle());
    return *battle_;
}

bool Run::would_be_lost(const grid::State& state) const {
    if (state.outcome == grid::Outcome::ongoing) return false;
    Journey after = journey_;
    settle(*world_, after, battle().scenario(), state);
    return after.stage == Stage::lost;
}

std::optional<Refusal> Run::act(const Action& action) {
    if (const auto refusal = check(*world_, journey_, action)) return refusal;
    apply(*world_, journey_, action);
    if (!is_in_battle()) return std::nullopt;
    grid::Scenario scenario = battle_at(*world_, journey_, battle_stop(*world_, journey_));
    auto opponent = opponent_for(scenario);
    battle_.emplace(std::move(scenario), std::move(opponent));
    return std::nullopt;
}

Result<Fight::Events, grid::Refusal> Run::fight(const grid::Action& action,
                                                const Deliberation<grid::Rules>* answer) {
    if (!is_in_battle()) return grid::Refusal::battle_over;
    Fight& match = open_battle();
    auto events = match.act(action, answer);
    if (match.is_over()) settle(*world_, journey_, match.scenario(), match.state());
    return events;
}

std::optional<Refusal> Run::check_undo() const {
    if (journey_.is_over()) return Refusal::run_over;
    if (!is_in_battle()) return Refusal::not_here;
    const bool was_attack =
        battle().can_undo() && std::holds_alternative<grid::Attack>(battle().steps().back().action);
    if (was_attack && world()[journey_.difficulty].undo == UndoRule::moves) return Refusal::no_undo;
    return std::nullopt;
}

bool Run::undo() { return can_undo() && open_battle().undo(); }

bool Run::reset() {
    if (!can_reset()) return false;
    --journey_.resets;
    while (open_battle().can_undo()) open_battle().undo();
    return true;
}

}  // namespace sortie::run
