#pragma once

// A third ruleset, whole. Each side takes stones from one heap, and whoever takes the last wins.

#include <algorithm>
#include <array>

#include <sortie/parts/labelled.hpp>
#include <sortie/ruleset.hpp>

namespace nim {

using Heaps = std::array<int, 3>;

enum class Outcome : std::uint8_t { ongoing, won, lost };
enum class Refusal : std::uint8_t { over, already_taken, must_take, too_many };

struct Content {
    int most = 99;  ///< That may be taken at once.
};
struct Setup : sortie::Labelled {
    Heaps heaps{};
    std::uint64_t seed = 0;
};
struct Scenario {
    Content content;
    Setup setup;
};

struct State {
    Heaps heaps{};
    int turn = 1;
    bool is_rivals_turn = false;
    bool has_taken = false;
    Outcome outcome = Outcome::ongoing;
    bool operator==(const State&) const = default;
};

struct Take {
    std::size_t heap = 0;
    int count = 0;
    bool operator==(const Take&) const = default;
};

struct End {
    bool operator==(const End&) const = default;
};

// These rules are so small that an action also serves as the event that reports it.
using Action = std::variant<Take, End>;
using Event = std::variant<Take, End, Outcome>;

struct Rules {
    using Content = nim::Content;
    using Setup = nim::Setup;
    using Scenario = nim::Scenario;
    using State = nim::State;
    using Action = nim::Action;
    using End = nim::End;
    using Event = nim::Event;
    using Refusal = nim::Refusal;
    using Outcome = nim::Outcome;

    static constexpr std::string_view name = "nim";
    static constexpr int version = 1;
    static constexpr bool preview_shows_opponent = false;
    static bool opponent_to_act(const State& state) {
        return state.is_rivals_turn && state.outcome == Outcome::ongoing;
    }
};

inline State start(const Scenario& scenario) { return {scenario.setup.heaps}; }

inline std::optional<Refusal> check(const Scenario& scenario, const State& state,
                                    const Action& action) {
    const auto* take = std::get_if<Take>(&action);
    if (state.outcome != Outcome::ongoing) return Refusal::over;
    if (take == nullptr) return state.has_taken ? std::nullopt : std::optional(Refusal::must_take);
    if (state.has_taken) return Refusal::already_taken;
    if (take->count < 1) return Refusal::must_take;
    if (take->heap >= state.heaps.size() ||
        take->count > std::min(state.heaps[take->heap], scenario.content.most))
        return Refusal::too_many;
    return std::nullopt;
}

inline void play_event(const Scenario&, State& state, const Event& event) {
    if (const auto* take = std::get_if<Take>(&event)) {
        state.heaps[take->heap] -= take->count;
        state.has_taken = true;
    } else if (const auto* outcome = std::get_if<Outcome>(&event)) {
        state.outcome = *outcome;
    } else {
        state.turn += state.is_rivals_turn ? 1 : 0;
        state.is_rivals_turn = !state.is_rivals_turn;
        state.has_taken = false;
    }
}

/// Changing the state only through events is the easy way to keep the two in step.
inline void apply(const Scenario& scenario, State& state, const Action& action,
                  sortie::EventSink<Event> events) {
    const auto happen = [&](const Event& event) {
        play_event(scenario, state, event);
        events.emit(event);
    };
    std::visit(happen, action);
    if (state.heaps == Heaps{}) happen(state.is_rivals_turn ? Outcome::lost : Outcome::won);
}

inline std::vector<Action> legal_actions(const Scenario& scenario, const State& state) {
    if (state.outcome != Outcome::ongoing) return {};
    if (state.has_taken) return {End{}};
    std::vector<Action> actions;
    for (std::size_t heap = 0; heap < state.heaps.size(); ++heap) {
        for (int count = 1; count <= std::min(state.heaps[heap], scenario.content.most); ++count)
            actions.emplace_back(Take{heap, count});
    }
    return actions;
}

inline std::optional<std::string_view> broken_invariant(const Scenario&, const State& state) {
    for (const int heap : state.heaps) {
        if (heap < 0) return "a heap has fewer than no stones";
    }
    return std::nullopt;
}

inline std::uint64_t hash(const Scenario&, const State& state) {
    sortie::Hasher hasher;
    for (const int heap : state.heaps) hasher.number("heap", heap + 1);  // A 0 would be left out.
    hasher.number("turn", state.turn);
    hasher.number("phase", (state.is_rivals_turn ? 2 : 0) + (state.has_taken ? 1 : 0));
    hasher.number("outcome", static_cast<int>(state.outcome));
    return hasher.digest();
}

}  // namespace nim
