#pragma once

#include <memory>

#include "search/resource_tracker.hpp"
#include "solve/corridor/kernel/kernel.hpp"

namespace hanoi::corridor {

/// One thread's kernel, and its memory for distances, which serves one `Paths` after another.
class Workspace {
public:
    /// `on_caller` says whether its thread is the one that may poll the tracker.
    Workspace(Kernel chosen, search::ResourceTracker& tracker, bool on_caller);

    /// So many distances, all `infinite`, from the start of a cache line.
    Distance* distances(std::size_t count);

    const Kernel kernel;
    /// Throws once the budget is spent. With a high effort, one step takes many seconds.
    const Poll poll;

private:
    search::MemoryReservation reservation_;
    std::vector<Distance> memory_;
};

/// The shortest solutions that keep the large disks within a graph and take the small ones from
/// waypoint to waypoint. A node's *score* is the length of the shortest of them that visits it.
class Paths {
public:
    /// Scores at least the best `wanted` nodes. The graph must outlive this.
    Paths(const Graph& graph, const construct::Layer& layer, const Rules& rules, Node wanted,
          Workspace& workspace);

    /// The least score; `infinite` if there is no solution.
    [[nodiscard]] Distance length() const { return scores_[graph_->goal]; }
    /// The edges of one shortest solution, from the start on.
    [[nodiscard]] std::vector<Edge> route() const;

    /// Marks the `required` nodes, and adds those with the best scores until `count` are marked.
    /// Among equal scores it takes the nearest to the required nodes, so that none is cut off.
    [[nodiscard]] std::vector<std::uint8_t> best_nodes(const std::vector<Node>& required,
                                                       Node count) const;

    /// For each waypoint with the graph's smallest disk added, numbered as in `Layer`: the length
    /// of the shortest solution in which a larger disk moves while the others stand so.
    [[nodiscard]] std::vector<unsigned> waypoint_scores() const;

    /// In units of about a nanosecond.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    void run(Kernel kernel, PathSearch search);

    const Graph* graph_;
    const Poll* poll_;
    std::size_t pegs_;
    std::size_t waypoints_;
    Lookahead forwards_;
    Lookahead backwards_;
    Distance* from_start_;
    Distance* to_goal_;
    Distance* scores_;
    std::uint64_t work_ = 0;
};

}  // namespace hanoi::corridor
