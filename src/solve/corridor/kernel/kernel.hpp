// The kernel, which finds shortest paths over pairs of a node and a waypoint.
//
// A node holds one distance for each waypoint, side by side, so that a few vector instructions
// compare or update them all. Every kernel visits the same nodes in the same order.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "solve/corridor/graph.hpp"
#include "solve/corridor/lookahead.hpp"

namespace hanoi::corridor {

/// Long loops call this once in so many steps, and it may throw.
using Poll = std::function<void()>;
inline constexpr unsigned steps_a_poll = 1 << 12;

/// The input and output of one call of a kernel.
struct PathSearch {
    // Input.
    const Graph* graph = nullptr;
    const Lookahead* lookahead = nullptr;
    Node source = 0;
    /// If given, the distances from the other end. Nodes are then visited in the order of the
    /// shortest solution through them, as in A*.
    const Distance* opposite = nullptr;
    /// The search ends when it has visited this many nodes, and all that tie with the last.
    Node enough = Edge::most_nodes;

    // Output, which must be `infinite` at first.
    Distance* distances = nullptr;   // `[node * lanes + waypoint]`
    Distance* priorities = nullptr;  // The priority at which each node was first visited.

    const Poll* poll = nullptr;

    // Output: the measure of work.
    std::uint64_t edges_followed = 0;
    std::uint64_t waypoints_improved = 0;
};

using Kernel = void (*)(PathSearch&);

/// The kernel with one of the names of `search::kernels_for`, or the fastest for an empty name.
Kernel kernel_named(std::string_view name);
void portable_kernel(PathSearch& search);

}  // namespace hanoi::corridor
