#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>

namespace sortie::lab {

/// Hands out numbered jobs to any threads, and takes in their results in the order of the numbers.
/// No job starts more than `window` ahead of the oldest unfinished one, which bounds the memory.
template <class Product>
class InOrder {
public:
    InOrder(std::uint64_t first, std::uint64_t end, std::uint64_t window)
        : next_job_(first), next_result_(first), end_(end), window_(window) {}

    /// Nothing when no job is left.
    std::optional<std::uint64_t> take_job() {
        std::unique_lock lock(mutex_);
        has_room_.wait(lock,
                       [&] { return next_job_ >= end_ || next_job_ < next_result_ + window_; });
        if (next_job_ >= end_) return std::nullopt;
        return next_job_++;
    }

    /// Calls `collect(job, product)` for each result whose turn has now come, one thread at a time.
    /// If that returns false, no job is handed out or collected any more.
    template <class Collector>
    void hand_in(std::uint64_t job, Product product, Collector collect) {
        const std::lock_guard lock(mutex_);
        early_.emplace(job, std::move(product));
        while (next_result_ < end_ && !early_.empty() && early_.begin()->first == next_result_) {
            if (collect(next_result_, early_.begin()->second)) {
                ++next_result_;
            } else {
                end_ = next_result_;
            }
            early_.erase(early_.begin());
        }
        has_room_.notify_all();
        if (next_result_ == end_) is_done_.notify_all();
    }

    /// The job whose result is due next, or nothing as soon as none is.
    std::optional<std::uint64_t> pending_after(std::chrono::milliseconds delay) {
        std::unique_lock lock(mutex_);
        if (is_done_.wait_for(lock, delay, [&] { return next_result_ == end_; }))
            return std::nullopt;
        return next_result_;
    }

private:
    std::mutex mutex_;
    std::condition_variable has_room_;
    std::condition_variable is_done_;
    std::map<std::uint64_t, Product> early_;
    std::uint64_t next_job_;
    std::uint64_t next_result_;
    std::uint64_t end_;
    std::uint64_t window_;
};

}  // namespace sortie::lab
