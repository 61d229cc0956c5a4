#include "lab/sim/simulation.hpp"

#include <algorithm>
#include <system_error>
#include <thread>

#include "lab/sim/in_order.hpp"
#include "lab/sim/program_player.hpp"

namespace sortie::lab {
namespace {

/// One game on each variant.
using Round = std::vector<GameRecord>;

bool is_abandoned(const GameRecord& record) {
    return record.incident && record.incident->error.code != broken_invariant_code;
}

/// `Subject` is what one game is of: a scenario of the ruleset, or an expedition.
template <Ruleset R, class Subject>
class Simulation {
public:
    Simulation(const Experiment& experiment, const std::vector<std::vector<Subject>>& subjects,
               const SimulationControl& supervision)
        : experiment_(experiment),
          subjects_(subjects),
          supervision_(supervision),
          encounters_(subjects_.front().size()),
          first_(supervision.shard.first_game(experiment.study.battles)),
          end_(supervision.shard.end_game(experiment.study.battles)),
          rounds_(first_, end_, Count{64} * std::max(supervision.threads, 1U)),
          results_{experiment.study, {subjects_.size(), std::vector<Tally>(encounters_)}, true} {}

    Results run() && {
        std::vector<std::thread> workers;
        try {
            while (workers.size() < std::min<Count>(supervision_.threads, end_ - first_))
                workers.emplace_back([this] { work(); });
        } catch (const std::system_error&) {
            // Fewer threads give the same result.
        }
        if (workers.empty()) work();
        while (const auto pending = rounds_.pending_after(std::chrono::milliseconds(100))) {
            if (supervision_.on_progress)
                supervision_.on_progress(*pending - first_, end_ - first_);
        }
        for (std::thread& worker : workers) worker.join();
        return std::move(results_);
    }

private:
    void work() {
        const PlayerChoice& contestant = experiment_.contestant;
        const std::unique_ptr<Player<R>> player =
            contestant.command
                ? program_player<R>(contestant, supervision_.stop)
                : std::make_unique<BuiltInPlayer<R>>(contestant.bot, experiment_.study.is_of_runs()
                                                                         ? ai::Horizon::run
                                                                         : ai::Horizon::battle);
        for (bool is_fit = true; is_fit;) {
            const auto game = rounds_.take_job();
            if (!game) return;
            Round round = play_round(*game, *player);
            is_fit = !is_abandoned(round.back());
            rounds_.hand_in(*game, std::move(round), [this](Count number, Round& played) {
                return collect(number, played);
            });
        }
    }

    Round play_round(Count game, Player<R>& player) const {
        const std::size_t encounter = game % encounters_;
        Random draws = Random::derived_from({experiment_.seed, game / encounters_});
        const std::uint64_t seed = draws.next() >> 16U;  // 15 digits, which a spreadsheet keeps.
        const auto tie_seed = static_cast<std::uint32_t>(draws.next());
        Round round;
        for (std::size_t i = 0; i < subjects_.size(); ++i) {
            const Subject& subject = subjects_[i][encounter];
            if constexpr (std::is_same_v<Subject, RunSetup>) {
                const PlayerChoice& contestant = experiment_.contestant;
                const bool is_random = !contestant.command && contestant.bot == ai::Bot::random;
                round.push_back(play_run(subject, seed, {player, is_random, game, tie_seed},
                                         supervision_.stop));
            } else {
                round.push_back(play_game<R>({game, &subject, tie_seed}, seed,
                                             experiment_.study.variants[i].encounters[encounter],
                                             player, supervision_.stop));
            }
            if (is_abandoned(round.back())) break;
        }
        return round;
    }

    bool collect(Count game, Round& round) {
        const std::size_t encounter = game % encounters_;
        const auto announce = [&](std::size_t i) {
            const Variant& variant = experiment_.study.variants[i];
            if (supervision_.on_game)
                supervision_.on_game({game + 1, i, variant.encounters[encounter], round[i]});
        };
        if (is_abandoned(round.back())) {
            if (round.back().incident->error.code != "stopped") announce(round.size() - 1);
            results_.complete = false;
            supervision_.stop = true;
            return false;
        }
        for (std::size_t i = 0; i < round.size(); ++i) {
            Tally& tally = round[i].tally;
            tally.digest.sum = Random::derived_from({game, round[i].fingerprint}).next();
            if (i > 0) note_change(round[i - 1], round[i]);
            add_to(results_.tallies[i][encounter], tally);
            announce(i);
        }
        return true;
    }

    static void note_change(const GameRecord& before, GameRecord& after) {
        const auto note = [&](Changes& changes, Count less, Count more) {
            if (less == more) return;
            ++(less < more ? changes.better : changes.worse);
            changes.pairs.add(Random::derived_from({before.fingerprint, after.fingerprint}).next());
        };
        note(after.tally.win_changes, before.tally.wins, after.tally.wins);
        if (before.tally.wins == 0 || after.tally.wins == 0) return;
        after.tally.shared_wins = {1, before.tally.hp_lost, after.tally.hp_lost};
        note(after.tally.hp_changes, after.tally.hp_lost, before.tally.hp_lost);
    }

    const Experiment& experiment_;
    const std::vector<std::vector<Subject>>& subjects_;
    const SimulationControl& supervision_;
    std::size_t encounters_;
    Count first_;
    Count end_;
    InOrder<Round> rounds_;
    Results results_;
};

template <Ruleset R>
Results simulate(const Experiment& experiment, const Scenarios<R>& battles,
                 const SimulationControl& supervision) {
    return Simulation<R, typename R::Scenario>(experiment, battles.all, supervision).run();
}

Results simulate(const Experiment& experiment, const RunSetups& runs,
                 const SimulationControl& supervision) {
    return Simulation<grid::Rules, RunSetup>(experiment, runs.all, supervision).run();
}

}  // namespace

Results simulate(const Experiment& experiment, const SimulationControl& supervision) {
    return std::visit(
        [&](const auto& scenarios) { return simulate(experiment, scenarios, supervision); },
        experiment.scenarios);
}

}  // namespace sortie::lab
