#pragma once

#include <atomic>
#include <chrono>
#include <exception>

#include "hanoi/budget.hpp"

namespace hanoi::search {

/// Thrown to end a search that ran out of memory or time, or was cancelled. It is always caught
/// within the library.
class Stopped : public std::exception {
public:
    explicit Stopped(Outcome why) : outcome(why) {}
    Outcome outcome;
};

/// Thrown to end a search that has done all the work that it was allowed.
class WorkLimitReached : public std::exception {};

inline constexpr std::uint64_t unlimited = UINT64_MAX;

/// Counts a search's memory, time and work, reports progress, and throws when a limit is passed.
/// Work is counted in units of about one four-peg block: unlike the clock, that count is the same
/// on every machine and with any number of threads.
class ResourceTracker {
public:
    explicit ResourceTracker(Budget budget);
    ResourceTracker(const ResourceTracker&) = delete;
    ResourceTracker& operator=(const ResourceTracker&) = delete;
    ~ResourceTracker();

    [[nodiscard]] const Budget& budget() const { return budget_; }
    [[nodiscard]] double seconds() const;

    /// Throws Stopped, and takes nothing, if that would exceed the memory budget.
    void take(std::uint64_t bytes);
    void give_back(std::uint64_t bytes) { bytes_ -= bytes; }
    [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
    /// The budget, or what the system can give if that is less.
    std::uint64_t memory_limit();

    /// Allows this much more work from now on.
    void allow_work(std::uint64_t work) { work_limit_ = work == unlimited ? work : work_ + work; }
    /// Throws WorkLimitReached past the allowance.
    void spend(std::uint64_t work) {
        work_ += work;
        if (work_ > work_limit_) throw WorkLimitReached();
    }
    [[nodiscard]] std::uint64_t work() const { return work_; }
    [[nodiscard]] bool has_work_limit() const { return work_limit_ != unlimited; }

    /// Says that the search will have to go at least this deep.
    void expect_depth(std::uint64_t depth) { expected_depth_ = depth; }
    /// Says that it will very probably have to go just this deep.
    void expect_final_depth(std::uint64_t depth) { final_depth_ = depth; }
    /// Throws WorkLimitReached early, if the work so far shows the expected depth to be far out of
    /// reach.
    void begin_depth(std::uint64_t depth);

    /// Checks the clock and reports progress; throws Stopped. For the calling thread only.
    void poll();
    /// For any other thread: throws Stopped if `poll` has.
    void heed() const;
    void report_resumed(std::uint64_t depth);

    std::atomic<std::uint64_t> positions = 0;

private:
    using Clock = std::chrono::steady_clock;

    void report(bool resumed);
    [[noreturn]] void stop(Outcome why);

    Budget budget_;
    Clock::time_point began_ = Clock::now();
    double last_report_ = 0;
    std::atomic<Outcome> stopped_ = Outcome::done;
    std::atomic<std::uint64_t> bytes_ = 0;
    std::atomic<std::uint64_t> peak_bytes_ = 0;
    std::atomic<std::uint64_t> system_limit_ = 0;  // 0 until it is needed.
    std::atomic<std::uint64_t> work_ = 0;
    std::uint64_t work_limit_ = unlimited;

    struct Milestone {
        std::uint64_t depth = 0;
        std::uint64_t work = 0;
    };
    std::uint64_t depth_ = 0;
    std::uint64_t expected_depth_ = 0;
    std::uint64_t final_depth_ = 0;
    Milestone milestone_;
};

/// Counts some bytes against a tracker's memory limit until it is destroyed.
class MemoryReservation {
public:
    explicit MemoryReservation(ResourceTracker& tracker) : tracker_(&tracker) {}
    MemoryReservation(MemoryReservation&& other) noexcept
        : tracker_(other.tracker_), bytes_(other.bytes_.exchange(0)) {}
    MemoryReservation& operator=(MemoryReservation&& other) noexcept {
        std::swap(tracker_, other.tracker_);
        bytes_ = other.bytes_.exchange(bytes_);
        return *this;
    }
    ~MemoryReservation() { tracker_->give_back(bytes_); }

    void add(std::uint64_t bytes) {
        tracker_->take(bytes);
        bytes_ += bytes;
    }

private:
    ResourceTracker* tracker_;
    std::atomic<std::uint64_t> bytes_ = 0;
};

}  // namespace hanoi::search
