#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace sortie::editor::model {

/// Work on a thread of its own, of which only the latest request counts.
template <class T>
class BackgroundTask {
public:
    /// It may report any number of times, and should return soon once `stop` is set.
    using Work = std::function<void(std::atomic<bool>& stop, const std::function<void(T)>& report)>;

    BackgroundTask() = default;
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() {
        start([](auto&, const auto&) {}, true);
        thread_.join();
    }

    /// Stops what is under way. The last report stays until there is another.
    void start(Work work) { start(std::move(work), false); }
    /// For work with one result.
    void start_once(std::function<T()> work) {
        start([work = std::move(work)](auto& /*stop*/, const auto& report) { report(work()); });
    }
    /// Stops what is under way, and forgets the last report.
    void clear() {
        start([](auto&, const auto&) {});
        const std::lock_guard lock(mutex_);
        latest_.reset();
    }

    std::shared_ptr<const T> latest() const {
        const std::lock_guard lock(mutex_);
        return latest_;
    }
    bool is_busy() const {
        const std::lock_guard lock(mutex_);
        return finished_ != requested_;
    }

private:
    void start(Work work, bool is_last) {
        const std::lock_guard lock(mutex_);
        waiting_ = std::move(work);
        ++requested_;
        stop_ = true;
        is_closing_ = is_last;
        wake_.notify_one();
    }

    void serve() {
        std::unique_lock lock(mutex_);
        for (;;) {
            wake_.wait(lock, [this] { return finished_ != requested_; });
            if (is_closing_) return;
            const Work work = std::exchange(waiting_, {});
            const std::uint64_t number = requested_;
            stop_ = false;
            lock.unlock();
            work(stop_, [&](T report) {
                const std::lock_guard reporting(mutex_);
                if (number == requested_) latest_ = std::make_shared<const T>(std::move(report));
            });
            lock.lock();
            finished_ = number;
        }
    }

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    Work waiting_;
    std::shared_ptr<const T> latest_;
    std::uint64_t requested_ = 0;
    std::uint64_t finished_ = 0;
    std::atomic<bool> stop_ = false;
    bool is_closing_ = false;
    std::thread thread_{[this] { serve(); }};  ///< Last, as it uses all the rest.
};

}  // namespace sortie::editor::model
