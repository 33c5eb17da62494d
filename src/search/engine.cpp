#include "search/engine.hpp"

#include <cstdlib>

#include "base/words.hpp"

namespace hanoi::search {
namespace {

Kernel choose_kernel(int pegs, const std::string& wanted) {
    const std::vector<NamedKernel> kernels = kernels_for(pegs);
    if (wanted.empty()) return kernels.front().run;
    std::vector<std::string> names;
    names.reserve(kernels.size());
    for (const NamedKernel& kernel : kernels) names.emplace_back(kernel.name);
    return kernels[choose(wanted, names, "HANOI_KERNEL")].run;
}

}  // namespace

Layout::Layout(const Rules& rules, int disks, int workers, ResourceTracker& tracker)
    : geometry(rules, disks), reservation_(tracker), workspaces_(workers) {}

Workspace& Layout::workspace(int worker) {
    if (!workspaces_[worker]) {
        reservation_.add(Workspace::bytes(geometry));
        workspaces_[worker] = std::make_unique<Workspace>(geometry);
    }
    return *workspaces_[worker];
}

Switches Switches::from_environment() {
    const char* kernel = std::getenv("HANOI_KERNEL");
    return {kernel == nullptr ? "" : kernel, std::getenv("HANOI_NO_SYMMETRY") == nullptr};
}

Engine::Engine(const Rules& rules, const Budget& budget, const Switches& switches)
    : rules(rules),
      use_symmetry(switches.symmetry),
      symmetry(use_symmetry ? Symmetry(rules) : Symmetry()),
      kernel(choose_kernel(rules.pegs(), switches.kernel)),
      tracker(budget),
      thread_pool(budget.threads),
      communicator(budget.cluster),
      reversed_(rules.reversed()),
      bucket_disks_(std::min(Geometry::most_disks(rules), switches.most_bucket_disks)),
      pool_(tracker),
      page_caches_(thread_pool.size(), PageCache(pool_)) {}

Outcome Engine::run(const std::function<void()>& work) {
    try {
        communicator.together([&] {
            const auto& folder = tracker.budget().work_dir;
            if (folder && !storage_)
                storage_ = open_folder(*folder, thread_pool.size(), tracker, communicator);
            work();
        });
    } catch (const WorkLimitReached&) {
        return Outcome::done;
    } catch (const Stopped& stop) {
        return stop.outcome;
    } catch (const std::bad_alloc&) {
        return Outcome::out_of_memory;
    }
    return Outcome::done;
}

// The pool never shrinks, so it must leave room for messages and for the bucket table to grow.
bool Engine::should_spill() {
    if (!storage_) return false;
    const std::uint64_t pool = pool_.bytes_held();
    const std::uint64_t others = std::max(tracker.bytes(), pool) - pool;
    return pool_.bytes_in_use() + 2 * others > tracker.memory_limit() / 3 * 2;
}

void Engine::flush_spill() {
    if (storage_) spill().flush();
}

Engine::Capacity Engine::capacity() {
    constexpr double best_compression = 20;
    const auto memory = static_cast<double>(communicator.sum(tracker.memory_limit()));
    if (!storage_) return {memory, memory};
    // The ranks share the folder, but must agree on the figure.
    const auto disk =
        static_cast<double>(communicator.sum(storage_->free_bytes() / communicator.size()));
    return {memory, memory + disk * best_compression};
}

Layout& Engine::layout(Direction direction, int disks) {
    if (rules == reversed_) direction = Direction::forwards;
    disks = std::min(disks, bucket_disks_);
    const Rules& arcs = direction == Direction::forwards ? rules : reversed_;
    return layouts_.try_emplace({direction, disks}, arcs, disks, thread_pool.size(), tracker)
        .first->second;
}

Word word_of(const Position& position) {
    Word word;
    for (int disk = position.disks(); disk >= 1; --disk) {
        word += static_cast<char>(position.peg_of(disk));
    }
    return word;
}

Position position_of(const Word& word, int pegs) { return {pegs, {word.rbegin(), word.rend()}}; }

}  // namespace hanoi::search
