#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/translation.hpp"
#include "engine/advisor.hpp"
#include "view/battle/frame_search.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/names.hpp"

namespace sortie {

/// A hint in three steps: whether a turn without loss exists, who starts it, and the whole plan.
template <Ruleset R>
class HintSearch {
public:
    using Action = typename R::Action;

    HintSearch(const typename R::Scenario& scenario, Horizon horizon)
        : scenario_(scenario), horizon_(horizon) {}

    /// Goes one step further, and after the last puts the hint away.
    void ask(const typename R::State& state) {
        if (step_ == last_step) return forget();
        if (step_++ > 0) return;
        asked_at_ = state;
        advisor_ = advisor_for(scenario_, state, horizon_);
    }

    void advance() {
        if (advisor_) search_for_a_frame(*advisor_);
    }

    /// Keeps the rest of a plan that the player is following, and otherwise forgets it.
    void follow(const Action& taken) {
        if (plan().empty() || !(plan().front() == taken)) return forget();
        ++followed_;
    }

    void forget() {
        advisor_.reset();
        followed_ = 0;
        step_ = 0;
    }

    bool is_thinking() const { return advisor_ && !advisor_->is_finished(); }
    bool has_more() const { return step_ > 0 && step_ < last_step; }
    /// From the second step.
    std::optional<PieceId> starter() const {
        if (step_ < 2 || rest().empty()) return std::nullopt;
        return std::visit(
            [](const auto& action) -> std::optional<PieceId> {
                if constexpr (requires { action.id; }) return action.id;
                return std::nullopt;
            },
            rest().front());
    }

    /// What is left of it, at the last step.
    std::span<const Action> plan() const {
        return step_ == last_step ? rest() : std::span<const Action>();
    }

    /// `again` is how to ask for the next step: `press H`.
    std::optional<Hint> words(const std::string& again, bool can_undo,
                              const typename R::State& now) const {
        if (!advisor_) return std::nullopt;
        const auto& advice = advisor_->advice();
        const auto say = [](std::string text) { return Hint{std::move(text), ui::palette::good}; };
        const Argument ask{"again", capitalised(again)};
        if (step_ == 1 && advisor_->knows_of_loss())
            return say(passage_text({loss_words(asked_at_, advice.lossless, can_undo),
                                     // TRANSLATORS: {again} is "Click More" or "Press H".
                                     tr("{again} to see who starts.", {ask})}));
        if (is_thinking()) return Hint{tr("Searching for a plan…"), ui::palette::muted};
        std::string proof = advice.proven ? tr("This plan is proven best.")
                                          : tr("There is no proof that this plan is the best.");
        if (scenario_.has_rules()) proof = tr("This plan looks the best for winning the battle.");
        if (horizon_ == Horizon::run) proof = tr("This plan looks the best for winning the run.");
        if (rest().empty()) return say(passage_text({tr("End the turn now."), proof}));
        if (const auto first = starter(); first && step_ == 2)
            return say(tr("Start with {piece}. {again} to see the whole plan.",
                          {{"piece", display_name(scenario_, *first)}, ask}));
        const Argument action{"action", action_words(scenario_, now, rest().front())};
        // TRANSLATORS: {action} is a clause, such as "Bruiser moves to d4".
        return say(passage_text({tr("Next, {action}.", {action}), proof}));
    }

private:
    static constexpr int last_step = 3;

    std::span<const Action> rest() const {
        if (!advisor_ || is_thinking()) return {};
        return std::span(advisor_->advice().plan).subspan(followed_);
    }

    const typename R::Scenario& scenario_;
    Horizon horizon_;
    std::unique_ptr<Advisor<R>> advisor_;
    typename R::State asked_at_;
    std::size_t followed_ = 0;
    int step_ = 0;
};

}  // namespace sortie
