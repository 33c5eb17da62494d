#include "search/resource_tracker.hpp"

#include <algorithm>
#include <utility>

#include "base/os/machine.hpp"

namespace hanoi::search {
namespace {

// Smaller searches are over before the system could be asked how much it has.
constexpr std::uint64_t always_available = 4 << 20;

/// Leaves room for the program itself and for the allocator's overhead.
std::uint64_t usable(std::uint64_t bytes) {
    return bytes - std::min<std::uint64_t>(bytes / 2, (8 << 20) + bytes / 64);
}

/// How much the work will grow if the depth grows by `further`, given that it grew by `work` while
/// the depth grew by `depth`. It takes the highest whole power of the depth that is not too much.
/// `std::pow` is avoided, since it differs from machine to machine.
double likely_growth(double depth, double work, double further) {
    double growth = 1;
    double power = depth;
    while (power <= work) {
        power *= depth;
        growth *= further;
    }
    return growth;
}

double ratio(std::uint64_t a, std::uint64_t b) {
    return static_cast<double>(a) / static_cast<double>(b);
}

}  // namespace

ResourceTracker::ResourceTracker(Budget budget) : budget_(std::move(budget)) {}

ResourceTracker::~ResourceTracker() {
    if (budget_.usage == nullptr) return;
    budget_.usage->positions += positions;
    budget_.usage->peak_bytes = std::max(budget_.usage->peak_bytes, peak_bytes_.load());
}

std::uint64_t ResourceTracker::memory_limit() {
    if (system_limit_ == 0) system_limit_ = always_available + os::available_memory() / 8 * 7;
    return usable(std::min(budget_.memory.value_or(unlimited), system_limit_.load()));
}

void ResourceTracker::take(std::uint64_t bytes) {
    const std::uint64_t total = bytes_ += bytes;
    if (total >
        (total > always_available ? memory_limit() : usable(budget_.memory.value_or(unlimited)))) {
        bytes_ -= bytes;
        throw Stopped(Outcome::out_of_memory);
    }
    std::uint64_t peak = peak_bytes_;
    while (total > peak && !peak_bytes_.compare_exchange_weak(peak, total)) continue;
}

// Work grows faster than any power of the depth. So each further quarter of depth multiplies it by
// at least as much as the last one did. In integers, to decide alike on every machine.
void ResourceTracker::begin_depth(std::uint64_t depth) {
    depth_ = depth;
    if (work_limit_ == unlimited || depth * 4 < milestone_.depth * 5) return;
    const Milestone last = std::exchange(milestone_, {depth, work_});
    if (work_ < work_limit_ / 32 || last.work == 0 || last.depth == 0) return;
    const double growth = likely_growth(ratio(depth, last.depth), ratio(work_, last.work),
                                        ratio(final_depth_, depth));
    if (growth > 1.25 * ratio(work_limit_, work_)) throw WorkLimitReached();
    const std::uint64_t percent = std::min<std::uint64_t>(work_ * 100 / last.work, 10'000);
    std::uint64_t work = work_;
    for (std::uint64_t next = depth * depth / last.depth; next <= expected_depth_;
         next = next * depth / last.depth) {
        work = work / 100 * percent;
        if (work / 3 > work_limit_) throw WorkLimitReached();
    }
}

double ResourceTracker::seconds() const {
    return std::chrono::duration<double>(Clock::now() - began_).count();
}

void ResourceTracker::poll() {
    if (!budget_.seconds && !budget_.on_progress) return;
    const double now = seconds();
    if (budget_.seconds && now > *budget_.seconds) stop(Outcome::out_of_time);
    if (now >= last_report_ + 0.1) report(false);
}

void ResourceTracker::heed() const {
    if (stopped_ != Outcome::done) throw Stopped(stopped_);
}

void ResourceTracker::stop(Outcome why) {
    stopped_ = why;
    throw Stopped(why);
}

void ResourceTracker::report_resumed(std::uint64_t depth) {
    depth_ = depth;
    report(true);
}

void ResourceTracker::report(bool resumed) {
    last_report_ = seconds();
    if (budget_.on_progress &&
        !budget_.on_progress({depth_, positions, bytes_, last_report_, resumed})) {
        stop(Outcome::cancelled);
    }
}

}  // namespace hanoi::search
