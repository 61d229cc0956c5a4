#include "lab/tune/playtester.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/parallel.hpp"
#include "engine/pack_files.hpp"
#include "lab/sim/simulation.hpp"
#include "lab/tune/goals.hpp"

namespace sortie::lab {
namespace {

/// Each holds a whole pack.
constexpr std::size_t most_kept_experiments = 32;

Error broken_game(const Sample& sample, const Experiment& experiment, Count game,
                  const Error& breach) {
    std::string changes;
    for (const Override& change : sample.changes) changes += " --set " + change.text();
    return {breach.code,
            fmt::format("an invariant broke {}\nTo save that game, run 'sortie sim' with --{}s {} "
                        "--bot {} --seed {}{}",
                        breach.message, experiment.study.game_noun(), game + 1,
                        experiment.study.bot, experiment.seed, changes)};
}

}  // namespace

Playtester::Playtester(TuningGoals goals, Node root, std::string path, std::uint64_t seed,
                       PlayControl control)
    : Samples(std::move(goals)),
      root_(std::move(root)),
      path_(std::move(path)),
      seed_(seed),
      control_(std::move(control)) {}

std::shared_ptr<const Experiment> Playtester::experiment_for(const Sample& sample) {
    const std::lock_guard lock(mutex_);
    const std::string key = sample.key();
    if (const auto kept = experiments_.find(key); kept != experiments_.end()) return kept->second;
    const auto request =
        request_for(series()[sample.series], path_, seed_ + (sample.seeds == Seeds::fresh ? 1 : 0));
    const auto pack = read_changed_pack(root_, sample.changes);
    auto experiment = pack ? prepare(request, nullptr, *pack) : pack.error();
    if (!experiment) return nullptr;
    if (experiments_.size() == most_kept_experiments) experiments_.clear();
    return experiments_[key] = std::make_shared<const Experiment>(std::move(*experiment));
}

bool Playtester::is_legal(const Overrides& changes) {
    for (std::size_t index = 0; index < series().size(); ++index) {
        if (!experiment_for({changes, index})) return false;
    }
    return true;
}

Tally Playtester::survey(Count games) {
    const auto experiment = experiment_for({});
    Tally total;
    for (Count game = 0; game < games && !control_.stop; ++game)
        add_to(total, play_game(*experiment, 0, game, nullptr, control_.stop).tally);
    return total;
}

std::uint64_t Playtester::key_of(const Game& game) {
    Hasher key;
    key.text("sample", game.sample->key());
    key.number("game", static_cast<std::int64_t>(game.number));
    return key.digest();
}

std::vector<Samples::Game*> Playtester::in_playing_order(std::vector<Game>& due) const {
    const auto first = static_cast<std::size_t>(control_.shard.first_game(due.size()));
    const auto end = static_cast<std::size_t>(control_.shard.end_game(due.size()));
    std::vector<Game*> order;
    for (std::size_t i = first; i < end; ++i) order.push_back(&due[i]);
    // Backwards, to meet the shard before as late as possible.
    for (std::size_t back = 1; order.size() < due.size(); ++back)
        order.push_back(&due[(first + due.size() - back) % due.size()]);
    return order;
}

bool Playtester::play_one(Game& game) {
    if (control_.stop) return false;
    GameLog* const log = control_.log;
    if (const auto known = log != nullptr ? log->find(key_of(game)) : std::nullopt) {
        game.outcome = *known;
        return true;
    }
    const auto experiment = experiment_for(*game.sample);
    const GameRecord record = play_game(*experiment, 0, game.number, nullptr, control_.stop);
    // A search that was cut short may have played a worse move.
    if (control_.stop) return false;
    if (record.incident) {
        const std::lock_guard lock(mutex_);
        error_ = broken_game(*game.sample, *experiment, game.number, record.incident->error);
        return false;
    }
    game.outcome = {record.tally.wins > 0, static_cast<std::uint32_t>(record.region),
                    static_cast<std::uint32_t>(record.tally.hp_lost)};
    if (log != nullptr) log->add(key_of(game), game.outcome);
    return true;
}

bool Playtester::play(std::vector<Game>& due) {
    const std::vector<Game*> order = in_playing_order(due);
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> is_whole = true;
    run_on_threads(std::min<std::size_t>(control_.threads, due.size()), [&](std::size_t thread) {
        for (std::size_t i = next++; i < order.size() && is_whole; i = next++) {
            if (!play_one(*order[i])) is_whole = false;
            if (thread == 0 && control_.on_progress) control_.on_progress(games() + i + 1);
        }
    });
    if (control_.log != nullptr) control_.log->exchange();
    return is_whole && !control_.stop;
}

}  // namespace sortie::lab
