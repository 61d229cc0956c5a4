#include "lab/sim/simulation.hpp"

#include <algorithm>
#include <system_error>
#include <thread>

#include "lab/sim/bot_program.hpp"
#include "lab/sim/in_order.hpp"

namespace sortie::lab {
namespace {

/// One game on each variant.
using Round = std::vector<GameRecord>;

bool is_abandoned(const GameRecord& record) {
    return record.incident && record.incident->error.code != broken_invariant_code;
}

class Simulation {
public:
    Simulation(const Experiment& experiment, const SimulationControl& control)
        : experiment_(experiment),
          control_(control),
          encounters_(experiment_.games.front().size()),
          first_(control.shard.first_game(experiment.study.battles)),
          end_(control.shard.end_game(experiment.study.battles)),
          rounds_(first_ + (control.resumed != nullptr ? control.resumed->games() : 0), end_,
                  Count{64} * std::max(control.threads, 1U)),
          results_{experiment.study, {experiment.games.size(), std::vector<Tally>(encounters_)}} {
        if (control.resumed != nullptr) results_.add(*control.resumed);
    }

    Results run() && {
        std::vector<std::thread> workers;
        try {
            while (workers.size() < std::min<Count>(control_.threads, end_ - first_))
                workers.emplace_back([this] { work(); });
        } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
            // Fewer threads give the same result.
        }
        if (workers.empty()) work();
        while (const auto pending = rounds_.pending_after(std::chrono::milliseconds(100))) {
            if (control_.on_progress) control_.on_progress(*pending - first_, end_ - first_);
        }
        for (std::thread& worker : workers) worker.join();
        return std::move(results_);
    }

private:
    void work() {
        const PlayerChoice& player = experiment_.player;
        std::optional<BotProgram> program;
        if (player.command) program.emplace(*player.command, player.patience, control_.stop);
        for (bool can_go_on = true; can_go_on;) {
            const auto game = rounds_.take_job();
            if (!game) return;
            Round round = play_round(*game, program ? &*program : nullptr);
            can_go_on = !is_abandoned(round.back());
            rounds_.hand_in(*game, std::move(round), [this](Count number, Round& played) {
                return collect(number, played);
            });
        }
    }

    Round play_round(Count game, BotProgram* program) const {
        Round round;
        for (std::size_t variant = 0; variant < experiment_.games.size(); ++variant) {
            round.push_back(play_game(experiment_, variant, game, program, control_.stop));
            if (is_abandoned(round.back())) break;
        }
        return round;
    }

    bool collect(Count game, Round& round) {
        const std::size_t encounter = game % encounters_;
        const auto announce = [&](std::size_t i) {
            const Variant& variant = experiment_.study.variants[i];
            if (control_.on_game)
                control_.on_game({game + 1, i, variant.encounters[encounter], round[i]});
        };
        if (is_abandoned(round.back())) {
            if (round.back().incident->error.code != "stopped") announce(round.size() - 1);
            results_.complete = false;
            control_.stop = true;
            return false;
        }
        for (std::size_t i = 0; i < round.size(); ++i) {
            Tally& tally = round[i].tally;
            tally.digest.sum = Random::derived_from({game, round[i].fingerprint}).next();
            if (i > 0) note_change(round[experiment_.study.baseline_of(i)], round[i]);
            add_to(results_.tallies[i][encounter], tally);
            announce(i);
        }
        if (control_.on_round) control_.on_round(results_);
        return true;
    }

    static void join_where_more(GameRecord& record, const std::string& prefix,
                                const CountById& before, const CountById& after) {
        for (const auto& [unit, count] : after) {
            const auto old = before.find(unit);
            if (old == before.end() || old->second < count) record.join(prefix + unit);
        }
    }

    static void note_change(const GameRecord& before, GameRecord& after) {
        const auto note = [&](Changes& changes, Count less, Count more) {
            if (less == more) return;
            ++(less < more ? changes.better : changes.worse);
            changes.pairs.add(Random::derived_from({before.fingerprint, after.fingerprint}).next());
        };
        note(after.tally.win_changes, before.tally.wins, after.tally.wins);
        if (before.tally.wins != after.tally.wins)
            after.join(after.tally.wins > 0 ? "better" : "worse");
        join_where_more(after, "aims/", before.casualties.aimed_at, after.casualties.aimed_at);
        join_where_more(after, "damage/", before.casualties.hurt, after.casualties.hurt);
        if (before.tally.wins == 0 || after.tally.wins == 0) return;
        after.tally.shared_wins = {1, before.tally.hp_lost, after.tally.hp_lost};
        note(after.tally.hp_changes, after.tally.hp_lost, before.tally.hp_lost);
    }

    const Experiment& experiment_;
    const SimulationControl& control_;
    std::size_t encounters_;
    Count first_;
    Count end_;
    InOrder<Round> rounds_;
    Results results_;
};

}  // namespace

GameRecord play_game(const Experiment& experiment, std::size_t variant, Count game,
                     BotProgram* program, const std::atomic<bool>& stop, bool keeps_battles) {
    const std::vector<Playable>& encounters = experiment.games[variant];
    Random draws = Random::derived_from({experiment.seed, game / encounters.size()});
    const std::uint64_t seed = draws.next() >> 16U;  // 15 digits, which a spreadsheet keeps.
    const auto tie_seed = static_cast<std::uint32_t>(draws.next());
    return encounters[game % encounters.size()]({game, seed, tie_seed, experiment.player.bot,
                                                 program, stop, Horizon::battle, keeps_battles});
}

Result<std::vector<AnyBattle>> battles_of(const Experiment& experiment, std::size_t variant,
                                          Count game, const std::atomic<bool>& stop) {
    const PlayerChoice& player = experiment.player;
    std::optional<BotProgram> program;
    if (player.command) program.emplace(*player.command, player.patience, stop);
    GameRecord record =
        play_game(experiment, variant, game, program ? &*program : nullptr, stop, true);
    const std::string subject = "game " + std::to_string(game + 1);
    if (const auto& incident = record.incident)
        return Error{incident->error.code, subject + " was not played to its end: " +
                                               (stop ? "it was stopped" : incident->error.message)};
    if (record.battles.empty()) return Error{"no-battle", subject + " has no battle"};
    return std::move(record.battles);
}

Results simulate(const Experiment& experiment, const SimulationControl& control) {
    return Simulation(experiment, control).run();
}

}  // namespace sortie::lab
