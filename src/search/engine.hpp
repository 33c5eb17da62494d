#pragma once

#include <map>
#include <memory>

#include "search/pages.hpp"
#include "search/storage.hpp"
#include "search/thread_pool.hpp"
#include "search/workspace.hpp"

namespace hanoi::search {

enum class Direction : std::uint8_t { forwards, backwards };

/// The tables for one direction and bucket size, and each thread's buffers for them. Searches with
/// the same direction and bucket size share one.
class Layout {
public:
    Layout(const Rules& rules, int disks, int workers, ResourceTracker& tracker);

    Workspace& workspace(int worker);

    const Geometry geometry;

private:
    MemoryReservation reservation_;
    std::vector<std::unique_ptr<Workspace>> workspaces_;
};

/// Switches that change how a search runs but not its result. They serve to confirm a result by a
/// second run.
struct Switches {
    /// HANOI_KERNEL names a kernel, and HANOI_NO_SYMMETRY turns symmetry and mirroring off.
    static Switches from_environment();

    std::string kernel;  // Empty for the fastest.
    bool symmetry = true;
    int most_bucket_disks = max_disks;
};

/// The threads, memory, tables and budget that all searches for one question share. Recovering the
/// moves takes hundreds of small searches, which would otherwise each have to set these up.
class Engine {
public:
    Engine(const Rules& rules, const Budget& budget,
           const Switches& switches = Switches::from_environment());

    /// Opens the work folder, and does the work in step with any other ranks. Returns why it
    /// stopped, which is `done` too if it only spent the work that it was allowed.
    Outcome run(const std::function<void()>& work);

    Layout& layout(Direction direction, int disks);
    [[nodiscard]] int bucket_disks() const { return bucket_disks_; }
    PageCache& page_cache(int worker) { return page_caches_[worker]; }

    /// Null without a work folder.
    Storage* storage() { return storage_.get(); }
    Spill& spill() { return storage_->spill(); }
    /// Whether memory is so full that a bucket's contents should be stored on disk.
    bool should_spill();
    void flush_spill();

    struct Capacity {
        double memory = 0;
        double with_disk = 0;  // What can be stored in all, counted before compression.
    };
    /// In bytes, of all ranks together.
    Capacity capacity();

    const Rules rules;
    const bool use_symmetry;
    const Symmetry symmetry;
    const Kernel kernel;
    ResourceTracker tracker;
    ThreadPool thread_pool;
    Communicator communicator;

private:
    Rules reversed_;
    int bucket_disks_;
    PagePool pool_;
    std::vector<PageCache> page_caches_;
    std::map<std::pair<Direction, int>, Layout> layouts_;
    std::unique_ptr<Storage> storage_;
};

Word word_of(const Position& position);
Position position_of(const Word& word, int pegs);

}  // namespace hanoi::search
