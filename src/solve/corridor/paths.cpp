#include "solve/corridor/paths.hpp"

#include <algorithm>
#include <cstring>

#include "base/os/machine.hpp"

namespace hanoi::corridor {

Workspace::Workspace(Kernel chosen, search::ResourceTracker& tracker, bool on_caller)
    : kernel(chosen),
      poll([&tracker, on_caller] { on_caller ? tracker.poll() : tracker.heed(); }),
      reservation_(tracker) {}

Distance* Workspace::distances(std::size_t count) {
    constexpr std::size_t cache_line = 64;
    constexpr std::size_t piece = 1 << 24;
    if (memory_.size() < count + cache_line) {
        const std::size_t size = count + count / 4 + cache_line;
        reservation_.add((size - memory_.size()) * sizeof(Distance));
        memory_ = std::vector<Distance>();
        os::reserve_large(memory_, size);
        while (memory_.size() < size) {
            poll();
            memory_.resize(std::min(size, memory_.size() + piece));
        }
    }
    void* start = memory_.data();
    std::size_t bytes = memory_.size() * sizeof(Distance);
    auto* distances = static_cast<Distance*>(std::align(cache_line, 0, start, bytes));
    for (std::size_t at = 0; at < count; at += piece) {
        poll();
        std::memset(distances + at, 0xff, std::min(piece, count - at) * sizeof(Distance));
    }
    return distances;
}

Paths::Paths(const Graph& graph, const construct::Layer& layer, const Rules& rules, Node wanted,
             Workspace& workspace)
    : graph_(&graph),
      poll_(&workspace.poll),
      pegs_(rules.pegs()),
      waypoints_(layer.size()),
      forwards_(layer, rules, Direction::from_start),
      backwards_(layer, rules, Direction::from_goal),
      from_start_(workspace.distances(graph.size() * (2 * forwards_.lanes + 1))),
      to_goal_(from_start_ + graph.size() * forwards_.lanes),
      scores_(to_goal_ + graph.size() * forwards_.lanes),
      work_(graph.size() * (20 + forwards_.lanes / 4) + graph.edges.size() * 3) {
    run(workspace.kernel, {&graph, &forwards_, graph.start, nullptr, graph.size(), from_start_});
    run(workspace.kernel, {&graph, &backwards_, graph.goal, from_start_, std::max<Node>(wanted, 1),
                           to_goal_, scores_});
}

void Paths::run(Kernel kernel, PathSearch search) {
    search.poll = poll_;
    kernel(search);
    const std::uint64_t vectors = forwards_.lanes / 16;
    work_ +=
        search.edges_followed * (8 + 2 * vectors) + search.waypoints_improved * (2 + vectors / 2);
}

// From the goal backwards: each step finds an edge and a waypoint that account for the distance.
std::vector<Edge> Paths::route() const {
    std::vector<Edge> route;
    if (length() == infinite) return route;
    const std::size_t lanes = forwards_.lanes;
    Node node = graph_->goal;
    std::size_t waypoint = backwards_.origin;
    for (;;) {
        const int distance = from_start_[node * lanes + waypoint];
        const Distance* const costs = &backwards_.costs[waypoint * lanes];
        if (node == graph_->start && costs[forwards_.origin] == distance) break;
        for (const Edge edge : graph_->edges_of(node)) {
            const Distance* const before = from_start_ + edge.target() * lanes;
            std::size_t source = lanes;
            for_each_waypoint(backwards_.passable[edge.arc()], [&](std::size_t other) {
                if (before[other] + 1 + costs[other] == distance) source = other;
            });
            if (source == lanes) continue;
            route.emplace_back(node, Edge::arc_of(edge.to(), edge.from()));
            node = edge.target();
            waypoint = source;
            break;
        }
    }
    std::reverse(route.begin(), route.end());
    return route;
}

std::vector<std::uint8_t> Paths::best_nodes(const std::vector<Node>& required, Node count) const {
    std::vector<std::uint8_t> kept(graph_->size());
    std::vector<Node> queue;
    const auto keep = [&](Node node) {
        kept[node] = 1;
        queue.push_back(node);
    };
    for (const Node node : required) {
        if (kept[node] == 0) keep(node);
    }
    if (queue.size() >= count) return kept;

    // All the nodes that score below `cutoff` fit, and `room` of those that equal it.
    std::vector<Node> with_score(infinite - length() + 1);
    for (Node node = 0; node < graph_->size(); ++node) {
        with_score[scores_[node] - length()] += 1 - kept[node];
    }
    std::size_t room = count - queue.size();
    Distance cutoff = length();
    for (; cutoff < infinite && with_score[cutoff - length()] <= room; ++cutoff) {
        room -= with_score[cutoff - length()];
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert)
        if (next % steps_a_poll == 0) (*poll_)();
        for (const Edge edge : graph_->edges_of(queue[next])) {
            const Node node = edge.target();
            if (kept[node] != 0 || scores_[node] > cutoff) continue;
            if (scores_[node] == cutoff) {
                if (room == 0) continue;
                --room;
            }
            keep(node);
        }
    }
    return kept;
}

std::vector<unsigned> Paths::waypoint_scores() const {
    std::vector<unsigned> scores(pegs_ * waypoints_, infinite);
    for (Node node = 0; node < graph_->size(); ++node) {
        if (node % steps_a_poll == 0) (*poll_)();
        if (scores_[node] == infinite) continue;
        const std::size_t peg = node % pegs_;
        const Distance* const before = from_start_ + node * forwards_.lanes;
        unsigned* const row = &scores[peg * waypoints_];
        for (const Edge edge : graph_->edges_of(node)) {
            if (edge.from() == static_cast<int>(peg)) continue;  // The smallest disk moves.
            const Distance* const after = to_goal_ + edge.target() * forwards_.lanes;
            for_each_waypoint(forwards_.passable[edge.arc()], [&](std::size_t waypoint) {
                row[waypoint] = std::min(row[waypoint], before[waypoint] + 1U + after[waypoint]);
            });
        }
    }
    return scores;
}

}  // namespace hanoi::corridor
