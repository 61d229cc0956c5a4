#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/translation.hpp"
#include "engine/solution.hpp"
#include "view/battle/lesson_guide.hpp"
#include "view/menus/dialog.hpp"

namespace sortie {

/// Who owns a battle that the window shows, what may be taken back in it, and what comes after.
template <Ruleset R>
class BattleSession {
public:
    using Outcome = Result<typename Match<R>::Events, typename R::Refusal>;

    virtual ~BattleSession() = default;

    /// It stays at one address.
    virtual const Match<R>& match() const = 0;
    virtual Outcome act(const typename R::Action& action, const Deliberation<R>* answer) = 0;
    virtual bool can_undo() const = 0;
    virtual bool undo() = 0;
    /// What to call `rewind`, which takes back more than one action. Empty if it may not.
    virtual std::string rewind_text() const = 0;
    virtual void rewind() = 0;
    /// What `rewind` would lose for good. Empty if it need not be asked about.
    virtual std::string rewind_cost() const { return {}; }
    /// The same, for an action with this result.
    virtual std::string risk_of(const typename Match<R>::Preview& /*result*/) const { return {}; }
    virtual void keep() = 0;

    virtual void reword(Heading& /*heading*/) const {}
    /// What it would mean to finish in this state, where that is more than winning or losing.
    virtual std::optional<Hint> stakes(const typename R::State& /*last*/) const {
        return std::nullopt;
    }
    /// Whether this state leaves nothing to play for, so that End Turn has nothing to warn of.
    virtual bool is_solution(const typename R::State& /*last*/) const { return false; }
    /// May change the verdict, and returns its buttons. `again` rewinds.
    virtual std::vector<DialogButton> conclude(Verdict& verdict, const DialogButton& again) = 0;
    virtual DialogButton exit_button() const = 0;
    virtual bool offers_review() const { return true; }
    /// What its hints play for.
    virtual Horizon horizon() const { return Horizon::battle; }
    /// The query of a web address that leads to this battle, if one does.
    virtual std::string link() const { return {}; }
    /// As a screen's.
    virtual Reopening reopening() const { return {}; }
    /// Null outside a lesson.
    virtual LessonGuide<R>* guide() { return nullptr; }
};

/// Shares the `link` of a battle. In a browser only.
inline DialogButton share_battle_button(Host& host, const std::string& link) {
    const auto* own = host.own_pack();
    return share_button(host, link, own != nullptr ? (*own)->written_title() : "");
}

/// A battle on its own, with nothing at stake, that is not saved.
template <Ruleset R>
class LoneBattle : public BattleSession<R> {
public:
    LoneBattle(Host& host, Match<R> match) : host_(host), match_(std::move(match)) {}

    const Match<R>& match() const final { return match_; }
    typename BattleSession<R>::Outcome act(const typename R::Action& action,
                                           const Deliberation<R>* answer) final {
        return match_.act(action, answer);
    }
    bool can_undo() const override { return match_.can_undo(); }
    bool undo() final { return this->can_undo() && match_.undo(); }
    std::string rewind_text() const final { return tr("Restart"); }
    void rewind() override { match_.restart(); }
    std::string rewind_cost() const override {
        return match_.steps().empty() ? ""
                                      : tr("All that you have done in this battle is taken back.");
    }
    void keep() override {}
    std::vector<DialogButton> conclude(Verdict& /*verdict*/, const DialogButton& again) override {
        return {again, this->exit_button()};
    }
    DialogButton exit_button() const override { return title_button(host_); }

protected:
    Host& host() const { return host_; }
    void resume(const typename R::State& state) { match_.resume(state); }

private:
    Host& host_;
    Match<R> match_;
};

/// One that the host keeps, so that it can be continued.
template <Ruleset R>
class FreeBattle final : public LoneBattle<R> {
public:
    using LoneBattle<R>::LoneBattle;

    void keep() override { this->host().keep(this->match()); }
    Reopening reopening() const override {
        return [&host = this->host()] { host.reopen_battle(); };
    }
};

}  // namespace sortie
