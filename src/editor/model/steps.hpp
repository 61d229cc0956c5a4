#pragma once

#include "editor/model/reasons.hpp"
#include "engine/naming.hpp"
#include "mechanics/events.hpp"

// What happened, event by event, with the board as it stood after each.

namespace sortie::editor::model {

struct Moment {
    enum class Kind : std::uint8_t { action, trigger, effect };

    Kind kind = Kind::effect;
    std::string text;
    /// Makes a `BoardPlan`. A chain may be too long to keep a state for each of its events.
    std::function<std::any()> plan;
};

struct Steps {
    std::string_view ruleset;
    std::vector<Moment> moments = {};
};

/// The piece that the event is about, if any.
template <class Event>
MaybePiece subject_of(const Event& event) {
    if constexpr (requires { PieceId{event.id}; }) return event.id;
    if constexpr (requires { event.self; }) return event.self;
    return {};
}

/// Adds the plan under a `title`, and then the `events` that it led to.
template <class R>
void add_moments(Steps& steps, std::string title, BoardPlan<R> plan,
                 std::vector<typename R::Event> events) {
    const auto played = std::make_shared<const std::pair<BoardPlan<R>, decltype(events)>>(
        std::move(plan), std::move(events));
    steps.moments.push_back(
        {Moment::Kind::action, std::move(title), [played] { return std::any(played->first); }});
    for (std::size_t i = 0; i < played->second.size(); ++i) {
        const auto& event = played->second[i];
        std::string text = narrate(*played->first.scenario, event, Naming());
        if (text.empty()) continue;
        const auto scene_after = [played, i] {
            BoardPlan<R> shown{played->first.scenario, played->first.state};
            for (std::size_t j = 0; j <= i; ++j)
                play_event(*shown.scenario, shown.state, played->second[j]);
            shown.subject =
                std::visit([](const auto& each) { return subject_of(each); }, played->second[i]);
            return std::any(std::move(shown));
        };
        const bool is_trigger = std::visit(
            [](const auto& each) {
                return requires { each.source.kind; };
            },
            event);
        steps.moments.push_back({is_trigger ? Moment::Kind::trigger : Moment::Kind::effect,
                                 std::move(text), scene_after});
    }
}

/// Every action of the battle, the enemies' among them.
template <Ruleset R>
Steps steps_in(const Match<R>& match) {
    Steps steps{R::name};
    const auto scenario = std::make_shared<const typename R::Scenario>(match.scenario());
    typename R::State state = start(*scenario);
    const auto add = [&](const typename R::Action& action) {
        BoardPlan<R> plan{scenario, state, {action}};
        std::vector<typename R::Event> events;
        apply(*scenario, state, action, events);
        const auto subject = [](const auto& each) { return subject_of(each); };
        const MaybePiece actor = std::visit(subject, action);
        const auto told = std::find_if(events.begin(), events.end(), [&](const auto& event) {
            return !narrate(*scenario, event, Naming()).empty();
        });
        const bool is_retold = actor && told != events.end() && std::visit(subject, *told) == actor;
        const auto heading = static_cast<std::ptrdiff_t>(steps.moments.size());
        add_moments(steps, action_text(*scenario, action), std::move(plan), std::move(events));
        if (!is_retold) return;
        // The first event says in words what the action is, so that takes the action's line.
        const auto line = steps.moments.begin() + heading;
        line->text = std::next(line)->text;
        steps.moments.erase(std::next(line));
    };
    for (const auto& reply : match.opening()) add(reply);
    for (const auto& step : match.steps()) {
        add(step.action);
        for (const auto& reply : step.replies) add(reply);
    }
    return steps;
}

}  // namespace sortie::editor::model
