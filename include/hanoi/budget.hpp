#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace hanoi {

class Cluster;

/// How far a search has come.
struct Progress {
    std::uint64_t depth = 0;      // Levels searched, both sides together.
    std::uint64_t positions = 0;  // Positions reached.
    std::uint64_t bytes = 0;      // Memory held.
    double seconds = 0;
    bool resumed = false;  // Set once, when a checkpoint has just been read.
};

/// What the searches for one question have used. A formula or a construction uses nothing.
struct Usage {
    std::uint64_t positions = 0;   // Visited, in all.
    std::uint64_t peak_bytes = 0;  // The most that one of them held.
};

/// What a search may spend. A budget can stop an answer, but never changes one.
struct Budget {
    /// 0 means all cores.
    int threads = 0;
    /// In bytes. By default, most of what is available to this process.
    std::optional<std::uint64_t> memory;
    std::optional<double> seconds;
    /// Called about ten times a second on the calling thread. Return false to cancel.
    std::function<bool(const Progress&)> on_progress;
    /// A folder for what does not fit in `memory`, and for the checkpoints of `explore` and of
    /// exact searches, which the same call resumes. A folder that is in use, or whose checkpoint is
    /// damaged or another search's, throws InputError; one that cannot be written,
    /// std::system_error.
    std::optional<std::string> work_dir;
    /// Reserved for hanoi-mpi.
    Cluster* cluster = nullptr;
    /// If set, each search adds to it as it ends. Questions that run at once must not share one.
    Usage* usage = nullptr;
};

/// How a question ended.
enum class Outcome : std::uint8_t {
    done,
    no_solution,
    out_of_memory,
    out_of_time,
    cancelled,
    /// An exact answer was needed, and the chosen method or `auto`'s search could not give one.
    not_proven,
};

}  // namespace hanoi
