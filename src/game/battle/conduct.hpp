#pragma once

#include <optional>
#include <string>
#include <utility>

#include "game/screen.hpp"

namespace sortie::game {

/// Who owns a battle that the window shows, and what the player may take back in it.
template <Ruleset R>
class Conduct {
public:
    using Outcome = Result<typename Match<R>::Events, typename R::Refusal>;

    /// The button that takes back more than one action. Without `text` there is none.
    struct Rewind {
        std::string_view text;
        bool is_enabled = true;
    };

    virtual ~Conduct() = default;

    /// It stays at one address.
    virtual const Match<R>& match() const = 0;
    virtual Outcome act(const typename R::Action& action, const Deliberation<R>* answer) = 0;
    virtual bool can_undo() const = 0;
    virtual bool undo() = 0;
    virtual Rewind rewind_button() const = 0;
    virtual void rewind() = 0;
    /// Returns why the battle could not be saved, if the screen is to say so.
    virtual std::optional<Error> keep() = 0;

    /// What the finished battle means for the larger game. Nothing if it stands alone.
    virtual std::optional<std::string> consequence() const { return std::nullopt; }
};

/// A battle on its own, with nothing at stake.
template <Ruleset R>
class FreeBattle final : public Conduct<R> {
public:
    FreeBattle(Host& host, Match<R> match) : host_(host), match_(std::move(match)) {}

    const Match<R>& match() const override { return match_; }
    typename Conduct<R>::Outcome act(const typename R::Action& action,
                                     const Deliberation<R>* answer) override {
        return match_.act(action, answer);
    }
    bool can_undo() const override { return match_.can_undo(); }
    bool undo() override { return match_.undo(); }
    typename Conduct<R>::Rewind rewind_button() const override { return {"Restart"}; }
    void rewind() override { match_.restart(); }
    std::optional<Error> keep() override { return host_.keep(match_); }

private:
    Host& host_;
    Match<R> match_;
};

}  // namespace sortie::game
