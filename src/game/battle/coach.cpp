#include "game/battle/coach.hpp"

#include <fmt/core.h>

#include "game/battle/names.hpp"
#include "game/battle/views.hpp"

namespace sortie::game {

template <Ruleset R>
void Coach<R>::ask(const typename R::State& state) {
    if (step_ == last_step) return forget();
    if (step_++ > 0) return;
    asked_at_ = state;
    advisor_ = std::make_unique<ai::Advisor<R>>(scenario_, state, horizon_);
}

template <Ruleset R>
void Coach<R>::advance() {
    if (advisor_) advisor_->advance(nodes_per_frame);
}

template <Ruleset R>
void Coach<R>::follow(const Action& taken) {
    if (plan().empty() || !(plan().front() == taken)) return forget();
    ++followed_;
}

template <Ruleset R>
void Coach<R>::forget() {
    advisor_.reset();
    followed_ = 0;
    step_ = 0;
}

template <Ruleset R>
std::span<const typename R::Action> Coach<R>::rest() const {
    if (!advisor_ || is_thinking()) return {};
    return std::span(advisor_->advice().plan).subspan(followed_);
}

template <Ruleset R>
std::span<const typename R::Action> Coach<R>::plan() const {
    return step_ == last_step ? rest() : std::span<const Action>();
}

template <Ruleset R>
std::optional<PieceId> Coach<R>::starter() const {
    if (step_ < 2 || rest().empty()) return std::nullopt;
    return std::visit(
        [](const auto& action) -> std::optional<PieceId> {
            if constexpr (requires { action.id; }) return action.id;
            return std::nullopt;
        },
        rest().front());
}

template <Ruleset R>
std::optional<Hint> Coach<R>::words(const std::string& again, bool can_undo) const {
    if (!advisor_) return std::nullopt;
    const auto& advice = advisor_->advice();
    const auto say = [](std::string text) { return Hint{std::move(text), ui::palette::good}; };
    if (step_ == 1 && advisor_->knows_of_loss())
        return say(fmt::format("{} {} to see who starts.",
                               loss_words(asked_at_, advice.lossless, can_undo),
                               capitalised(again)));
    if (is_thinking()) return Hint{"Searching for a plan…", ui::palette::muted};
    std::string_view proof = advice.proven ? "This plan is proven best."
                                           : "There is no proof that this plan is the best.";
    if (horizon_ == ai::Horizon::run) proof = "This plan looks the best for winning the run.";
    if (rest().empty()) return say(fmt::format("End the turn now. {}", proof));
    if (const auto first = starter(); first && step_ == 2)
        return say(fmt::format("Start with {}. {} to see the whole plan.",
                               display_name(scenario_, *first), capitalised(again)));
    return say(fmt::format("Next, {}. {}", action_words(scenario_, rest().front()), proof));
}

template class Coach<grid::Rules>;
template class Coach<gridless::Rules>;

}  // namespace sortie::game
