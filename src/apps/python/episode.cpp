#include "apps/python/episode.hpp"

#include "apps/python/spaces.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "rulesets/gridless/ruleset.hpp"
#include "run/format/notation.hpp"

namespace sortie::python {
namespace {

/// It keeps a scenario of its own and no `Match`, whose events and history a learner does not read.
template <Ruleset R, class Space>
class BattleEpisode final : public Episode {
public:
    BattleEpisode(Task task, typename R::Scenario scenario, Space space, bool is_drawn)
        : task_(std::move(task)),
          scenario_(std::move(scenario)),
          space_(std::move(space)),
          is_drawn_(is_drawn) {
        shape = space_.shape();
    }
    std::unique_ptr<Episode> copy() const override {
        return std::make_unique<BattleEpisode>(*this);
    }

    void reset(std::uint64_t seed) override {
        seed_ = scenario_.setup.seed = seed;
        if (is_drawn_) scenario_ = opened(seed).scenario();
        played_.clear();
        state_ = start(scenario_);
        answer();
    }
    void act(std::size_t choice) override {
        apply(scenario_, state_, played_.emplace_back(std::move(actions_[choice])), {});
        answer();
    }
    std::string text_of(std::size_t choice) const override {
        return action_text(scenario_, actions_[choice]);
    }
    std::optional<int> result() const override {
        if (state_.outcome == R::Outcome::ongoing) return std::nullopt;
        const std::string_view word = keyword(state_.outcome);
        return word == "draw" ? 0 : word == "won" || word == "blue" ? 1 : -1;
    }
    void observe(Planes planes) const override { space_.observe(scenario_, state_, planes); }
    Game game() const override {
        Match<R> match = opened(seed_);
        for (const auto& action : played_) SORTIE_ASSERT(static_cast<bool>(match.act(action)));
        SORTIE_ASSERT(match.state() == state_);
        return AnyBattle(std::move(match));
    }

private:
    Match<R> opened(std::uint64_t seed) const {
        auto battle = open_battle(task_.pack, task_.encounter, seed);
        Match<R>* match = battle->template as<R>();
        SORTIE_ASSERT(match != nullptr);
        return std::move(*match);
    }

    void answer() {
        if (R::opponent_to_act(state_)) {
            for (const auto& reply : opponent_->respond(scenario_, state_))
                apply(scenario_, state_, reply, {});
        }
        legal.clear();
        actions_ = space_.list(scenario_, state_, legal);
    }

    Task task_;
    typename R::Scenario scenario_;
    Space space_;
    bool is_drawn_;  ///< A layout's seed also places its pieces.
    typename Match<R>::SharedOpponent opponent_ = opponent_for(scenario_);
    std::uint64_t seed_ = 0;
    typename R::State state_;
    std::vector<typename R::Action> actions_;
    std::vector<typename R::Action> played_;
};

class RunEpisode final : public Episode {
public:
    RunEpisode(run::Run run, std::size_t slots)
        : run_(std::move(run)), space_(RunSpace::of(run_.world(), slots)) {
        shape = space_.shape();
    }
    std::unique_ptr<Episode> copy() const override { return std::make_unique<RunEpisode>(*this); }

    void reset(std::uint64_t seed) override {
        const run::Journey& last = run_.journey();
        run_ = {run_.shared_world(), set_out(run_.world(), last.squad, last.difficulty, seed)};
        list();
    }
    void act(std::size_t choice) override {
        const bool is_played = run_.is_in_battle() ? static_cast<bool>(run_.fight(moves_[choice]))
                                                   : !run_.act(choices_[choice]);
        SORTIE_ASSERT(is_played);
        list();
    }
    std::string text_of(std::size_t choice) const override {
        return run_.is_in_battle() ? action_text(run_.battle().scenario(), moves_[choice])
                                   : action_text(run_.world(), run_.journey(), choices_[choice]);
    }
    std::optional<int> result() const override {
        if (!run_.journey().is_over()) return std::nullopt;
        return run_.journey().stage == run::Stage::won ? 1 : -1;
    }
    void observe(Planes planes) const override { space_.observe(run_, planes); }
    Game game() const override { return run_; }

private:
    void list() {
        legal.clear();
        choices_ = legal_actions(run_.world(), run_.journey());
        for (const run::Action& choice : choices_)
            legal.push_back(space_.number_of(run_.journey(), choice));
        if (run_.is_in_battle())
            moves_ = space_.battles.list(run_.battle().scenario(), run_.battle().state(), legal);
    }

    run::Run run_;
    RunSpace space_;
    std::vector<run::Action> choices_;
    std::vector<grid::Action> moves_;
};

Result<std::unique_ptr<Episode>> run_episode(const Task& task, const RunChoice& choice) {
    auto run = run::open_run(task.pack, choice, 0);
    if (!run) return run.error();
    return {std::make_unique<RunEpisode>(std::move(*run), task.slots)};
}

}  // namespace

Result<std::unique_ptr<Episode>> open_episode(Task task) {
    if (task.run) return run_episode(task, *task.run);
    const std::vector<Labelled> layouts = task.pack.boards("layouts");
    if (!task.encounter && task.pack.boards("encounters").empty() && !layouts.empty())
        task.encounter = layouts.front().id;
    const auto battle = open_battle(task.pack, task.encounter, 0);
    if (!battle) return battle.error();
    if (const auto* match = battle->as<gridless::Rules>()) {
        return {std::make_unique<BattleEpisode<gridless::Rules, ArenaSpace>>(
            task, match->scenario(), ArenaSpace(), false)};
    }
    const auto* match = battle->as<grid::Rules>();
    SORTIE_ASSERT(match != nullptr);
    const bool is_drawn =
        task.encounter && !open_board(task.pack, "encounters", *task.encounter, 0);
    const GridSpace space = is_drawn ? GridSpace::of(*run::world_of(task.pack), task.slots)
                                     : GridSpace::of(match->scenario(), task.slots);
    return {std::make_unique<BattleEpisode<grid::Rules, GridSpace>>(task, match->scenario(), space,
                                                                    is_drawn)};
}

}  // namespace sortie::python
