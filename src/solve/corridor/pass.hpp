#pragma once

#include "solve/corridor/corridor.hpp"
#include "solve/corridor/paths.hpp"

namespace hanoi::corridor {

/// How a pass allows for the disks that it has not added yet.
enum class SmallDisks : std::uint8_t {
    /// They all move, but only between chosen positions. This overestimates a route's length.
    at_waypoints,
    /// The next few move freely, and the rest are left out. This underestimates it.
    mostly_ignored,
};

struct Strategy {
    SmallDisks small_disks = SmallDisks::at_waypoints;
    int waypoints = 0;  // The most in a layer.
};

/// What a pass leaves for a later one to choose its waypoints by: for each number of disks still to
/// add, the best few nodes.
struct Survey {
    explicit Survey(search::ResourceTracker& tracker) : reservation(tracker) {}

    std::vector<Graph> graphs;
    search::MemoryReservation reservation;
};

/// One attempt at a solution, a disk at a time. It first builds the layers of waypoints, from the
/// smallest disk up. It then adds the disks to the graph from the largest down, and after each
/// keeps as many of the best nodes as its work allows.
class Pass {
public:
    struct Task {
        Strategy strategy;
        std::uint64_t work = 0;
        /// A known solution, or none. It stays in the graph, so the pass finds nothing longer.
        const std::vector<Move>* known = nullptr;
        /// An earlier pass's survey, or null.
        std::unique_ptr<Survey> earlier;
    };

    /// About the work of a pass that keeps nothing but a solution of this length.
    static std::uint64_t least_work(const Puzzle& puzzle, const Strategy& strategy,
                                    std::uint64_t length);

    Pass(const Puzzle& puzzle, Task task, search::ResourceTracker& tracker);

    /// Deals with one more disk.
    void step(Workspace& workspace);
    /// Whether it has added every disk, or given up because it was far over its work.
    [[nodiscard]] bool finished() const { return remaining_ == 0 || work_ / 2 > task_.work; }
    [[nodiscard]] std::uint64_t work() const { return work_; }

    /// Empty if it found no solution.
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    [[nodiscard]] const std::vector<Stage>& stages() const { return stages_; }
    /// Whether it dropped no node that could have been on a shorter solution.
    [[nodiscard]] bool exhaustive() const { return exhaustive_; }
    /// Hands over the survey. Null unless it found a solution and chose waypoints.
    std::unique_ptr<Survey> survey() {
        return moves_.empty() || ignores_disks() ? nullptr : std::move(survey_);
    }

private:
    [[nodiscard]] bool ignores_disks() const {
        return task_.strategy.small_disks == SmallDisks::mostly_ignored;
    }
    [[nodiscard]] bool needs_layer() const;
    void add_layer(Workspace& workspace);
    construct::Costs regrets_from_survey(int disk, Workspace& workspace);
    construct::Layer layer_above(const construct::Layer& below, int disk,
                                 const construct::Costs& regrets = {});
    construct::Layer next_disks_layer();
    [[nodiscard]] Node affordable_nodes() const;
    void add_disk(Workspace& workspace);
    void add_to_survey(Graph graph);

    const Puzzle* puzzle_;
    Task task_;
    search::ResourceTracker* tracker_;

    std::vector<construct::Layer> layers_;  // By the number of disks.
    search::MemoryReservation layer_memory_;
    int exact_disks_ = 0;  // The layers up to this one hold every position that matters.
    Graph graph_;
    search::MemoryReservation graph_memory_;
    int remaining_;  // The disks that `graph_` lacks.
    std::unique_ptr<Survey> survey_;
    std::vector<Move> moves_;
    std::vector<Stage> stages_;
    bool exhaustive_ = true;
    std::uint64_t work_ = 0;
    std::uint64_t work_a_node_;
};

}  // namespace hanoi::corridor
