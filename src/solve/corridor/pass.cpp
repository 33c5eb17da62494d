#include "solve/corridor/pass.hpp"

#include <algorithm>

namespace hanoi::corridor {
namespace {

using construct::Layer;

/// A first guess, which counted work replaces.
std::uint64_t likely_work_a_node(const Puzzle& puzzle, const Strategy& strategy) {
    return (std::uint64_t{40} + strategy.waypoints) * puzzle.pegs();
}

/// The work of building a layer on one with so many waypoints.
std::uint64_t layer_work(const Rules& rules, std::uint64_t waypoints) {
    const std::uint64_t pegs = rules.pegs();
    return waypoints * pegs * pegs * (waypoints * waypoints / 24 + rules.arcs().size());
}

/// About the bytes that adding a disk takes for a while, beside the distances.
std::uint64_t bytes_to_add_disk(const Graph& graph, const Rules& rules) {
    const std::uint64_t pegs = rules.pegs();
    return 2 * graph.bytes() * pegs + graph.size() * pegs * (32 + pegs * sizeof(Edge));
}

std::vector<Move> moves_along(const std::vector<Edge>& route, const Position& start) {
    Stacks stacks = start.stacks();
    std::vector<Move> moves;
    for (const Edge edge : route) {
        moves.push_back({stacks[edge.from()].back(), edge.from(), edge.to()});
        stacks[edge.from()].pop_back();
        stacks[edge.to()].push_back(moves.back().disk);
    }
    return moves;
}

}  // namespace

std::uint64_t Pass::least_work(const Puzzle& puzzle, const Strategy& strategy,
                               std::uint64_t length) {
    // On average the graph holds the disks that make a third of the moves.
    const std::uint64_t nodes = length / 3 * puzzle.pegs();
    const int below = strategy.waypoints /
                      (strategy.small_disks == SmallDisks::mostly_ignored ? puzzle.pegs() : 1);
    return puzzle.disks() *
           (nodes * likely_work_a_node(puzzle, strategy) + layer_work(puzzle.rules(), below));
}

Pass::Pass(const Puzzle& puzzle, Task task, search::ResourceTracker& tracker)
    : puzzle_(&puzzle),
      task_(std::move(task)),
      tracker_(&tracker),
      layers_{construct::first_layer(puzzle.pegs())},
      layer_memory_(tracker),
      graph_memory_(tracker),
      remaining_(puzzle.disks()),
      survey_(std::make_unique<Survey>(tracker)),
      work_a_node_(likely_work_a_node(puzzle, task_.strategy)) {
    survey_->graphs.resize(puzzle.disks() + 1);
}

void Pass::step(Workspace& workspace) {
    workspace.poll();
    needs_layer() ? add_layer(workspace) : add_disk(workspace);
}

bool Pass::needs_layer() const {
    const int disks = static_cast<int>(layers_.size()) - 1;
    return disks + 1 < puzzle_->disks() && (disks == exact_disks_ || !ignores_disks());
}

void Pass::add_layer(Workspace& workspace) {
    const int disk = static_cast<int>(layers_.size());
    const bool exact_below = exact_disks_ == disk - 1;
    construct::Costs regrets;
    if (task_.earlier && !exact_below) regrets = regrets_from_survey(disk, workspace);
    layers_.push_back(layer_above(layers_.back(), disk, regrets));
    layer_memory_.add(layers_.back().costs.capacity() * sizeof(double));
    if (exact_below && layers_.back().size() < task_.strategy.waypoints) exact_disks_ = disk;
}

/// Rates each candidate for the next layer by the best solution that could use it, among the
/// positions of the larger disks that the earlier pass found best.
construct::Costs Pass::regrets_from_survey(int disk, Workspace& workspace) {
    constexpr double weight = 8;  // A solution an eighth longer doubles the regret.
    const Graph& larger_disks = task_.earlier->graphs[disk];
    search::MemoryReservation reservation(*tracker_);
    reservation.add(bytes_to_add_disk(larger_disks, puzzle_->rules()));
    const Graph graph = with_disk(larger_disks, *puzzle_, disk);
    const Paths paths(graph, layers_.back(), puzzle_->rules(), graph.size() / 2, workspace);
    work_ += paths.work();
    construct::Costs regrets;
    for (const unsigned score : paths.waypoint_scores()) {
        const double excess = weight * (score - paths.length());
        regrets.push_back(score == infinite ? construct::infinite_cost
                                            : 1 + excess / paths.length());
    }
    return regrets;
}

Layer Pass::layer_above(const Layer& below, int disk, const construct::Costs& regrets) {
    Layer layer = construct::next_layer(below, puzzle_->rules(), puzzle_->start().peg_of(disk),
                                        puzzle_->goal().peg_of(disk), task_.strategy.waypoints,
                                        construct::criterion_for(puzzle_->rules()), regrets);
    work_ += layer_work(puzzle_->rules(), below.size());
    return layer;
}

/// Every position of the largest few disks that remain, as if there were no smaller ones.
Layer Pass::next_disks_layer() {
    Layer layer = layers_.front();
    for (int disk = remaining_ - exact_disks_ + 1; disk <= remaining_; ++disk) {
        layer = layer_above(layer, disk);
    }
    return layer;
}

/// How many nodes can be kept. The disks that remain share the work that remains, and the larger
/// ones get more of it, since the waypoints are then a poorer guide.
Node Pass::affordable_nodes() const {
    const std::uint64_t levels = std::max(remaining_ - exact_disks_, 1);
    const std::uint64_t share = (task_.work - std::min(task_.work, work_)) * 3 / (levels + 2);
    const std::uint64_t children = std::min<std::uint64_t>(share / work_a_node_, Edge::most_nodes);
    return static_cast<Node>(children / puzzle_->pegs());
}

void Pass::add_disk(Workspace& workspace) {
    graph_memory_ = search::MemoryReservation(*tracker_);
    graph_memory_.add(bytes_to_add_disk(graph_, puzzle_->rules()));
    graph_ = with_disk(graph_, *puzzle_, remaining_);
    --remaining_;
    Stage& stage = stages_.emplace_back(Stage{graph_.size(), graph_.size()});

    // With exact lookahead the best route is certain, so nothing else need be kept.
    const bool exact = remaining_ <= exact_disks_;
    const Node count = exact ? 0 : affordable_nodes();
    const Node surveyed = ignores_disks() ? count : count / 4;
    if (graph_.size() <= surveyed) {
        if (!ignores_disks()) add_to_survey(graph_);
        return;
    }

    const Paths paths(graph_, ignores_disks() && !exact ? next_disks_layer() : layers_[remaining_],
                      puzzle_->rules(), count, workspace);
    work_ += paths.work() + task_.known->size();
    work_a_node_ = paths.work() / graph_.size();
    const std::vector<Edge> route = paths.route();
    if (remaining_ == 0) {
        moves_ = moves_along(route, puzzle_->start());
        stage.kept = moves_.size() + 1;
        return;
    }

    std::vector<Node> required{graph_.start};
    if (!exact) required = nodes_along(graph_, *task_.known, remaining_ + 1);
    required.push_back(graph_.goal);
    for (const Edge edge : route) required.push_back(edge.target());
    if (!ignores_disks()) add_to_survey(subgraph(graph_, paths.best_nodes(required, surveyed)));
    if (graph_.size() <= count) return;
    graph_ = subgraph(graph_, paths.best_nodes(required, count));
    stage.kept = graph_.size();
    exhaustive_ = exhaustive_ && exact;
}

void Pass::add_to_survey(Graph graph) {
    survey_->reservation.add(graph.bytes());
    survey_->graphs[remaining_] = std::move(graph);
}

}  // namespace hanoi::corridor
