// The library's only worker threads. Without them (WebAssembly) the caller does all the work.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace hanoi::search {

/// Runs a loop's items on several threads. The search uses it to expand the buckets of a level.
class ThreadPool {
public:
    /// `worker` is below `size()`; the calling thread is worker 0.
    using Task = std::function<void(int worker, std::size_t item)>;

    /// 0 means all cores. Threads start when they are first needed.
    explicit ThreadPool(int threads);
    ~ThreadPool();

    [[nodiscard]] int size() const { return size_; }
    /// Runs the task once for each item, in any order. If it throws, the remaining items are
    /// dropped and the first exception is rethrown here. While the caller only waits for
    /// other threads, it calls `idle` twenty times a second, which may throw likewise.
    void run(std::size_t items, bool worth_sharing, const Task& task,
             const std::function<void()>& idle = nullptr);

private:
    class Threads;

    int size_;
    std::unique_ptr<Threads> threads_;
};

}  // namespace hanoi::search
