#include "run/view/screens.hpp"

#include "base/translation.hpp"
#include "rulesets/grid/view/screens.hpp"
#include "rulesets/grid/view/wording.hpp"
#include "run/format/link.hpp"
#include "run/format/opening.hpp"
#include "run/format/summaries.hpp"

namespace sortie::run {
namespace {

/// The battle that a run is in.
class RunBattle final : public BattleSession<grid::Rules> {
public:
    RunBattle(Host& host, Run& run) : host_(host), run_(run), before_(run.journey()) {}

    const Fight& match() const override { return run_.battle(); }
    Outcome act(const grid::Action& action, const Deliberation<grid::Rules>* answer) override {
        return run_.fight(action, answer);
    }
    bool can_undo() const override { return run_.can_undo(); }
    bool undo() override { return run_.undo(); }
    std::string rewind_text() const override {
        return run_.can_reset() ? tr("Reset the turn") : "";
    }
    void rewind() override { run_.reset(); }
    /// The end of a battle is final in a run, even where any other attack can be undone.
    std::string risk_of(const Fight::Preview& result) const override {
        if (result.state.outcome == grid::Outcome::ongoing) return {};
        if (result.state.outcome == grid::Outcome::lost)
            return run_.would_be_lost(result.state)
                       ? tr("This loses the battle and ends the run. It cannot be undone.")
                       : tr("This loses the battle. It cannot be undone.");
        if (run_.would_be_lost(result.state))
            return passage_text(
                {tr("This wins the battle but ends the run."), rule_loss_text(run_.world())});
        const std::string losses = losses_text(match().scenario(), match().state(), result.events);
        return losses.empty()
                   ? ""
                   : passage_text({losses, tr("This ends the battle, so it cannot be undone.")});
    }
    void keep() override { host_.keep_run(); }
    std::vector<DialogButton> conclude(Verdict& verdict, const DialogButton& /*again*/) override {
        if (run_.world().has_cargo())
            verdict = verdict_of(match().scenario(), match().state(),
                                 grid::CargoTotal{run_.journey().cargo_hp(),
                                                  full_cargo_hp(run_.world(), run_.journey())});
        if (run_.journey().stage == Stage::lost) {
            verdict.reason = passage_text({verdict.reason, tr("The run ends here.")});
        } else if (verdict.is_win) {
            const Argument pay{"pay", summary(run_.world(), run_.journey().payout)};
            // TRANSLATORS: {pay} is like "3 scrap: 4 pay, -1 for the fallen".
            verdict.reason = passage_text({verdict.reason, tr("You earn {pay}.", {pay})});
        }
        Journey paid = before_;
        paid.scrap += run_.journey().payout.total();
        paid.cargo = run_.journey().cargo;
        const std::string rest = changes(run_.world(), paid, run_.journey());
        if (!rest.empty() && !run_.journey().is_over()) verdict.reason += "\n" + as_sentence(rest);
        return {
            {tr("Continue"), "end-turn", [&host = host_] { host.show_run(); }, Command::end_turn}};
    }
    DialogButton exit_button() const override { return title_button(host_); }
    Horizon horizon() const override { return Horizon::run; }
    Reopening reopening() const override { return run_stays(host_); }

private:
    Host& host_;
    Run& run_;
    Journey before_;  ///< As it is all through the battle.
};

}  // namespace

std::unique_ptr<Screen> stage_screen(Host& host, Run& run) {
    switch (run.journey().stage) {
        case Stage::map: return map_screen(host, run);
        case Stage::battle:
            return grid::battle_screen(host, std::make_unique<RunBattle>(host, run));
        case Stage::shop:
        case Stage::salvage: return shop_screen(host, run);
        case Stage::repair:
        case Stage::level:
        case Stage::event: return choice_screen(host, run);
        default: return ending_screen(host, run);
    }
}

void open_link(Host& host, std::string_view query) {
    const auto link = parse_link(query);
    if (!link) return host.notify(link.error().message);
    if (const auto* puzzle = std::get_if<grid::PuzzleChoice>(&*link)) {
        const auto has_puzzles = [](const Pack& pack) {
            return static_cast<bool>(grid::start_puzzle_search(pack, {}));
        };
        if (std::none_of(host.packs().begin(), host.packs().end(), has_puzzles))
            return host.notify(tr("the link is to a puzzle, and this game has none"));
        host.show(grid::puzzles_screen(host, *puzzle));
    } else if (const auto* run = std::get_if<RunSeed>(&*link)) {
        const auto pack = std::find_if(host.packs().begin(), host.packs().end(),
                                       [](const Pack& each) { return world_of(each) != nullptr; });
        if (pack == host.packs().end())
            return host.notify(tr("the link is to a run, and this game has none"));
        host.choose_squad(world_of(*pack), run->seed);
    }
}

}  // namespace sortie::run
