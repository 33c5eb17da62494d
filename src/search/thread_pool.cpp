#include "search/thread_pool.hpp"

#include <algorithm>

#include "base/os/machine.hpp"

#ifndef __EMSCRIPTEN__
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>
#endif

namespace hanoi::search {

#ifdef __EMSCRIPTEN__

class ThreadPool::Threads {};

#else

/// The worker threads. The caller starts on the items at once and never waits for a worker to wake;
/// a worker that wakes after the last item was taken goes back to sleep.
class ThreadPool::Threads {
public:
    explicit Threads(int size) {
        try {
            for (int worker = 1; worker < size; ++worker) {
                threads_.emplace_back([this, worker] { serve(worker); });
            }
        } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer will do.
        }
    }

    ~Threads() {
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
            ++job_;
        }
        changed_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    void run(std::size_t items, const Task& task, const std::function<void()>& idle) {
        {
            const std::lock_guard lock(mutex_);
            task_ = &task;
            items_ = items;
            next_item_ = 0;
            ++job_;
        }
        changed_.notify_all();
        work(0, task);
        spin_until([&] { return busy_ == 0; });
        std::unique_lock lock(mutex_);
        task_ = nullptr;
        while (
            !changed_.wait_for(lock, std::chrono::milliseconds(50), [&] { return busy_ == 0; })) {
            lock.unlock();
            if (idle) noting_failure(idle);
            lock.lock();
        }
        if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    }

private:
    /// Levels follow each other faster than a sleeping thread wakes.
    template <class Condition>
    static void spin_until(Condition condition) {
        for (int spins = 0; spins < 400 && !condition(); ++spins) std::this_thread::yield();
    }

    void serve(int worker) {
        for (std::uint64_t seen = 0;;) {
            spin_until([&] { return job_ != seen; });
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return job_ != seen; });
            seen = job_;
            if (closing_) return;
            const Task* task = task_;
            if (task == nullptr) continue;
            ++busy_;
            lock.unlock();
            work(worker, *task);
            lock.lock();
            if (--busy_ == 0) changed_.notify_all();
        }
    }

    void work(int worker, const Task& task) {
        noting_failure([&] {
            for (std::size_t item = next_item_++; item < items_; item = next_item_++)
                task(worker, item);
        });
    }

    template <class Action>
    void noting_failure(const Action& action) {
        try {
            action();
        } catch (...) {
            next_item_ = items_;
            const std::lock_guard lock(mutex_);
            if (!failure_) failure_ = std::current_exception();
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    const Task* task_ = nullptr;  // Null while no job is open.
    std::size_t items_ = 0;
    std::atomic<std::size_t> next_item_ = 0;
    std::atomic<std::uint64_t> job_ = 0;
    std::atomic<int> busy_ = 0;
    bool closing_ = false;
    std::exception_ptr failure_;
    std::vector<std::thread> threads_;
};

#endif

ThreadPool::ThreadPool(int threads)
    : size_(os::affordable_threads(threads > 0 ? std::min(threads, 1024) : os::available_cores())) {
}

ThreadPool::~ThreadPool() = default;

void ThreadPool::run(std::size_t items, [[maybe_unused]] bool worth_sharing, const Task& task,
                     [[maybe_unused]] const std::function<void()>& idle) {
#ifndef __EMSCRIPTEN__
    if (worth_sharing && size_ > 1 && items > 1) {
        if (!threads_) threads_ = std::make_unique<Threads>(size_);
        threads_->run(items, task, idle);
        return;
    }
#endif
    for (std::size_t item = 0; item < items; ++item) task(0, item);
}

}  // namespace hanoi::search
