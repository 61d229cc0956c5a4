#include "apps/python/batch.hpp"

#include <atomic>

#include "base/parallel.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::python {

Batch::Batch(const Episode& original, std::size_t size, std::size_t most_steps, std::size_t threads)
    : shape(original.shape),
      actions(size),
      masks(size * shape.actions),
      rewards(size),
      terminated(size),
      truncated(size),
      illegal(size),
      seeds(size),
      steps_(size),
      most_steps_(most_steps),
      threads_(std::min(size, threads > 0 ? threads : core_count())) {
    for (std::size_t i = 0; i < size; ++i) episodes_.push_back(original.copy());
    episodes_.at(0)->reset(0);
    episodes_[0]->observe(Planes(plane_names));
    observations.resize(size * plane_names.size() * shape.height * shape.width);
    for_each_game([&](std::size_t index) { start(index, index); });
}

void Batch::reset(const std::vector<std::optional<std::uint64_t>>& wanted) {
    for_each_game([&](std::size_t index) {
        const auto seed = index < wanted.size() ? wanted[index] : std::nullopt;
        if (seed) start(index, *seed);
    });
}

void Batch::step(bool starts_again) {
    for_each_game([&](std::size_t index) { advance(index, starts_again); });
}

Game Batch::game(std::size_t index) {
    const std::lock_guard lock(turn_);
    return episodes_.at(index)->game();
}

std::optional<std::string> Batch::text_of(std::size_t index, std::size_t action) {
    const std::lock_guard lock(turn_);
    const auto choice = choice_of(index, action);
    return choice ? std::optional(episodes_[index]->text_of(*choice)) : std::nullopt;
}

void Batch::start(std::size_t index, std::uint64_t seed) {
    episodes_[index]->reset(seeds[index] = seed);
    steps_[index] = 0;
    rewards[index] = 0;
    terminated[index] = truncated[index] = illegal[index] = 0;
    show(index);
}

void Batch::advance(std::size_t index, bool starts_again) {
    const bool has_ended = terminated[index] != 0 || truncated[index] != 0;
    if (has_ended && starts_again) return start(index, next_seed(seeds[index]));
    Episode& episode = *episodes_[index];
    const auto choice = choice_of(index, static_cast<std::size_t>(actions[index]));
    if (choice) episode.act(*choice);
    const auto result = episode.result();
    rewards[index] = terminated[index] != 0 ? 0 : result.value_or(0);
    illegal[index] = choice ? 0 : 1;
    terminated[index] = result ? 1 : 0;
    truncated[index] = ++steps_[index] >= most_steps_ && !result ? 1 : 0;
    show(index);
}

void Batch::show(std::size_t index) {
    const std::size_t area = shape.height * shape.width;
    const auto planes = std::span(observations)
                            .subspan(index * plane_names.size() * area, plane_names.size() * area);
    const auto mask = std::span(masks).subspan(index * shape.actions, shape.actions);
    std::fill(planes.begin(), planes.end(), 0);
    std::fill(mask.begin(), mask.end(), 0);
    episodes_[index]->observe({planes, area});
    for (const std::size_t number : episodes_[index]->legal) mask[number] = 1;
    // A learner must be able to sample from the last mask too.
    if (episodes_[index]->legal.empty()) mask[0] = 1;
}

std::optional<std::size_t> Batch::choice_of(std::size_t index, std::size_t action) const {
    const std::vector<std::size_t>& legal = episodes_.at(index)->legal;
    const auto found = std::find(legal.begin(), legal.end(), action);
    if (found == legal.end()) return std::nullopt;
    return static_cast<std::size_t>(found - legal.begin());
}

void Batch::for_each_game(const std::function<void(std::size_t)>& work) {
    const std::lock_guard lock(turn_);
    // Neighbouring games share cache lines, so a thread takes several at a time.
    const std::size_t share = std::max<std::size_t>(episodes_.size() / (8 * threads_), 1);
    std::atomic<std::size_t> next = 0;
    run_on_threads(threads_, [&](std::size_t /*thread*/) {
        for (std::size_t first = 0; (first = next.fetch_add(share)) < episodes_.size();) {
            for (std::size_t i = first; i < std::min(first + share, episodes_.size()); ++i) work(i);
        }
    });
}

/// Of 63 bits, as Gymnasium keeps numbers in signed arrays.
std::uint64_t next_seed(std::uint64_t seed) { return Random(seed).next() >> 1U; }

}  // namespace sortie::python
