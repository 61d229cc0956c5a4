#pragma once

#include "formats/run/output.hpp"
#include "game/battle/conduct.hpp"

namespace sortie::game {

/// The battle that a run is in.
class RunBattle final : public Conduct<grid::Rules> {
public:
    RunBattle(Host& host, run::Run& run) : host_(host), run_(run) {}

    const run::Battle& match() const override { return run_.battle(); }
    Outcome act(const grid::Action& action, const Deliberation<grid::Rules>* answer) override {
        return run_.fight(action, answer);
    }
    bool can_undo() const override { return run_.can_undo(); }
    bool undo() override { return run_.undo(); }
    Rewind rewind_button() const override {
        const bool has_resets = run_.world()[run_.journey().difficulty].resets > 0;
        return {has_resets ? "Reset" : "", run_.can_reset()};
    }
    void rewind() override { run_.reset(); }
    std::optional<Error> keep() override {
        host_.keep_run();
        return std::nullopt;
    }
    std::optional<std::string> consequence() const override {
        if (run_.journey().stage == run::Stage::lost) return "The run ends here.";
        return "You earn " + formats::summary(run_.journey().payout) + ".";
    }

private:
    Host& host_;
    run::Run& run_;
};

}  // namespace sortie::game
