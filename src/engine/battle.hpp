#pragma once

#include <any>
#include <functional>
#include <memory>
#include <utility>

#include "engine/solution.hpp"
#include "schema/node.hpp"
#include "sortie/match.hpp"
#include "sortie/parts/labelled.hpp"

namespace sortie {

/// A state and the events that led to it. It must not outlive its battle.
struct Report {
    std::function<Json()> json;         ///< The protocol's reply.
    std::function<std::string()> text;  ///< For the terminal.
};

/// One action of the player's and the opponent's replies, as text, with the hash afterwards.
struct LoggedStep {
    std::string action;
    std::vector<std::string> replies;
    std::string hash;
};

struct SolvedTurn : Solution<std::string> {
    std::string result;   ///< How things would stand after the plan and the end of its turn.
    std::string verdict;  ///< How sure the solver is.
};

/// A `Match` of any ruleset, played through action notation. A call that fails changes nothing.
class AnyMatch {
public:
    virtual ~AnyMatch() = default;
    virtual std::unique_ptr<AnyMatch> copy() const = 0;

    virtual std::string_view ruleset() const = 0;
    virtual int rules_version() const = 0;
    virtual const Labelled& encounter() const = 0;
    virtual std::uint64_t seed() const = 0;
    /// A pack with this one encounter and every default spelt out, which `read_pack` reads back.
    virtual Json pack_json() const = 0;
    /// The goal, what each unit can do, and how actions are written.
    virtual std::string help() const = 0;

    virtual int turn() const = 0;
    virtual std::string_view outcome() const = 0;
    bool is_over() const { return outcome() != "ongoing"; }
    virtual std::string state_hash() const = 0;
    /// How far it has come, for a list of saved games.
    virtual std::string progress() const = 0;
    /// The present state. Before the first action, the events can be the opponent's opening.
    virtual Report report(bool with_opening = false) const = 0;

    virtual std::vector<std::string> actions() const = 0;
    virtual std::optional<Error> refusal_of(std::string_view action) const = 0;
    virtual Result<Report> act(std::string_view action) = 0;
    virtual Result<Report> preview(std::string_view action) const = 0;
    virtual std::optional<Error> undo() = 0;
    virtual void restart() = 0;
    virtual Result<SolvedTurn> solve_turn(const Query& query) const = 0;

    virtual std::size_t step_count() const = 0;
    /// Whether it goes on from a state whose history is unknown.
    virtual bool is_resumed() const = 0;
    /// The state that the first step was taken in.
    virtual Json first_state_json() const = 0;
    /// What the opponent did before the first turn. It has no `action`.
    virtual LoggedStep opening() const = 0;
    /// The player's steps. If `known` is this battle at another point, only those that it lacks.
    virtual std::vector<LoggedStep> log(const AnyMatch* known = nullptr) const = 0;
};

template <Ruleset R>
struct HeldMatch {
    Match<R> match;
};

/// A battle of any registered ruleset. A copy is a battle of its own.
class AnyBattle {
public:
    template <Ruleset R>
    AnyBattle(Match<R> match) : AnyBattle(R::name, std::move(match)) {}
    AnyBattle(const AnyBattle& other) : match_(other->copy()) {}
    AnyBattle(AnyBattle&&) = default;
    AnyBattle& operator=(AnyBattle other) {
        match_ = std::move(other.match_);
        return *this;
    }

    AnyMatch* operator->() { return match_.get(); }
    const AnyMatch* operator->() const { return match_.get(); }

    /// Null if it has other rules.
    template <Ruleset R>
    const Match<R>* as() const {
        const auto* held = dynamic_cast<const HeldMatch<R>*>(match_.get());
        return held != nullptr ? &held->match : nullptr;
    }

    template <Ruleset R>
    Match<R>* as() {
        return const_cast<Match<R>*>(std::as_const(*this).as<R>());
    }

private:
    AnyBattle(std::string_view ruleset, std::any match);

    std::unique_ptr<AnyMatch> match_;
};

struct LoadedBattle {
    AnyBattle battle;
    /// Empty, unless the save was made under other rules and its log no longer plays. Then this
    /// says where the log stopped, and the battle goes on from the stored state, without its
    /// history.
    std::string divergence;
};

}  // namespace sortie
