#include "lab/tune/game_log.hpp"

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include <fmt/core.h>

#include "sortie/parts/random.hpp"

namespace sortie::lab {
namespace {

std::string log_line(std::uint64_t game, const GameOutcome& outcome) {
    const std::uint64_t checksum =
        Random::derived_from({game, outcome.won ? 1U : 0U, outcome.region, outcome.hp_lost}).next();
    return fmt::format("{} {:d} {} {} {}", game, outcome.won, outcome.region, outcome.hp_lost,
                       checksum % 1'000'000'000);
}

}  // namespace

GameLog::GameLog(std::string folder)
    : folder_(std::move(folder)),
      own_file_(fmt::format("{}/{:08x}.games", folder_, std::random_device()())) {}

std::optional<GameOutcome> GameLog::find(std::uint64_t game) {
    const std::lock_guard lock(mutex_);
    exchange_if_due(std::chrono::steady_clock::now());
    const auto found = outcomes_.find(game);
    return found != outcomes_.end() ? std::optional(found->second) : std::nullopt;
}

void GameLog::add(std::uint64_t game, const GameOutcome& outcome) {
    const std::lock_guard lock(mutex_);
    outcomes_[game] = outcome;
    unwritten_ += log_line(game, outcome) + '\n';
    exchange_if_due(std::chrono::steady_clock::now());
}

void GameLog::exchange() {
    const std::lock_guard lock(mutex_);
    exchange_if_due(next_exchange_);
}

void GameLog::exchange_if_due(std::chrono::steady_clock::time_point now) {
    if (now < next_exchange_) return;
    // A file is closed each time, which is when a network's file system shows it to others.
    if (!unwritten_.empty() && !(std::ofstream(own_file_, std::ios::app) << unwritten_).flush())
        has_failed_ = true;
    unwritten_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder_, error), end; !error && file != end;
         file.increment(error)) {
        if (file->path().extension() == ".games" && file->path() != own_file_)
            read_on(file->path().string());
    }
    next_exchange_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
}

void GameLog::read_on(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    file.seekg(bytes_read_[path]);
    // A last line without its end may still be growing.
    for (std::string line; std::getline(file, line) && !file.eof();) {
        bytes_read_[path] += static_cast<std::streamoff>(line.size()) + 1;
        std::uint64_t game = 0;
        GameOutcome outcome;
        std::istringstream(line) >> game >> outcome.won >> outcome.region >> outcome.hp_lost;
        if (line == log_line(game, outcome)) outcomes_[game] = outcome;
    }
}

}  // namespace sortie::lab
